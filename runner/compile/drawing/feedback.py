"""A pass's `feedback`, which stores a vertex shader's outputs in the attributes that it has read."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from runner.assets.geometry.mesh import Mesh
from runner.compile.glsl.outline import outline_of
from runner.compile.glsl.shaders import Shader
from runner.compile.glsl.tokens import tokens_of
from runner.compile.scene.objects import SceneObject
from runner.program.picture import Captured
from runner.source.diagnostic import fault
from runner.source.hints import choices
from runner.source.messages import Message, lines
from runner.source.nodes import Scalar
from runner.spec.passes import Pass

_TYPES = {"float": "vec", "int": "ivec", "uint": "uvec"}


def with_own_rows(drawn: SceneObject, spec: Pass, is_placed_by_hand: bool) -> Mesh:
    """A player keeps one buffer for each array, so the arrays that change must be this object's alone."""
    mesh = drawn.mesh
    assert mesh
    if drawn.copies > 1:
        message = Message("the copies of {title} share their vertices, so none can have its own", title=drawn.title)
        raise fault("pass", spec.at("feedback"), message, Message('use "instances" in place of "repeat"'))
    names = [_attribute(written, drawn) for written in spec.feedback]
    for written, name in zip(spec.feedback, names, strict=True):
        if name in mesh.live or is_placed_by_hand:
            message = Message('"{name}" follows variables, so a shader cannot store it', name=name)
            raise fault("pass", written.place, message, Message("give it fixed first values"))
        if names.count(name) > 1:
            raise fault("pass", written.place, Message('"{name}" is stored twice here', name=name))
        if (name in mesh.per_instance) != (names[0] in mesh.per_instance):
            message = Message("a pass runs for each vertex or for each instance, and cannot store both")
            raise fault("pass", written.place, message, Message("use a pass for each"))
    attributes, per_instance = (
        {name: rows.copy() if name in names else rows for name, rows in own.items()}
        for own in (mesh.attributes, mesh.per_instance)
    )
    if not mesh.matching("face") and names[0] in attributes:
        # Numbering the faces later would copy the vertices, as they first were.
        run = mesh.vertices.runs[0]
        is_listed = mesh.indices is None and "-" not in run.primitive
        faces = 1 + np.arange(mesh.vertex_count) // run.stride * is_listed
        attributes["face"] = faces.astype(np.float32)[:, None]
    return replace(mesh, attributes=attributes, per_instance=per_instance, captured=mesh.captured | set(names))


def _attribute(written: Scalar, drawn: SceneObject) -> str:
    assert drawn.mesh
    if matches := drawn.mesh.matching(written.text):
        return matches[0]
    message = Message('{title} has no attribute "{name}" to store', title=drawn.title, name=written.text)
    known = choices(written.text, drawn.mesh.attributes | drawn.mesh.per_instance, Message("it has"))
    hint = Message('give its first values under "attributes", or name this pass\'s "objects"')
    raise fault("pass", written.place, message, lines(hint, known))


def capturing(vertex: Shader, drawn: SceneObject, spec: Pass) -> tuple[Shader, tuple[Captured, ...]]:
    """The vertex shader as this pass links it, and where each of its outputs goes."""
    assert drawn.mesh
    if vertex.is_default:
        message = Message('"feedback" needs a vertex shader of your own')
        raise fault("pass", spec.at("feedback"), message, Message('give this pass one, under "shaders"'))
    declared = outline_of(tokens_of(vertex.expansion.code)).globals_with("out", "varying")
    outputs = {each.name.text: each.type + "[]" * (each.length is not None) for each in declared}
    captured = []
    for written, output in spec.feedback.items():
        if output.text not in outputs:
            message = Message('the vertex shader has no output "{name}"', name=output.text)
            raise fault("pass", output.place, message, choices(output.text, outputs, Message("it has")))
        name, type = _attribute(written, drawn), outputs[output.text]
        width = (drawn.mesh.attributes | drawn.mesh.per_instance)[name].shape[1]
        if type not in (_TYPES if width == 1 else [f"{vector}{width}" for vector in _TYPES.values()]):
            message = Message(
                '"{name}" is a {type} in the shader, and a row of "{source}" has {width} numbers',
                name=output.text,
                type=type,
                source=name,
                width=width,
            )
            raise fault("pass", output.place, message, Message("each must be a number, or a vector of the same size"))
        captured.append(Captured(name, type))
    return _linked_with(vertex, tuple(each.text for each in spec.feedback.values())), tuple(captured)


@lru_cache(maxsize=64)
def _linked_with(vertex: Shader, outputs: tuple[str, ...]) -> Shader:
    return replace(vertex, captured=outputs)
