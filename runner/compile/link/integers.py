"""Whole numbers and floats must not meet by mistake: GL would read the bits of one as the other."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from runner.assets.geometry.mesh import Mesh
from runner.compile.drawing.draws import DrawPlan
from runner.compile.drawing.passes import PassPlan
from runner.compile.glsl.outline import Declared, outline_of
from runner.compile.glsl.shaders import Shader
from runner.compile.glsl.tokens import tokens_of
from runner.program.graph import textures_in
from runner.program.picture import Binding, Texture
from runner.program.shading import prefix_of
from runner.source import limits
from runner.source.diagnostic import Report, fault
from runner.source.messages import Message

_FORMATS = {"": "rgba8", "i": "rgba32i", "u": "rgba32ui"}


def check_samplers(bindings: Iterable[Binding], textures: Sequence[Texture]) -> None:
    for path, type, value, place in (each for each in bindings if "sampler" in each.type):
        for texture in (textures[number] for number in sorted(textures_in(value))):
            if texture.prefix != prefix_of(type):
                message = Message(
                    '"{path}" is of type {type}, which cannot read the {format} of "{name}"',
                    path=path,
                    type=type,
                    format=texture.format,
                    name=texture.name,
                )
                raise fault("uniform", place, message, _cure(texture.prefix + type.lstrip("iu"), type))


@lru_cache(maxsize=8)  # Each face and level of a cube is a pass, and asks again.
def _outputs_of(shader: Shader) -> list[Declared]:
    return outline_of(tokens_of(shader.expansion.code)).globals_with("out") if "out" in shader.used else []


def check_outputs(shader: Shader, planned: PassPlan, textures: Sequence[Texture]) -> None:
    target = planned.empty.target
    wanted = [textures[number].prefix for number in target.colours] if target.textures else [""]
    declared = _outputs_of(shader)
    for location, prefix in enumerate(wanted):
        own = max((it for it in declared if it.location <= location), key=lambda it: it.location, default=None)
        if prefix_of(type := own.type if own else "vec4") != prefix:
            message = Message(
                'an output of type {type} cannot be stored in "{name}"',
                type=type,
                name=textures[target.colours[location]].name if target.colours else "screen",
            )
            place = shader.place_of(own.name.text) if own else planned.spec.at("target")
            raise fault("pass", place, message, _cure(f"{prefix}vec4", type))


def _cure(wanted: str, given: str) -> Message:
    format = _FORMATS[prefix_of(given)]
    return Message("declare it as {type}, or use a texture with format: {format}", type=wanted, format=format)


def check_attribute(name: str, type: str, source: str, mesh: Mesh, draw: DrawPlan, report: Report) -> None:
    """The rows are kept as 32-bit floats until they are uploaded."""
    if not (prefix := prefix_of(type)) or (rows := (mesh.attributes | mesh.per_instance).get(source)) is None:
        return
    lowest = 0 if prefix == "u" else -limits.WHOLE_ATTRIBUTE
    if (wrong := rows[(rows % 1 != 0) | (rows < lowest) | (rows > limits.WHOLE_ATTRIBUTE)]).size:
        geometry = draw.object.spec.geometry
        written = (each.place for each in (geometry.attributes if geometry else ()) if each.text == source)
        message = Message(
            '"{path}" is of type {type} in the shader, and {wrong:g} does not fit that',
            path=name,
            type=type,
            wrong=float(wrong[0]),
        )
        hint = Message("give whole numbers from {low:,} to {high:,}", low=lowest, high=limits.WHOLE_ATTRIBUTE)
        report.warn("rounded-attribute", next(written, draw.object.place), message, hint)


def check_captured(name: str, type: str, source: str, draw: DrawPlan, passes: Iterable[PassPlan]) -> None:
    storing = (own for planned in passes if (own := planned.draws.get(draw.object)))
    for stored in (each.type for own in storing for each in own.feedback if each.attribute == source):
        if prefix_of(stored) != prefix_of(type):
            message = Message(
                '"{name}" is read as {type}, and "feedback" stores it as {stored}', name=name, type=type, stored=stored
            )
            raise fault("attribute", draw.vertex.place_of(name), message, Message("give both the same type"))
