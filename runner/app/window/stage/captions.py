"""A lesson's text, which lies over the canvas."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from runner.app.window.look import theme
from runner.player.runtime.text import Caption


class Captions(QWidget):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.shown: list[Caption] = []
        self._over = over

    def follow(self, captions: list[Caption]) -> None:
        if captions != self.shown or self.size() != self._over.size():
            self.shown = captions
            self.resize(self._over.size())
            self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for caption in self.shown:
                font = theme.code_font() if caption.is_grid else QFont(self.font())
                font.setPixelSize(round(caption.size))
                painter.setFont(font)
                painter.setPen(QColor(*caption.colour))
                across = Qt.AlignmentFlag.AlignLeft if caption.is_grid else Qt.AlignmentFlag.AlignHCenter
                box = painter.boundingRect(QRectF(), across, caption.text)
                box.translate(caption.centre[0] - box.center().x(), caption.centre[1] - box.center().y())
                painter.drawText(box, across | Qt.TextFlag.TextDontClip, caption.text)
