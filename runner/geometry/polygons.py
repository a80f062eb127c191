"""Cuts polygons into triangles, concave ones too."""

from collections.abc import Iterator

import numpy as np

from runner.geometry.mesh import Rows


def triangulate(vertices: Rows, corners: Rows, sizes: Rows) -> tuple[Rows, Rows]:
    """`corners` has the polygons' vertex numbers, end to end.

    Returns positions in `corners`, three to a triangle and in order; and each triangle's polygon.
    """
    if len(corners) and (corners.min() < 0 or corners.max() >= len(vertices)):
        raise ValueError(f"a face asks for a vertex outside 0..{len(vertices) - 1}")
    if (sizes == 3).all():
        return np.arange(len(corners)), np.arange(len(sizes))
    counts = np.maximum(sizes - 2, 0)
    first_corners, first_triangles = np.cumsum(sizes) - sizes, np.cumsum(counts) - counts
    triangles = np.empty((counts.sum(), 3), int)
    for size in np.unique(sizes[sizes >= 3]):
        alike = sizes == size
        starts = first_corners[alike, None]
        cut = _cut_alike(vertices[corners[starts + np.arange(size)]])
        triangles[first_triangles[alike, None] + np.arange(size - 2)] = starts[:, :, None] + cut
    return triangles.ravel(), np.arange(len(sizes)).repeat(counts)


def _cut_alike(polygons: Rows) -> Rows:
    """Polygons with one number of corners. A fan serves wherever all its triangles face the same way."""
    count, size, _ = polygons.shape
    fans = np.tile([[0, corner, corner + 1] for corner in range(1, size - 1)], (count, 1, 1))
    spokes = polygons[:, 1:] - polygons[:, :1]
    areas = np.cross(spokes[:, :-1], spokes[:, 1:])
    normals = areas.sum(axis=1)
    for number in np.flatnonzero((np.einsum("ptk,pk->pt", areas, normals) < 0).any(axis=1)):
        fans[number] = list(_clip_ears(polygons[number], np.arange(size), normals[number]))
    return fans


def _clip_ears(vertices: Rows, ring: Rows, normal: Rows) -> Iterator[Rows]:
    def is_ear(tip: int) -> bool:
        corners = vertices[ring.take(range(tip - 1, tip + 2), mode="wrap")]
        edges = np.roll(corners, -1, axis=0) - corners
        others = vertices[ring]
        others = others[(others[:, None] != corners).any(axis=2).all(axis=1)]
        is_inside = (np.cross(edges, others[:, None] - corners) @ normal >= 0).all(axis=1)
        return bool(np.cross(edges[0], edges[1]) @ normal > 0 and not is_inside.any())

    while len(ring) > 2:
        tip = next(filter(is_ear, range(len(ring))), 0)
        yield ring.take(range(tip - 1, tip + 2), mode="wrap")
        ring = np.roll(ring, -tip)[1:]
