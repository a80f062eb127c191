"""What the platforms' files have in common: a row for each student, and one column that takes the marks."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from runner.jobs.grading.gradebooks.table import Line, Table
from runner.jobs.grading.roll.records import Submission
from runner.source.messages import Message


class Row(NamedTuple):
    line: Line
    name: str
    id: str  # The platform puts the same one in the names of this student's files.
    aliases: list[str]  # These are the student's number, login and address, by which other work may be named.
    out_of: float  # It is 0 if the platform sets no maximum.
    lock: Message | None  # It says why the platform would take no mark here.


@dataclass(frozen=True)
class Gradebook:
    table: Table
    platform: str  # It is named as `Submission.platform` is.
    column: int
    rows: list[Row]
    rows_of_download: Callable[[Submission], list[Row]]  # It finds the owners of work from the same platform.
    separator: str = ","
    decimal_mark: str = "."

    def rows_of(self, work: Submission) -> list[Row]:
        """Finds the rows that get this work's mark. Work from elsewhere must be named after exactly one student."""
        if work.platform == self.platform:
            return self.rows_of_download(work)
        by_alias = {_words(work.student_id), _words(work.student_name)} - {()}
        found = [row for row in self.rows if not by_alias.isdisjoint(map(_words, row.aliases))]
        name = sorted(_words(work.student_name))
        found = found or [row for row in self.rows if name and name == sorted(_words(row.name))]
        return found if len(found) == 1 else []


def _words(text: str) -> tuple[str, ...]:
    """Case and punctuation make no difference, and nor do the zeros that Excel takes from the front of a number."""
    return tuple(word.lstrip("0") for word in re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold()))


def letters_of(name: str) -> str:
    """Gives what is left of a person's name in a file's name, on any system."""
    return "".join(_words(name))
