"""The exercises that a teacher set, and what a handed-in file is to them."""

import glob
import os
from collections import Counter
from pathlib import Path, PurePath

from runner.jobs.courses.discovery import entry_for, lessons_in
from runner.jobs.grading.roll import names
from runner.jobs.grading.roll.archives import HIDDEN, HandedFile
from runner.jobs.grading.solutions import Solutions, is_solutions_folder
from runner.source.diagnostic import UsageError
from runner.source.messages import Message


class Homework:
    def __init__(self, against: Path) -> None:
        entries = [entry for entry in map(entry_for, lessons_in(against)) if entry.is_exercise]
        solutions = Solutions(entries, against if against.is_dir() else against.parent)
        entries = [entry for entry in entries if not solutions.has_in_a_folder(entry.path)]
        if not entries:
            raise UsageError(
                Message('--against: there is no exercise in "{against}"; check it with --validate', against=against)
            )
        self.path = against
        self.exercises = {entry.path.stem: entry.path for entry in entries}
        if len(self.exercises) < len(entries):
            twice = Counter(entry.path.stem for entry in entries).most_common(1)[0][0]
            raise UsageError(
                Message('--against: two exercises are named "{name}"; grade their folders one at a time', name=twice)
            )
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
        """Why the file cannot be a student's work, or None if it may be."""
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
