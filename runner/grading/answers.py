"""Which of a student's files answers each exercise, what it may read, and why the rest are passed over."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePath

from runner.grading import names
from runner.grading.archives import Handed, is_zip
from runner.grading.homework import Homework
from runner.grading.roll import PassedOver, Submission
from runner.grading.students import Student

Claims = dict[Handed, set[Handed]]


def claims_among(homework: Homework, files: list[Handed], depth: int) -> Claims:
    """Each loose file that is no lesson, with the lessons of the students whose names it carries."""
    loose = [each for each in files if len(each.parts) == depth + 1]
    spare = [each for each in loose if not names.is_lesson_name(each.parts[-1])]
    students = {each: homework.student_in(each.parts[-1]) for each in loose if spare and homework.is_lesson(each)}
    return {each: {lesson for lesson, name in students.items() if name and name in each.parts[-1]} for each in spare}


class Answers:
    def __init__(self, homework: Homework, student: Student, top: Path, claims: Claims) -> None:
        self._homework, self._student, self._top, self._claims = homework, student, top, claims
        lessons = list(filter(homework.is_lesson, student.files))
        self._answered = {file: self._exercises_named_by(file) for file in lessons}
        if len(homework.exercises) == 1 and not any(self._answered.values()):
            self._answered = {file: list(homework.exercises) for file in lessons}
        self._graded: list[Handed] = []
        self._reasons: dict[Handed, str] = {}
        self.submissions = [self._submission(*each) for each in homework.exercises.items()]

    def passed_over(self) -> Iterator[PassedOver]:
        """A file that a graded lesson mentions, such as a shader, is not among them."""
        texts = b"".join(map(_bytes_of, self._graded))
        for file in (file for file in self._student.files if file not in self._graded):
            reason = self._reasons.get(file) or file.trouble or self._homework.why_not_work(file)
            if not reason and file in self._answered:
                reason = "its name is no exercise's"
            if not reason and os.fsencode(file.parts[-1]) not in texts:
                reason = "it is not a lesson or a zip, and no lesson uses it"
            if reason:
                yield PassedOver(self._student.name, self._top.joinpath(*file.parts), reason)

    def _is_loose(self, file: Handed) -> bool:
        """Whether it lies among other students' files."""
        return len(file.parts) == self._student.depth + 1

    def _exercises_named_by(self, file: Handed) -> list[str]:
        """By its own name, or else by that of a subfolder that the student made."""
        named = self._homework.answered_by(file.parts[-1])
        is_in_subfolder = len(file.parts) > self._student.depth + 2
        return self._homework.answered_by(f"{file.parts[-2]}.yaml") if is_in_subfolder and not named else named

    def _submission(self, exercise: str, against: Path) -> Submission:
        name, depth, (first, *_) = self._student
        home = self._top.joinpath(*first.parts[: depth if self._is_loose(first) else depth + 1])
        missing = Submission(name, exercise, home / against.name, None, against)
        rivals = [file for file, exercises in self._answered.items() if exercise in exercises]
        if not rivals:
            return missing
        if doubt := self._doubt_about(rivals):
            self._reasons |= dict.fromkeys(rivals, doubt)
            return missing._replace(lack=doubt)
        file, *twins = rivals
        self._graded.append(file)
        self._reasons |= dict.fromkeys(twins, f'it is the same as "{file.parts[-1]}"')
        may_read = self._may_read(file) or (Path(os.devnull),)  # An empty list would set no bounds.
        return Submission(name, exercise, self._top.joinpath(*file.parts), file.path, against, may_read)

    def _doubt_about(self, rivals: list[Handed]) -> str:
        if len(set(map(_bytes_of, rivals))) == 1 and all(len(self._answered[file]) == 1 for file in rivals):
            return ""
        listed = " or ".join(f'"{PurePath(*file.parts[self._student.depth :][-2:]).as_posix()}"' for file in rivals)
        if len(rivals) > 1:
            return f"it is unclear which is meant: {listed}"
        return f"{listed} could answer several exercises"

    def _may_read(self, file: Handed) -> tuple[Path, ...]:
        """Its student's folder, or its innermost zip; or, if it lies loose, the files that are nobody else's."""
        if self._is_loose(file):
            own = set(self._student.files)
            files = [*self._student.files, *(each for each, lessons in self._claims.items() if lessons <= own)]
            return tuple(each.path for each in files if not each.path.is_symlink() and not each.trouble)
        folders = file.parts[self._student.depth : -1]
        upwards = next((up for up, name in enumerate(reversed(folders)) if is_zip(name)), len(folders) - 1)
        return (file.path.parents[upwards],)


def _bytes_of(file: Handed) -> bytes:
    try:
        return file.path.read_bytes()
    except OSError:  # Grading says so.
        return b""
