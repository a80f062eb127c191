"""What every model reader is given, and what it returns."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from runner.assets.geometry.mesh import Mesh, Part, Rows
from runner.assets.geometry.rig import VERTEX_NUMBER, Rig
from runner.assets.geometry.spans import starts_of
from runner.source.budget import Budget
from runner.source.diagnostic import Report
from runner.source.files import Folder, read_bytes
from runner.source.footprint import note
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.source.place import Place

# A corner whose triangle leans more than this from the surface around it is on an edge, and stays sharp.
_CREASE_COSINE = np.cos(np.radians(30))
_WHITE = (1, 1, 1, 1)


class ModelFile(NamedTuple):
    path: Path
    place: Place  # The lesson names it here.
    beside: Folder
    report: Report
    triangles: Budget
    motion: Budget | None = None  # With this the model is read with its rig, whose keys and morph targets it counts.

    def read(self) -> bytes:
        return read_bytes(self.path, self.place)

    def count_triangles(self, count: int) -> None:
        self.triangles.spend(count, self.place)

    def find(self, *spellings: str) -> Path:
        """A file that the model needs, by the first of its names that exists."""
        names = [Scalar(text, self.place.source, self.place.line, self.place.column) for text in spellings]
        return self.beside.find(next((name for name in names if os.path.lexists(self.beside.resolve(name))), names[0]))

    def image_path(self, name: str, folder: Path) -> Path:
        """Where one of its images should be. A model can do without, so a network address is only missing."""
        path = folder / name.replace("\\", "/").replace("\0", "").lstrip("/")
        self.beside.sought[note(path)] = None
        return path if self.beside.may_read(path) else folder / f"{path.name} (outside this folder)"


@dataclass(frozen=True)
class Model:
    """Parts with data for each corner, as neighbours may differ in normal, uv and colour."""

    vertices: Rows
    corners: Rows  # Each is a vertex's number. They come part after part.
    parts: tuple[Part, ...]
    normals: Rows | None = None  # They are zero where the file gives none.
    uvs: Rows | None = None
    colors: Rows | None = None
    rig: Rig | None = None

    def __post_init__(self) -> None:
        if len(self.corners) and not 0 <= self.corners.min() <= self.corners.max() < len(self.vertices):
            raise ValueError(Message("it asks for a vertex outside 0..{last}", last=len(self.vertices) - 1))
        if self.vertices.shape[1] != 3:
            raise ValueError(Message("its positions are not three numbers each"))

    def tinted(self) -> "Model":
        """A copy with each part's colours multiplied by its material's."""
        if not any(part.material.color for part in self.parts):
            return self
        tints = self._for_each_corner(np.array([part.material.color or _WHITE for part in self.parts], np.float32))
        return replace(self, colors=tints if self.colors is None else self.colors * tints)

    def mesh(self) -> Mesh:
        positions = self.vertices.astype(np.float32).take(self.corners, axis=0)
        normals = self.normals
        if normals is None:
            normals = self._computed_normals(positions)
        elif not (is_given := np.einsum("nk,nk->n", normals, normals) > 0).all():
            normals = np.where(is_given[:, None], normals, self._computed_normals(positions))
        given = {"position": positions, "normal": normals, "uv": self.uvs, "color": self.colors}
        attributes = {name: rows.astype(np.float32, copy=False) for name, rows in given.items() if rows is not None}
        if self.rig:
            attributes |= {"joints": self.rig.joints[self.corners], "weights": self.rig.weights[self.corners]}
            attributes[VERTEX_NUMBER] = self.corners[:, None].astype(float)
        return Mesh(attributes, None, self.parts[0].primitive, self.parts)

    def _for_each_corner(self, by_part: Rows) -> Rows:
        return by_part.repeat([part.length for part in self.parts], axis=0)

    def _computed_normals(self, positions: Rows) -> Rows:
        """Lines and points have no surface to take one from, and face +z."""
        is_surface = np.array([part.primitive == "triangles" for part in self.parts])
        if is_surface.all():
            return _surface_normals(positions, self.corners, len(self.vertices))
        normals = np.tile(np.array([0, 0, 1], np.float32), (len(positions), 1))
        chosen = self._for_each_corner(is_surface)
        normals[chosen] = _surface_normals(positions[chosen], self.corners[chosen], len(self.vertices))
        return normals


def _surface_normals(positions: Rows, corners: Rows, vertex_count: int) -> Rows:
    a, b, c = positions.reshape(-1, 3, 3).swapaxes(0, 1)
    by_area = np.cross(b - a, c - a)
    sums = [np.bincount(corners, np.repeat(axis, 3), vertex_count) for axis in by_area.T]
    smooth = unit(np.stack(sums, axis=1, dtype=np.float32)).take(corners, axis=0).reshape(-1, 3, 3)
    flat = unit(by_area)
    triangles, sharp = np.nonzero(np.einsum("tck,tk->tc", smooth, flat) < _CREASE_COSINE)
    smooth[triangles, sharp] = flat[triangles]
    return smooth.reshape(-1, 3)


def merged(pieces: list[Model]) -> Model:
    def column(name: str, filler: tuple[int, ...]) -> Rows | None:
        given = [(getattr(piece, name), len(piece.corners)) for piece in pieces]
        if all(rows is None for rows, _ in given):
            return None
        return np.concatenate([np.tile(filler, (count, 1)) if rows is None else rows for rows, count in given])

    if len(pieces) == 1:
        return pieces[0]
    starts = starts_of(np.array([len(piece.vertices) for piece in pieces]))
    return Model(
        np.concatenate([piece.vertices for piece in pieces]),
        np.concatenate([piece.corners + start for piece, start in zip(pieces, starts, strict=True)]),
        tuple(part for piece in pieces for part in piece.parts),
        column("normals", (0, 0, 0)),
        column("uvs", (0, 0)),
        column("colors", _WHITE),
    )


def unit(vectors: Rows) -> Rows:
    lengths = np.sqrt(np.einsum("nk,nk->n", vectors, vectors))[:, None]
    scaled: Rows = vectors / np.where(lengths > 0, lengths, 1)
    return scaled


def unit_colors(levels: Rows, largest: float | None = None) -> Rows:
    """RGBA in 0..1. Bytes and 16-bit numbers go by their type; other numbers are bytes if they run well past 1."""
    if levels.dtype.kind != "f" and levels.dtype.itemsize <= 2:
        largest = np.iinfo(levels.dtype).max
    elif largest is None:
        largest = 255 if levels.dtype.kind != "f" or levels.max(initial=0) >= 2 else 1
    colors = np.ones((len(levels), 4), np.float32)
    colors[:, : levels.shape[1]] = levels / np.float32(largest)
    return colors
