"""The lesson and its shaders, to edit. The picture follows as one types."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QShowEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QStackedWidget, QVBoxLayout, QWidget

from runner import bundled
from runner.discovery import is_yaml
from runner.language import tr
from runner.output import write_new_files
from runner.texts.secrets import with_secrets, without_secrets
from runner.window import own_copies
from runner.window.drafts import on_disk
from runner.window.editor import Editor
from runner.window.find_bar import FindBar
from runner.window.open_lesson import OpenLesson
from runner.window.text import plain_label

_SETTLE_MS = 250
_TEXT_ENDINGS = (".yaml", ".yml", ".vert", ".frag", ".glsl", ".vs", ".fs", ".txt")


class _Page(Editor):
    """One file."""

    def __init__(self, path: Path) -> None:
        super().__init__("yaml" if is_yaml(path) else "glsl")
        self.path, self.secrets, self.base = path, "", on_disk(path)


class SourceTab(QWidget):
    edited = Signal()

    def __init__(self, opened: OpenLesson) -> None:
        super().__init__()
        self._opened, self._pages, self._lesson = opened, list[_Page](), Path()
        self._is_filling = False
        self.files = QComboBox()
        self._stack = QStackedWidget()
        self.find_bar = FindBar(lambda: self.editor)
        self.save_button = QPushButton(tr("Save"))
        self.where = plain_label(style="faint")
        self.conflict = QWidget()
        self.keep_mine = QPushButton(tr("Keep mine"))
        self.take_theirs = QPushButton(tr("Use the file"))
        self._lay_out()
        self._settled = QTimer(self, interval=_SETTLE_MS, singleShot=True)
        self._settled.timeout.connect(self._redraw)
        self.files.currentIndexChanged.connect(self._stack.setCurrentIndex)
        self.save_button.clicked.connect(self.save)
        self.keep_mine.clicked.connect(lambda: self._settle(keeps_mine=True))
        self.take_theirs.clicked.connect(lambda: self._settle(keeps_mine=False))
        for signal in (opened.loaded, opened.tried):
            signal.connect(self._follow)
        opened.diagnosed.connect(self._mark)

    def _lay_out(self) -> None:
        column = QVBoxLayout(self)
        top = QHBoxLayout()
        choice = QHBoxLayout(self.conflict)
        column.setContentsMargins(8, 8, 8, 6)
        top.addWidget(self.files, 1)
        top.addWidget(self.save_button)
        choice.setContentsMargins(0, 0, 0, 0)
        choice.addWidget(plain_label(tr("This file has changed on disk, and you have unsaved text."), "verdict"), 1)
        choice.addWidget(self.keep_mine)
        choice.addWidget(self.take_theirs)
        column.addLayout(top)
        for widget in (self.conflict, self.find_bar, self._stack, self.where):
            column.addWidget(widget, widget is self._stack)
        self.conflict.hide()

    @property
    def editor(self) -> _Page:
        return self._pages[max(self.files.currentIndex(), 0)]

    def restyle(self) -> None:
        self._is_filling = True
        for page in self._pages:
            page.restyle()
        self._is_filling = False

    def showEvent(self, _event: QShowEvent) -> None:
        self._follow()
        self._opened.trials.background.warm_up()
        self.editor.setFocus()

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
        self._settled.stop()
        is_saved = self._opened.attempt(self._opened.drafts.save)
        if is_saved:
            self._opened.reload()
        self._follow()

    def flush(self) -> None:
        if self._settled.isActive():
            self._settled.stop()
            self._opened.drafts.store()

    def _redraw(self) -> None:
        self._opened.drafts.store()
        self._opened.reload()

    def _make_own(self, page: _Page) -> None:
        """A bundled file is never changed: the lesson moves to a copy, or a shader is copied beside the lesson."""
        if own_copies.is_bundled(self._opened.path):
            self._lesson = own_copies.make_copy(self._opened.path)
            for each in (each for each in self._pages if not each.isReadOnly()):
                each.path = self._lesson.with_name(each.path.name)
            self._opened.move(self._lesson)
        elif own_copies.is_bundled(page.path) and not page.isReadOnly():
            write_new_files({(beside := self._lesson.with_name(page.path.name)): page.path.read_bytes()})
            page.path = beside

    def _typed(self, page: _Page) -> None:
        text = with_secrets(page.text, page.secrets)
        if self._is_filling or text == with_secrets(*self._split(page, self._opened.drafts.text_of(page.path) or "")):
            return
        if self._opened.attempt(lambda: self._make_own(page)):
            self._opened.drafts.put(page.path, text, page.base)
            self._settled.start()
            self._show_state()

    @staticmethod
    def _split(page: _Page, text: str) -> tuple[str, str]:
        return without_secrets(text) if is_yaml(page.path) else (text, "")

    def _settle(self, keeps_mine: bool) -> None:
        for path in self._opened.drafts.conflicts()[:1]:
            (self._opened.drafts.keep_mine if keeps_mine else self._opened.drafts.drop)(path)
        self._redraw()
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
                is_new = page.document().isEmpty()
                shown, page.secrets = self._split(page, text or "")
                if is_new and not page.document().isUndoAvailable():
                    page.setPlainText(shown)
                else:
                    page.take(shown)
                page.base = on_disk(page.path)
                # A file that is not text must not be replaced by what is typed.
                is_ours = page.path.parent == bundled.SHADERS and page.path.stem == "default"
                page.setReadOnly(is_ours or (text is None and page.path.exists()))
            self._is_filling = False
            self._mark()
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
            self.files.clear()
            self.files.addItems([path.name for path in paths])
            self.files.setCurrentIndex(next((at for at, page in enumerate(self._pages) if page is current), 0))
        self._stack.setCurrentIndex(self.files.currentIndex())

    def _new_page(self, path: Path) -> _Page:
        page = _Page(path)
        page.textChanged.connect(lambda: self._typed(page))
        return page

    def _mark(self) -> None:
        for page in self._pages:
            page.mark([each for each in self._opened.diagnostics if Path(each.file) == page.path])

    def _show_state(self) -> None:
        unsaved = self._opened.drafts.texts
        conflicts = self._opened.drafts.conflicts()
        lesson = self._opened.path
        for at, page in enumerate(self._pages):
            self.files.setItemText(at, f"{page.path.name} ●" if page.path in unsaved else page.path.name)
            if page.path in conflicts[:1] and self.conflict.isHidden():
                self.files.setCurrentIndex(at)
        self.save_button.setEnabled(bool(unsaved))
        self.conflict.setVisible(bool(conflicts))
        if own_copies.is_bundled(lesson):
            self.where.setText(tr("Type to change it. You get your own copy, and the original is kept."))
        else:
            self.where.setText(tr(f'Your files are in "{lesson.absolute().parent}".'))
        self.edited.emit()
