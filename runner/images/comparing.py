"""When two pictures count as the same. Pictures are rows of RGB bytes."""

import itertools
from functools import cached_property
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


def gap(a: Array, b: Array) -> Array:
    gaps = np.maximum(a, b) - np.minimum(a, b)
    widest: Array = np.maximum(np.maximum(gaps[..., 0], gaps[..., 1]), gaps[..., 2])
    return widest


def commonest_colour(picture: Array) -> Array:
    codes = picture[..., 0].astype(np.uint32) << 16 | picture[..., 1].astype(np.uint32) << 8 | picture[..., 2]
    distinct, counts = np.unique(codes, return_counts=True)
    return np.frombuffer(int(distinct[counts.argmax()]).to_bytes(3), np.uint8)


def _near_edges(picture: Array) -> Array:
    """Within a pixel of a sudden bend in the colours, which smooth shading does not have."""
    wide = np.pad(picture.astype(int), [(2, 2), (2, 2), (0, 0)], mode="edge")
    across = np.diff(wide[1:-1], 2, axis=1)
    down = np.diff(wide[:, 1:-1], 2, axis=0)
    bends = np.maximum(abs(across), abs(down)).max(axis=2) > LEVELS
    return np.asarray(np.lib.stride_tricks.sliding_window_view(bends, (3, 3)).any(axis=(2, 3)))


def _unmatched(picture: Array, other: Array, rows: Array, columns: Array, levels: float) -> Array:
    """Of those pixels, the ones with no like colour in `other` within one pixel."""
    padded = np.pad(other, [(1, 1), (1, 1), (0, 0)], mode="edge")
    colours = picture[rows, columns]
    near = (padded[rows + down, columns + right] for down, right in itertools.product(range(3), repeat=2))
    is_unmatched: Array = np.min([gap(colours, each) for each in near], axis=0) > levels
    return is_unmatched


class Target:
    """An expected picture, and what every comparison needs to know of it."""

    def __init__(self, picture: Array, is_stored: bool = False) -> None:
        """A stored one may come from another driver, which smooths edges in its own way."""
        self.picture, self._is_stored = np.ascontiguousarray(picture), is_stored

    @cached_property
    def _edges(self) -> Array:
        return _near_edges(self.picture) if self._is_stored else np.zeros(self.picture.shape[:2], bool)

    @cached_property
    def _background(self) -> Array:
        return commonest_colour(self.picture)

    @cached_property
    def _from_background(self) -> Array:
        return gap(self.picture, self._background)

    @cached_property
    def _faded(self) -> Array:
        return np.repeat(self.picture[..., 1:2] // 4 + 16, 3, axis=2)

    def compare(self, actual: Array, tolerance: float | None = None) -> Comparison:
        """Only pixels with content count, so a thin line weighs as much as a full canvas.

        A tolerance below the usual one allows fewer wrong pixels in proportion, and none to match a neighbour.
        The edges of a stored picture keep the usual one.
        """
        expected = self.picture
        levels = LEVELS if tolerance is None else tolerance * 255
        if actual.shape != expected.shape:
            sizes = [f"{picture.shape[1]}x{picture.shape[0]}" for picture in (actual, expected)]
            return Comparison(f"it is {sizes[0]} pixels, and should be {sizes[1]}", 1, self._faded)
        if np.array_equal(actual, expected):
            return Comparison("", 0, self._faded)
        from_background = gap(actual, self._background), self._from_background
        area, expected_area = (int((gaps > LEVELS).sum()) for gaps in from_background)
        content = int(np.count_nonzero(from_background[0] | from_background[1]))

        rows, columns = np.nonzero(gap(actual, expected) > levels)
        is_wrong = ~self._edges[rows, columns] & (levels < LEVELS)
        if not is_wrong.all():
            for one, other in [(actual, expected), (expected, actual)]:
                is_wrong |= _unmatched(one, other, rows, columns, max(levels, LEVELS))
        allowed = WRONG_AT_MOST * min(levels / LEVELS, 1)
        share, complaints = int(is_wrong.sum()) / max(content, 1), []
        if share > allowed:
            complaints.append(f"{share:.1%} of its content is wrong ({round(100 * allowed, 1):g}% is allowed)")
        if abs(area - expected_area) > AREA_WITHIN * max(area, expected_area):
            complaints.append(f"it covers {area:,} pixels, and should cover {expected_area:,}")
            is_wrong[:] = True
        difference = self._faded.copy()
        difference[rows[is_wrong], columns[is_wrong]] = 255, 48, 48
        return Comparison("; ".join(complaints), share, difference)


def compare(actual: Array, expected: Array) -> Comparison:
    return Target(expected).compare(actual)
