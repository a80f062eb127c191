"""Which of a student's files answers each exercise, and why the rest are passed over."""

from collections.abc import Iterator
from pathlib import Path, PurePath

from runner.jobs.grading.roll.archives import HandedFile, is_zip
from runner.jobs.grading.roll.gathering import Gathered
from runner.jobs.grading.roll.homework import Homework
from runner.jobs.grading.roll.names import is_clutter, is_from_a_handout, is_lesson_name
from runner.jobs.grading.roll.records import PassedOver, Student, Submission
from runner.source.messages import Message, any_of

_REPLACED = Message("a later attempt replaces it")
_OTHER_ARCHIVES = ".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2"


def _one_of(files: list[HandedFile]) -> Message:
    return any_of(f'"{PurePath(*file.parts[-2:]).as_posix()}"' for file in files)


def _unclear(rivals: list[HandedFile]) -> Message:
    return Message("it is unclear which is meant: {files}", files=_one_of(rivals))


class Answers:
    def __init__(self, homework: Homework, student: Student, label: str, folder: Path) -> None:
        """What is graded is copied to `folder`, and reads nothing of any other student's."""
        self._student, self._label = student, label
        own = {file.path.resolve() for file in student.files if not file.path.is_symlink()}
        self._reasons = {
            file: reason
            for file in student.files
            if (reason := file.trouble or homework.why_not_work(file) or _why_not_followed(file, own))
        }
        files = [file for file in student.files if file not in self._reasons]
        self._answered = _exercises_answered(homework, list(filter(homework.is_lesson, files)))
        self._doubts: dict[str, Message] = {}  # It says, by exercise, why none of several files is graded.
        chosen = {exercise: file for exercise in homework.exercises if (file := self._choose(exercise))}
        self._gathered = Gathered(student, files, list(chosen.values()))
        originals, troubles = self._gathered.copy_to(folder) if chosen else ({}, {})
        self._reasons |= troubles
        self._may_hide_work = any(_may_hold_an_answer(file, self._answered) for file in student.files)
        self.submissions = [
            self._submission(exercise, against, chosen.get(exercise), folder, originals)
            for exercise, against in homework.exercises.items()
        ]

    def _submission(
        self, exercise: str, against: Path, file: HandedFile | None, folder: Path, originals: dict[Path, Path]
    ) -> Submission:
        if file and (rivals := self._gathered.rivals[file]):
            file, self._doubts[exercise] = None, _unclear(rivals)
            self._reasons |= dict.fromkeys(rivals, self._doubts[exercise])
        student = self._student
        return Submission(
            self._label,
            exercise,
            shown=file.shown if file else student.home / against.name,
            path=folder.joinpath(*file.parts) if file else None,
            against=against,
            may_read=(folder,),
            lack=self._doubts.get(exercise, Message("no such file")),
            student_id=student.id,
            originals=originals,
            student_name=student.name,
            platform=student.platform,
            may_be_overlooked=not file and (exercise in self._doubts or self._may_hide_work),
        )

    def passed_over(self) -> Iterator[PassedOver]:
        for file in (file for file in self._student.files if not is_from_a_handout(file.parts)):
            if file in self._reasons:
                yield PassedOver(self._label, file.shown, self._reasons[file])
            elif file not in self._gathered.used:
                reason = Message("it is not a lesson or a zip, and no lesson uses it")
                reason = Message("its name is no exercise's") if file in self._answered else reason
                yield PassedOver(self._label, file.shown, _REPLACED if file in self._gathered.replaced else reason)

    def _choose(self, exercise: str) -> HandedFile | None:
        """Gives the file of the latest attempt at the exercise, or None if there is none or several could be meant."""
        every = [file for file, exercises in self._answered.items() if exercise in exercises]
        if not every:
            return None
        latest = max(file.when for file in every)
        self._reasons |= {file: _REPLACED for file in every if file.when < latest}
        file, *twins = rivals = [file for file in every if file.when == latest]
        if len({each.read() for each in rivals}) == 1 and all(len(self._answered[each]) == 1 for each in rivals):
            self._reasons |= dict.fromkeys(twins, Message('it is the same as "{file}"', file=file.parts[-1]))
            return file
        doubt = _unclear(rivals) if twins else Message("{file} could answer several exercises", file=_one_of(rivals))
        self._reasons |= dict.fromkeys(rivals, doubt)
        self._doubts[exercise] = doubt
        return None


def _may_hold_an_answer(file: HandedFile, answered: dict[HandedFile, list[str]]) -> bool:
    """Whether it is a lesson that names no exercise, or a lesson or an archive that was not opened."""
    name = file.shown.name
    if file.trouble:
        return (is_lesson_name(name) or is_zip(name)) and not is_clutter(name)
    return answered.get(file) == [] or name.lower().endswith(_OTHER_ARCHIVES)


def _why_not_followed(file: HandedFile, own: set[Path]) -> Message | None:
    leads_elsewhere = file.path.is_symlink() and file.path.resolve() not in own
    return Message("it is a link that leads elsewhere") if leads_elsewhere else None


def _exercises_answered(homework: Homework, lessons: list[HandedFile]) -> dict[HandedFile, list[str]]:
    """Goes by a file's name, or else its folder's. With a single exercise, an attempt that names none answers it."""

    def named_by(file: HandedFile) -> list[str]:
        named = homework.answered_by(file.parts[-1])
        return homework.answered_by(f"{file.parts[-2]}.yaml") if len(file.parts) > 1 and not named else named

    answered = {file: named_by(file) for file in lessons}
    if len(homework.exercises) == 1:
        attempts = {file.when for file in lessons if answered[file]}
        answered |= {file: list(homework.exercises) for file in lessons if file.when not in attempts}
    return answered
