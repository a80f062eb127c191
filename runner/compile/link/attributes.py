"""Which of a geometry's attributes each of a shader's takes."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from runner.assets.geometry.mesh import Mesh, plain_name, singular
from runner.assets.geometry.tangents import with_bitangents, with_tangents
from runner.compile.drawing.draws import DrawPlan
from runner.compile.glsl.pairs import FACE_ATTRIBUTE
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.scene import Influence
from runner.program.vertices import CORNER, FACE, OTHER_END, SKIN, LiveRows
from runner.source.diagnostic import Report, fault
from runner.source.hints import choices
from runner.source.messages import Message, any_of, lines

DEFAULT_ATTRIBUTES = {
    "a_normal": (0, 0, 1, 1),
    "a_uv": (0, 0, 0, 1),
    "a_color": (1, 1, 1, 1),
    "a_tangent": (1, 0, 0, 1),
}
_SURFACE = ("position", "normal", "uv", "tangent")  # Tangents and bitangents are worked out from these, once.
_MATRIX_WIDTHS = {"mat2": 4, "mat3": 9, "mat4": 16}


def mesh_for(drawn: SceneObject, influence: Influence, wanted: Iterable[str]) -> Mesh:
    """Gives the object's mesh, with the attributes added that only an interaction or a shader asks for."""
    mesh = drawn.mesh
    assert mesh
    if influence.positions:
        name = next(iter(mesh.attributes), "position")
        rows = LiveRows(influence.positions, 0, None, drawn.place)
        return replace(mesh, attributes={name: np.zeros((0, 3), np.float32)}, live={name: rows})
    lacking = {singular(name) for name in wanted if not mesh.matching(name)}
    moving = () if drawn.pose else (*mesh.live, *mesh.captured)  # Morphed attributes keep their rows at rest.
    if lacking & {"tangent", "bitangent"} and not any(singular(name) in _SURFACE for name in moving):
        mesh = with_tangents(mesh)
        return with_bitangents(mesh) if "bitangent" in lacking else mesh
    return mesh


def match_attributes(
    draw: DrawPlan, mesh: Mesh, types: Iterable[tuple[str, str]]
) -> dict[str, str | tuple[float, ...]]:
    """Gives each attribute's source. The one that picks read is included, whether or not these shaders have it."""
    report, sources = Report(), dict[str, str | tuple[float, ...]]()
    for name, type in [*types, (FACE_ATTRIBUTE, "float")]:
        with report:
            if type.startswith("type"):
                message = Message('"{name}" is of a {type}', name=name, type=type)
                raise fault("attribute", draw.vertex.place_of(name), message, Message("give each column its own"))
            if name in (OTHER_END, CORNER, *SKIN.values()):
                sources[name] = name
            elif draw.vertex.is_default and name in DEFAULT_ATTRIBUTES and not mesh.matching(name):
                sources[name] = DEFAULT_ATTRIBUTES[name]
            elif mesh.attributes or mesh.vertex_count:
                sources[name] = _source(name.removeprefix("lesson_"), type, mesh, draw)
    report.stop_if_failed()
    return sources


def _source(name: str, type: str, mesh: Mesh, draw: DrawPlan) -> str:
    place = draw.object.place
    matches = mesh.matching(name)
    wanted = plain_name(name)
    known = mesh.attributes | mesh.per_instance
    if len(matches) > 1:
        either = any_of(f'"{match}"' for match in matches)
        message = Message('the shader\'s "{name}" could be {either}', name=name, either=either)
        raise fault("attribute", place, message, Message('rename the one that it means to "{name}"', name=name))
    if not matches and wanted != "face":
        hint = Message(
            'add "{wanted}" under "attributes"; to give it another\'s data, write {name}: and that one\'s name',
            wanted=wanted,
            name=name,
        )
        message = Message(
            'the vertex shader needs the attribute "{name}", and this geometry has no "{wanted}"',
            name=name,
            wanted=wanted,
        )
        raise fault("attribute", place, message, lines(hint, choices(wanted, known, Message("it has"))))
    if not matches:
        return FACE
    width = known[matches[0]].shape[1]
    if width != _MATRIX_WIDTHS.get(type, min(width, 4)):
        message = Message(
            '"{name}" is a {type} in the shader, and a row of "{source}" has {width} numbers',
            name=name,
            type=type,
            source=matches[0],
            width=width,
        )
        hint = Message("a matrix attribute takes a whole matrix, such as translate(index, 0, 0)")
        raise fault("attribute", place, message, hint)
    return matches[0]
