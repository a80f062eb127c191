"""Radiance pictures (.hdr), which Pillow does not read."""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from runner.source.messages import Message

_SIZE = re.compile(rb"\n\r?\n([-+][XY]) +(\d+) +([-+][XY]) +(\d+) *\r?\n")


class Header(NamedTuple):
    length: int
    rows: int
    columns: int
    directions: tuple[bytes, bytes]  # The rows go the first way, and each runs the second: -Y +X is as a page is read.


def read_header(path: Path) -> Header | None:
    with path.open("rb") as file:
        start = file.read(2**16)
    if not start.startswith(b"#?"):
        return None
    size = _SIZE.search(start)
    if not size or not int(size[2]) * int(size[4]) or b"rle_xyze" in start[: size.start()]:
        raise ValueError(Message("it is not a Radiance picture in RGBE"))
    return Header(size.end(), int(size[2]), int(size[4]), (size[1], size[3]))


def read_pixels(path: Path, header: Header) -> NDArray[np.float32]:
    """Rows of RGBA from the top. A pixel is stored as three mantissas and their exponent."""
    data, at, width = path.read_bytes(), header.length, header.columns
    stored = np.empty((header.rows, width, 4), np.uint8)
    try:
        for row in stored:
            if 8 <= width < 2**15 and data[at : at + 4] == b"\2\2" + width.to_bytes(2):
                channels, at = _unpacked(data, at + 4, 4 * width)
                row[:] = np.frombuffer(channels, np.uint8).reshape(4, width).T
            else:
                row[:], at = np.frombuffer(data, np.uint8, 4 * width, at).reshape(width, 4), at + 4 * width
    except (ValueError, IndexError):
        raise ValueError(Message("it is damaged or cut short")) from None
    for axis, direction in enumerate(header.directions):
        stored = np.flip(stored, axis) if direction in (b"+Y", b"-X") else stored
    stored = stored.swapaxes(0, 1) if header.directions[0].endswith(b"X") else stored
    pixels = np.ones(stored.shape, np.float32)
    exponents = stored[:, :, 3:].astype(np.int32)
    pixels[:, :, :3] = np.ldexp(stored[:, :, :3].astype(np.float32), exponents - 136) * (exponents > 0)
    return pixels


def _unpacked(data: bytes, at: int, length: int) -> tuple[bytearray, int]:
    """A count above 128 repeats the next byte; any other is followed by as many."""
    row = bytearray()
    while len(row) < length:
        count = data[at]
        row += data[at + 1 : at + 2] * (count - 128) if count > 128 else data[at + 1 : at + 1 + count]
        at += 2 if count > 128 else 1 + count
    return row, at
