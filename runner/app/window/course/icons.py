"""The icons in the list. A lesson's is round and an exercise's is a diamond, and each fills as it is done."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from runner.app.window.look import theme

_SIDE = 64


def chevron(is_unfolded: bool) -> QIcon:
    picture = QPixmap(_SIDE, _SIDE)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(_SIDE / 2, _SIDE / 2)
        painter.rotate(90 * is_unfolded)
        painter.setPen(QPen(QColor(theme.colours["faint"]), 7))
        painter.drawPolyline([QPointF(-8, -16), QPointF(8, 0), QPointF(-8, 16)])
    return QIcon(picture)


def progress_icon(is_exercise: bool, is_begun: bool, is_done: bool) -> QIcon:
    role = "good" if is_done else "warn" if is_exercise else "faint"
    return _drawn(is_exercise, is_begun, is_done, theme.colours[role], theme.colours["panel"])


@cache
def _drawn(is_exercise: bool, is_begun: bool, is_done: bool, colour: str, paper: str) -> QIcon:
    outline = QPainterPath()
    if is_exercise:
        outline.addPolygon(QPolygonF([QPointF(32, 4), QPointF(60, 32), QPointF(32, 60), QPointF(4, 32)]))
        outline.closeSubpath()
    else:
        outline.addEllipse(QRectF(9, 9, 46, 46))
    picture = QPixmap(_SIDE, _SIDE)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.strokePath(outline, QPen(QColor(colour), 5))
        painter.setClipRect(0, 0, _SIDE if is_done else _SIDE // 2 * is_begun, _SIDE)
        painter.fillPath(outline, QColor(colour))
        if is_done:
            painter.setPen(QPen(QColor(paper), 6))
            painter.drawPolyline([QPointF(20, 33), QPointF(29, 42), QPointF(44, 23)])
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)
    return icon
