"""Operators, swizzles and selection, with GLSL's rules for which types go together."""

from collections.abc import Callable
from functools import reduce

import numpy as np

from runner.expr import matrices
from runner.expr.graph import (
    IDENTITY,
    MATRICES,
    OF_WIDTH,
    SCALARS,
    VECTORS,
    WIDTHS,
    Array,
    Call,
    Const,
    Expr,
    Group,
    Type,
    call,
)

ARITHMETIC = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "%": np.mod, "**": np.power}
COMPARISONS = {
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
    "==": np.equal,
    "!=": np.not_equal,
}
_SWIZZLE_SETS = ("xyzw", "rgba", "stpq")


class Mismatch(Exception):
    """Types that do not go together. Whoever catches it knows the place."""

    def __init__(self, message: str, hint: str = "") -> None:
        self.message, self.hint = message, hint


def listed(*args: Expr) -> str:
    return ", ".join(arg.type for arg in args)


def componentwise(name: str, function: Callable[..., Array], *args: Expr) -> Expr:
    """Vectors of one size, and numbers, which stand for every component."""
    vectors = {arg.type for arg in args if arg.type not in SCALARS}
    if len(vectors) > 1 or not vectors <= VECTORS.keys():
        hint = "it takes numbers, and vectors of one size; take part of a vector with .xy or .xyz"
        raise Mismatch(f'"{name}" does not take ({listed(*args)})', hint)
    return call(name, function, vectors.pop() if vectors else Type.NUMBER, *args)


def arithmetic(symbol: str, left: Expr, right: Expr) -> Expr:
    function = ARITHMETIC[symbol]
    if left.type not in MATRICES and right.type not in MATRICES:
        return componentwise(symbol, function, left, right)
    matrix, other = (left, right) if left.type in MATRICES else (right, left)
    if symbol == "*" and other.type == matrix.type:
        return product(left, right)
    if symbol == "*" and VECTORS.get(other.type) == MATRICES[matrix.type]:
        facing = matrix if matrix is left else call("transpose", matrices.transpose, matrix.type, matrix)
        return call("*", matrices.apply, other.type, facing, other)
    if symbol in ("+", "-", "*", "/") and other.type in (matrix.type, *SCALARS):
        return call(symbol, lambda a, b: function(np.atleast_3d(a), np.atleast_3d(b)), matrix.type, left, right)
    hint = "a mat4 multiplies a vec4, such as vec4(point, 1); a mat3 multiplies a vec3"
    raise Mismatch(f'"{symbol}" does not take ({listed(left, right)})', hint)


def product(*factors: Expr) -> Expr:
    needed = [factor for factor in factors if factor is not IDENTITY] or [IDENTITY]
    return reduce(_times, needed)


def _times(left: Expr, right: Expr) -> Expr:
    """A rotation is a weighted sum of three matrices, and its neighbours multiply those instead.

    They seldom change, so `projection * view * translate * rotate * scale` costs a frame one small product.
    """
    for turn, other, multiply in [(right, left, matrices.before_terms), (left, right, matrices.after_terms)]:
        if isinstance(turn, Call) and turn.name == "rotate" and (isinstance(other, Const) or other.copies == 1):
            degrees, terms = turn.args
            return call("rotate", turn.function, Type.MAT4, degrees, call("*", multiply, Type.OPAQUE, other, terms))
    return call("*", np.matmul, left.type, left, right)


def compare(symbol: str, left: Expr, right: Expr) -> Expr:
    function = COMPARISONS[symbol]
    if left.type in SCALARS and right.type in SCALARS:
        return call(symbol, lambda a, b: function(a, b) * 1.0, Type.BOOL, left, right)
    if symbol not in ("==", "!=") or left.type != right.type or isinstance(left, Group):
        raise Mismatch(f'"{symbol}" does not take ({listed(left, right)})', "compare numbers, such as v.x or length(v)")

    def whole_values(a: Array, b: Array) -> Array:
        differs = (a != b).reshape(max(len(a), len(b)), -1).any(axis=1, keepdims=True)
        return np.where(differs == (symbol == "!="), 1.0, 0.0)

    return call(symbol, whole_values, Type.BOOL, left, right)


def truth(value: Expr) -> Expr:
    if value.type not in SCALARS:
        raise Mismatch(f"expected a condition, not a {value.type}", "compare something, as in v.x > 0")
    return value if value.type == Type.BOOL else call("bool", lambda a: (a != 0) * 1.0, Type.BOOL, value)


def both(left: Expr, right: Expr) -> Expr:
    return call("and", np.minimum, Type.BOOL, truth(left), truth(right))


def either(left: Expr, right: Expr) -> Expr:
    return call("or", np.maximum, Type.BOOL, truth(left), truth(right))


def negation(value: Expr) -> Expr:
    return call("not", lambda a: 1 - a, Type.BOOL, truth(value))


def _pick_rows(index: Array, *options: Array) -> Array:
    rows = max(len(index), *map(len, options))
    chosen = np.clip(np.nan_to_num(index[:, 0]), 0, len(options) - 1).astype(int)
    stacked = np.stack([np.broadcast_to(option, (rows, *option.shape[1:])) for option in options])
    picked: Array = stacked[chosen, np.arange(rows)]
    return picked


def choose(index: Expr, *options: Expr) -> Expr:
    """The index is floored and clamped."""
    types = {option.type for option in options}
    if index.type not in SCALARS:
        raise Mismatch(f"an index is a number, not a {index.type}")
    if len(types) > 1 and not types <= set(SCALARS):
        hint = "give each the same type; vec4(red, 1) makes a vec4 of a colour"
        raise Mismatch(f"the alternatives differ in type ({listed(*options)})", hint)
    if any(isinstance(option, Group) for option in options):
        raise Mismatch("cannot choose between lists or mappings", "choose for each of their items")
    return call("choose", _pick_rows, types.pop() if len(types) == 1 else Type.NUMBER, index, *options)


def swizzle(vector: Expr, letters: str) -> Expr:
    if vector.type not in VECTORS:
        raise Mismatch(f'a {vector.type} has no ".{letters}"', "only vectors have components, such as .x or .rgb")
    allowed = [names[: VECTORS[vector.type]] for names in _SWIZZLE_SETS]
    names = next((names for names in allowed if set(letters) <= set(names)), None)
    if names is None or len(letters) > 4:
        raise Mismatch(f'a {vector.type} has no ".{letters}"', f"use up to four of {allowed[0]}, or of {allowed[1]}")
    columns = [names.index(letter) for letter in letters]
    return call(f".{letters}", lambda rows: rows[:, columns], OF_WIDTH[len(letters)], vector)


def subscript(value: Expr, index: Expr) -> Expr:
    """A vector's component, a matrix's column or a list's item."""
    if value.type == Type.LIST:
        items = [as_value(item) for item in value.args]
    elif value.type in VECTORS:
        items = [swizzle(value, letter) for letter in "xyzw"[: VECTORS[value.type]]]
    elif value.type in MATRICES:
        items = [_column(value, number) for number in range(MATRICES[value.type])]
    else:
        raise Mismatch(f"a {value.type} cannot be indexed")
    if not items or (isinstance(index, Const) and not ((index.value >= 0) & (index.value < len(items))).all()):
        raise Mismatch(f"this index is outside 0..{len(items) - 1}")
    return choose(index, *items)


def _column(matrix: Expr, number: int) -> Expr:
    return call(f"[{number}]", lambda rows: rows[:, :, number], OF_WIDTH[MATRICES[matrix.type]], matrix)


def join(*parts: Array) -> Array:
    """Put numbers and vectors side by side."""
    joined = np.empty((max(map(len, parts)), sum(part.shape[1] for part in parts)))
    start = 0
    for part in parts:
        joined[:, start : start + part.shape[1]] = part
        start += part.shape[1]
    return joined


def vector_of(*parts: Expr) -> Expr:
    return call("vec", join, OF_WIDTH.get(sum(WIDTHS[part.type] for part in parts), Type.OPAQUE), *parts)


def matrix_of(side: int, *parts: Expr) -> Expr:
    """Column by column, as in GLSL."""
    return call(
        "mat", lambda *rows: matrices.transpose(join(*rows).reshape(-1, side, side)), Type(f"mat{side}"), *parts
    )


def as_value(value: Expr) -> Expr:
    """A list of numbers as the vector or matrix that has as many; anything else as it is."""
    if value.type != Type.LIST or any(item.type not in SCALARS for item in value.args):
        return value
    if len(value.args) in (9, 16):
        return matrix_of(round(len(value.args) ** 0.5), *value.args)
    return vector_of(*value.args) if len(value.args) in VECTORS.values() else value
