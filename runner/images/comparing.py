"""When two pictures count as the same. Pictures are rows of RGB bytes."""

import itertools
from typing import NamedTuple

import numpy as np

from runner.program.graph import Array

LEVELS = 8
WRONG_AT_MOST = 0.01
AREA_WITHIN = 0.10


class Comparison(NamedTuple):
    complaint: str  # how far off it is; empty if the pictures agree
    wrong_share: float
    difference: Array  # the expected picture, faded, with the wrong pixels in red


def _gap(a: Array, b: Array) -> Array:
    gaps = np.maximum(a, b) - np.minimum(a, b)
    widest: Array = np.maximum(np.maximum(gaps[..., 0], gaps[..., 1]), gaps[..., 2])
    return widest


def _commonest_colour(picture: Array) -> Array:
    codes = picture[..., 0].astype(np.uint32) << 16 | picture[..., 1].astype(np.uint32) << 8 | picture[..., 2]
    distinct, counts = np.unique(codes, return_counts=True)
    return np.frombuffer(int(distinct[counts.argmax()]).to_bytes(3), np.uint8)


def _unmatched(picture: Array, other: Array, rows: Array, columns: Array) -> Array:
    """Of those pixels, the ones with no like colour in `other` within one pixel."""
    padded, colours = np.pad(other, [(1, 1), (1, 1), (0, 0)], mode="edge"), picture[rows, columns]
    near = (padded[rows + down, columns + right] for down, right in itertools.product(range(3), repeat=2))
    is_unmatched: Array = np.min([_gap(colours, each) for each in near], axis=0) > LEVELS
    return is_unmatched


def compare(actual: Array, expected: Array) -> Comparison:
    """Only pixels with content count, so a thin line weighs as much as a full canvas."""
    difference = np.repeat(expected[..., 1:2] // 4 + 16, 3, axis=2)
    if actual.shape != expected.shape:
        sizes = [f"{picture.shape[1]}x{picture.shape[0]}" for picture in (actual, expected)]
        return Comparison(f"it is {sizes[0]} pixels, and should be {sizes[1]}", 1, difference)
    background = _commonest_colour(expected)
    from_background = [_gap(picture, background) for picture in (actual, expected)]
    area, expected_area = (int((gaps > LEVELS).sum()) for gaps in from_background)
    content = int(np.count_nonzero(from_background[0] | from_background[1]))
    rows, columns = np.nonzero(_gap(actual, expected) > LEVELS)
    is_wrong = _unmatched(actual, expected, rows, columns) | _unmatched(expected, actual, rows, columns)
    share, complaints = int(is_wrong.sum()) / max(content, 1), []
    if share > WRONG_AT_MOST:
        complaints.append(f"{share:.1%} of its content is wrong ({WRONG_AT_MOST:.0%} is allowed)")
    if abs(area - expected_area) > AREA_WITHIN * max(area, expected_area):
        complaints.append(f"it covers {area:,} pixels, and should cover {expected_area:,}")
        is_wrong[:] = True
    difference[rows[is_wrong], columns[is_wrong]] = 255, 48, 48
    return Comparison("; ".join(complaints), share, difference)
