"""The grading worksheet of one Moodle assignment, as mod/assign/gradingtable.php writes it.

Its headings are in the teacher's language. mod/assign/feedback/offline/importgradeslib.php reads it back.
"""

import re

from runner.jobs.grading.gradebooks.gradebook import Gradebook, Row, letters_of
from runner.jobs.grading.gradebooks.table import Line, Table
from runner.jobs.grading.roll.records import Submission
from runner.source.diagnostic import UsageError
from runner.source.messages import Message

_IDENTIFIER = "identifier", "标识符"
_GRADE = "grade", "成绩", "成績"
_MAXIMUM = "maximum grade", "最高分", "最高成绩", "最高分數", "最高成績"
_SCALE = "scale", "量表"
_CAN_BE_CHANGED = "grade can be changed", "允许更改成绩"
_NAME = "full name", "全名", "姓名"
_GROUP = "group", "小组", "组"
_STATUS = "status", "状态", "狀態"
_PARTICIPANT = re.compile(r"\D+(?P<id>\d+)")  # An example is "Participant 1207".


def is_header(cells: list[str]) -> bool:
    return any(cell in _GRADE for cell in cells) and any(cell in _MAXIMUM + _SCALE for cell in cells)


def read(table: Table, assignment: str | None) -> Gradebook:
    if assignment:
        raise UsageError(Message("--column is for Canvas; a Moodle worksheet has only one assignment"))
    grade, maximum, id_column = table.column(*_GRADE), table.column(*_MAXIMUM), table.column(*_IDENTIFIER) or 0
    assert grade is not None
    if maximum is None:
        raise table.fault(table.header, Message('this assignment is graded on a scale; set its grade type to "Point"'))
    name, group, status, can_be_changed = (table.column(*each) for each in (_NAME, _GROUP, _STATUS, _CAN_BE_CHANGED))

    def row_of(line: Line) -> Row:
        cells = [cell.strip() for cell in line.cells]
        if not (identifier := _PARTICIPANT.fullmatch(cells[id_column])):
            raise table.fault(
                line, Message('"{cell}" is not a student\'s id; export the file again', cell=cells[id_column])
            )
        is_locked = can_be_changed is not None and cells[can_be_changed].casefold() in ("no", "否")
        lock = Message("the grade is locked") if is_locked else None
        aliases = cells[(name or 0) + 1 : status or 0]  # The site chooses these: an address, a number, a login.
        return Row(
            line,
            cells[id_column if name is None else name],
            identifier["id"],
            aliases,
            table.number(line, maximum),
            lock,
        )

    rows = list(map(row_of, table.body))

    def rows_of_download(work: Submission) -> list[Row]:
        """A group's id may equal some student's, so the name must agree too. Anonymous work is named "Participant"."""
        given = letters_of(work.student_name)
        if (
            group is not None
            and given
            and (members := [it for it in rows if letters_of(it.line.cells[group]) == given])
        ):
            return members
        same_id = (row for row in rows if row.id == work.student_id)
        # Older versions put a group's name before the student's.
        return [row for row in same_id if given.endswith(letters_of(row.name.removesuffix(row.id)))]

    return Gradebook(table, "moodle", grade, rows, rows_of_download)
