"""What `--check` will grade, and what it will not. No student and no work is left out of both."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from runner.jobs.grading.roll.archives import HandedFile
from runner.source.messages import Message


class Student(NamedTuple):
    name: str
    id: str  # This is the platform's id of the student, or empty if there is none.
    home: Path  # Their work lies here, as the teacher knows it.
    files: list[HandedFile]  # They go by the names that the student gave them.
    shared: tuple[HandedFile, ...] = ()  # These files are nobody's, but lie beside theirs.
    guess: Message | None = None  # If no platform named them, it says how they were told from the others.
    platform: str = ""  # It names the platform whose download held their work, if one did.

    @property
    def label(self) -> str:
        """Gives what the marks call them: their name and id, which tells namesakes apart."""
        return "_".join(filter(None, dict.fromkeys([self.name, self.id])))


class Submission(NamedTuple):
    student: str
    exercise: str
    shown: Path  # This is the file as the teacher knows it, perhaps within a zip.
    path: Path | None  # It is None if there is nothing to grade, and then `lack` says why.
    against: Path | None = None
    may_read: tuple[Path, ...] = ()
    lack: Message = Message("no such file")
    student_id: str = ""
    originals: Mapping[Path, Path] = {}  # It maps each copy of a student's file to its `shown` path.
    student_name: str = ""  # This is `student` without the id.
    platform: str = ""
    may_be_overlooked: bool = False  # There is nothing to grade, but a file that was passed over may be the answer.


class PassedOver(NamedTuple):
    student: str  # It is empty if the file is nobody's.
    shown: Path
    reason: Message


@dataclass
class Roll:
    submissions: list[Submission] = field(default_factory=list)
    passed_over: list[PassedOver] = field(default_factory=list)
    guessed: list[Student] = field(default_factory=list)  # No platform named these students.
    exercises: list[Path] = field(default_factory=list)  # The teacher set these.
