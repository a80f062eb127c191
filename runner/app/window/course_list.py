"""The chapters and their lessons, with a tick on each solved exercise."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from runner.app.window.running.verdicts import Verdicts
from runner.app.window.storage.own_copies import own_or_bundled
from runner.jobs.courses.course import Course
from runner.jobs.courses.discovery import Entry
from runner.source import language


class CourseList(QListWidget):
    chosen = Signal(Path)

    def __init__(self, course: Course, verdicts: Verdicts) -> None:
        super().__init__()
        self.setObjectName("course")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideRight)
        self._verdicts, self._entries = verdicts, dict[int, Entry]()
        for title, entries in course.chapters.items():
            heading = QListWidgetItem(course.wording(language.chosen())[1](title), self)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setSizeHint(QSize(0, 36))
            heading.setTextAlignment(Qt.AlignmentFlag.AlignBottom)
            font = heading.font()
            font.setBold(True)
            heading.setFont(font)
            for entry in entries:
                self._entries[self.count()] = entry
                QListWidgetItem(self._text_of(entry), self).setSizeHint(QSize(0, 2 * self.fontMetrics().height()))
        self._row_before = self._row = -1
        self.currentRowChanged.connect(self._row_changed)
        verdicts.changed.connect(self._tick_solved)

    def neighbour(self, by: int) -> int | None:
        """The row of the next lesson, or of the previous one."""
        rows = [row for row in self._entries if (row - self.currentRow()) * by > 0]
        return rows[::by][0] if rows else None

    def go(self, by: int) -> None:
        if (row := self.neighbour(by)) is not None:
            self.setCurrentRow(row)

    def row_of(self, file: Path | str | None) -> int | None:
        return next((row for row, entry in self._entries.items() if str(entry.path.resolve()) == str(file)), None)

    def go_to(self, file: str | None) -> None:
        """Or else to the first."""
        self.setCurrentRow(self.row_of(file) or next(iter(self._entries)))

    def go_back(self) -> None:
        """The choice was refused. A click is not done with the list yet, so this waits for it."""
        self._row = self._row_before
        QTimer.singleShot(0, self, lambda: self.setCurrentRow(self._row))

    def _row_changed(self, row: int) -> None:
        if row in self._entries and row != self._row:
            self._row_before, self._row = self._row, row
            self.chosen.emit(self._entries[row].path)

    def _text_of(self, entry: Entry) -> str:
        grade = self._verdicts.known.get(own_or_bundled(entry.path)) if entry.is_exercise else None
        mark = "✓ " if grade and grade.status == "solved" else "○ " if entry.is_exercise else ""
        return mark + entry.title_in(language.chosen())

    def _tick_solved(self) -> None:
        for row, entry in self._entries.items():
            if entry.is_exercise:
                self.item(row).setText(self._text_of(entry))
