"""Canvas's gradebook, as lib/gradebook_exporter.rb writes it and lib/gradebook_importer.rb reads it.

It has a column for each assignment, headed `Title (id)`, and rows about the assignments above those of the students.
"""

import re

from runner.jobs.grading.gradebooks.gradebook import Gradebook, Row
from runner.jobs.grading.gradebooks.table import Line, Table
from runner.source.diagnostic import UsageError
from runner.source.hints import choices
from runner.source.messages import Message, lines

_ASSIGNMENT = re.compile(r"(?s)(?P<title>.*?)\s*\((?P<id>\d+)\)")
_TOTAL = re.compile(r"(Current|Final|Override) (Score|Points|Grade)")  # Its heading may end in a term, as "(2026)".
_LOCKS = {"ex": Message("the student is excused"), "n/a": Message("the assignment is not theirs, or is anonymous")}


def is_header(cells: list[str]) -> bool:
    return (cells[:2] == ["student", "id"] or cells[:3] == ["lastname", "firstname", "id"]) and "section" in cells


def read(table: Table, assignment: str | None) -> Gradebook:
    column, id_column = _column_of(table, assignment), table.column("id")
    assert id_column
    aliases = [at for heading in ("sis user id", "sis login id") if (at := table.column(heading))]
    points = next((line for line in table.body if "points possible" in line.cells[0].casefold()), None)
    out_of = table.number(points, column) if points and points.cells[column].strip() else 0

    def row_of(line: Line) -> Row:
        cells = [cell.strip() for cell in line.cells]
        if not re.fullmatch(r"\d*", cells[id_column]):  # Excel saves a long one as 1.23457E+16.
            raise table.fault(
                line, Message('"{cell}" is not a student\'s id; export the file again', cell=cells[id_column])
            )
        name, lock = ", ".join(cells[:id_column]), _LOCKS.get(cells[column].casefold())
        return Row(line, name, cells[id_column], [cells[at] for at in aliases], out_of, lock)

    rows = [row_of(line) for line in table.body if line is not points and "".join(line.cells[: id_column + 1]).strip()]
    # Canvas reads both of these conventions, so the file keeps the one that the teacher's Excel opens.
    separator, decimal_mark = (";", ",") if table.separator == ";" else (",", ".")
    return Gradebook(
        table,
        "canvas",
        column,
        rows,
        lambda work: [row for row in rows if row.id == work.student_id],
        separator,
        decimal_mark,
    )


def _column_of(table: Table, assignment: str | None) -> int:
    """An assignment is named by its title, its id or its whole heading. The only one needs no naming."""
    headings = {at: _ASSIGNMENT.fullmatch(cell.strip()) for at, cell in enumerate(table.header.cells)}
    assignments = {at: found for at, found in headings.items() if found and not _TOTAL.search(found[0])}
    if not assignments:
        raise table.fault(table.header, Message("there is no assignment here; publish it in Canvas, and export again"))
    wanted = (assignment or "").strip().casefold()
    meant = [
        at
        for at, found in assignments.items()
        if not wanted or wanted in map(str.casefold, (found[0], *found.groups()))
    ]
    if len(meant) == 1:
        return meant[0]
    message = Message('"{file}" has several assignments; name one with --column', file=table.path)
    if not meant:
        message = Message('"{file}" has no assignment "{title}"', file=table.path, title=assignment)
    listed = [assignments[at][0] for at in meant or assignments]
    raise UsageError(lines(message, choices("" if meant else wanted, listed, Message("its assignments"))))
