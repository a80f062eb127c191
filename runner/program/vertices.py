"""Geometry, as it is drawn."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from runner.program.graph import Array

CORNERS = {"triangle": 3, "line": 2, "point": 1}
FACE = "lesson_face"  # the attribute that `with_faces` adds


def element_of(primitive: str) -> str:
    return primitive.partition("-")[0].removesuffix("s")


class Run(NamedTuple):
    """One draw call's share of the vertices, or of the indices."""

    primitive: str
    first: int
    length: int


@dataclass(frozen=True, eq=False)
class Vertices:
    """Only plain triangles, lines and points come in several runs."""

    attributes: dict[str, Array]  # float32, a row for each vertex
    indices: Array | None  # uint32, flat
    runs: tuple[Run, ...]

    def elements(self) -> Array:
        """The vertex numbers of each triangle, line or point of the first run, in the order drawn."""
        primitive, _, length = self.runs[0]
        order, corners = np.arange(length) if self.indices is None else self.indices, CORNERS[element_of(primitive)]
        if "-" not in primitive:
            return order[: len(order) // corners * corners].reshape(-1, corners)
        if primitive == "line-loop":
            order = np.append(order, order[:1])
        windows = np.arange(max(len(order) - corners + 1, 0))[:, None] + np.arange(corners)
        if primitive == "triangle-fan":
            windows[:, 0] = 0
        if primitive == "triangle-strip":
            windows[1::2] = windows[1::2, [1, 0, 2]]  # keeps every triangle facing the same way
        return order.take(windows)

    @cached_property
    def with_faces(self) -> "Vertices":
        """The same picture, in which each triangle, line or point is a face, counted from 1."""
        apart = self
        if len(self.runs) == 1:
            order = self.elements().ravel()
            run = Run(f"{element_of(self.runs[0].primitive)}s", 0, len(order))
            apart = Vertices({name: rows[order] for name, rows in self.attributes.items()}, None, (run,))
        corners = np.array([CORNERS[element_of(run.primitive)] for run in apart.runs])
        sizes = corners.repeat([run.length for run in apart.runs] // corners)
        faces = np.arange(1, len(sizes) + 1, dtype=np.float32).repeat(sizes)
        return replace(apart, attributes={**apart.attributes, FACE: faces[:, None]})
