"""Grades a whole class, with a worker for each core."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from runner.jobs.grading.results import Grade, with_folder_renamed
from runner.jobs.grading.roll.records import Submission
from runner.jobs.validation.results import Options
from runner.jobs.workers.pool import shared_out
from runner.jobs.workers.supervisor import Supervisor
from runner.source.diagnostic import Diagnostic, LessonError
from runner.source.messages import Message
from runner.source.place import start_of

_WORTH_A_WORKER = 12  # Starting a worker takes about as long as grading this many submissions.


def _as_handed_in(grade: Grade, submission: Submission) -> Grade:
    """A file goes by the name that it was handed in under, and not by where it was copied to."""
    assert submission.path
    real, shown = submission.path.parent, submission.shown.parent
    diagnostics = (
        replace(
            each,
            file=str(submission.originals.get(Path(os.path.normpath(each.file)), each.file)),
            hint=with_folder_renamed(each.hint, real, shown),
        )
        for each in grade.diagnostics
    )
    return grade._replace(file=submission.shown, diagnostics=tuple(diagnostics))


def _vet(supervisor: Supervisor, exercise: Path) -> None:
    try:
        supervisor.vet(exercise)
    except LessonError as error:
        message = Message("nobody was marked, as this exercise has a fault that would cost them points")
        raise LessonError([*error.diagnostics, Diagnostic.at("exercise", start_of(exercise), message)]) from None


def grade_all(submissions: list[Submission], options: Options, timeout: float | None) -> Iterator[Grade]:
    """Yields a grade for each submission, in their order, though several are graded at once.

    It first raises LessonError if one of the teacher's exercises has a fault.
    """

    def work(supervisor: Supervisor, item: Path | Submission) -> Grade | None:
        if isinstance(item, Path):
            _vet(supervisor, item)
            return None
        if item.path is None:
            return Grade(item.shown, "missing", item.lack)
        settings = options.settings._replace(confined_to=item.may_read)
        return _as_handed_in(supervisor.grade(item.path, item.against, settings), item)

    exercises = dict.fromkeys(each.against for each in submissions if each.path and each.against)
    items: list[Path | Submission] = [*exercises, *submissions]
    with shared_out(work, items, options, timeout, _WORTH_A_WORKER) as grades:
        yield from filter(None, grades)
