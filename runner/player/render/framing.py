"""Where a pass draws, and what it wipes first. It is worked out again only when a variable that it reads changes."""

from functools import partial
from typing import NamedTuple

import numpy as np

from runner.player.render.surface import Box, Size
from runner.player.runtime.values import Derived, is_finite
from runner.program.graph import Array
from runner.program.picture import Binding, Pass
from runner.source.diagnostic import not_finite


class Framing(NamedTuple):
    wiped: list[float]  # whether the colour, the depth and the stencil are
    background: tuple[float, ...]
    boxes: tuple[Array, ...]  # the viewport and the scissor, if it has them


def framing_of(each: Pass) -> Derived:
    boxes = filter(None, [each.view.viewport, each.view.scissor])
    return Derived(partial(_framing, each.background), each.clear, each.background.value, *boxes)


def _framing(background: Binding, wiped: Array, colour: Array, *boxes: Array) -> Framing:
    used = as_colour(background, colour) if wiped.any() else ()
    return Framing(wiped[0].tolist(), used, tuple(box[0] for box in boxes))


def as_colour(background: Binding, rows: Array) -> tuple[float, ...]:
    if not is_finite(rows):
        raise not_finite(background.path, background.place)
    return tuple(rows[0].tolist())


def box_of(viewport: Array, size: Size) -> Box:
    """Edges are rounded, not sizes, so that neighbours meet."""
    edges = np.nan_to_num([viewport[:2], viewport[:2] + np.maximum(viewport[2:], 0)]).clip(-2, 3)
    (left, top), (right, bottom) = np.floor(edges * size + 0.5).astype(int).tolist()
    return left, size[1] - bottom, right, size[1] - top
