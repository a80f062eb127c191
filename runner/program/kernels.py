"""The table of operations on numpy, for all copies at once."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from runner.program import posing
from runner.program.graph import Array, Call

Kernel = Callable[..., Array]
_IDENTITY = np.eye(4).ravel()


def _random(seed: Array) -> Array:
    bits = (seed + 0.0).view(np.uint64) + np.uint64(0x9E3779B97F4A7C15)  # Adding zero turns -0 into 0.
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
        bits = (bits ^ (bits >> np.uint64(shift))) * np.uint64(factor)
    return (bits >> np.uint64(11)) / 2.0**53


def _join(*parts: Array) -> Array:
    joined = np.empty((max(map(len, parts)), sum(part.shape[1] for part in parts)))
    start = 0
    for part in parts:
        joined[:, start : start + part.shape[1]] = part
        start += part.shape[1]
    return joined


def positions(index: Array, count: int) -> Array:
    clamped: Array = np.fmin(np.fmax(index[:, 0], 0), count - 1).astype(int)
    return clamped


def _choose(index: Array, *options: Array) -> Array:
    rows = max(len(index), *map(len, options))
    chosen = positions(index, len(options))
    if len(index) == 1:
        option: Array = options[chosen[0]]
        return option if len(option) == rows else option.repeat(rows, axis=0)
    if len(options) == 2:
        return np.where(chosen[:, None], options[1], options[0])
    picked: Array = np.stack(np.broadcast_arrays(index, *options)[1:])[chosen, np.arange(rows)]
    return picked


def _append(rows: Array, position: Array, item: Array) -> Array:
    width = item.shape[1]
    starts = np.broadcast_to(position[:, 0], len(rows)).astype(int) * width
    grown = np.pad(rows, [(0, 0), (0, max(starts.max() + width - rows.shape[1], 0))])
    changed = np.flatnonzero(starts >= 0)
    items = np.broadcast_to(item, (len(rows), width))
    grown[changed[:, None], starts[changed, None] + np.arange(width)] = items[changed]
    return grown


def _product(left: Array, right: Array) -> Array:
    """Rows hold columns, so each matrix lies transposed here, and the factors change places."""
    side = math.isqrt(left.shape[1])
    if len(left) == 1:
        result = right.reshape(-1, side).dot(left.reshape(side, side))
    else:
        result = right.reshape(len(right), -1, side) @ left.reshape(-1, side, side)
    rows: Array = result.reshape(-1, right.shape[1])
    return rows


def _inverse(rows: Array) -> Array:
    side = math.isqrt(rows.shape[1])
    matrices = rows.reshape(-1, side, side)
    try:
        return np.linalg.inv(matrices).reshape(rows.shape)
    except np.linalg.LinAlgError:
        is_regular = (np.abs(np.linalg.det(matrices)) > 0)[:, None, None]
        inverses = np.linalg.inv(np.where(is_regular, matrices, np.eye(side)))
        return np.where(is_regular, inverses, np.nan).reshape(rows.shape)


def _loose_inverse(rows: Array) -> Array:
    inverses = _inverse(rows)
    if np.isnan(inverses.sum()):
        return np.where(np.isnan(inverses), _inverse(rows + 1e-6 * _IDENTITY), inverses)
    return inverses


def _placed(columns: slice, by: Array) -> Array:
    matrices = np.empty((len(by), 16))
    matrices[:] = _IDENTITY
    matrices[:, columns] = by
    return matrices


def _rotate(degrees: Array, axis: Array) -> Array:
    """Rodrigues' formula: three matrices of the axis alone, weighed by the cosine, the sine and 1."""
    unit = axis / np.sqrt((axis * axis).sum(axis=1, keepdims=True))
    terms = np.zeros((len(unit), 3, 4, 4))
    terms[:, 2, :3, :3] = unit[:, :, None] * unit[:, None, :]
    terms[:, 2, 3, 3] = 1
    terms[:, 1, [1, 2, 0], [2, 0, 1]] = unit
    terms[:, 1, [2, 0, 1], [1, 2, 0]] = -unit
    terms[:, 0] = np.eye(4) - terms[:, 2]
    radians = np.radians(degrees)
    weights = _join(np.cos(radians), np.sin(radians), _IDENTITY[None, :1])
    sums = weights.dot(terms.reshape(3, 16)) if len(terms) == 1 else weights[:, None] @ terms.reshape(-1, 3, 16)
    matrices: Array = sums.reshape(-1, 16)
    return matrices


def _bounds(matrices: Array, row: Array) -> Array:
    points = row.reshape(-1, 4)
    to_plane = matrices.reshape(-1, 4, 4)[:, :, :2]
    placed = (points @ batch for batch in np.array_split(to_plane, 1 + len(matrices) * points.size // 2**24))
    return np.concatenate([np.c_[each.min(axis=1), each.max(axis=1)] for each in placed])


def _as_numbers(comparison: np.ufunc) -> Kernel:
    return lambda a, b: comparison(a, b).astype(float)


def _across_runs(reduction: np.ufunc) -> Callable[[Call], Kernel]:
    return lambda call: lambda rows: reduction.reduce(rows.reshape(call.copies, -1, call.width), axis=1)


_PLAIN: dict[str, Kernel] = {
    "add": np.add, "subtract": np.subtract, "multiply": np.multiply, "divide": np.divide, "mod": np.mod,
    "pow": np.power, "min": np.minimum, "max": np.maximum, "abs": np.abs, "sign": np.sign, "floor": np.floor,
    "less": _as_numbers(np.less), "less_equal": _as_numbers(np.less_equal), "equal": _as_numbers(np.equal),
    "sqrt": np.sqrt, "exp": np.exp, "log": np.log, "sin": np.sin, "cos": np.cos, "tan": np.tan,
    "asin": np.arcsin, "acos": np.arccos, "atan": np.arctan2, "random": _random,
    "join": _join, "choose": _choose, "append": _append,
    "dot": lambda a, b: np.add.reduce(a * b, 1, keepdims=True),
    "length": lambda rows: np.full((len(rows), 1), float(rows.shape[1])),
    "product": _product, "inverse": _inverse, "loose_inverse": _loose_inverse, "rotate": _rotate, "bounds": _bounds,
    "translate": partial(_placed, slice(12, 15)), "scale": partial(_placed, slice(0, 11, 5)),
    "keyframes": posing.keyframes, "slerp": posing.slerp, "skeleton": posing.skeleton,
    "gather": lambda rows, index: rows[positions(index, len(rows))],
}  # fmt: skip
_MADE_FOR_EACH_CALL: dict[str, Callable[[Call], Kernel]] = {
    "take": lambda call: lambda rows: rows.take(call.columns, axis=1),
    "spread": lambda call: lambda rows: rows.repeat(call.copies // len(rows), axis=0),
    "total": _across_runs(np.add),
    "least": _across_runs(np.minimum),
    "greatest": _across_runs(np.maximum),
}


def kernel_of(call: Call) -> Kernel:
    """The function that computes a call. Run it with numpy's warnings off."""
    return _PLAIN.get(call.operation) or _MADE_FOR_EACH_CALL[call.operation](call)
