"""The bars that ask which text to keep, when the disk or another window has another than this one."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from runner.app.window.editing.file_tabs import FileTabs
from runner.app.window.look.widgets import plain_label
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.storage.drafts import Draft, Drafts
from runner.source.language import tr


class _Bar(QWidget):
    def __init__(self, *buttons: QPushButton) -> None:
        super().__init__()
        self.question, row = plain_label(style="verdict"), QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.question, 1)
        for button in buttons:
            row.addWidget(button)
        self.hide()


class Clashes(QObject):
    """Each bar is about the first file that clashes. It names that file, and brings it forward."""

    settled = Signal()

    def __init__(self, opened: OpenLesson, files: FileTabs) -> None:
        super().__init__()
        self._opened, self._files = opened, files
        self.keep_mine, self.take_theirs = QPushButton(tr("Keep mine")), QPushButton(tr("Use the file"))
        self.show_other, self.discard_other = QPushButton(tr("Switch to it")), QPushButton(tr("Discard it"))
        self.with_disk = _Bar(self.keep_mine, self.take_theirs)
        self.with_window = _Bar(self.show_other, self.discard_other)
        self._brought_forward: dict[_Bar, Path | None] = {}
        self.keep_mine.clicked.connect(lambda: self._settle_with_disk(Drafts.keep_mine))
        self.take_theirs.clicked.connect(lambda: self._settle_with_disk(Drafts.drop))
        self.show_other.clicked.connect(lambda: self._settle_with_window(Drafts.swap_for))
        self.discard_other.clicked.connect(lambda: self._settle_with_window(Drafts.discard_other))

    def follow(self) -> None:
        drafts, files = self._opened.drafts, self._files
        rival, conflict = next((path for path, _ in drafts.others), None), next(iter(drafts.conflicts()), None)
        if rival:
            self.with_window.question.setText(tr('Another window has left other text for "{name}".', name=rival.name))
        if conflict:
            question = tr('"{name}" has changed on disk, and you have unsaved text.', name=conflict.name)
            self.with_disk.question.setText(question)
        for bar, path in ((self.with_window, rival), (self.with_disk, conflict)):
            bar.setVisible(bool(path))
            if files.editors and path != self._brought_forward.get(bar):
                self._brought_forward[bar] = path
                if path and not (bar is self.with_window and files.current.hasFocus()):  # Typing is not interrupted.
                    files.bring_forward(path)

    def _settle_with_disk(self, choice: Callable[[Drafts, Path], None]) -> None:
        for path in self._opened.drafts.conflicts()[:1]:
            choice(self._opened.drafts, path)
        self._opened.reload()
        self.settled.emit()

    def _settle_with_window(self, choice: Callable[[Drafts, Path, Draft], None]) -> None:
        for path, draft in self._opened.drafts.others[:1]:
            choice(self._opened.drafts, path, draft)
        self._opened.reload()
        self.settled.emit()
