"""All the bits of an image that has more than eight to a channel. Pillow keeps them only for greys."""

import sys
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_OTHER_ORDER = {"B": "L", "L": "B", "N": "B" if sys.byteorder == "little" else "L"}
_TOP = np.float32(65535)


def deep_pixels(opened: Callable[[], Image.Image], upright: Callable[[Image.Image], Any]) -> NDArray[np.float32] | None:
    """Rows of RGBA, in 0..1 unless the file has floats. None for an image of eight bits."""

    def decoded(layout: Callable[[str], str]) -> NDArray[Any]:
        image: Any
        with opened() as image:
            image.tile = [tile._replace(args=_with_layout(tile.args, layout)) for tile in image.tile]
            return np.atleast_3d(np.asarray(upright(image)))

    with opened() as image:
        tiles = getattr(image, "tile", None)
        given = tiles[0].args if tiles else ""
        layout = str(given[0] if isinstance(given, tuple) and given else given)
        mode, clear = image.mode, image.info.get("transparency")
        if mode[0] in "IF":
            levels = np.atleast_3d(np.asarray(upright(image)))
        elif layout == "LA;16B":  # Its four bytes pass through as they are.
            levels = np.ascontiguousarray(decoded(lambda _: "RGBA")).view(">u2")
        elif layout[:-1] in ("RGB;16", "RGBA;16", "RGBX;16"):
            # Pillow takes the high byte of each number. Told that their order is the other one, it takes the low.
            low = decoded(lambda own: own[:-1] + _OTHER_ORDER[own[-1]])
            levels = decoded(lambda own: own).astype(np.uint16) << 8 | low
        else:
            return None
    pixels = np.ones((*levels.shape[:2], 4), np.float32)
    channels = {1: [0, 0, 0], 2: [0, 0, 0, 1], 3: [0, 1, 2], 4: [0, 1, 2, 3]}[levels.shape[2]]
    pixels[:, :, : len(channels)] = (np.nan_to_num(levels) if mode == "F" else levels / _TOP)[:, :, channels]
    if clear is not None:
        pixels[(levels == clear).all(axis=2), 3] = 0
    return pixels


def _with_layout(args: Any, layout: Callable[[str], str]) -> Any:
    return (layout(args[0]), *args[1:]) if isinstance(args, tuple) else layout(args)
