"""The WebGL calls that would draw this frame."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from runner.app.window.editing.editor import Editor
from runner.app.window.look.text import replace_text
from runner.app.window.running.live_lesson import LiveLesson
from runner.app.window.running.open_lesson import OpenLesson
from runner.player.runtime.listing import listed
from runner.source.language import translated

_REFRESH_MS = 250


class ListingTab(Editor):
    def __init__(self, opened: OpenLesson) -> None:
        super().__init__("javascript")
        self.setReadOnly(True)
        self._opened = opened
        self._due = QTimer(self, interval=_REFRESH_MS, singleShot=True)
        self._due.timeout.connect(self._refresh)
        opened.changed.connect(self._schedule)

    def showEvent(self, _event: QShowEvent) -> None:
        self._refresh()

    def _schedule(self) -> None:
        if self.isVisible() and not self._due.isActive():
            self._due.start()

    def _refresh(self) -> None:
        if self._opened.live is None:
            self.clear()
        self._opened.look(self._show)

    def _show(self, live: LiveLesson) -> None:
        text = listed(live.listing.lines, live.player.state.values, translated)
        if text != self.text and not self.textCursor().hasSelection():
            replace_text(self, text)
