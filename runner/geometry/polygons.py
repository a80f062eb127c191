"""Cuts polygons into triangles, concave ones too."""

from collections.abc import Iterator

import numpy as np

from runner.geometry.mesh import Rows


def triangulate(vertices: Rows, polygons: Rows) -> tuple[Rows, Rows]:
    """Return the triangles, in order, and the number of the polygon that each came from."""
    sizes = np.array([len(polygon) for polygon in polygons] if polygons.ndim == 1 else [polygons.shape[1]] * len(polygons))
    triangles, owners = [], []
    for size in np.unique(sizes[sizes >= 3]):
        numbers = np.flatnonzero(sizes == size)
        alike = np.array(polygons[numbers].tolist() if polygons.ndim == 1 else polygons[numbers], int)
        if alike.min() < 0 or alike.max() >= len(vertices):
            raise ValueError(f"a face asks for a vertex outside 0..{len(vertices) - 1}")
        triangles.append(cut_alike(vertices, alike).reshape(-1, 3))
        owners.append(numbers.repeat(size - 2))
    order = np.argsort(np.concatenate(owners), kind="stable")
    return np.concatenate(triangles)[order], np.concatenate(owners)[order]


def cut_alike(vertices: Rows, polygons: Rows) -> Rows:
    """Polygons with one number of corners. A fan serves wherever all its triangles face the same way."""
    size = polygons.shape[1]
    fans: Rows = polygons[:, [[0, corner, corner + 1] for corner in range(1, size - 1)]]
    if size > 3:
        a, b, c = np.moveaxis(vertices[fans], 2, 0)
        areas = np.cross(b - a, c - a)
        normals = areas.sum(axis=1)
        for number in np.flatnonzero((np.einsum("ptk,pk->pt", areas, normals) < 0).any(axis=1)):
            fans[number] = list(_clip_ears(vertices, polygons[number], normals[number]))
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
