"""The grading worksheet of one Moodle assignment, as mod/assign/gradingtable.php writes it.

Its headings are in the teacher's language. mod/assign/feedback/offline/importgradeslib.php reads it back.
"""

import re

from runner.jobs.grading.gradebooks.gradebook import Gradebook, Row, letters_of
from runner.jobs.grading.gradebooks.table import Line, Table
from runner.jobs.grading.roll.records import Submission
from runner.source.diagnostic import UsageError
from runner.source.messages import Message

# The grade comes just before its maximum, or before the scale that is used in place of numbers.
_MAXIMUM = "maximum grade", "最高分", "最高成绩", "最高分數", "最高成績"
_SCALE = "scale", "量表"
_CAN_BE_CHANGED = "grade can be changed", "允许更改成绩"
_NAME = "full name", "全名", "姓名"
_GROUP = "group", "小组", "组"
_STATUS = "status", "状态", "狀態"
_IDENTIFIER = re.compile(r"(?P<word>\D+)(?P<id>\d+)")  # An example is "Participant 1207".


def is_header(cells: list[str]) -> bool:
    return any(cell in _MAXIMUM + _SCALE for cell in cells[2:])


def read(table: Table, assignment: str | None) -> Gradebook:
    if assignment:
        raise UsageError(Message("--column is for Canvas; a Moodle worksheet has only one assignment"))
    if not (maximum := table.column(*_MAXIMUM)):
        raise table.fault(table.header, Message('this assignment is graded on a scale; set its grade type to "Point"'))
    name, group, status, can_be_changed = (table.column(*each) for each in (_NAME, _GROUP, _STATUS, _CAN_BE_CHANGED))

    def row_of(line: Line) -> Row:
        cells = [cell.strip() for cell in line.cells]
        if not (identifier := _IDENTIFIER.fullmatch(cells[0])):
            raise table.fault(line, Message('"{cell}" is not a student\'s id; export the file again', cell=cells[0]))
        is_locked = can_be_changed and cells[can_be_changed].casefold() in ("no", "否")
        lock = Message("the grade is locked") if is_locked else None
        aliases = cells[(name or 0) + 1 : status or 0]  # The site chooses these: an address, a number, a login.
        return Row(line, cells[name or 0], identifier["id"], aliases, table.number(line, maximum), lock)

    rows = list(map(row_of, table.body))

    def rows_of_download(work: Submission) -> list[Row]:
        """A group's id may equal some student's, so the name must agree too. Anonymous work is named "Participant"."""
        given = letters_of(work.student_name)
        if members := [row for row in rows if group and given and letters_of(row.line.cells[group]) == given]:
            return members
        names = (
            (row, row.name if name else row.name.removesuffix(row.id)) for row in rows if row.id == work.student_id
        )
        return [row for row, own in names if given.endswith(letters_of(own))]  # A group's name may stand before it.

    return Gradebook(table, "moodle", maximum - 1, rows, rows_of_download)
