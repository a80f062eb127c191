"""The Trace tab's small drawings."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from runner.app.window.look import theme
from runner.app.window.look.pictures import as_image, draw_ring
from runner.app.window.stage.key_pointer import ARROWS
from runner.program.graph import Array

_HEIGHT, _WIDEST, _MAGNIFIED = 110, 170, 11
_PLOT_COLOURS = ["#e0483e", "#2fa35a", "#3f7df0", "#888888"]


class Ring(QWidget):
    """It lies round the chosen pixel."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFixedSize(17, 17)

    def place(self, spot: tuple[float, float]) -> None:
        """The spot is given in shares of the parent's width and height."""
        if parent := self.parentWidget():
            self.move(int(spot[0] * parent.width()) - 8, int(spot[1] * parent.height()) - 8)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_ring(painter, QPointF(8.5, 8.5), 6)


class Thumbnail(QWidget):
    pressed = Signal(float, float)  # It gives the point in shares of its width and its height.

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.setFixedSize(_HEIGHT, _HEIGHT)

    def show_picture(self, picture: Array) -> None:
        self.image = as_image(picture)
        self.setFixedSize(self.image.size().scaled(_WIDEST, _HEIGHT, Qt.AspectRatioMode.KeepAspectRatio))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(self.rect(), self.image)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit(event.position().x() / self.width(), event.position().y() / self.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)


class Magnifier(QWidget):
    moved = Signal(int, int)  # It gives how many pixels to move by.

    def __init__(self) -> None:
        super().__init__()
        self._image = QImage()
        self.setFixedSize(_HEIGHT, _HEIGHT)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_around(self, image: QImage, x: int, y: int) -> None:
        self._image = image.copy(x - _MAGNIFIED // 2, y - _MAGNIFIED // 2, _MAGNIFIED, _MAGNIFIED)
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        cell = _HEIGHT / _MAGNIFIED
        middle = QRectF(_MAGNIFIED // 2 * cell, _MAGNIFIED // 2 * cell, cell - 1, cell - 1)
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), self._image)
            for out, colour in enumerate(("white", "black"), 1):
                painter.setPen(QColor(colour))
                painter.drawRect(middle.adjusted(-out, -out, out, out))
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.colours["accent"]), 4))
                painter.drawRect(self.rect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() * (_MAGNIFIED / _HEIGHT)
        self.moved.emit(int(point.x()) - _MAGNIFIED // 2, int(point.y()) - _MAGNIFIED // 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := ARROWS.get(event.key()):
            times = 10 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self.moved.emit(way[0] * times, way[1] * times)
        else:
            super().keyPressEvent(event)


class Plot(QWidget):
    """It draws a line for each of a value's first numbers, over its turns, and a rule at one turn."""

    turned = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._turns, self._turn, self.range = np.zeros((2, 1)), 0, (0.0, 0.0)
        self.setFixedHeight(56)

    def show_turns(self, turns: list[list[float]], turn: int) -> None:
        self._turns, self._turn = np.array(turns)[:, : len(_PLOT_COLOURS)], turn
        finite = self._turns[np.isfinite(self._turns)]
        self.range = (float(finite.min()), float(finite.max())) if finite.size else (0.0, 0.0)
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        (low, high), across = self.range, np.linspace(6, self.width() - 6, len(self._turns))
        heights = self.height() - 6 - (self._turns - low) / (high - low or 1) * (self.height() - 12)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(theme.colours["field"]))
            if self._turn:
                painter.fillRect(QRectF(across[self._turn - 1] - 1, 0, 2, self.height()), QColor("#88888888"))
            for colour, own in zip(_PLOT_COLOURS[2 * (heights.shape[1] == 1) :], heights.T, strict=False):
                painter.setPen(QPen(QColor(colour), 1.5))
                painter.drawPolyline([QPointF(x, y) for x, y in zip(across, own, strict=True) if np.isfinite(y)])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.turned.emit(1 + round(event.position().x() / self.width() * (len(self._turns) - 1)))
