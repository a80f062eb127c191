"""The outlines of a mesh's faces."""

import numpy as np

from runner.assets.geometry.mesh import Mesh, Rows
from runner.assets.geometry.model import unit

_FLAT = 1 - 1e-6  # Two triangles make one face if the cosine between their normals is above this.


def face_edges(mesh: Mesh, keeps_cells: bool = False) -> Mesh:
    """The edges of its triangles, less those inside a flat face. A grid `keeps_cells`, and loses only diagonals."""
    vertices, points = mesh.vertices, mesh.points[:, :3]
    kinds = [vertices.elements(run) for run in vertices.runs]
    triangles, lines = (
        np.concatenate([np.empty((0, corners), int), *(each for each in kinds if each.shape[1] == corners)])
        for corners in (3, 2)
    )
    # Vertices that differ only in their normal or their uv are one corner.
    extent = np.ptp(points, axis=0).max() or 1
    welded = np.unique((points / extent).round(6), axis=0, return_inverse=True)[1].ravel()
    triangles = triangles[(welded[triangles] != np.roll(welded[triangles], 1, axis=1)).all(axis=1)]
    edges = np.stack([triangles, np.roll(triangles, -1, axis=1)], axis=2).reshape(-1, 2)
    sides = (points[edges[:, 1]] - points[edges[:, 0]]).reshape(-1, 3, 3)
    normals = unit(np.cross(sides[:, 0], sides[:, 1])).repeat(3, axis=0)

    codes: Rows = np.sort(welded[edges]).astype(np.int64) @ [len(points), 1]  # 32 bits would overflow.
    _, first, which, sharing = np.unique(codes, return_index=True, return_inverse=True, return_counts=True)
    level = np.bincount(which, np.einsum("nk,nk->n", normals, normals[first][which]) > _FLAT)
    is_inside = (sharing > 1) & (level == sharing)
    if keeps_cells:
        is_inside &= (np.linalg.norm(sides, axis=2).argmax(axis=1)[:, None] == np.arange(3)).ravel()[first]
    return Mesh(mesh.attributes, np.r_[edges[first[~is_inside]], lines].astype(np.uint32).ravel(), "lines")
