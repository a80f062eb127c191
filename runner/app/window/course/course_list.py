"""The chapters and their lessons, with what is read, answered, solved and edited."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QBrush, QColor
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from runner.app.window.course.marks import chevron, mark
from runner.app.window.course.search import is_in_text, is_in_title
from runner.app.window.look import theme
from runner.app.window.look.text import button_text, plain_label, plain_tip
from runner.app.window.storage.drafts import is_edited
from runner.app.window.storage.own_copies import home_of
from runner.app.window.storage.preferences import recall, remember
from runner.app.window.storage.progress import Progress
from runner.jobs.courses.course import Course
from runner.jobs.courses.discovery import Entry
from runner.source import language
from runner.source.language import tr


class Row(QTreeWidgetItem):
    def __init__(self, chapter: QTreeWidgetItem, entry: Entry) -> None:
        super().__init__(chapter, [entry.title_in(language.chosen())])
        self.chapter, self.entry, self.home, self.is_done = chapter, entry, home_of(entry.path), False

    def follow(self, progress: Progress) -> None:
        record, is_exercise = progress.of(self.entry.path), self.entry.is_exercise
        self.is_done, edited = record.is_done(is_exercise), is_edited(self.entry.path)
        notes, signs = [], []
        if is_exercise:
            notes.append(tr("Exercise, solved") if record.is_solved else tr("Exercise, not yet solved"))
        elif record.is_read:
            notes.append(tr("Read"))
        if record.questions:
            count = len(record.questions)
            notes.append(tr("Questions answered: {answered} of {count}", answered=record.answered, count=count))
            signs.append(f"{record.answered}/{count}")
        if edited:
            notes.append(tr("Edited"))
            signs.append("✎")
        is_begun = edited if is_exercise else record.is_read or record.answered > 0
        self.setIcon(0, mark(is_exercise, is_begun, self.is_done))
        self.setText(1, " ".join(signs))
        self.setFirstColumnSpanned(not signs)
        self.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, "\n".join(notes))
        for column in (0, 1):
            self.setToolTip(column, plain_tip("\n".join([self.text(0), *notes])))


class CourseList(QWidget):
    """It only asks for a lesson. `show_open` then tells it which one is open, however that came about."""

    chosen = Signal(Path)
    entered = Signal()  # The reader has finished with the list, and wants the lesson itself.

    def __init__(self, course: Course, progress: Progress) -> None:
        super().__init__()
        self._course, self._progress = course, progress
        self._open: Row | None = None
        self._last: Row | None = None  # the last one that was open, for a lesson from outside the course may be now
        self.tree, self.rows = QTreeWidget(), list[Row]()
        self._chapters: dict[str, QTreeWidgetItem] = {}
        title, words = course.wording(language.chosen())
        for name, entries in course.chapters.items():
            chapter = self._chapters[name] = QTreeWidgetItem(self.tree, [words(name)])
            chapter.setFlags(Qt.ItemFlag.ItemIsEnabled)
            chapter.setToolTip(0, plain_tip(words(name)))
            self.rows += [Row(chapter, entry) for entry in entries]
        self.summary, self._bar = plain_label(style="faint"), QProgressBar(textVisible=False, maximum=len(self.rows))
        self.onward, self.search = QPushButton(), QLineEdit(clearButtonEnabled=True)
        self._nothing = plain_label(tr("No lesson has these words."), "faint")
        self._lay_out(title)
        self.restyle()
        self._fold_as_remembered()
        self.tree.currentItemChanged.connect(self._choose)
        self.tree.itemClicked.connect(lambda item: item.setExpanded(not item.isExpanded()))
        self.tree.itemActivated.connect(lambda item: self.entered.emit() if isinstance(item, Row) else None)
        for signal in (self.tree.itemExpanded, self.tree.itemCollapsed):
            signal.connect(self._remember_folds)
        self.onward.clicked.connect(self.carry_on)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._open_best_match)
        progress.changed.connect(self.refresh)

    def _lay_out(self, title: str) -> None:
        tree = self.tree
        tree.setObjectName("course")
        tree.setAccessibleName(title)
        tree.setColumnCount(2)
        tree.setHeaderHidden(True)
        tree.setIndentation(0)
        tree.setExpandsOnDoubleClick(False)
        tree.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        tree.header().setStretchLastSection(False)
        tree.header().setMinimumSectionSize(0)
        tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        tree.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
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
        column.addWidget(tree, 1)

    def restyle(self) -> None:
        bold = self.font()
        bold.setBold(True)
        for chapter in self._chapters.values():
            chapter.setFont(0, bold)
            chapter.setForeground(1, QColor(theme.colours["faint"]))
        for row in self.rows:
            row.follow(self._progress)
        self._show_folds()
        self._sum_up()

    def row_of(self, lesson: Path) -> Row | None:
        home = home_of(lesson)
        return next((row for row in filter(None, [self._asked_row(), *self.rows]) if row.home == home), None)

    def _asked_row(self) -> Row | None:
        """A lesson may be listed in two chapters, and then the row that was chosen is the one meant."""
        return item if isinstance(item := self.tree.currentItem(), Row) else None

    def neighbour(self, by: int) -> Row | None:
        at = (self.rows.index(self._last) if self._last else -1) + by
        return self.rows[at] if 0 <= at < len(self.rows) else None

    def go(self, by: int) -> None:
        self._go_to(self.neighbour(by))

    def carry_on(self) -> None:
        self._go_to(self._unfinished())
        self.entered.emit()

    def _unfinished(self) -> Row | None:
        """The first that is not done, from where the learner is, going round at the end of the course."""
        start = self.rows.index(self._last) if self._last else 0
        rows = self.rows[start:] + self.rows[:start]
        return next((row for row in rows if not row.is_done and row is not self._open), None)

    def _go_to(self, row: Row | None) -> None:
        if row:
            self.tree.setCurrentItem(row)

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if isinstance(item, Row) and item is not self._open:
            self.chosen.emit(item.entry.path)

    def show_open(self, lesson: Path) -> None:
        self._open = self.row_of(lesson)
        if self._open:
            self._last = self._open
            self._open.chapter.setExpanded(True)
            remember("last", str(self._open.entry.path.resolve()), self._course.folder)
        self._select_open()
        QTimer.singleShot(0, self, self._select_open)  # A click that was refused is not yet done with the list.
        self.refresh(lesson)

    def _select_open(self) -> None:
        with QSignalBlocker(self.tree):
            self.tree.setCurrentIndex(self.tree.indexFromItem(self._open or self.tree.invisibleRootItem()))
            if self._open:
                self._open.setSelected(True)
                self.tree.scrollToItem(self._open)  # It may be current already, and have moved as a search ended.

    def last_opened(self) -> Path:
        last = recall("last", self._course.folder)
        return ((self.row_of(Path(last)) if last else None) or self.rows[0]).entry.path

    def refresh(self, lesson: Path) -> None:
        home = home_of(lesson)
        for row in self.rows:
            if row.home == home:
                row.follow(self._progress)
        self._sum_up()

    def _show_folds(self) -> None:
        for chapter in self._chapters.values():
            chapter.setIcon(0, chevron(chapter.isExpanded()))

    def _sum_up(self) -> None:
        for chapter in self._chapters.values():
            own = [row.is_done for row in self.rows if row.chapter is chapter]
            chapter.setText(1, f"{sum(own)}/{len(own)}")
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

    def _fold_as_remembered(self) -> None:
        unfolded = recall("unfolded", self._course.folder) or []
        with QSignalBlocker(self.tree):
            for name, chapter in self._chapters.items():
                chapter.setExpanded(name in unfolded or bool(self._open and self._open.chapter is chapter))
        self._show_folds()

    def _remember_folds(self) -> None:
        if not self.search.text().strip():
            unfolded = [name for name, chapter in self._chapters.items() if chapter.isExpanded()]
            remember("unfolded", unfolded, self._course.folder)
        self._show_folds()

    def _matches(self) -> tuple[list[Row], list[Row]]:
        """Those that have the words in their title, and the others that have them in their text."""
        words = self.search.text().casefold().split()
        titled = [row for row in self.rows if is_in_title(words, row.entry, row.chapter.text(0))]
        found = set(map(id, titled))  # Qt's rows are slow to compare.
        return titled, [row for row in self.rows if id(row) not in found and is_in_text(words, row.entry)]

    def _filter(self) -> None:
        titled, others = self._matches()
        faint = QBrush(QColor(theme.colours["faint"]))
        inks = {id(row): QBrush() for row in titled} | {id(row): faint for row in others}
        with QSignalBlocker(self.tree):
            for row in self.rows:
                row.setHidden(id(row) not in inks)
                row.setForeground(0, inks.get(id(row), QBrush()))
            for chapter in self._chapters.values():
                chapter.setHidden(all(row.isHidden() for row in self.rows if row.chapter is chapter))
                chapter.setExpanded(True)
        self._nothing.setVisible(not (titled or others))
        if not self.search.text().strip():
            self._fold_as_remembered()
        self._select_open()
        self._show_folds()

    def _open_best_match(self) -> None:
        titled, others = self._matches()
        if self.search.text().strip() and (titled or others):
            self._go_to((titled + others)[0])
            self.search.clear()
            self.entered.emit()
