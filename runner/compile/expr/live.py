"""Live values: a literal, an expression, or a list or mapping of those."""

import re

from runner.compile.expr.build import FALSE, TRUE, constant, join
from runner.compile.expr.lists import Group, length_of
from runner.compile.expr.operators import as_value, truth
from runner.compile.expr.parser import Names, formula, parse
from runner.program.graph import SCALARS, Const, Expr, Type
from runner.source.diagnostic import Report, fault
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node, Scalar, Sequence
from runner.source.place import Place

_HEX_COLOUR = re.compile("#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")
_HOW_TO_WRITE = {
    Type.VEC2: Message("write [x, y] or vec2(x, y); take part of a longer vector with .xy"),
    Type.VEC3: Message("write [x, y, z] or vec3(x, y, z)"),
    Type.VEC4: Message('write [x, y, z, w], or a colour: [r, g, b], "#rrggbb" or a name'),
    Type.MAT4: Message("make one with translate(x, y, z), rotate(angle, x, y, z) or scale(s)"),
    Type.TEXTURE: Message('give a 2D texture from "textures", or the name of an image file'),
    Type.BOOL: Message("write true, false or a comparison"),
}


def compile_live(node: Node, names: Names) -> Expr:
    return _compile(node, names, {})


def _compile(node: Node, names: Names, done: dict[int, Expr]) -> Expr:
    """A node that YAML aliases repeat is compiled only once."""
    if id(node) not in done:
        done[id(node)] = _compile_scalar(node, names) if isinstance(node, Scalar) else _compile_group(node, names, done)
    return done[id(node)]


def _compile_group(node: Sequence | Mapping, names: Names, done: dict[int, Expr]) -> Expr:
    children = list(node.values() if isinstance(node, Mapping) else node)
    report, items = Report(), []
    for child in children:
        with report:
            items.append(_compile(child, names, done))
    report.stop_if_failed()
    keys = tuple(node) if isinstance(node, Mapping) else None
    return Group(tuple(items), tuple(child.place for child in children), keys)


def is_expression(scalar: Scalar) -> bool:
    return scalar.number is None and scalar.flag is None and not _HEX_COLOUR.fullmatch(scalar.text)


def _compile_scalar(scalar: Scalar, names: Names) -> Expr:
    if (number := scalar.number) is not None:
        return constant(number)
    if scalar.flag is not None:
        return TRUE if scalar.flag else FALSE
    if _HEX_COLOUR.fullmatch(scalar.text):
        digits = scalar.text[1:] if len(scalar.text) > 5 else "".join(2 * digit for digit in scalar.text[1:])
        return constant([byte / 255 for byte in bytes.fromhex(digits)])
    return parse(scalar, names)


def describe(value: Expr) -> Message:
    return (
        Message("a list of {count}", count=length_of(value))
        if value.type == Type.LIST
        else Message("a {type}", type=value.type.noun)
    )


def convert(given: Expr, wanted: Type, place: Place, what: str) -> Expr:
    """Bools and numbers stand for each other, and a vec3 is a vec4 whose fourth is 1."""
    value = as_value(given)
    if value.type == wanted:
        return value
    if value.type in SCALARS and wanted in SCALARS:
        return truth(value) if wanted == Type.BOOL else formula("float(value)", value=value)
    if (value.type, wanted) == (Type.VEC3, Type.VEC4):
        return join(value, constant(1))
    message = Message("{what} must be a {wanted}, not {found}", what=what, wanted=wanted.noun, found=describe(given))
    raise fault("wrong-type", place, message, _HOW_TO_WRITE.get(wanted))


def compile_as(wanted: Type, node: Node, names: Names, what: str) -> Expr:
    return convert(compile_live(node, names), wanted, node.place, what)


def compile_colour(node: Node, names: Names, what: str) -> Expr:
    """A colour a little over 1 is a bright light, but whole numbers far over it are bytes, and are refused."""
    colour = compile_as(Type.VEC4, node, names, what)
    if isinstance(colour, Const) and colour.value.max() > 16 and (colour.value == colour.value.round()).all():
        message = Message("a colour's numbers run from 0 to 1, not to 255")
        raise fault("wrong-value", node.place, message, Message('divide by 255, or write "#rrggbb"'))
    return colour


def compile_position(node: Node, names: Names, what: str) -> Expr:
    """A vec3 from three numbers, or from two with z = 0."""
    value = as_value(compile_live(node, names))
    return join(value, constant(0)) if value.type == Type.VEC2 else convert(value, Type.VEC3, node.place, what)
