"""Cuts polygons into triangles, concave ones too."""

import numpy as np

from runner.assets.geometry.mesh import Rows
from runner.assets.geometry.spans import starts_of
from runner.source.messages import Message


def triangulate(vertices: Rows, corners: Rows, sizes: Rows) -> tuple[Rows, Rows]:
    """`corners` has the polygons' vertex numbers, end to end.

    Returns positions in `corners`, three to a triangle and in order; and each triangle's polygon.
    """
    if len(corners) and (corners.min() < 0 or corners.max() >= len(vertices)):
        raise ValueError(Message("a face asks for a vertex outside 0..{last}", last=len(vertices) - 1))
    if (sizes == 3).all():
        return np.arange(len(corners)), np.arange(len(sizes))
    counts = np.maximum(sizes - 2, 0)
    first_corners, first_triangles = starts_of(sizes), starts_of(counts)
    triangles = np.empty((counts.sum(), 3), int)
    for size in np.unique(sizes[sizes >= 3]):
        alike = sizes == size
        starts = first_corners[alike, None]
        cut = _cut_alike(vertices[corners[starts + np.arange(size)]])
        triangles[first_triangles[alike, None] + np.arange(size - 2)] = starts[:, :, None] + cut
    is_used = triangles[:, 0] != triangles[:, 1]
    return triangles[is_used].ravel(), np.arange(len(sizes)).repeat(counts)[is_used]


def _cut_alike(polygons: Rows) -> Rows:
    """Cuts polygons that have as many corners each. A fan serves wherever all its triangles face the same way."""
    count, size, _ = polygons.shape
    fans = np.tile([[0, corner, corner + 1] for corner in range(1, size - 1)], (count, 1, 1))
    spokes = polygons[:, 1:] - polygons[:, :1]
    areas = np.cross(spokes[:, :-1], spokes[:, 1:])
    normals = areas.sum(axis=1)
    for number in np.flatnonzero((np.einsum("ptk,pk->pt", areas, normals) < 0).any(axis=1)):
        ears = _clip_ears(polygons[number], normals[number])
        fans[number] = 0  # A corner in a straight stretch needs no triangle, so some may be left unused.
        fans[number, : len(ears)] = ears
    return fans


def _clip_ears(polygon: Rows, normal: Rows) -> Rows:
    import mapbox_earcut

    flat = np.ascontiguousarray(np.delete(polygon, np.abs(normal).argmax(), axis=1), float)
    ears = mapbox_earcut.triangulate_float64(flat, np.array([len(flat)], np.uint32)).reshape(-1, 3)
    a, b, c = polygon[ears].swapaxes(0, 1)
    return np.where((np.cross(b - a, c - a) @ normal < 0)[:, None], ears[:, ::-1], ears)
