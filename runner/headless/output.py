"""Writing pictures."""

import itertools
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from runner.expr.graph import Array
from runner.source.diagnostic import UsageError


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except (OSError, ValueError, KeyError) as error:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else "give it an ending such as .png"
        raise UsageError(f'cannot write "{path}": {cause}') from None


def save_picture(picture: Array, path: Path) -> None:
    with writing(path):
        Image.fromarray(picture).save(path)


def save_beside_others(pictures: dict[str, Array], folder: Path, stem: str) -> list[Path]:
    """As STEM-NAME.png. Nobody named these files, so a number keeps them from replacing any."""
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    sets = ([folder / f"{free}-{name}.png" for name in pictures] for free in stems)
    paths = next(paths for paths in sets if not any(map(os.path.lexists, paths)))
    for picture, path in zip(pictures.values(), paths, strict=True):
        save_picture(picture, path)
    return paths
