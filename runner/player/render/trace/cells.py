"""What the numbers that a traced shader has told mean. web/src/trace/cells.ts is the twin."""

import json
import math
from collections import deque
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from runner.program.graph import Array
from runner.program.tracing import SPLIT, Site

_shape_of = cache(json.loads)


def as_json(number: float) -> float | str:
    """Gives a number with the fewest digits that make the same 32 bits, or its name if it is not finite."""
    return float(str(np.float32(number))) if math.isfinite(number) else str(number)


def values_in(cells: Sequence[Sequence[float]], sites: Sequence[Site]) -> list[tuple[int, Any]]:
    """A cell whose site is -1 goes on with the value before it."""
    told: list[tuple[int, deque[float]]] = []
    for site, *numbers in cells:
        if site > 0:
            told.append((round(site) - 1, deque()))
        told[-1][1].extend(numbers)
    return [(site, _filled(_shape_of(sites[site].shape), numbers)) for site, numbers in told]


def _filled(shape: Any, numbers: deque[float]) -> Any:
    if isinstance(shape, list):
        return [_filled(each, numbers) for each in shape]
    if isinstance(shape, dict):
        return {name: _filled(each, numbers) for name, each in shape.items()}
    if shape == "int":
        rounded, remainder = numbers.popleft(), numbers.pop()
        return round((rounded - remainder) / SPLIT) * SPLIT + round(remainder)
    return shape and (bool if shape == "bool" else as_json)(numbers.popleft())


@np.errstate(all="ignore")
def weights_of(positions: Array, point: tuple[float, float], viewport: tuple[int, int]) -> list[float]:
    """How much of each corner's varyings a point of the viewport gets, from the corners in clip space."""
    x, y, _, w = positions.T
    across, up = (x - point[0] * w) * viewport[0], (y - point[1] * w) * viewport[1]
    if len(positions) == 3:
        weights = np.cross(across, up)
    elif len(positions) == 2:  # A line's fragment lies beside it, and takes the nearest point on it.
        along = across * (across[1] * w[0] - across[0] * w[1]) + up * (up[1] * w[0] - up[0] * w[1])
        weights = np.array([along[1], -along[0]])
    else:
        weights = np.ones(1)
    shares: list[float] = np.nan_to_num(weights / weights.sum()).tolist()
    return shares
