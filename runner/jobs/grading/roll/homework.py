"""The exercises that a teacher set, and what a handed-in file is to them."""

import glob
import os
from pathlib import Path, PurePath

from runner.jobs.courses.discovery import entry_for, lessons_in
from runner.jobs.grading.roll import names
from runner.jobs.grading.roll.archives import HIDDEN, HandedFile
from runner.jobs.grading.solutions import Solutions, is_solutions_folder
from runner.source.diagnostic import UsageError
from runner.source.messages import Message


class Homework:
    def __init__(self, against: Path) -> None:
        """Refuses a folder in which an exercise could be overlooked, or be taken for another."""
        found = list(map(entry_for, lessons_in(against)))
        solutions = Solutions(found, against if against.is_dir() else against.parent)
        for entry in (entry for entry in found if not (entry.is_readable or solutions.holds(entry.path))):
            raise UsageError(
                Message('--against: "{file}" has a fault, and may be an exercise; see --validate', file=entry.path)
            )
        entries = [entry for entry in found if entry.is_exercise and not solutions.has_in_a_folder(entry.path)]
        if not entries:
            raise UsageError(
                Message('--against: there is no exercise in "{against}"; check it with --validate', against=against)
            )
        self.path = against
        self.exercises = {entry.path.stem: entry.path for entry in entries}
        for entry in entries:
            for other in {self.exercises[name] for name in self.answered_by(entry.path.name)} - {entry.path}:
                message = Message(
                    '--against: an answer to "{first}" could be taken for one to "{second}"; '
                    "rename one, or grade them one at a time",
                    first=entry.path,
                    second=other,
                )
                raise UsageError(message)
        self._own_files = {path.resolve() for entry in entries for path in (entry.path, entry.solution) if path}
        self._solutions = {
            glob.escape(os.path.relpath(entry.solution, entry.path.parent)) for entry in entries if entry.solution
        }

    def answered_by(self, name: str) -> list[str]:
        return names.named_in(name, self.exercises)

    def student_in(self, name: str) -> str:
        return names.student_in(name, self.exercises)

    def is_the_teachers(self, file: HandedFile) -> bool:
        return file.path.resolve() in self._own_files

    def why_not_work(self, file: HandedFile) -> Message | None:
        """Says why the file cannot be a student's work, or gives None if it may be."""
        if any(map(names.is_junk, file.parts)):
            return HIDDEN
        if any(map(is_solutions_folder, file.parts[:-1])) or any(map(PurePath(*file.parts).match, self._solutions)):
            return Message("it is a solution that was handed out")
        return Message("it is the teacher's own") if self.is_the_teachers(file) and not file.path.is_symlink() else None

    def is_lesson(self, file: HandedFile) -> bool:
        """Whether the file is a lesson that a student handed in."""
        name = file.parts[-1]
        is_named_so = names.is_lesson_name(name) or (name.lower().endswith(".txt") and bool(self.answered_by(name)))
        return is_named_so and name != "course.yaml" and not file.trouble and not self.why_not_work(file)

    def has_lesson(self, files: list[HandedFile]) -> bool:
        return any(map(self.is_lesson, files))
