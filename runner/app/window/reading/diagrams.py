"""An article's pictures. One that is drawn in the light theme's colours takes the present theme's."""

import re
from pathlib import Path

from PySide6.QtCore import QBuffer, QSizeF
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter

from runner.app.window.look import theme

_COLOUR = re.compile(rb"""(?<=["': ])(?<!href=")(#[0-9a-f]{6}|#[0-9a-f]{3}|white)(?=["';])""", re.IGNORECASE)
_PALE = 0.88


def picture_in(path: Path, room: int, pixel_ratio: float) -> QImage | None:
    """A picture that is not themed lies on white where it is clear, so that its dark lines show in the dark theme."""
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
    """Its ink turns light in the dark theme, so the pale fills that the ink is written on must turn dark."""
    swaps = {light: now for light, now in theme.counterparts().items() if light != now and light != "#ffffff"}

    def swapped(found: re.Match[bytes]) -> bytes:
        colour = QColor(found[0].decode())
        if colour.name() in swaps:
            return swaps[colour.name()].encode()
        if colour.lightnessF() > _PALE:
            colour = QColor.fromHslF(colour.hslHueF(), colour.hslSaturationF() / 2, 1.1 - colour.lightnessF())
        return colour.name().encode()

    is_ours = any(light.encode() in svg.lower() for light in swaps)
    return _COLOUR.sub(swapped, svg) if is_ours else svg
