"""The course's pane: how much is done, the way onward, a search, and the tree of lessons."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QProgressBar, QPushButton, QSizePolicy, QTreeWidgetItem, QVBoxLayout, QWidget

from runner.app.window.course.tree import CourseTree, Row
from runner.app.window.look.widgets import button_text, plain_label, plain_tip
from runner.app.window.storage.preferences import recall, remember
from runner.app.window.storage.progress import Progress
from runner.jobs.courses.course import Course
from runner.source import language
from runner.source.language import tr


class CourseList(QWidget):
    """It only asks for a lesson. `show_open` then tells it which one is open, however that came about."""

    chosen = Signal(Path)
    entered = Signal()  # The reader has finished with the list, and wants the lesson itself.

    def __init__(self, course: Course, progress: Progress) -> None:
        super().__init__()
        self._folder, self.tree = course.folder, CourseTree(course, progress)
        self.rows = self.tree.rows
        self._last: Row | None = None  # It was open last. A lesson from outside the course may be open now.
        self._matches: list[Row] = []
        self.summary, self._bar = plain_label(style="faint"), QProgressBar(textVisible=False, maximum=len(self.rows))
        self.onward, self.search = QPushButton(), QLineEdit(clearButtonEnabled=True)
        self._nothing = plain_label(tr("No lesson has these words."), "faint")
        self._lay_out(course.wording(language.chosen())[0])
        self.restyle()
        self.tree.currentItemChanged.connect(self._choose)
        self.tree.itemActivated.connect(lambda item: self.entered.emit() if isinstance(item, Row) else None)
        self.onward.clicked.connect(self.carry_on)
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._open_best_match)
        progress.changed.connect(self.refresh)

    def _lay_out(self, title: str) -> None:
        self.onward.setObjectName("onward")
        self.onward.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.search.setPlaceholderText(tr("Search the course"))
        self.search.setAccessibleName(tr("Search the course"))
        self._bar.setFixedHeight(4)
        column, head = QVBoxLayout(self), QVBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        head.setContentsMargins(12, 10, 12, 2)
        for widget in (plain_label(title, "strong"), self._bar, self.summary, self.onward, self.search, self._nothing):
            head.addWidget(widget)
        self._nothing.hide()
        column.addLayout(head)
        column.addWidget(self.tree, 1)

    def restyle(self) -> None:
        self.tree.restyle()
        self._sum_up()

    def neighbour(self, by: int) -> Row | None:
        at = (self.rows.index(self._last) if self._last else -1) + by
        return self.rows[at] if 0 <= at < len(self.rows) else None

    def go(self, by: int) -> None:
        self._go_to(self.neighbour(by))

    def carry_on(self) -> None:
        self._go_to(self._unfinished())

    def _unfinished(self) -> Row | None:
        """Finds the first lesson that is not done, from where the learner is, going round at the end of the course."""
        start = self.rows.index(self._last) if self._last else 0
        rows = self.rows[start:] + self.rows[:start]
        return next((row for row in rows if not row.is_done and row is not self.tree.open_row), None)

    def _go_to(self, row: Row | None) -> None:
        if row:
            self.tree.setCurrentItem(row)
        self.entered.emit()

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if isinstance(item, Row) and item is not self.tree.open_row:
            self.chosen.emit(item.entry.path)

    def show_open(self, lesson: Path) -> None:
        row = self.tree.open_row = next(iter(self.tree.rows_of(lesson)), None)
        if row:
            self._last = row
            row.chapter.setExpanded(True)
            remember("last", str(row.entry.path.resolve()), self._folder)
        self.tree.select_open_row()
        QTimer.singleShot(0, self, self.tree.select_open_row)  # A click that was refused is not yet done with the tree.
        self.refresh(lesson)

    def last_opened(self) -> Path:
        last = recall("last", self._folder)
        return ((last and self.tree.rows_of(Path(last))) or self.rows)[0].entry.path

    def refresh(self, lesson: Path) -> None:
        self.tree.refresh(self.tree.rows_of(lesson))
        self._sum_up()

    def _sum_up(self) -> None:
        self._bar.setValue(done := sum(row.is_done for row in self.rows))
        self.summary.setText(tr("{done} of {count} done", done=done, count=len(self.rows)))
        self.onward.setVisible(bool(self._unfinished()))
        self._label_onward()

    def _label_onward(self) -> None:
        if row := self._unfinished():
            text = tr("Continue: {title}", title=row.text(0))
            self.onward.ensurePolished()
            fitted = self.onward.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, self.width() - 56)
            self.onward.setText(button_text(fitted))
            self.onward.setToolTip(plain_tip(text))

    def resizeEvent(self, _event: object) -> None:
        self._label_onward()

    def begin_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _narrow(self, sought: str) -> None:
        self._matches = self.tree.narrow_to(sought)
        self._nothing.setVisible(not self._matches)

    def _open_best_match(self) -> None:
        if self.search.text().strip() and self._matches:
            self._go_to(self._matches[0])
            self.search.clear()
