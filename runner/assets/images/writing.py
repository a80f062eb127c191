"""Writing pictures."""

import io
import itertools
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from PIL import Image

from runner.program.graph import Array
from runner.source.diagnostic import UsageError
from runner.source.messages import Message
from runner.source.output import check_file, write_file


def _encoded(image: Image.Image, path: Path, **options: Any) -> bytes:
    file = io.BytesIO()
    file.name = path.name  # Pillow goes by the ending.
    try:
        image.save(file, **options)
    except (OSError, ValueError, KeyError):
        raise UsageError(Message('cannot write "{path}": give it an ending such as .png', path=path)) from None
    return file.getvalue()


def check_picture_file(path: Path, inputs: Iterable[Path]) -> None:
    check_file(path, inputs)
    _encoded(Image.new("RGB", (1, 1)), path)


def save_image(image: Image.Image, path: Path, **options: Any) -> None:
    write_file(path, _encoded(image, path, **options))


def as_png(picture: Array) -> bytes:
    return _encoded(Image.fromarray(picture), Path(".png"), format="PNG", compress_level=1)


def save_picture(picture: Array, path: Path) -> None:
    save_image(Image.fromarray(picture), path)


def save_beside_others(pictures: dict[str, bytes], folder: Path, stem: str) -> list[Path]:
    """Saves each as STEM-NAME.png. Nobody named these files, so a number keeps them from replacing any."""
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    sets = ([folder / f"{free}-{name}.png" for name in pictures] for free in stems)
    paths = next(paths for paths in sets if not any(map(os.path.lexists, paths)))
    for picture, path in zip(pictures.values(), paths, strict=True):
        write_file(path, picture)
    return paths
