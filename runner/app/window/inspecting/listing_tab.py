"""The WebGL calls that would draw this frame."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from runner.app.window.editing.editor import Editor
from runner.app.window.look.widgets import replace_text
from runner.app.window.running.live_lesson import LiveLesson
from runner.app.window.running.open_lesson import OpenLesson
from runner.player.runtime.listing import listed
from runner.program.listing import Hole
from runner.source.language import translated

_REFRESH_MS = 250
_LINES_BEFORE = 4


class ListingTab(Editor):
    def __init__(self, opened: OpenLesson) -> None:
        super().__init__("javascript")
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self._opened = opened
        self._due = QTimer(self, interval=_REFRESH_MS, singleShot=True)
        self._due.timeout.connect(self._refresh)
        opened.changed.connect(self._schedule)
        opened.begun.connect(self.clear)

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
        is_new, lines, values = self.document().isEmpty(), live.listing.lines, live.player.state.values
        replace_text(self, listed(lines, values, translated))
        if is_new:  # The set-up comes first and is long, but what the reader came for is the numbers that change.
            first = next((at for at, line in enumerate(lines) if any(isinstance(it, Hole) for it in line.pieces)), 0)
            self.scroll_to(listed(lines[:first], values).count("\n") - _LINES_BEFORE)
