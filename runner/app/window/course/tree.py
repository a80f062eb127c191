"""The chapters and their lessons, with what is read, answered, solved and edited. It folds, and a search narrows it."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QBrush, QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from runner.app.window.course.icons import chevron, progress_icon
from runner.app.window.course.search import is_in_text, is_in_title
from runner.app.window.look import theme
from runner.app.window.look.widgets import plain_tip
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
        self.setIcon(0, progress_icon(is_exercise, is_begun, self.is_done))
        self.setText(1, " ".join(signs))
        self.setFirstColumnSpanned(not signs)
        self.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, "\n".join(notes))
        for column in (0, 1):
            self.setToolTip(column, plain_tip("\n".join([self.text(0), *notes])))


class CourseTree(QTreeWidget):
    def __init__(self, course: Course, progress: Progress) -> None:
        super().__init__()
        self._folder, self._progress = course.folder, progress
        self.rows: list[Row] = []
        self.open_row: Row | None = None  # It is None while a lesson from outside the course is open.
        self._chapters: dict[str, QTreeWidgetItem] = {}
        self._is_narrowed = False
        title, words = course.wording(language.chosen())
        for name, entries in course.chapters.items():
            chapter = self._chapters[name] = QTreeWidgetItem(self, [words(name)])
            chapter.setFlags(Qt.ItemFlag.ItemIsEnabled)
            chapter.setToolTip(0, plain_tip(words(name)))
            self.rows += [Row(chapter, entry) for entry in entries]
        self.setObjectName("course")
        self.setAccessibleName(title)
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setIndentation(0)
        self.setExpandsOnDoubleClick(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(0)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self._fold_as_remembered()
        self.itemClicked.connect(lambda item: item.setExpanded(not item.isExpanded()))
        for signal in (self.itemExpanded, self.itemCollapsed):
            signal.connect(self._remember_folds)

    def restyle(self) -> None:
        bold = self.font()
        bold.setBold(True)
        for chapter in self._chapters.values():
            chapter.setFont(0, bold)
            chapter.setForeground(1, QColor(theme.colours["faint"]))
        self.refresh(self.rows)
        self._show_folds()

    def refresh(self, rows: list[Row]) -> None:
        for row in rows:
            row.follow(self._progress)
        for chapter in self._chapters.values():
            own = [row.is_done for row in self.rows if row.chapter is chapter]
            chapter.setText(1, f"{sum(own)}/{len(own)}")

    def rows_of(self, lesson: Path) -> list[Row]:
        """A lesson may be listed in two chapters, and then the row that was chosen comes first."""
        home, chosen = home_of(lesson), self.currentItem()
        return sorted((row for row in self.rows if row.home == home), key=lambda row: row is not chosen)

    def select_open_row(self) -> None:
        with QSignalBlocker(self):
            self.setCurrentIndex(self.indexFromItem(self.open_row or self.invisibleRootItem()))
            if self.open_row:
                self.open_row.setSelected(True)
                self.scrollToItem(self.open_row)  # It may be current already, and have moved as a search ended.

    def narrow_to(self, sought: str) -> list[Row]:
        """Shows and gives the lessons that have these words. Those that have them in their titles come first."""
        words = sought.casefold().split()
        titled = [row for row in self.rows if is_in_title(words, row.entry, row.chapter.text(0))]
        inks = {id(row): QBrush() for row in titled}  # Qt's rows are slow to compare.
        others = [row for row in self.rows if id(row) not in inks and is_in_text(words, row.entry)]
        inks |= {id(row): QBrush(QColor(theme.colours["faint"])) for row in others}
        self._is_narrowed = bool(words)
        with QSignalBlocker(self):
            for row in self.rows:
                row.setHidden(id(row) not in inks)
                row.setForeground(0, inks.get(id(row), QBrush()))
            for chapter in self._chapters.values():
                chapter.setHidden(all(row.isHidden() for row in self.rows if row.chapter is chapter))
                chapter.setExpanded(True)
        if not words:
            self._fold_as_remembered()
        self.select_open_row()
        self._show_folds()
        return titled + others

    def _fold_as_remembered(self) -> None:
        unfolded = recall("unfolded", self._folder) or []
        with QSignalBlocker(self):
            for name, chapter in self._chapters.items():
                chapter.setExpanded(name in unfolded or bool(self.open_row and self.open_row.chapter is chapter))

    def _remember_folds(self) -> None:
        if not self._is_narrowed:
            unfolded = [name for name, chapter in self._chapters.items() if chapter.isExpanded()]
            remember("unfolded", unfolded, self._folder)
        self._show_folds()

    def _show_folds(self) -> None:
        for chapter in self._chapters.values():
            chapter.setIcon(0, chevron(chapter.isExpanded()))
