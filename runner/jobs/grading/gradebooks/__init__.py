"""Fills a class's marks into the file that Canvas or Moodle exported, so that it can be uploaded there again."""

from pathlib import Path

from runner.jobs.grading.gradebooks import canvas, moodle
from runner.jobs.grading.gradebooks.gradebook import Gradebook
from runner.jobs.grading.gradebooks.table import read_table
from runner.source.diagnostic import UsageError
from runner.source.messages import Message, lines


def read_gradebook(path: Path, column: str | None) -> Gradebook:
    """`column` names the assignment, in a gradebook that has several. Raises UsageError if it cannot be filled in."""
    for is_header, read in ((canvas.is_header, canvas.read), (moodle.is_header, moodle.read)):
        if table := read_table(path, is_header):
            return read(table, column)
    raise UsageError(
        lines(
            Message(
                "\"{file}\" has the columns of neither Canvas's gradebook nor Moodle's grading worksheet", file=path
            ),
            Message("in Canvas, choose Export in the gradebook"),
            Message("in Moodle, set to English or Chinese, choose Download grading worksheet in the assignment"),
        )
    )
