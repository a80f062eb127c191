"""The files that some work read or looked for, so that its result can be reused until one of them changes."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

Footprint = dict[Path, str]
_being_recorded: list[Footprint] = []


def state_of(path: Path) -> str:
    """Says where the path leads and what lies there. Times are not trusted, as copying and Git keep or change them."""
    content = ""
    with suppress(OSError, ValueError):
        content = os.path.realpath(path)
        if os.path.isdir(path):
            content += f" {sorted(each.name for each in path.iterdir())}"
        elif os.path.isfile(path):
            with path.open("rb") as file:
                content += f" {hashlib.file_digest(file, 'sha256').hexdigest()}"
    return content


def note(path: Path) -> Path:
    """Call this before the file is read, so that a save during the work counts as a change."""
    for footprint in _being_recorded:
        if path not in footprint:
            footprint[path] = state_of(path)
    return path


@contextmanager
def recorded() -> Iterator[Footprint]:
    _being_recorded.append({})
    try:
        yield _being_recorded[-1]
    finally:
        _being_recorded.pop()
