"""What `--check` will grade, and what it will not. No student and no work is left out of both."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from runner.jobs.grading.roll.archives import HandedFile
from runner.source.messages import Message


class Student(NamedTuple):
    name: str
    id: str  # a platform's; empty if there is none
    home: Path  # where their work lies, as the teacher knows it
    files: list[HandedFile]  # under the names that the student gave them
    shared: tuple[HandedFile, ...] = ()  # nobody's files, which lie beside theirs
    guess: Message | None = None  # what they are known by, if no platform says

    platform: str = ""  # It names the platform whose download held their work, if one did.

    @property
    def label(self) -> str:
        """What marks call them."""
        return "_".join(filter(None, dict.fromkeys([self.name, self.id])))


class Submission(NamedTuple):
    student: str
    exercise: str
    shown: Path  # as the teacher knows it, perhaps within a zip
    path: Path | None  # None if there is nothing to grade
    against: Path | None = None
    may_read: tuple[Path, ...] = ()
    lack: Message = Message("no such file")
    student_id: str = ""
    originals: Mapping[Path, Path] = {}  # the student's files that were copied, each as the teacher knows it
    student_name: str = ""  # This is `student` without the id.
    platform: str = ""


class PassedOver(NamedTuple):
    student: str  # empty if it is nobody's
    shown: Path
    reason: Message


@dataclass
class Roll:
    submissions: list[Submission] = field(default_factory=list)
    passed_over: list[PassedOver] = field(default_factory=list)
    guessed: list[Student] = field(default_factory=list)  # No platform named these students.
    exercises: list[Path] = field(default_factory=list)  # The teacher set these.
