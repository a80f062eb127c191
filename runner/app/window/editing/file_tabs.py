"""An editor for each of a lesson's files, and the tabs that choose among them."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar

from runner.app.window.editing.assisted import AssistedEditor
from runner.app.window.look.widgets import button_text
from runner.app.window.storage.drafts import Drafts, on_disk
from runner.assets.texts.concealing import Concealed
from runner.source import bundled
from runner.source.files import is_yaml


class FileEditor(AssistedEditor):
    """It edits one file, of which it may keep some lines out of sight, such as an exercise's hints."""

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


class FileTabs(QTabBar):
    """The editors lie in `stack`, which is laid out apart from the tabs."""

    typed = Signal(FileEditor)

    def __init__(self) -> None:
        super().__init__(expanding=False, drawBase=False)
        self.setObjectName("files")
        self.editors: list[FileEditor] = []
        self.stack, self._is_filling = QStackedWidget(), False
        self.currentChanged.connect(self.stack.setCurrentIndex)

    @property
    def current(self) -> FileEditor:
        return self.editors[max(self.currentIndex(), 0)]

    def bring_forward(self, path: Path) -> FileEditor | None:
        for at, editor in enumerate(self.editors):
            if editor.path == path:
                self.setCurrentIndex(at)
                return editor
        return None

    def restyle(self) -> None:
        self._is_filling = True
        for editor in self.editors:
            editor.restyle()
        self._is_filling = False

    def fill(self, drafts: Drafts) -> None:
        self._is_filling = True
        for editor in self.editors:
            text = drafts.text_of(editor.path)
            editor.fill(text or "")
            is_default_shader = editor.path.parent == bundled.SHADERS and editor.path.stem == "default"
            is_unreadable = text is None and editor.path.exists()  # What is typed must not replace such a file.
            editor.setReadOnly(is_default_shader or is_unreadable)
        self._is_filling = False

    def show_unsaved(self, drafts: Drafts) -> None:
        for at, editor in enumerate(self.editors):
            self.setTabText(at, button_text(editor.path.name) + " ●" * (editor.path in drafts.texts))

    def set_files(self, paths: list[Path]) -> None:
        """A file that has an editor already keeps it, with its cursor and what can be undone."""
        if paths == [editor.path for editor in self.editors]:
            return
        known, current = {editor.path: editor for editor in self.editors}, self.stack.currentWidget()
        self.editors = [known.pop(path) if path in known else self._new_editor(path) for path in paths]
        for gone in known.values():
            self.stack.removeWidget(gone)
            gone.deleteLater()
        for at, editor in enumerate(self.editors):
            if self.stack.indexOf(editor) != at:
                self.stack.removeWidget(editor)
                self.stack.insertWidget(at, editor)
        with QSignalBlocker(self):
            while self.count():
                self.removeTab(0)
            for path in paths:
                self.addTab(button_text(path.name))
            self.setCurrentIndex(next((at for at, editor in enumerate(self.editors) if editor is current), 0))
        self.stack.setCurrentIndex(self.currentIndex())

    def _new_editor(self, path: Path) -> FileEditor:
        editor = FileEditor(path)
        editor.textChanged.connect(lambda: None if self._is_filling else self.typed.emit(editor))
        return editor
