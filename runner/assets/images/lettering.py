"""Text as the pixels of a texture."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from runner.source.diagnostic import fault
from runner.source.fonts import chinese_font
from runner.source.messages import Message
from runner.source.place import Place

_MEASURED_AT = 256  # The text is measured at this size, and then scaled.
_FILLED = 0.9  # The margin keeps filtering and wrapping from cutting a letter.


def coverage(text: str, size: tuple[int, int], place: Place) -> NDArray[np.uint8]:
    """How much of each pixel the letters cover, in rows from the top. They are centred, and as large as fits.

    ASCII is set in Pillow's own font, so that it looks the same on every machine.
    """
    font = ImageFont.load_default(_MEASURED_AT) if text.isascii() else chinese_font()
    if not isinstance(font, ImageFont.FreeTypeFont):
        hint = Message("install one, such as fonts-wqy-microhei or Noto Sans CJK")
        raise fault("texture", place, Message("this machine has no font for this text"), hint)
    pen = ImageDraw.Draw(image := Image.new("L", size))
    left, top, right, bottom = pen.textbbox((0, 0), text, font.font_variant(size=_MEASURED_AT), align="center")
    scale = _FILLED * min(size[0] / max(right - left, 1), size[1] / max(bottom - top, _MEASURED_AT / 2))
    font = font.font_variant(size=max(scale * _MEASURED_AT, 1))
    spacing = 4 * scale  # Pillow's gap between lines is in pixels, and was 4 as it was measured.
    left, top, right, bottom = pen.textbbox((0, 0), text, font, spacing=spacing, align="center")
    corner = (size[0] - left - right) / 2, (size[1] - top - bottom) / 2
    pen.text(corner, text, 255, font, spacing=spacing, align="center")
    ink = image.crop(image.getbbox())  # The box above has the space that a font leaves beside its letters.
    centred = Image.new("L", size)
    centred.paste(ink, ((size[0] - ink.width) // 2, (size[1] - ink.height) // 2))
    return np.asarray(centred)
