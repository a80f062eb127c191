"""Takes the roll of the files, folders and zips that `--check` is given, for a teacher's exercises."""

import itertools
from collections import defaultdict
from pathlib import Path

from runner.jobs.grading.roll import names
from runner.jobs.grading.roll.answers import Answers
from runner.jobs.grading.roll.archives import HandedFile, Unpacker, ZipError, is_zip
from runner.jobs.grading.roll.guessing import guess_students
from runner.jobs.grading.roll.homework import Homework
from runner.jobs.grading.roll.platforms import read_download
from runner.jobs.grading.roll.records import PassedOver, Roll, Student, Submission
from runner.source.diagnostic import UsageError
from runner.source.files import is_inside
from runner.source.messages import Message


def take_roll(paths: list[Path], against: Path, scratch: Path) -> Roll:
    """Zips are unpacked into `scratch`, and each student gets a folder there."""
    register, named = _Register(Homework(against), scratch), defaultdict[Path, list[Path]](list)
    for path in dict.fromkeys(paths):
        if path.is_dir() or is_zip(path.name):
            register.add_all_in(path)
        else:
            named[path.parent].append(path)
    for folder, files in named.items():
        register.add_named(folder, files)
    register.roll.passed_over = [each for each in register.roll.passed_over if not names.is_clutter(each.shown.name)]
    return register.roll


class _Register:
    def __init__(self, homework: Homework, scratch: Path) -> None:
        self.roll = Roll(exercises=list(homework.exercises.values()))
        self._homework, self._unpacker = homework, Unpacker(scratch)
        self._folders = (scratch / f"student-{number}" for number in itertools.count())
        self._labels = set[str]()

    def add_all_in(self, top: Path) -> None:
        homework, title, files = self._homework, top.resolve().name, self._files_in(top)
        students, rest = read_download(files, title)
        guessed = guess_students(homework, rest, top.resolve().stem if is_zip(title) else title)
        # In a platform's download, what else is a student must at least have a lesson.
        self.roll.guessed += (others := [each for each in guessed if not students or homework.has_lesson(each.files)])
        for student in students + others:
            answers = self._answers_of(student, top)
            self.roll.submissions += answers.submissions
            self.roll.passed_over += answers.passed_over()
        owned = {file.shown for student in others for file in student.files}
        for file in (file for file in rest if file.shown not in owned):
            reason = file.trouble or homework.why_not_work(file) or Message("it is not a lesson, and names no exercise")
            self.roll.passed_over.append(PassedOver("", file.shown, reason))

    def add_named(self, folder: Path, paths: list[Path]) -> None:
        """Only those files are graded, but a platform's may need others that lie beside them."""
        title, waiting = folder.resolve().name, dict.fromkeys(paths)
        if read_download([HandedFile((path.name,), path, path) for path in paths], title)[0]:
            for student in read_download(self._files_in(folder), title)[0]:
                if given := [file.shown for file in student.files if file.shown in waiting]:
                    own = [each for each in student.files if each.shown in given or not self._homework.is_lesson(each)]
                    answers = self._answers_of(student._replace(files=own), folder)
                    self.roll.submissions += [each for each in answers.submissions if each.path]
                    self.roll.passed_over += [each for each in answers.passed_over() if each.shown in given]
                    waiting = {path: None for path in waiting if path not in given}
        for path in waiting:
            self._add_single(path, title)

    def _add_single(self, file: Path, title: str) -> None:
        homework = self._homework
        exercise, *others = homework.answered_by(file.name) or homework.exercises
        if others:
            raise UsageError(
                Message('--against: no exercise in "{path}" is named "{name}"', path=homework.path, name=file.name)
            )
        student = homework.student_in(file.name) or title
        if any((each.student, each.exercise) == (student, exercise) for each in self.roll.submissions):
            student = file.as_posix()
        self._labels.add(student)
        submission = Submission(
            student, exercise, file, file, homework.exercises[exercise], (file.parent,), student_name=student
        )
        self.roll.submissions.append(submission)

    def _files_in(self, top: Path) -> list[HandedFile]:
        try:
            files = self._unpacker.files_in(top)
        except ZipError as error:
            raise UsageError(Message('cannot grade "{path}": {reason}', path=top, reason=error.message)) from None
        teachers = self._homework.path
        if teachers.is_dir() and top.is_dir() and not is_inside(top, teachers):
            return [file for file in files if file.path.is_symlink() or not is_inside(file.path, teachers)]
        return files

    def _answers_of(self, student: Student, top: Path) -> Answers:
        """A namesake in another section is told apart by where their work lies."""
        place = Path(top.name, student.home.relative_to(top)) if student.home.is_relative_to(top) else student.home
        place = place if student.label in place.name else place / student.label
        numbered = (f"{place.as_posix()} ({number})" for number in itertools.count(2))
        labels = itertools.chain([student.label, place.as_posix()], numbered)
        self._labels.add(label := next(label for label in labels if label not in self._labels))
        return Answers(self._homework, student, label, next(self._folders))
