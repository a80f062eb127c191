"""Fits a lesson's uniform values to the types that the driver says a program has."""

import itertools
import re
from collections.abc import Iterator

from runner.compile.drawing.draws import DrawPlan, Uniform
from runner.compile.expr.build import ONE, constant, join
from runner.compile.expr.lists import Group, item_of, length_of
from runner.compile.expr.live import describe
from runner.compile.expr.operators import as_value
from runner.compile.expr.parser import formula
from runner.program.graph import OF_WIDTH, SAMPLERS, SCALARS, Expr, Type
from runner.program.picture import Binding
from runner.program.shading import Interface
from runner.source.diagnostic import LessonError, Report, fault
from runner.source.hints import did_you_mean
from runner.source.messages import Message, series
from runner.source.place import Place

_SAMPLED = {sampler: type for type, sampler in SAMPLERS.items()}
_MOST_SPARES = 256  # One uniform may have this many spare paths.
_HINTS = {
    "bool": Message("write true, false or a comparison, such as x > 0"),
    "vec2": Message("write [x, y]; take part of a longer vector with .xy"),
    "vec3": Message("write [x, y, z]; take part of a vec4 with .xyz"),
    "vec4": Message('write [x, y, z, w], or a colour: [r, g, b], "#rrggbb" or a name'),
    "mat2": Message("write a flat list of 4 numbers, column by column"),
    "mat3": Message("write mat3(...), normal_matrix, or a flat list of 9 numbers"),
    "mat4": Message("write a matrix such as mvp, or a flat list of 16 numbers"),
    "sampler2D": Message('give the name of an image or a target under "textures"'),
    "samplerCube": Message('give the name of a "cube" under "textures"'),
    "sampler3D": Message('give the name of a texture that has layers, by "slices" or a "size" of three numbers'),
    "sampler2DArray": Message("give the name of a texture that has layers and type: array"),
    "sampler2DShadow": Message("give the name of a texture with format: depth and compare: less-equal"),
    "samplerCubeShadow": Message("give the name of a texture with type: cube, format: depth and compare: less-equal"),
}


def fit_uniforms(draw: DrawPlan, interface: Interface, report: Report) -> Iterator[Binding]:
    """An initialiser's value is sent like any other, since another object may set that uniform of the same program."""
    types = interface.uniforms
    for path, type in types.items():
        with report:
            if not _accepted(type):
                message = Message('a lesson cannot set "{path}", which is a {type}', path=path, type=type)
                raise fault("uniform", _declaration(path, draw), message)
            if path in interface.initial and re.split(r"\W", path)[0] not in draw.uniforms:
                yield Binding(path, type, constant(interface.initial[path], _accepted(type)[0]), draw.place)
            else:
                yield _fitted(_follow(path, draw, types, report), path, type, draw)


def spare_uniforms(draw: DrawPlan) -> Iterator[Binding]:
    """All that the lesson gives, with no type, under every path that a shader could know it by."""

    def flattened(path: str, value: Expr, place: Place) -> Iterator[Binding]:
        if (whole := as_value(value)).type not in (Type.LIST, Type.MAPPING):
            yield Binding(path, "", whole, place)
        for number in range(length_of(value)) if value.type in (Type.LIST, Type.MAPPING) else ():
            step = f".{value.names[number]}" if isinstance(value, Group) and value.names else f"[{number}]"
            yield from flattened(path + step, item_of(value, number), place)

    for name, uniform in draw.uniforms.items():
        yield from itertools.islice(flattened(name, uniform.value, uniform.place), _MOST_SPARES)


def _declaration(path: str, draw: DrawPlan) -> Place:
    name = re.split(r"\W", path)[0]
    return (draw.vertex if name in draw.vertex.words else draw.fragment).place_of(name)


def _follow(path: str, draw: DrawPlan, types: dict[str, str], report: Report) -> Uniform:
    name, *steps = re.findall(r"\[\d+\]|\.?\w+", path)
    given = name if name in draw.uniforms else _other_name(name, steps, draw)
    if given != name and steps[0] == f".{given}":
        name += steps.pop(0)
    if given not in draw.uniforms:
        if report.may_have_lost(name) or any(layer.lost("uniforms") for layer in draw.layers):
            raise LessonError
        place = _declaration(path, draw)
        message = Message('the shaders use the uniform "{name}", and nothing sets it', name=name)
        if place.source is not draw.place.source:
            message = Message(
                "{message} (see {name}, line {line})", message=message, name=place.source.path.name, line=place.line
            )
            place = draw.place
        needed = series([types[path], f'"{path}"' if steps else None])
        hint = Message('under "uniforms", write {name}: and a value for its {type}', name=name, type=needed)
        raise fault("uniform", place, message, hint)
    uniform = draw.uniforms[given]
    for step in steps:
        step_into = _item if step.startswith("[") else _member
        uniform = step_into(uniform, name, step, draw, types)
        name += step
    return uniform


def _other_name(block: str, steps: list[str], draw: DrawPlan) -> str:
    """A uniform block can also go by the name of its variable; or, if it has none, each member by its own."""
    found = re.search(rf"\buniform\s+{block}\s*\{{[^}}]*\}}\s*(\w*)", draw.vertex.code + draw.fragment.code)
    other = (found[1] or steps[0][1:]) if found and steps else block
    return other if other in draw.uniforms else block


def _item(array: Uniform, name: str, step: str, draw: DrawPlan, types: dict[str, str]) -> Uniform:
    value, number = array.value, int(step[1:-1])
    is_list = value.type == Type.LIST
    if number == 0 or not is_list or number >= length_of(value):
        used = 1 + max(int(found[1]) for path in types if (found := re.match(rf"{re.escape(name)}\[(\d+)", path)))
        # The driver leaves out an array's unused tail, so only the text can tell that a list is too long.
        declared = re.findall(
            rf"\buniform\b[^;]*\b{re.escape(name)}\s*\[\s*(\d+)\s*\]", draw.vertex.code + draw.fragment.code
        )
        length = max(map(int, declared), default=None)
        if not is_list or not used <= length_of(value) <= (length or length_of(value)):
            message = Message(
                '"{name}" is an array of {length} in the shader, and this is {found}',
                name=name,
                length=length or used,
                found=describe(value),
            )
            raise fault("uniform", array.place, message, Message("give a list with one value for each element"))
    return Uniform(item_of(value, number), value.places[number] if isinstance(value, Group) else array.place)


def _member(struct: Uniform, name: str, step: str, draw: DrawPlan, _types: dict[str, str]) -> Uniform:
    value, member = struct.value, step[1:]
    if not isinstance(value, Group) or value.type != Type.MAPPING:
        message = Message('"{name}" is a struct in the shader, and this is {found}', name=name, found=describe(value))
        raise fault("uniform", struct.place, message, Message("give a mapping with a value for each member"))
    words = draw.vertex.words | draw.fragment.words
    for given, place in zip(value.names, value.places, strict=True):
        if given not in words:
            message = Message('"{name}" has no member "{given}"', name=name, given=given)
            raise fault("uniform", place, message, did_you_mean(given, words, Message("remove it")))
    if member not in value.names:
        message = Message('the shaders use "{name}{step}", and nothing sets it', name=name, step=step)
        raise fault("uniform", struct.place, message, Message("add {member}: to this", member=member))
    number = value.names.index(member)
    return Uniform(value.args[number], value.places[number])


def _fitted(uniform: Uniform, path: str, type: str, draw: DrawPlan) -> Binding:
    given, value = uniform.value, as_value(uniform.value)
    if (type, value.type) == ("vec4", Type.VEC3):
        value = join(value, ONE)
    if type == "mat3" and value is draw.builtins.get("normal_matrix"):
        value = formula("mat3(value)", value=value)
    if value.type not in _accepted(type) or (type.startswith("bvec") and not _is_list_of_bools(given)):
        hint = (
            Message("give a list of bools")
            if type.startswith("bvec")
            else _HINTS.get(re.sub("^[iu]sampler", "sampler", type))
        )
        message = Message(
            '"{path}" is {wanted} in the shader, and this is {found}',
            path=path,
            wanted=Message("an {type}", type=type) if type[0] == "i" else Message("a {type}", type=type),
            found=describe(given),
        )
        raise fault("uniform", uniform.place, message, hint)
    return Binding(path, type, value, uniform.place)


def _accepted(type: str) -> tuple[Type, ...]:
    if type in ("float", "int", "uint"):
        return SCALARS
    if re.fullmatch("[biu]?vec[234]", type):
        return (OF_WIDTH[int(type[-1])],)
    type = type[type.find("sampler") :] if "sampler" in type else type  # Its numbers are checked with the texture's.
    named = {"bool": Type.BOOL, "mat2": Type.VEC4, "mat3": Type.MAT3, "mat4": Type.MAT4, **_SAMPLED}
    return (named[type],) if type in named else ()


def _is_list_of_bools(value: Expr) -> bool:
    return isinstance(value, Group) and value.type == Type.LIST and all(item.type == Type.BOOL for item in value.args)
