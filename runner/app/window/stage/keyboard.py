"""Gives the open lesson its keys, whichever widget has the focus, unless it is one to type in."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtOpenGLWidgets import QOpenGLWidget
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

from runner.app.window.running.open_lesson import OpenLesson
from runner.source.keys import KEYS

_NAMES = {getattr(Qt.Key, f"Key_{name}"): name for name in KEYS} | {Qt.Key.Key_Return: "Enter"}
_PAGES: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
_COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


class Keyboard(QObject):
    def __init__(self, window: QWidget, opened: OpenLesson, turn_page: Callable[[int], None]) -> None:
        super().__init__(window)
        self._window, self._opened, self._turn_page = window, opened, turn_page
        self._down: dict[int, str] = {}  # They go by scan code, as Shift can rename a key while it is down.

    def listen(self) -> None:
        """Call this once the window is shown, as it has no native handle before."""
        self._window.windowHandle().installEventFilter(self)

    def _is_on_stage(self) -> bool:
        """The picture has no use for PageUp and PageDown, so from there they move the article."""
        return isinstance(QApplication.focusWidget(), QOpenGLWidget)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._down.clear()
            self._opened.send(lambda player: player.let_go(*KEYS))
        if not isinstance(event, QKeyEvent) or not (live := self._opened.live):
            return False
        code = event.nativeScanCode() or event.key()
        name = _NAMES.get(Qt.Key(event.key()), "")
        if event.type() == QEvent.Type.KeyRelease and code in self._down:
            if not event.isAutoRepeat():
                name = self._down.pop(code)
                self._opened.send(lambda player: player.let_go(name))
            return True
        focus = QApplication.focusWidget()
        is_typing = isinstance(focus, QLineEdit | QPlainTextEdit) and not focus.isReadOnly()
        is_elsewhere = is_typing or QApplication.activePopupWidget() or event.modifiers() & _COMMANDING
        if event.type() == QEvent.Type.KeyPress and event.key() in _PAGES and not is_elsewhere and self._is_on_stage():
            self._turn_page(_PAGES[event.key()])
            return True
        if event.type() != QEvent.Type.KeyPress or name not in live.keys or is_elsewhere:
            return False
        is_repeat, self._down[code] = code in self._down, name
        self._opened.send(lambda player: player.key(name) if is_repeat else player.hold(name))
        return True
