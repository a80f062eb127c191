"""A lesson's text, which lies over the canvas."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from runner.app.window.look import theme
from runner.player.runtime.text import Caption

_LEGIBLE = 11  # A label is not shrunk below this many pixels with the picture.


class Captions(QWidget):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.shown: list[Caption] = []
        self._over, self._scale = over, 1.0

    def follow(self, captions: list[Caption], scale: float) -> None:
        if (captions, scale) != (self.shown, self._scale) or self.size() != self._over.size():
            self.shown, self._scale = captions, scale
            self.resize(self._over.size())
            self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for caption in self.shown:
                font = theme.code_font() if caption.is_grid else QFont(self.font())
                font.setPixelSize(round(max(caption.size * self._scale, min(caption.size, _LEGIBLE))))
                painter.setFont(font)
                painter.setPen(QColor(*caption.colour))
                across = Qt.AlignmentFlag.AlignLeft if caption.is_grid else Qt.AlignmentFlag.AlignHCenter
                box = painter.boundingRect(QRectF(), across, caption.text)
                box.moveCenter(QPointF(*caption.centre) * self._scale)
                painter.drawText(box, across | Qt.TextFlag.TextDontClip, caption.text)
