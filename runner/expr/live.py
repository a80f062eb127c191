"""Live values: a literal, an expression, or a list or mapping of those."""

import re

from runner.expr.functions import FUNCTIONS
from runner.expr.graph import FALSE, SCALARS, TRUE, Const, Expr, Group, Type, constant
from runner.expr.operators import as_value, truth, vector_of
from runner.expr.parser import Names, parse
from runner.source.diagnostic import Report, fault
from runner.source.nodes import Mapping, Node, Scalar
from runner.source.place import Place

_HEX_COLOUR = re.compile("#[0-9a-fA-F]{6}")
_HOW_TO_WRITE = {
    Type.VEC2: "write [x, y] or vec2(x, y); take part of a longer vector with .xy",
    Type.VEC3: "write [x, y, z] or vec3(x, y, z)",
    Type.VEC4: 'write [x, y, z, w], or a colour: [r, g, b], "#rrggbb" or a name',
    Type.MAT4: "make one with translate(x, y, z), rotate(angle, x, y, z) or scale(s)",
    Type.BOOL: "write true, false or a comparison",
}


def compile_live(node: Node, names: Names) -> Expr:
    if isinstance(node, Scalar):
        return _compile_scalar(node, names)
    children = list(node.values() if isinstance(node, Mapping) else node)
    report, items = Report(), []
    for child in children:
        with report:
            items.append(compile_live(child, names))
    report.stop_if_failed()
    keys = tuple(node) if isinstance(node, Mapping) else None
    return Group(tuple(items), tuple(child.place for child in children), keys)


def _compile_scalar(scalar: Scalar, names: Names) -> Expr:
    if (number := scalar.number) is not None:
        return constant(number)
    if scalar.flag is not None:
        return TRUE if scalar.flag else FALSE
    if _HEX_COLOUR.fullmatch(scalar.text):
        return constant([byte / 255 for byte in bytes.fromhex(scalar.text[1:])])
    return parse(scalar, names)


def describe(value: Expr) -> str:
    return f"a list of {len(value.args)}" if value.type == Type.LIST else f"a {value.type}"


def convert(given: Expr, wanted: Type, place: Place, what: str) -> Expr:
    """Bools and numbers stand for each other, and a vec3 is a vec4 whose fourth is 1."""
    value = as_value(given)
    if value.type == wanted:
        return value
    if value.type in SCALARS and wanted in SCALARS:
        return truth(value) if wanted == Type.BOOL else FUNCTIONS["float"](value)
    if (value.type, wanted) == (Type.VEC3, Type.VEC4):
        return vector_of(value, constant(1))
    raise fault(place, f"{what} must be a {wanted}, not {describe(given)}", _HOW_TO_WRITE.get(wanted, ""))


def compile_as(wanted: Type, node: Node, names: Names, what: str) -> Expr:
    return convert(compile_live(node, names), wanted, node.place, what)


def compile_colour(node: Node, names: Names, what: str) -> Expr:
    """A little over 1 is a bright light; whole numbers far over it are bytes."""
    colour = compile_as(Type.VEC4, node, names, what)
    if isinstance(colour, Const) and colour.value.max() > 16 and (colour.value == colour.value.round()).all():
        raise fault(node.place, "a colour's numbers run from 0 to 1, not to 255", 'divide by 255, or write "#rrggbb"')
    return colour


def compile_position(node: Node, names: Names, what: str) -> Expr:
    """Two numbers or three."""
    value = as_value(compile_live(node, names))
    return vector_of(value, constant(0)) if value.type == Type.VEC2 else convert(value, Type.VEC3, node.place, what)
