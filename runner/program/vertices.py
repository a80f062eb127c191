"""Geometry, as it is drawn."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from runner.program.graph import Array, Expr
from runner.source.place import Place

CORNERS = {"triangle": 3, "line": 2, "point": 1}
FACE = "lesson_face"  # `with_faces` adds this attribute.
OTHER_END, CORNER = "lesson_other_end", "lesson_corner"  # `widened` adds these.
SKIN = {"joints": "lesson_other_joints", "weights": "lesson_other_weights"}  # It adds these too, for a rigged model.
_CAP = 7  # The round end of a wide line has this many points.


def element_of(primitive: str) -> str:
    return primitive.partition("-")[0].removesuffix("s")


class Run(NamedTuple):
    """One draw call's share of the vertices, or of the indices."""

    primitive: str
    first: int
    length: int
    faces_before: int = 0

    @property
    def stride(self) -> int:
        """How many vertices it is from one triangle, line or point to the next."""
        return 1 if "-" in self.primitive else CORNERS[element_of(self.primitive)]


class LiveRows(NamedTuple):
    """An attribute that follows the variables."""

    value: Expr  # It has all the rows, for one copy after another.
    length: int  # Each copy has this many rows. It is 0 if they grow.
    order: Array | None  # It says which row each vertex takes. Without it each takes its own.
    place: Place


@dataclass(frozen=True, eq=False)
class Vertices:
    attributes: dict[str, Array]  # Each has a row of float32 for each vertex.
    indices: Array | None  # They are one flat array of uint32.
    runs: tuple[Run, ...]
    per_instance: dict[str, Array] = field(default_factory=dict)

    def elements(self, run: Run | None = None) -> Array:
        """The vertex numbers of each triangle, line or point of a run (by default the first), in the order drawn."""
        primitive, first, length, _ = run or self.runs[0]
        order = np.arange(first, first + length) if self.indices is None else self.indices[first : first + length]
        corners = CORNERS[element_of(primitive)]
        if "-" not in primitive:
            return order[: len(order) // corners * corners].reshape(-1, corners)
        if primitive == "line-loop":
            order = np.append(order, order[:1])
        windows = np.arange(max(len(order) - corners + 1, 0))[:, None] + np.arange(corners)
        if primitive == "triangle-fan":
            windows[:, 0] = 0
        if primitive == "triangle-strip":
            windows[1::2] = windows[1::2, [1, 0, 2]]  # So every triangle faces the same way.
        return order.take(windows)

    def having(self, live: dict[str, Array]) -> "Vertices":
        """A copy with these rows in place of its own. If it has no vertices, it gets one for each row."""
        attributes, per_instance = (
            {name: live.get(name, rows) for name, rows in own.items()} for own in (self.attributes, self.per_instance)
        )
        runs = tuple(run._replace(length=run.length or min(map(len, attributes.values()))) for run in self.runs)
        return Vertices(attributes, self.indices, runs, per_instance)

    def within(self, first: int, count: int) -> "Vertices":
        def cut(run: Run) -> Run:
            start = min(max(first, run.first), run.first + run.length)
            length = max(min(first + count, run.first + run.length) - start, 0)
            return Run(run.primitive, start, length, run.faces_before + (start - run.first) // run.stride)

        return replace(self, runs=tuple(map(cut, self.runs)))

    @cached_property
    def with_faces(self) -> "Vertices":
        """The same picture, in which each triangle, line or point is a face, counted from 1."""
        if FACE in self.attributes:
            return self
        runs, orders, faces = list[Run](), [], []
        for run in self.runs:
            orders.append((elements := self.elements(run)).ravel())
            faces.append(np.arange(len(elements), dtype=np.float32).repeat(elements.shape[1]) + run.faces_before + 1)
            first = runs[-1].first + runs[-1].length if runs else 0
            runs.append(Run(f"{element_of(run.primitive)}s", first, elements.size, run.faces_before))
        order = np.concatenate(orders)
        attributes = {name: rows.take(order, axis=0) for name, rows in self.attributes.items()}
        return Vertices({**attributes, FACE: np.concatenate(faces)[:, None]}, None, tuple(runs), self.per_instance)

    def widened(self, position: str) -> "Vertices":
        """Each line as a flat capsule, which the default vertex shader opens out on the screen.

        A corner says where a vertex goes from its own end, as steps away from the other end and to the left.
        """
        ends = self.with_faces.attributes
        count, turns = len(ends[FACE]), np.linspace(-np.pi / 2, np.pi / 2, _CAP)
        own = np.arange(count).repeat(_CAP)
        corners = np.c_[np.cos(turns), np.sin(turns), np.ones(_CAP)]
        attributes = {name: rows[own] for name, rows in ends.items()}
        attributes[OTHER_END] = ends[position][own ^ 1]
        attributes |= {other: ends[name][own ^ 1] for name, other in SKIN.items() if name in ends}
        attributes[CORNER] = np.tile(np.r_[corners, corners * [1, 1, -1]].astype(np.float32), (count // 2, 1))
        fan = np.arange(2 * _CAP - 2)[:, None] * [0, 1, 1] + [0, 1, 2]
        indices = (np.arange(count // 2)[:, None] * 2 * _CAP + fan.ravel()).astype(np.uint32).ravel()
        return Vertices(attributes, indices, (Run("triangles", 0, len(indices)),), self.per_instance)
