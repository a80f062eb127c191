"""What a run may change in a lesson, and what it lets the lesson read."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple


class Settings(NamedTuple):
    size: tuple[int, int] | None = None
    antialias: bool = True
    values: Mapping[str, str] = {}  # initial values, each written as in a lesson
    is_for_many: bool = False  # so a lesson that lacks a variable is left as it is
    trusts_exercise: bool = True  # False reads the lesson as if it had no `exercise`
    drafts: Mapping[Path, str] = {}  # unsaved texts, in place of those files
    confined_to: tuple[Path, ...] = ()  # If there are any, the files and folders that it may read.
    shared: tuple[Path, tuple[Path, ...]] | None = None  # another folder, and the files there that stand in for its own
