"""The textures of one object's surface: its `texture` key, and the maps of its model's parts."""

import itertools
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from runner.assets.geometry.material import Material, Opacity
from runner.assets.geometry.mesh import Part
from runner.compile.drawing.textures import Textures
from runner.compile.expr.build import constant
from runner.compile.expr.live import compile_as
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.scope import Scope
from runner.program.graph import OF_WIDTH, Const, Expr, Type
from runner.source.nodes import Scalar

_WHITE = 255, 255, 255
# These colours stand in for a map that a part lacks.
ROLES = {
    **dict.fromkeys(["color", "metallic", "roughness", "occlusion", "specular", "alpha"], _WHITE),
    "normal": (128, 128, 255),
    "emissive": (0, 0, 0),
}


class _Stretch(NamedTuple):
    """Neighbouring parts that can be one draw."""

    material: Material
    first: int
    length: int

    @property
    def opacity(self) -> Opacity:
        return self.material.opacity or Opacity()


FACTORS: dict[str, Callable[[_Stretch], tuple[float, ...]]] = {
    "metallic_factor": lambda part: (part.material.finish.metallic,),
    "roughness_factor": lambda part: (part.material.finish.roughness,),
    "emissive_factor": lambda part: part.material.finish.emissive,
    "alpha_cutoff": lambda part: (part.opacity.cutoff,),
    "alpha_blend": lambda part: (part.opacity.blends,),
}


def _look(part: Part) -> object:
    return part.material.maps, part.material.opacity, part.material.finish


class Maps:
    def __init__(self, drawn: SceneObject, textures: Textures, scope: Scope) -> None:
        self._drawn, self._textures, self._scope = drawn, textures, scope
        self.written = drawn.inherited("texture")
        self.used: set[str] = set()
        self._stretches: list[_Stretch] = []
        first = 0
        for _, alike in itertools.groupby(drawn.mesh.parts if drawn.mesh else (), _look):
            parts = list(alike)
            self._stretches.append(_Stretch(parts[0].material, first, sum(part.length for part in parts)))
            first += self._stretches[-1].length
        self._stretches.sort(key=lambda each: each.opacity.blends)  # What shows through must be drawn first.
        self._differ = False

    @property
    def has_colour(self) -> bool:
        return self.written is not None or self.has_map("color")

    @property
    def has_opacity(self) -> bool:
        """Whether its model may have alpha, and says what that means. A `texture` key overrules the model."""
        mesh = self._drawn.mesh
        if self.written is not None or not (mesh and any(each.material.opacity for each in self._stretches)):
            return False
        return self.has_colour or ("color" in mesh.attributes and bool(mesh.attributes["color"][:, -1].min() < 1))

    @property
    def blends(self) -> bool:
        return self.has_opacity and any(each.opacity.blends for each in self._stretches)

    @property
    def parts(self) -> list[tuple[int, int]]:
        """Each part's first vertex and count. It is empty unless the parts differ in something that was asked for."""
        return [(each.first, each.length) for each in self._stretches] if self._differ else []

    def opacity(self) -> Expr:
        """Gives each part's alpha cutoff, and whether that part blends."""
        return self._by_part([each.opacity for each in self._stretches], Type.VEC2)

    def has_map(self, role: str) -> bool:
        return any(role in each.material.maps for each in self._stretches)

    @property
    def glows(self) -> bool:
        return any(any(each.material.finish.emissive) for each in self._stretches)

    @property
    def shines(self) -> bool:
        return self.has_map("roughness") or any(each.material.finish.roughness < 1 for each in self._stretches)

    def factor(self, name: str) -> Expr:
        rows = list(map(FACTORS[name], self._stretches or [_Stretch(Material(), 0, 0)]))
        return self._by_part(rows, Type.BOOL if name == "alpha_blend" else OF_WIDTH[len(rows[0])])

    def texture(self, role: str) -> Expr:
        """Gives the texture for a role, in one row or in one for each part of each copy."""
        self.used.add(role)
        if role == "color" and (written := self.written) is not None:
            is_file = isinstance(written, Scalar) and re.fullmatch(r"(.*)\.[A-Za-z]\w{1,4}", written.text)
            if isinstance(written, Scalar) and is_file and not self._scope.is_object(is_file[1].split(" ")[-1]):
                return constant(self._textures.of_file(written), Type.TEXTURE)
            return compile_as(Type.TEXTURE, written, self._scope, '"texture"')
        materials = [each.material for each in self._stretches] or [Material()]
        return self._by_part([(self._number(material, role),) for material in materials], Type.TEXTURE)

    def _by_part(self, rows: Sequence[tuple[float, ...]], type: Type) -> Expr:
        if len(set(rows)) == 1:
            return constant(list(map(float, rows[0])), type)
        self._differ = True
        return Const(type, np.tile(np.array(rows, float), (self._drawn.copies, 1)))

    def _number(self, material: Material, role: str) -> int:
        own = material.maps.get(role)
        number = self._textures.of_map(own, f"{material.name} {role}".strip(), self._drawn.place) if own else None
        glows_evenly = role == "emissive" and any(material.finish.emissive)
        return self._textures.plain(_WHITE if glows_evenly else ROLES[role]) if number is None else number
