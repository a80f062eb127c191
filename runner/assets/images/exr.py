"""OpenEXR pictures. Their library is slow to import, so only a lesson that has one does so."""

import io
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from runner.source.messages import Message


def is_exr(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"v/1\x01"


def _parts(path: Path, header_only: bool) -> list[Any]:
    import OpenEXR

    try:
        stream = io.BytesIO(path.read_bytes())
        parts: list[Any] = OpenEXR.File(stream, separate_channels=True, header_only=header_only).parts
    except RuntimeError:
        parts = []
    if not parts:
        raise ValueError(Message("it is damaged or cut short"))
    return parts


def _window(part: Any, name: str) -> NDArray[np.int64]:
    """Gives a window's first corner and the one past its last, each as a row and a column."""
    return np.array(part.header[name], np.int64)[:, ::-1] + np.array([[0], [1]], np.int64)


def pixel_count(path: Path) -> int:
    """How many pixels reading it takes, from the header alone. A file with many layers counts as several pictures."""

    def area(part: Any, name: str) -> int:
        first, end = _window(part, name).tolist()
        return int((end[0] - first[0]) * (end[1] - first[1]))

    parts = _parts(path, header_only=True)
    stored = sum(area(part, "dataWindow") * -(-len(part.header["channels"]) // 4) for part in parts)
    return max(stored, area(parts[0], "displayWindow"))


def _colour_channels(channels: dict[str, Any]) -> list[str]:
    """The names for red, green, blue and alpha. A renderer puts its layer's name before each, as in `Combined.R`."""
    layers = [name.removesuffix("R") for name in channels if name == "R" or name.endswith(".R")]
    beauty = [layer for layer in layers if not layer or layer.endswith("Combined.")] or layers
    if "" in beauty or len(beauty) == 1:
        return [min(beauty) + letter for letter in "RGBA"]
    if len(greys := [name for name in channels if name != "A"]) == 1:
        return [*greys * 3, "A"]
    raise ValueError(Message("it has no R, G and B, but these channels: {names}", names=", ".join(channels)))


def read_pixels(path: Path) -> NDArray[np.float32]:
    """Rows of RGBA from the top, with the numbers as they are stored. What a cropped render leaves out is clear."""
    part = _parts(path, header_only=False)[0]
    (origin, _), (first, end) = _window(part, "dataWindow"), _window(part, "displayWindow")
    low, high = np.clip(_window(part, "dataWindow"), first, end)
    pixels = np.zeros((*(end - first), 4), np.float32)
    shown = pixels[tuple(map(slice, low - first, high - first))]
    shown[:, :, 3] = 1
    for number, name in enumerate(_colour_channels(part.channels)):
        if name in part.channels:
            stored = part.channels[name].pixels
            if stored.dtype == object:
                raise ValueError(Message("it is a deep image, with many samples to a pixel"))
            shown[:, :, number] = stored[tuple(map(slice, low - origin, high - origin))]
    return pixels
