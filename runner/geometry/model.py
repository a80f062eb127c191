"""What every model reader returns."""

from dataclasses import dataclass

import numpy as np

from runner.geometry.mesh import Mesh, Rows

# A corner whose triangle leans more than this from the surface around it is on an edge, and stays sharp.
_CREASE_COSINE = np.cos(np.radians(30))


@dataclass(frozen=True)
class Model:
    """Triangles, with data for each corner, as neighbours may differ in normal, uv and colour."""

    vertices: Rows
    corners: Rows  # the vertex number of each, three to a triangle
    normals: Rows | None = None  # zero where the file gives none
    uvs: Rows | None = None
    colors: Rows | None = None

    def mesh(self) -> Mesh:
        positions = self.vertices.astype(np.float32).take(self.corners, axis=0)
        normals = self.normals
        if normals is None:
            normals = self._computed_normals(positions)
        elif not (is_given := normals.any(axis=1)).all():
            normals = np.where(np.reshape(is_given, (-1, 1)), normals, self._computed_normals(positions))
        attributes = {"position": positions, "normal": normals, "uv": self.uvs, "color": self.colors}
        return Mesh(
            {name: rows.astype(np.float32, copy=False) for name, rows in attributes.items() if rows is not None}
        )

    def _computed_normals(self, positions: Rows) -> Rows:
        a, b, c = positions.reshape(-1, 3, 3).swapaxes(0, 1)
        by_area = np.cross(b - a, c - a)
        sums = [np.bincount(self.corners, np.repeat(axis, 3), len(self.vertices)) for axis in by_area.T]
        smooth = _unit(np.stack(sums, axis=1, dtype=np.float32)).take(self.corners, axis=0).reshape(-1, 3, 3)
        flat = _unit(by_area)
        triangles, corners = np.nonzero(np.einsum("tck,tk->tc", smooth, flat) < _CREASE_COSINE)
        smooth[triangles, corners] = flat[triangles]
        return smooth.reshape(-1, 3)


def _unit(vectors: Rows) -> Rows:
    lengths = np.sqrt(np.einsum("nk,nk->n", vectors, vectors))[:, None]
    unit: Rows = vectors / np.where(lengths > 0, lengths, 1)
    return unit
