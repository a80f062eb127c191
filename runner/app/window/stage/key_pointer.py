"""A pointer that the keyboard works, so that whatever a mouse can turn, drag or pick, keys can too."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from runner.app.window.look import theme
from runner.app.window.look.pictures import draw_ring
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.stage.canvas import Canvas

_Key = Qt.Key
ARROWS: dict[int, tuple[int, int]] = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, -1),
    _Key.Key_Down: (0, 1),
}
_NOTCHES: dict[int, int] = {_Key.Key_Plus: 1, _Key.Key_Equal: 1, _Key.Key_Minus: -1}
_STEP = 8  # An arrow moves it this many pixels, which is less than the width of a handle.
_BY_KEY = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason, Qt.FocusReason.ShortcutFocusReason)


class KeyPointer(QWidget):
    """It lies over the canvas, and shows once keys are used. A lesson's own keys reach it only with Alt held."""

    used = Signal(bool)

    def __init__(self, picture: Canvas, opened: OpenLesson) -> None:
        super().__init__(canvas := picture.widget)
        self._picture = picture
        self._canvas, self._opened, self._is_dragging = canvas, opened, False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        canvas.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        canvas.installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Resize:
            self.resize(self._canvas.size())
        elif kind in (QEvent.Type.FocusOut, QEvent.Type.MouseButtonPress):
            self._let_go()
            self.set_shown(False)
        elif isinstance(event, QFocusEvent) and kind == QEvent.Type.FocusIn and event.reason() in _BY_KEY:
            self.set_shown(True)
        elif isinstance(event, QKeyEvent) and kind == QEvent.Type.KeyRelease and event.key() == _Key.Key_Shift:
            self._let_go()
        elif isinstance(event, QKeyEvent) and kind == QEvent.Type.KeyPress and self._take(event):
            self.set_shown(True)
            return True
        return False

    def set_shown(self, is_shown: bool) -> None:
        self.setVisible(is_shown)
        self.update()
        self.used.emit(is_shown)

    def _take(self, event: QKeyEvent) -> bool:
        live, key = self._opened.live, event.key()
        if not live or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        here = live.player.pointer
        if key in ARROWS:
            if not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._let_go()
            elif not self._is_dragging:
                self._is_dragging = True
                self._opened.send(lambda player: player.press(here), picks=True)
            x, y = (at + way * _STEP for at, way in zip(here, ARROWS[key], strict=True))
            if not self._is_dragging:  # A drag may leave the canvas, as the mouse's does, to go on turning.
                x, y = min(max(x, 0), live.player.size[0] - 1), min(max(y, 0), live.player.size[1] - 1)
            self._opened.send(lambda player: player.move((x, y)))
        elif key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            self._opened.send(lambda player: player.press(here), picks=True)
            self._canvas.repaint()
            self._opened.send(lambda player: player.release(here))
        elif key in _NOTCHES:
            self._opened.send(lambda player: player.wheel(_NOTCHES[key]), picks=True)
        else:
            return False
        return True

    def _let_go(self) -> None:
        if self._is_dragging:
            self._is_dragging = False
            self._opened.send(lambda player: player.release(player.pointer))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.colours["accent"]), 4))
            painter.drawRect(self.rect())
            if live := self._opened.live:
                draw_ring(painter, QPointF(*live.player.pointer) * self._picture.scale, 7)
