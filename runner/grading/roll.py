"""What `--check` will grade, and what it will not. No student and no file is left out of both."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


class Submission(NamedTuple):
    student: str
    exercise: str
    shown: Path  # as the teacher knows it, perhaps within a zip
    path: Path | None  # None if there is nothing to grade
    against: Path | None = None
    may_read: tuple[Path, ...] = ()
    lack: str = "no such file"


class PassedOver(NamedTuple):
    student: str  # empty if it is nobody's
    shown: Path
    reason: str


@dataclass
class Roll:
    submissions: list[Submission] = field(default_factory=list)
    passed_over: list[PassedOver] = field(default_factory=list)
