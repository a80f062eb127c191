"""When two pictures count as the same. Pictures are rows of RGB bytes."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from runner.program.graph import Array
from runner.source.messages import Message, clauses, verbatim

LEVELS = 8
WRONG_AT_MOST = 0.01
_AREA_WITHIN = 0.10
# Some drivers measure a line's width square to it, and others along an axis. On a diagonal, that is a factor of √2.
_LINE_WIDTHS = (0.71, 0.84, 1.19, 1.41)

Pixels = tuple[Array, Array]  # They are the rows and the columns of some pixels.


class Comparison(NamedTuple):
    complaint: Message  # It says how far off the picture is, and is empty if the two agree.
    wrong_share: float
    difference: Array  # It is the expected picture, faded, with the wrong pixels in red.


def gap(a: Array, b: Array) -> Array:
    gaps = np.maximum(a, b) - np.minimum(a, b)
    widest: Array = np.maximum(np.maximum(gaps[..., 0], gaps[..., 1]), gaps[..., 2])
    return widest


def commonest_colour(picture: Array) -> Array:
    codes = picture[..., 0].astype(np.uint32) << 16 | picture[..., 1].astype(np.uint32) << 8 | picture[..., 2]
    distinct, counts = np.unique(codes, return_counts=True)
    return np.frombuffer(int(distinct[counts.argmax()]).to_bytes(3), np.uint8)


def _nine(picture: Array) -> list[Array]:
    """The picture as seen from each of the nine places within one pixel."""
    height, width = picture.shape[:2]
    padded = np.pad(picture, [(1, 1), (1, 1), (0, 0)][: picture.ndim], mode="edge")
    return [padded[down : down + height, right : right + width] for down in range(3) for right in range(3)]


def _around(picture: Array, at: Pixels) -> list[Array]:
    """Gives the nine colours round each of the pixels `at`, without shifting the whole picture."""
    stride = picture.shape[1] + 2
    padded, corners = np.pad(picture, [(1, 1), (1, 1), (0, 0)], mode="edge").reshape(-1, 3), at[0] * stride + at[1]
    return [padded.take(corners + down * stride + right, axis=0) for down in range(3) for right in range(3)]


def _grown(mask: Array) -> Array:
    return np.asarray(np.any(_nine(mask), axis=0))


def _near_edges(picture: Array) -> Array:
    """Marks what is within a pixel of a sudden bend in the colours, which smooth shading does not have."""
    _, above, _, left, middle, right, _, below, _ = _nine(picture.astype(np.int16))
    bends = np.maximum(abs(left - 2 * middle + right), abs(above - 2 * middle + below))
    return _grown((bends > LEVELS).any(axis=2))


def _unmatched(picture: Array, other: Array, at: Pixels, levels: float) -> Array:
    """Marks those of the pixels `at` that have no like colour in `other` within one pixel."""
    colours = picture.reshape(-1, 3).take(at[0] * picture.shape[1] + at[1], axis=0)
    is_unmatched: Array = np.min([gap(colours, each) for each in _around(other, at)], axis=0) > levels
    return is_unmatched


def _light_around(picture: Array, background: Array, at: Pixels) -> Array:
    """For the nine pixels round each of those, the light that their own nine add to the background.

    Smoothing moves light between neighbours, and so hardly changes these sums.
    """
    sums = np.asarray(sum(_nine(picture.astype(np.int16) - background)))
    return np.array(_around(sums, at))


def _brackets(outer: Array, inner: Array, levels: float) -> Array:
    """Whether the middle one of `inner` lies between the least and the most of `outer`, in each channel."""
    beyond = np.maximum(inner[4] - outer.max(axis=0), outer.min(axis=0) - inner[4])
    return np.asarray((beyond <= 9 * levels).all(axis=1))


class Target:
    """An expected picture, and what every comparison needs to know of it."""

    def __init__(self, picture: Array, is_stored: bool = False) -> None:
        """A stored picture may come from another driver, which smooths edges in its own way."""
        self.picture, self._is_stored = np.ascontiguousarray(picture), is_stored

    @cached_property
    def _edges(self) -> Array:
        return _near_edges(self.picture) if self._is_stored else np.zeros(self.picture.shape[:2], bool)

    @cached_property
    def _lines(self) -> Array:
        """Marks the pixels that have no content as much as three pixels wide within two pixels of them."""
        return ~_grown(_grown(~_grown(self._from_background <= LEVELS)))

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
        The edges of a stored picture keep the usual one, and may be smoothed in another way.
        """
        expected = self.picture
        levels = LEVELS if tolerance is None else tolerance * 255
        if actual.shape != expected.shape:
            sizes = [f"{picture.shape[1]}x{picture.shape[0]}" for picture in (actual, expected)]
            return Comparison(
                Message("it is {size} pixels, and should be {wanted}", size=sizes[0], wanted=sizes[1]),
                1,
                self._faded,
            )
        if np.array_equal(actual, expected):
            return Comparison(verbatim(""), 0, self._faded)
        from_background = gap(actual, self._background), self._from_background
        area, expected_area = (int((gaps > LEVELS).sum()) for gaps in from_background)
        content = int(np.count_nonzero(from_background[0] | from_background[1]))

        rows, columns = np.nonzero(gap(actual, expected) > levels)
        is_edge, usual = self._edges[rows, columns], max(levels, LEVELS)
        is_wrong = ~is_edge & (levels < LEVELS)
        if not is_wrong.all():
            for one, other in [(actual, expected), (expected, actual)]:
                is_wrong[~is_wrong] = _unmatched(one, other, (rows[~is_wrong], columns[~is_wrong]), usual)
        if (doubted := is_wrong & is_edge).any():
            is_wrong[doubted] = ~self._has_the_light(actual, (rows[doubted], columns[doubted]), usual)
        allowed = WRONG_AT_MOST * min(levels / LEVELS, 1)
        share, complaints = int(is_wrong.sum()) / max(content, 1), []
        if share > allowed:
            complaints.append(
                Message(
                    "{share:.1%} of its content is wrong ({allowed:g}% is allowed)",
                    share=share,
                    allowed=round(100 * allowed, 1),
                )
            )
        if abs(area - expected_area) > _AREA_WITHIN * max(area, expected_area) and not self._is_spread(
            from_background[0]
        ):
            complaints.append(
                Message(
                    "it covers {area:,} pixels, and should cover {expected_area:,}",
                    area=area,
                    expected_area=expected_area,
                )
            )
            is_wrong[:] = True
        difference = self._faded.copy()
        difference[rows[is_wrong], columns[is_wrong]] = 255, 48, 48
        return Comparison(clauses(complaints), share, difference)

    def _has_the_light(self, actual: Array, at: Pixels, levels: float) -> Array:
        """Drivers agree on where an edge lies, but not on how its light is shared among the pixels that it crosses."""
        own, wanted = (_light_around(each, self._background, at) for each in (actual, self.picture))

        def agrees(width: float, which: Array | slice) -> Array:
            widened, right = width * own[:, which], wanted[:, which]
            return np.asarray(_brackets(right, widened, levels) & _brackets(widened, right, levels))

        has_it, is_line = agrees(1, slice(None)), self._lines[at]
        for width in _LINE_WIDTHS:
            has_it[is_line] |= agrees(width, is_line)
        return has_it

    def _is_spread(self, from_background: Array) -> bool:
        """Another driver may spread a thin shape over twice the pixels, but it has as much light in all."""
        if not self._is_stored:
            return False
        own, wanted = int(from_background.sum()), int(self._from_background.sum())
        in_lines = int(self._from_background[self._lines].sum())
        return abs(own - wanted) <= _AREA_WITHIN * (wanted - in_lines) + (_LINE_WIDTHS[-1] - 1) * in_lines


def compare(actual: Array, expected: Array) -> Comparison:
    return Target(expected).compare(actual)
