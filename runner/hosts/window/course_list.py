"""The chapters and their lessons, with a tick on each solved exercise."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from runner.course import Course
from runner.discovery import Entry
from runner.hosts.window.verdicts import Verdicts


class CourseList(QListWidget):
    chosen = Signal(Path)

    def __init__(self, course: Course, verdicts: Verdicts) -> None:
        super().__init__()
        self.setObjectName("course")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideRight)
        self._verdicts, self._entries = verdicts, dict[int, Entry]()
        for title, entries in course.chapters.items():
            heading = QListWidgetItem(title, self)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setSizeHint(QSize(0, 36))
            heading.setTextAlignment(Qt.AlignmentFlag.AlignBottom)
            (font := heading.font()).setBold(True)
            heading.setFont(font)
            for entry in entries:
                self._entries[self.count()] = entry
                QListWidgetItem(entry.title, self).setSizeHint(QSize(0, self.fontMetrics().height() + 10))
        self.currentRowChanged.connect(self._row_changed)
        verdicts.changed.connect(self._tick_solved)

    def neighbour(self, by: int) -> int | None:
        """The row of the next lesson, or of the previous one."""
        rows = [row for row in self._entries if (row - self.currentRow()) * by > 0]
        return rows[::by][0] if rows else None

    def go(self, by: int) -> None:
        if (row := self.neighbour(by)) is not None:
            self.setCurrentRow(row)

    def _row_changed(self, row: int) -> None:
        if row in self._entries:
            self.chosen.emit(self._entries[row].path)

    def _tick_solved(self) -> None:
        for row, entry in self._entries.items():
            if verdict := self._verdicts.known.get(entry.path):
                self.item(row).setText(f"✓ {entry.title}" if verdict.is_solved else entry.title)
