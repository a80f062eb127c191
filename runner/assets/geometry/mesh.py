"""Vertices with named attributes, and how shaders' names find them."""

import itertools
import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from runner.assets.geometry.material import Material
from runner.program.vertices import CORNERS, FACE, LiveRows, Run, Vertices, element_of

Rows: TypeAlias = NDArray[Any]

_SYNONYMS = {"pos": "position", "texcoord": "uv", "texturecoord": "uv"}


@lru_cache(maxsize=1024)  # Every object asks for the same few.
def plain_name(name: str) -> str:
    """`a_Position`, `aVertexPosition` and `in_pos` are all "position"."""
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower().split("_")
    words = list(filter(None, words))
    while len(words) > 1 and words[0] in ("a", "in", "vertex"):
        del words[0]
    return _SYNONYMS.get("".join(words), "".join(words))


def singular(name: str) -> str:
    plain = plain_name(name)
    return "position" if plain == "vertices" else plain_name(plain.removesuffix("s"))


class Part(NamedTuple):
    """A stretch of a model's vertices that has one primitive and one material."""

    primitive: str
    length: int
    material: Material


@dataclass(frozen=True, eq=False)
class Mesh:
    attributes: dict[str, Rows]  # Each has a row of float32 for each vertex.
    indices: Rows | None = None  # They are one flat array of uint32.
    primitive: str = "triangles"
    # A model's parts lie end to end. It then has no indices, and its first part's primitive.
    parts: tuple[Part, ...] = ()
    per_instance: dict[str, Rows] = field(default_factory=dict)
    live: dict[str, LiveRows] = field(default_factory=dict)  # Their rows above are only zeros.
    captured: frozenset[str] = frozenset()  # Transform feedback stores these, so their rows are only the first.
    count_without_attributes: int = 0  # It has this many vertices if no attribute tells.

    @property
    def vertex_count(self) -> int:
        return len(next(iter(self.attributes.values()))) if self.attributes else self.count_without_attributes

    @property
    def drawn_count(self) -> int:
        return self.vertex_count if self.indices is None else len(self.indices)

    @property
    def element(self) -> str:
        return element_of(self.primitive)

    @cached_property
    def vertices(self) -> Vertices:
        runs, first, faces = [], 0, 0
        for primitive, parts in itertools.groupby(self.parts, lambda part: part.primitive):
            runs.append(Run(primitive, first, sum(part.length for part in parts), faces))
            first += runs[-1].length
            faces += runs[-1].length // runs[-1].stride
        runs = runs or [Run(self.primitive, 0, self.drawn_count)]
        return Vertices(self.attributes, self.indices, tuple(runs), self.per_instance)

    def matching(self, name: str) -> list[str]:
        """The attributes that a shader's attribute could take."""
        if name in (names := [*self.attributes, *self.per_instance]):
            return [name]
        by_rule = ([own for own in names if rule(own) == rule(name)] for rule in (plain_name, singular))
        return next(filter(None, by_rule), [])

    def find(self, name: str) -> Rows | None:
        return next((self.attributes[own] for own in self.matching(name) if own in self.attributes), None)

    @property
    def points(self) -> Rows:
        """The positions as a vec4 attribute receives them."""
        positions = self.find("position")
        points = np.tile([0.0, 0, 0, 1], (self.vertex_count, 1))
        if positions is not None:
            points[:, : positions.shape[1]] = positions[:, :4]
        return points

    def with_faces(self) -> "Mesh":
        """The same picture, with a `face` attribute. Without one of its own, each triangle is a face."""
        if self.matching("face"):
            return self
        faced = self.vertices.with_faces
        attributes = {"face" if name == FACE else name: rows for name, rows in faced.attributes.items()}
        return Mesh(attributes, None, faced.runs[0].primitive, self.parts)

    def outlined(self) -> "Mesh":
        """The mesh with each triangle's edges as lines. A model's own lines stay."""
        order = np.arange(self.vertex_count) if self.indices is None else self.indices
        ends = {"triangles": [0, 1, 1, 2, 2, 0], "lines": [0, 1]}
        pairs = [
            order[first : first + count].reshape(-1, CORNERS[element_of(primitive)])[:, ends[primitive]].reshape(-1, 2)
            for primitive, first, count, _ in self.vertices.runs
            if primitive in ends
        ]
        edges = np.sort(np.concatenate(pairs or [order[: len(order) // 2 * 2].reshape(-1, 2)])).astype(np.uint32)
        return Mesh(self.attributes, np.unique(edges.view(np.uint64)).view(np.uint32), "lines")
