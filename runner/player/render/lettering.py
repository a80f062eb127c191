"""Writes captions on a picture, with no display."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from runner.player.runtime.text import Caption, cells_of
from runner.program.graph import Array
from runner.program.picture import Label
from runner.source.diagnostic import Report
from runner.source.fonts import chinese_font
from runner.source.messages import Message
from runner.source.place import Place

_LINE_HEIGHT, _CELL_WIDTH = 1.25, 0.6  # Both are shares of the text's size.


@lru_cache(maxsize=16)
def _font(size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return found.font_variant(size=size) if (found := chinese_font()) else ImageFont.load_default(size)


def warn_of_missing_letters(labels: Iterable[Label], place: Place, report: Report) -> None:
    texts = (piece for label in labels for piece in label.text if isinstance(piece, str))
    if any(cells_of(text) > len(text) for text in texts) and not chinese_font():
        hint = Message("install one, such as fonts-wqy-microhei or Noto Sans CJK")
        message = Message("this machine has no font with Chinese, so that text is drawn as boxes")
        report.warn("no-font", place, message, hint)


def lettered(picture: Array, captions: Iterable[Caption], pixel_ratio: float) -> Array:
    image = Image.fromarray(picture)
    pen = ImageDraw.Draw(image, "RGBA")
    for caption in captions:
        size = max(caption.size * pixel_ratio, 1)
        x, y = (along * pixel_ratio for along in caption.centre)
        lines, font = caption.text.split("\n"), _font(size)
        left = x - max(map(cells_of, lines)) * _CELL_WIDTH * size / 2
        for number, line in enumerate(lines):
            middle = y + (number - (len(lines) - 1) / 2) * _LINE_HEIGHT * size
            if not caption.is_grid:
                pen.text((x, middle), line, caption.colour, font, "mm")
            for at, letter in enumerate(line if caption.is_grid else ""):
                cell = cells_of(line[:at]) + cells_of(letter) / 2
                pen.text((left + cell * _CELL_WIDTH * size, middle), letter, caption.colour, font, "mm")
    return np.asarray(image)
