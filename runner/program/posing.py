"""The operations that pose a model, on numpy, and the tables that they read."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from runner.program.graph import Array


class Interpolation(IntEnum):
    STEP = 0
    LINEAR = 1
    CUBICSPLINE = 2
    SPHERICAL = 3


class Curve(NamedTuple):
    """Four numbers that change with time. A spline's key has three values: a slope, the point, and another slope."""

    times: Array
    values: Array
    interpolation: Interpolation


def tables_of(curves: Sequence[Curve]) -> tuple[Array, Array, Array]:
    """Gives the index, the times and the values of the curves, which are the last three arguments of `keyframes`."""
    keys, values = np.array([(len(each.times), len(each.values)) for each in curves]).T
    index = np.c_[keys.cumsum() - keys, keys, values.cumsum() - values, [each.interpolation for each in curves]]
    return index, np.concatenate([each.times for each in curves]), np.concatenate([each.values for each in curves])


def links_of(parents: Array, matrices: Array) -> Array:
    """Gives the last argument of `skeleton`. A root's parent is -1."""
    links: Array = np.c_[parents, matrices.swapaxes(1, 2).reshape(-1, 16)]
    return links


def _along_arc(a: Array, b: Array, share: Array) -> Array:
    a, b = (each / np.linalg.norm(each, axis=-1, keepdims=True) for each in (a, b))
    cosine = (a * b).sum(axis=-1, keepdims=True)
    angle = np.maximum(np.arccos(np.minimum(np.abs(cosine), 1)), 1e-9)
    nearer = np.where(cosine < 0, -b, b)
    between: Array = (np.sin((1 - share) * angle) * a + np.sin(share * angle) * nearer) / np.sin(angle)
    return between


def slerp(a: Array, b: Array, share: Array) -> Array:
    between = _along_arc(a.reshape(len(a), -1, 4), b.reshape(len(b), -1, 4), share[:, :, None])
    return between.reshape(len(between), -1)


def keyframes(time: Array, index: Array, times: Array, values: Array) -> Array:
    first, count, first_value, way = index.reshape(-1, 4).astype(int).T
    times, values, last = times[0], values.reshape(-1, 4), first + count - 1
    key = np.tile(first, (len(time), 1))
    for power in reversed(range(int(count.max()).bit_length())):  # It bisects all the curves at once.
        later = np.minimum(key + 2**power, last)
        key = np.where(times[later] <= time, later, key)
    following = np.minimum(key + 1, last)
    span = times[following] - times[key]
    share = np.clip((time - times[key]) / np.where(span > 0, span, np.inf), 0, 1)[:, :, None]
    is_spline = way == Interpolation.CUBICSPLINE
    at, to = (first_value + (each - first) * (1 + 2 * is_spline) + is_spline for each in (key, following))
    result: Array = values[at] + (values[to] - values[at]) * share * (way != Interpolation.STEP)[:, None]
    if (own := way == Interpolation.SPHERICAL).any():
        result[:, own] = _along_arc(values[at[:, own]], values[to[:, own]], share[:, own])
    if (own := is_spline).any():
        at, to, t = at[:, own], to[:, own], share[:, own]
        slopes = ((1 - t) * values[at + 1] - t * values[to - 1]) * t * (1 - t) * span[:, own, None]
        result[:, own] = values[at] + (values[to] - values[at]) * t * t * (3 - 2 * t) + slopes
    return result.reshape(len(time), -1)


def skeleton(moves: Array, turns: Array, links: Array) -> Array:
    """Rows hold columns, so each matrix lies transposed here, and the factors change places."""
    copies, nodes, links = max(len(moves), len(turns)), turns.shape[1] // 4, links.reshape(-1, 17)
    quaternions, moves = turns.reshape(-1, nodes, 4), moves.reshape(-1, nodes, 2, 4)
    unit = quaternions / np.linalg.norm(quaternions, axis=2, keepdims=True)
    across = np.zeros((*unit.shape[:2], 3, 3))
    across[..., [1, 2, 0], [2, 0, 1]] = unit[..., :3]
    across -= across.swapaxes(2, 3)
    own = np.tile(np.eye(4), (copies, len(links), 1, 1))
    rotations = np.eye(3) + 2 * unit[..., 3, None, None] * across + 2 * across @ across
    own[:, :nodes, :3, :3] = rotations * moves[:, :, 1, :3, None]
    own[:, :nodes, 3, :3] = moves[:, :, 0, :3]
    placed = own @ links[:, 1:].reshape(-1, 4, 4)
    for link, parent in enumerate(links[:, 0].astype(int).tolist()):
        if parent >= 0:
            placed[:, link] = placed[:, link] @ placed[:, parent]
    joints: Array = placed[:, nodes:].reshape(copies, -1)
    return joints
