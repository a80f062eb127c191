"""A draw's vertices, as the variables have them now."""

from functools import partial

import numpy as np

from runner.player.runtime.values import Derived, is_finite
from runner.program.graph import Array, Expr
from runner.program.picture import Draw
from runner.program.vertices import LiveRows, Vertices
from runner.source.diagnostic import not_finite


def geometry_of(draw: Draw) -> Expr:
    """An expression whose value is a list of Vertices: one, or one for each copy. Unchanged rows stay one array."""
    own = draw.vertices.attributes | draw.vertices.per_instance
    live = (Derived(partial(_rows, name, each, own[name].shape[1]), each.value) for name, each in draw.live.items())
    return Derived(partial(_vertices, draw), *live, *filter(None, [draw.range]))


@np.errstate(all="ignore")
def _rows(name: str, live: LiveRows, width: int, numbers: Array) -> list[Array]:
    """The rows of a live attribute, for each copy that has its own."""
    shape = (-1, live.length, width) if live.length else (len(numbers), numbers.shape[1] // width, width)
    if not is_finite(rows := numbers.reshape(shape).astype(np.float32)):
        raise not_finite(name, live.place)
    return list(rows if live.order is None else rows[:, live.order])


def _vertices(draw: Draw, *given: list[Array]) -> list[Vertices]:
    count, made = max(map(len, given), default=1), []
    for number in range(count):
        own = [each[number * len(each) // count] for each in given]
        vertices = draw.vertices.having(dict(zip(draw.live, own, strict=False))) if draw.live else draw.vertices
        if draw.range:
            vertices = vertices.within(*np.floor(np.nan_to_num(own[-1]).clip(-(2**31), 2**31)).astype(int).tolist())
        made.append(vertices.widened(str(draw.attributes["a_position"])) if draw.has_wide_lines else vertices)
    return made if count == 1 else [made[copy * count // draw.copies] for copy in range(draw.copies)]
