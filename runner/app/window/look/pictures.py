"""What several widgets need in order to show pictures."""

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from runner.program.graph import Array


def as_image(picture: Array) -> QImage:
    rows = np.ascontiguousarray(picture)
    return QImage(rows.data, rows.shape[1], rows.shape[0], rows.strides[0], QImage.Format.Format_RGB888).copy()


def draw_ring(painter: QPainter, centre: QPointF, radius: int) -> None:
    """It is both black and white, so that it shows on any picture."""
    for colour, width in (("black", 4), ("white", 2)):
        painter.setPen(QPen(QColor(colour), width))
        painter.drawEllipse(centre, radius, radius)
