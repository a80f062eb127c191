"""The fonts that come with Windows, macOS and Linux, and have Chinese. Pillow seeks them in the system's folders."""

from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

_NAMES = (
    "msyh.ttc", "simsun.ttc", "PingFang.ttc", "Hiragino Sans GB.ttc", "STHeiti Medium.ttc", "NotoSansCJK-Regular.ttc",
    "NotoSansCJK-VF.ttc", "SourceHanSans-Regular.ttc", "wqy-microhei.ttc", "wqy-zenhei.ttc",
)  # fmt: skip


@cache
def chinese_font() -> "FreeTypeFont | None":
    from PIL import ImageFont

    for name in _NAMES:
        with suppress(OSError):
            return ImageFont.truetype(name)
    return None
