"""An article's pictures. One that is drawn in the light theme's colours takes the present theme's."""

import re
from pathlib import Path

from PySide6.QtCore import QBuffer, QSizeF
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter

from runner.app.window.look import theme


def picture_in(path: Path, room: int, pixel_ratio: float) -> QImage | None:
    """Any other keeps its colours, on white where it is clear, so that its dark lines show in the dark theme too."""
    data, buffer = path.read_bytes(), QBuffer()
    themed = _themed(data) if path.suffix.lower() == ".svg" else data
    buffer.setData(themed)
    if not (reader := QImageReader(buffer)).canRead():
        return None
    natural = QSizeF(reader.size())
    reader.setScaledSize((natural * min(room / max(natural.width(), 1), 1) * pixel_ratio).toSize())
    if (image := reader.read()).isNull():
        return None
    if themed == data and image.hasAlphaChannel():
        image = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
            painter.fillRect(image.rect(), QColor("white"))
    image.setDevicePixelRatio(pixel_ratio)
    return image


def _themed(svg: bytes) -> bytes:
    """White is left alone, since in a diagram it is more often a colour that is meant than the paper."""
    swaps = {light.encode(): now.encode() for light, now in theme.counterparts().items() if light != "#ffffff"}
    return re.sub(rb"#[0-9a-fA-F]{6}\b", lambda found: swaps.get(found[0].lower(), found[0]), svg)
