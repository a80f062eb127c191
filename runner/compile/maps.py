"""The textures of one object's surface: its `texture` key, and the maps of its model's parts."""

import itertools
import re

import numpy as np

from runner.compile.expr.build import constant
from runner.compile.expr.live import compile_as
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.scope import Scope
from runner.compile.textures import Textures
from runner.geometry.material import Material
from runner.program.graph import Const, Expr, Type
from runner.source.nodes import Scalar

_WHITE = 255, 255, 255
# What stands in for a map that a part lacks.
ROLES = {
    **dict.fromkeys(["color", "metallic", "roughness", "occlusion", "specular", "alpha"], _WHITE),
    "normal": (128, 128, 255),
    "emissive": (0, 0, 0),
}


class Maps:
    def __init__(self, drawn: SceneObject, textures: Textures, scope: Scope) -> None:
        self._drawn, self._textures, self._scope = drawn, textures, scope
        self.written = drawn.inherited("texture")
        self.used: set[str] = set()
        self._stretches: list[tuple[Material, int]] = []  # neighbours that have the same maps, and their vertices
        for _, alike in itertools.groupby(drawn.mesh.parts if drawn.mesh else (), lambda part: part.material.maps):
            parts = list(alike)
            self._stretches.append((parts[0].material, sum(part.count for part in parts)))
        self._differ = False

    @property
    def has_colour(self) -> bool:
        return self.written is not None or any("color" in material.maps for material, _ in self._stretches)

    @property
    def parts(self) -> list[tuple[int, int]]:
        """The first vertex and the count of each, if the maps that were asked for make them draws of their own."""
        counts = [count for _, count in self._stretches] if self._differ else []
        return list(zip(itertools.accumulate(counts, initial=0), counts, strict=False))

    def texture(self, role: str) -> Expr:
        """One row, or one for each part of each copy."""
        self.used.add(role)
        if role == "color" and (written := self.written) is not None:
            is_file = isinstance(written, Scalar) and re.fullmatch(r"(.*)\.[A-Za-z]\w{1,4}", written.text)
            if isinstance(written, Scalar) and is_file and not self._scope.is_object(is_file[1].split(" ")[-1]):
                return constant(self._textures.of_file(written), Type.TEXTURE)
            return compile_as(Type.TEXTURE, written, self._scope, '"texture"')
        numbers = [self._number(material, role) for material, _ in self._stretches or [(Material(), 0)]]
        if len(set(numbers)) == 1:
            return constant(numbers[0], Type.TEXTURE)
        self._differ = True
        return Const(Type.TEXTURE, np.tile(np.array(numbers, float), self._drawn.copies)[:, None])

    def _number(self, material: Material, role: str) -> int:
        own = material.maps.get(role)
        number = self._textures.of_map(own, f"{material.name} {role}".strip(), self._drawn.place) if own else None
        return self._textures.plain(ROLES[role]) if number is None else number
