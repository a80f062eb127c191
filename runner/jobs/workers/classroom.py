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


def grade_all(submissions: list[Submission], options: Options, timeout: float | None) -> Iterator[Grade]:
    """Yields a grade for each submission, in their order, though several are graded at once."""

    def grade(supervisor: Supervisor, submission: Submission) -> Grade:
        if submission.path is None:
            return Grade(submission.shown, "missing", submission.lack)
        settings = options.settings._replace(confined_to=submission.may_read)
        return _as_handed_in(supervisor.grade(submission.path, submission.against, settings), submission)

    with shared_out(grade, submissions, options, timeout, _WORTH_A_WORKER) as grades:
        yield from grades
