"""The lesson and its shaders, to edit. The picture follows as one types."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from runner.app.window.editing.assisted import AssistedEditor
from runner.app.window.editing.find_bar import FindBar
from runner.app.window.editing.task import TaskPanel, file_to_change
from runner.app.window.look.text import button_text, plain_label
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.storage import own_copies
from runner.app.window.storage.drafts import Draft, on_disk
from runner.app.window.storage.progress import Progress
from runner.assets.texts.concealing import Concealed
from runner.source import bundled
from runner.source.diagnostic import Diagnostic
from runner.source.files import is_yaml
from runner.source.language import tr
from runner.source.output import write_new_files

_SETTLE_MS = 250
_TEXT_ENDINGS = (".yaml", ".yml", ".vert", ".frag", ".glsl", ".vs", ".fs", ".txt")


class _Page(AssistedEditor):
    """The editor of one file."""

    def __init__(self, path: Path) -> None:
        super().__init__("yaml" if is_yaml(path) else "glsl")
        self.path, self.base, self._concealed = path, on_disk(path), Concealed()
        self.textChanged.connect(self._number_lines)

    @property
    def whole_text(self) -> str:
        return self._concealed.whole(self.text)

    def fill(self, text: str) -> None:
        """A text that it has already is left alone, so nothing that was typed in it ever goes out of sight."""
        self.base = on_disk(self.path)
        if text != self.whole_text:
            self._concealed = Concealed(text, (self.base or "") if is_yaml(self.path) else "")
            is_new = self.document().isEmpty() and not self.document().isUndoAvailable()
            (self.setPlainText if is_new else self.take)(self._concealed.shown)
            self._number_lines()

    def _number_lines(self) -> None:
        self.number_lines(self._concealed.line_numbers(self.text))


def _choice(text: str, *buttons: QPushButton) -> QWidget:
    row = QHBoxLayout(bar := QWidget())
    row.setContentsMargins(0, 0, 0, 0)
    row.addWidget(plain_label(text, "verdict"), 1)
    for button in buttons:
        row.addWidget(button)
    bar.hide()
    return bar


class SourceTab(QWidget):
    edited = Signal()
    left = Signal()

    def __init__(self, opened: OpenLesson, progress: Progress) -> None:
        super().__init__()
        self._progress, self._has_place = progress, False
        self.task = TaskPanel(opened, progress)
        self._opened, self._pages, self._lesson = opened, list[_Page](), Path()
        self._is_filling = False
        self.files = QTabBar(expanding=False, drawBase=False)
        self.files.setObjectName("files")
        self._stack = QStackedWidget()
        self.find_bar = FindBar(lambda: self.editor)
        self.save_button = QPushButton(tr("Save"))
        self.where = plain_label(style="faint")
        self.keep_mine = QPushButton(tr("Keep mine"))
        self.take_theirs = QPushButton(tr("Use the file"))
        self.conflict = _choice(
            tr("This file has changed on disk, and you have unsaved text."), self.keep_mine, self.take_theirs
        )
        self.show_other, self.discard_other = QPushButton(tr("Switch to it")), QPushButton(tr("Discard it"))
        self.rival = _choice(tr("Another window has left other unsaved text."), self.show_other, self.discard_other)
        self._lay_out()
        self._settled = QTimer(self, interval=_SETTLE_MS, singleShot=True)
        self._settled.timeout.connect(opened.reload)
        self.files.currentChanged.connect(self._stack.setCurrentIndex)
        self._stack.currentChanged.connect(self._pass_focus)
        opened.begun.connect(self._begin)
        self.save_button.clicked.connect(self.save)
        self.keep_mine.clicked.connect(lambda: self._settle(keeps_mine=True))
        self.take_theirs.clicked.connect(lambda: self._settle(keeps_mine=False))
        self.show_other.clicked.connect(lambda: self._settle_other(opened.drafts.swap_for))
        self.discard_other.clicked.connect(lambda: self._settle_other(opened.drafts.discard_other))
        for signal in (opened.loaded, opened.tried):
            signal.connect(self._follow)
        opened.diagnosed.connect(self._mark)

    def _lay_out(self) -> None:
        whole, column = QVBoxLayout(self), QVBoxLayout()
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(self.task)
        whole.addLayout(column, 1)
        column.setSpacing(4)
        top = QHBoxLayout()
        column.setContentsMargins(8, 6, 8, 4)
        top.addWidget(self.files, 1)
        top.addWidget(self.save_button)
        column.addLayout(top)
        for widget in (self.conflict, self.rival, self.find_bar, self._stack, self.where):
            column.addWidget(widget, widget is self._stack)

    @property
    def editor(self) -> _Page:
        return self._pages[max(self.files.currentIndex(), 0)]

    def restyle(self) -> None:
        self._is_filling = True
        for page in self._pages:
            page.restyle()
        self._is_filling = False
        self._mark()
        self.task.restyle()

    def showEvent(self, _event: QShowEvent) -> None:
        self._follow()
        self._opened.trials.background.warm_up()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.task.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def _pass_focus(self) -> None:
        if page := self._stack.currentWidget():
            self.setFocusProxy(page)

    def go_to(self, diagnostic: Diagnostic) -> None:
        for at, page in enumerate(self._pages):
            if page.path == Path(diagnostic.file):
                self.files.setCurrentIndex(at)
                page.go_to(diagnostic.line, diagnostic.column)
                page.setFocus()

    def keep_place(self) -> None:
        if self._has_place:
            self._progress.note(self._lesson, editing={"file": self.editor.path.name, "place": self.editor.place})

    def _begin(self) -> None:
        self._has_place = False

    def _find_place(self) -> None:
        """It opens where the learner left it, or else on the file that an exercise wants changed."""
        live, left = self._opened.lesson, self._progress.of(self._lesson).editing
        wanted = file_to_change(live, self._opened.sources).name if live and live.plan.spec.exercise else ""
        names = [page.path.name for page in self._pages]
        self.files.setCurrentIndex(names.index(name) if (name := left.get("file", wanted)) in names else 0)
        if left and name in names:  # The editor must have its size first.
            QTimer.singleShot(0, self.editor, partial(self.editor.return_to, *left["place"]))
        self._has_place = True

    def open_in_editor(self) -> None:
        """The desktop would run a "shader" that is named like a program, so then its folder is opened."""
        self._follow(always=True)
        if self._opened.attempt(lambda: self._make_own(self.editor)):
            self._opened.reload()
            path = self.editor.path
            QDesktopServices.openUrl(
                QUrl.fromLocalFile((path if path.suffix.lower() in _TEXT_ENDINGS else path.parent).resolve())
            )

    def save(self) -> None:
        def work() -> None:
            for page in (page for page in self._pages if page.path in self._opened.drafts.texts):
                self._make_own(page)  # It could not be done as they typed, if the disk was full.
            self._opened.drafts.save()

        if self._settled.isActive():  # Before the save, as a reload would clear the news that it had failed.
            self._settled.stop()
            self._opened.reload()
        if self._opened.attempt(work):
            self._opened.reload()
        self._follow()

    def flush(self) -> None:
        """Another window may have taken this one's drafts out of the store, so they are stored even if unchanged."""
        self._settled.stop()
        self._opened.drafts.store()

    def _make_own(self, page: _Page) -> None:
        """A bundled file is never changed: the lesson moves to a copy, or a shader is copied beside the lesson."""
        lesson, places = self._opened.path, dict[Path, Path]()
        if own_copies.is_bundled(lesson):
            self._lesson = own_copies.make_copy(lesson)
            editable = (each.path for each in self._pages if not each.isReadOnly())
            places = {path: own_copies.place_of_file(path, lesson, self._lesson) for path in editable}
        elif own_copies.is_bundled(page.path) and not page.isReadOnly():
            places = {page.path: own_copies.place_of_file(page.path, lesson, lesson)}
            # Another window may have made the copy, and saved in it.
            write_new_files({own: path.read_bytes() for path, own in places.items() if not own.exists()})
        if places:
            for each in self._pages:
                each.path = places.get(each.path, each.path)
            self._opened.move(self._lesson, places)

    def _typed(self, page: _Page) -> None:
        if self._is_filling or (text := page.whole_text) == (self._opened.drafts.text_of(page.path) or ""):
            return
        self._opened.attempt(lambda: self._make_own(page))
        self._opened.drafts.put(page.path, text, page.base)
        if not (page.is_adjusting and self._settled.isActive()):  # The picture follows a drag that never pauses.
            self._settled.start()
        self._show_state()

    def _settle(self, keeps_mine: bool) -> None:
        for path in self._opened.drafts.conflicts()[:1]:
            (self._opened.drafts.keep_mine if keeps_mine else self._opened.drafts.drop)(path)
        self._opened.reload()
        self._follow()

    def _settle_other(self, choice: Callable[[Path, Draft], None]) -> None:
        for path, draft in self._opened.drafts.others[:1]:
            choice(path, draft)
        self._opened.reload()
        self._follow()

    def _follow(self, always: bool = False) -> None:
        if self._lesson != self._opened.path:
            self._lesson = self._opened.path
            self._set_pages([])
        if self.isVisible() or self._pages or always:
            self._set_pages(self._opened.sources)
            self._is_filling = True
            for page in self._pages:
                text = self._opened.drafts.text_of(page.path)
                page.fill(text or "")
                # A file that is not text must not be replaced by what is typed.
                is_ours = page.path.parent == bundled.SHADERS and page.path.stem == "default"
                page.setReadOnly(is_ours or (text is None and page.path.exists()))
            self._is_filling = False
            self._mark()
            if not (self._has_place or self._opened.is_waiting):
                self._find_place()
        self._show_state()

    def _set_pages(self, paths: list[Path]) -> None:
        if paths == [page.path for page in self._pages]:
            return
        known = {page.path: page for page in self._pages}
        current = self._stack.currentWidget()
        self._pages = [known.pop(path) if path in known else self._new_page(path) for path in paths]
        for gone in known.values():
            self._stack.removeWidget(gone)
            gone.deleteLater()
        for at, page in enumerate(self._pages):
            if self._stack.indexOf(page) != at:
                self._stack.removeWidget(page)
                self._stack.insertWidget(at, page)
        with QSignalBlocker(self.files):
            while self.files.count():
                self.files.removeTab(0)
            for path in paths:
                self.files.addTab(button_text(path.name))
            self.files.setCurrentIndex(next((at for at, page in enumerate(self._pages) if page is current), 0))
        self._stack.setCurrentIndex(self.files.currentIndex())

    def _new_page(self, path: Path) -> _Page:
        page = _Page(path)
        page.textChanged.connect(lambda: self._typed(page))
        return page

    def _mark(self) -> None:
        objects = live.plan.program.objects if (live := self._opened.lesson) else ()
        for page in self._pages:
            page.variables = [name for each in objects for name in each.values]
            page.mark([each for each in self._opened.diagnostics if Path(each.file) == page.path])

    def _show_state(self) -> None:
        unsaved = self._opened.drafts.texts
        conflicts = self._opened.drafts.conflicts()
        rivals = [path for path, _ in self._opened.drafts.others]
        lesson = self._opened.path
        for at, page in enumerate(self._pages):
            self.files.setTabText(at, button_text(page.path.name) + " ●" * (page.path in unsaved))
            if page.path in conflicts[:1] and self.conflict.isHidden():
                self.files.setCurrentIndex(at)
            if page.path in rivals[:1] and self.rival.isHidden() and not self.editor.hasFocus():
                self.files.setCurrentIndex(at)
        self.rival.setVisible(bool(rivals))
        self.save_button.setEnabled(bool(unsaved))
        self.conflict.setVisible(bool(conflicts))
        if own_copies.is_bundled(lesson):
            self.where.setText(tr("Type to change it. You get your own copy, and the original is kept."))
        else:
            self.where.setText(tr('Your files are in "{parent}".', parent=lesson.absolute().parent))
        self.edited.emit()
