"""Puts each student's total in their row. What cannot be put in with certainty is left out, and named."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from runner.jobs.grading.gradebooks.gradebook import Gradebook, Row
from runner.jobs.grading.reports.sheet import Marked, by_student
from runner.source.messages import Message, all_of


class Filled(NamedTuple):
    data: bytes
    rows_marked: int
    notes: list[Message]
    has_every_mark: bool


def fill(book: Gradebook, marks: list[Marked], worth: float) -> Filled:
    """Changes the book's own cells. `worth` is that of all the exercises, and becomes the column's maximum."""
    students, notes = by_student(marks), list[Message]()
    claims = defaultdict[int, list[str]](list)  # For each line of the file, these students' work is matched to it.
    for student, own in students.items():
        rows = book.rows_of(own[0].submission)
        for row in rows:
            claims[row.line.number].append(student)
        if not rows:
            notes.append(Message('no one row of the gradebook matches the work of "{student}"', student=student))
    is_whole, count = not notes, 0
    for row in book.rows:
        claimants = claims[row.line.number]
        if not claimants:
            reason: Message | None = Message("no work is matched to them")
        elif len(claimants) > 1:
            reason = Message(
                "the work of {students} could each be theirs", students=all_of(f'"{it}"' for it in claimants)
            )
        else:
            reason = _enter(book, row, students[claimants[0]], worth)
        if reason:
            notes.append(
                Message(
                    '"{student}" (line {line}) is left as it was: {reason}',
                    student=row.name,
                    line=row.line.number,
                    reason=reason,
                )
            )
        count += not reason
        is_whole = is_whole and not (claimants and reason)
    return Filled(book.table.as_bytes(book.separator), count, [*notes, *_general_notes(book, worth)], is_whole)


def _enter(book: Gradebook, row: Row, own: list[Marked], worth: float) -> Message | None:
    """Gives the reason if it does not enter the mark. One that is there already may have been given by hand."""
    if row.lock:
        return row.lock
    for work in (each.submission for each in own if each.submission.may_be_overlooked):
        return Message(
            'a file that was passed over may be their answer to "{exercise}"; look at it', exercise=work.exercise
        )
    for grade in (each.grade for each in own if each.grade.unchecked):
        if any(each.code == "loops-cut" for each in grade.diagnostics):
            return Message("this driver cuts their shader's loops short; mark it by hand, or on a graphics card")
        return Message("a handout cannot check their work; give --against the exercise that has the solution")
    points = sum(each.grade.points for each in own) * (row.out_of / worth if row.out_of and worth else 1)
    mark = Decimal(f"{points:.9f}").quantize(Decimal("0.01"), ROUND_HALF_UP)
    if row.out_of:
        mark = min(mark, Decimal(repr(row.out_of)))  # Moodle skips a mark that rounding has put above the maximum.
    written = row.line.cells[book.column].strip()
    if not written:
        row.line.cells[book.column] = str(mark).replace(".", book.decimal_mark)
    elif not _is_same(written, mark):
        return Message("it has the mark {written}; empty that cell to get {mark}", written=written, mark=mark)
    return None


def _is_same(written: str, mark: Decimal) -> bool:
    try:
        return float(written.replace(",", ".")) == float(mark)
    except ValueError:
        return False


def _general_notes(book: Gradebook, worth: float) -> Iterator[Message]:
    for maximum in dict.fromkeys(row.out_of for row in book.rows if row.out_of not in (0, worth)):
        yield Message("marks out of {worth:g} are scaled to the gradebook's {maximum:g}", worth=worth, maximum=maximum)
    if book.table.title_lines:
        yield Message("the lines above the headings are left out, as the platform would refuse them")
