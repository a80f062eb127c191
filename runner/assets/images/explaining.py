"""What is wrong with a picture, in a learner's words. Nothing is said unless undoing it gives the target."""

import cmath
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from runner.assets.images.comparing import LEVELS, WRONG_AT_MOST, Target, commonest_colour, gap
from runner.program.graph import Array
from runner.source.messages import Message

_MOST_CORNERS = 8  # A shape with more of them is too round to tell how it is turned.
_LEAST_PIXELS, _LEAST_DEGREES, _LEAST_GROWTH = 2, 2, 1.03
_LEAST_BACKGROUND = 0.1  # A picture whose background has less of the canvas has no outline.


class _Shape(NamedTuple):
    """A picture's moments. Points are complex numbers, in pixels from the top left, so angles go clockwise."""

    mass: float
    centre: complex
    corners: list[complex]  # The nth has the direction of an n-cornered shape's corners, multiplied by n.


class _Change(NamedTuple):
    """It takes the target's point p to the learner's `end + factor * (p - start)`, after mirroring if it says so."""

    words: Message
    start: complex
    end: complex
    factor: complex = 1
    is_mirrored: bool = False


def _points(picture: Array) -> Array:
    height, width = picture.shape[:2]
    return np.asarray(np.arange(width) + 1j * np.arange(height)[:, None])


def _shape_of(picture: Array, background: Array) -> _Shape | None:
    gaps = gap(picture, background)
    weights, points = gaps[gaps > LEVELS].astype(float), _points(picture)[gaps > LEVELS]
    if not weights.size:
        return None
    centre = complex(weights @ points / weights.sum())
    inertia, direction = weights * abs(points - centre) ** 2, np.exp(1j * np.angle(points - centre))
    return _Shape(weights.sum(), centre, [complex(inertia @ direction**n) for n in range(1, _MOST_CORNERS + 1)])


def _moved(shift: complex) -> Message:
    across, down = (round(abs(each)) for each in (shift.real, shift.imag))
    is_left, is_high = shift.real < 0, shift.imag < 0
    if down < _LEAST_PIXELS:
        return (
            Message("Yours is {across} pixels too far left.", across=across)
            if is_left
            else Message("Yours is {across} pixels too far right.", across=across)
        )
    if across < _LEAST_PIXELS:
        return (
            Message("Yours is {down} pixels too high.", down=down)
            if is_high
            else Message("Yours is {down} pixels too low.", down=down)
        )
    return {
        (True, True): Message("Yours is {across} pixels too far left, and {down} too high.", across=across, down=down),
        (True, False): Message("Yours is {across} pixels too far left, and {down} too low.", across=across, down=down),
        (False, True): Message(
            "Yours is {across} pixels too far right, and {down} too high.", across=across, down=down
        ),
        (False, False): Message(
            "Yours is {across} pixels too far right, and {down} too low.", across=across, down=down
        ),
    }[is_left, is_high]


def _turns(own: _Shape, wanted: _Shape) -> list[float]:
    """The angles that would line up the target's corners with the learner's, the smallest first."""
    count = 1 + int(np.argmax(np.abs(wanted.corners)))
    turn = cmath.phase(own.corners[count - 1] * wanted.corners[count - 1].conjugate())
    return sorted((math.remainder((turn + math.tau * at) / count, math.tau) for at in range(count)), key=abs)


def _changes(own: _Shape, wanted: _Shape, middle: complex) -> Iterator[_Change]:
    """The changes that the two pictures' moments suggest, the simplest first."""
    start, end = wanted.centre, own.centre
    if max(abs((end - start).real), abs((end - start).imag)) >= _LEAST_PIXELS - 0.5:
        yield _Change(_moved(end - start), start, end)
    for axis in (middle, (start + end) / 2):
        yield _Change(Message("Yours is upside down."), axis, axis, 1, is_mirrored=True)
        yield _Change(
            Message("Yours is a mirror image of the target: left and right are swapped."), axis, axis, -1, True
        )
    times = math.sqrt(own.mass / wanted.mass)
    if times > _LEAST_GROWTH:
        yield _Change(
            Message("Yours is too large: it is {times:.2f} times as wide and as high.", times=times), start, end, times
        )
    elif times < 1 / _LEAST_GROWTH:
        yield _Change(
            Message("Yours is too small: it is {times:.2f} times as wide and as high.", times=times), start, end, times
        )
    else:
        for angle in _turns(own, wanted):
            degrees = round(abs(math.degrees(angle)))
            if degrees == 180:
                yield _Change(
                    Message("Yours is turned halfway round from the target."), start, end, cmath.rect(1, angle)
                )
            elif degrees >= _LEAST_DEGREES:
                clockwise = Message("Yours is turned {degrees}° clockwise from the target.", degrees=degrees)
                against = Message("Yours is turned {degrees}° counter-clockwise from the target.", degrees=degrees)
                yield _Change(clockwise if angle > 0 else against, start, end, cmath.rect(1, angle))


def _sampled(picture: Array, points: Array, background: Array) -> Array:
    """The colours at those points, blended from the four pixels round each. Beyond the canvas lies the background."""
    height, width = picture.shape[:2]
    framed = np.empty((height + 3, width + 3, 3), np.uint8)
    framed[:], framed[1:-2, 1:-2] = background, picture
    x, y = np.clip(points.real + 1, 0, width + 1), np.clip(points.imag + 1, 0, height + 1)
    column, row = x.astype(int), y.astype(int)
    across, down = (x - column).astype(np.float32)[..., None], (y - row).astype(np.float32)[..., None]

    def along(line: Array) -> Array:
        left, right = (framed.reshape(-1, 3).take(line * (width + 3) + column + each, axis=0) for each in (0, 1))
        return np.asarray(left * (1 - across) + right * across)

    blend = along(row) * (1 - down) + along(row + 1) * down
    return np.asarray(np.floor(blend + 0.5), np.uint8)


def _looks_like(one: Array, other: Array) -> bool:
    """Resampling smooths edges anew, as another driver would."""
    return not Target(other, is_stored=True).compare(one).complaint


def _accounts_for(change: _Change, actual: Array, target: Array, background: Array) -> bool:
    """The larger of the two is the one that is resampled, since enlarging would blur it."""
    start, end, factor, source, other = change.start, change.end, change.factor, actual, target
    if abs(factor) < 1 / _LEAST_GROWTH:
        start, end, factor, source, other = end, start, 1 / factor, target, actual
    offsets = _points(target) - start
    points = end + factor * (offsets.conj() if change.is_mirrored else offsets)
    return _looks_like(_sampled(source, points, background), other)


def _outline(picture: Array) -> Array:
    is_drawn = gap(picture, commonest_colour(picture)) > LEVELS
    return np.repeat(is_drawn[..., None], 3, axis=2).astype(np.uint8) * 255


def _recoloured(actual: Array, target: Array) -> Message | None:
    outline = _outline(target)
    if (outline == 0).mean() < _LEAST_BACKGROUND or not _looks_like(_outline(actual), outline):
        return None
    excess = (actual.astype(int) - target)[gap(actual, target) > LEVELS]
    if (excess.min(axis=1) < -LEVELS).mean() <= WRONG_AT_MOST:
        return Message("The outline is right, but yours is too light.")
    if (excess.max(axis=1) > LEVELS).mean() <= WRONG_AT_MOST:
        return Message("The outline is right, but yours is too dark.")
    return Message("The outline is right, but the colours are not.")


def explain(actual: Array, target: Array) -> Message | None:
    """Says how two pictures that are known to differ do so. It is None if no simple account of that is true."""
    if actual.shape != target.shape:
        return Message("Your canvas is not the size of the target's.")
    if _looks_like(actual, target):
        return Message("Yours is very near the target, but not near enough.")
    if (actual == actual[0, 0]).all() and (target != target[0, 0]).any():
        return Message("Your picture is empty: it has only one colour.")
    background = commonest_colour(target)
    own, wanted = (_shape_of(each, background) for each in (actual, target))
    changes = _changes(own, wanted, _points(target)[-1, -1] / 2) if own and wanted else iter(())
    true = (each.words for each in changes if _accounts_for(each, actual, target, background))
    return next(true, None) or _recoloured(actual, target)
