"""What a run may change in a lesson, and what it lets the lesson read."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple


class Settings(NamedTuple):
    size: tuple[int, int] | None = None
    antialias: bool = True
    values: Mapping[str, str] = {}  # These replace variables' first values. Each is written as in a lesson.
    is_for_many: bool = False  # The values are for many lessons, so it is no fault if one lacks a variable.
    trusts_exercise: bool = True  # False leaves out the lesson's exercise, checks, article and translations.
    drafts: Mapping[Path, str] = {}  # These unsaved texts are read in place of their files.
    confined_to: tuple[Path, ...] = ()  # If there are any, the lesson may read only these files and folders.
    # These files of another folder stand in for those that its own lacks.
    shared: tuple[Path, tuple[Path, ...]] | None = None
