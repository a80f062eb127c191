"""Typed expressions, as a graph of plain data.

A value is a float64 array with one row for each copy of an object: (copies, n) for a vector,
(copies, 1) for a number, a bool or a texture's number, and (copies, n, n) for a matrix, laid out as
in a textbook. A value that all copies share has a single row, and broadcasts.
"""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from runner.source.place import Place

Array: TypeAlias = NDArray[Any]


class Type(StrEnum):
    BOOL = "bool"
    NUMBER = "number"
    VEC2 = "vec2"
    VEC3 = "vec3"
    VEC4 = "vec4"
    MAT3 = "mat3"
    MAT4 = "mat4"
    TEXTURE = "texture"
    CUBE_MAP = "cube map"
    KEYWORD = "keyword"
    LIST = "list"
    MAPPING = "mapping"
    OPAQUE = "opaque"  # the runner's own working values


SCALARS = (Type.NUMBER, Type.BOOL)
VECTORS = {Type.VEC2: 2, Type.VEC3: 3, Type.VEC4: 4}
MATRICES = {Type.MAT3: 3, Type.MAT4: 4}
WIDTHS = {Type.NUMBER: 1, Type.BOOL: 1, **VECTORS}
OF_WIDTH = {1: Type.NUMBER, 2: Type.VEC2, 3: Type.VEC3, 4: Type.VEC4}


class Expr:
    __slots__ = ("args", "copies", "depth", "type")

    def __init__(self, type: Type, copies: int = 1, args: tuple["Expr", ...] = ()) -> None:
        self.type, self.copies, self.args = type, copies, args
        self.depth: int = 1 + max((arg.depth for arg in args), default=0)


class Const(Expr):
    __slots__ = ("value",)

    def __init__(self, type: Type, value: Any, copies: int = 1) -> None:
        super().__init__(type, copies)
        self.value = value


class Variable(Expr):
    """`key` tells it from all others, and stays the same when the lesson is loaded again."""

    __slots__ = ("key", "name")

    def __init__(self, name: str, type: Type, copies: int = 1, owner: str = "") -> None:
        super().__init__(type, copies)
        self.name, self.key = name, f"{owner}.{name}" if owner else name


class Call(Expr):
    __slots__ = ("function", "name")

    def __init__(
        self, name: str, function: Callable[..., Any], type: Type, copies: int, args: tuple[Expr, ...]
    ) -> None:
        super().__init__(type, copies, args)
        self.name, self.function = name, function


class Group(Expr):
    """A YAML list or mapping. Only its use tells whether it is a vector, a matrix, an array or a struct."""

    __slots__ = ("names", "places")

    def __init__(self, items: tuple[Expr, ...], places: tuple[Place, ...], names: tuple[str, ...] | None) -> None:
        super().__init__(Type.LIST if names is None else Type.MAPPING, 1, items)
        self.places, self.names = places, names or ()


@dataclass(frozen=True, slots=True)
class Assignment:
    variable: Variable
    value: Expr
    place: Place


def constant(value: ArrayLike, type: Type | None = None) -> Const:
    """A number, a vector or a matrix that all copies share."""
    array = np.atleast_1d(np.asarray(value, float))
    by_shape = OF_WIDTH.get(len(array), Type.OPAQUE) if array.ndim == 1 else Type(f"mat{len(array)}")
    return Const(type or by_shape, array[None])


TRUE, FALSE = constant(1, Type.BOOL), constant(0, Type.BOOL)
IDENTITY = constant(np.eye(4))


def call(name: str, function: Callable[..., Any], type: Type, *args: Expr) -> Expr:
    """Apply a function of arrays. Constants are folded at once."""
    copies = max(arg.copies for arg in args)
    args = tuple(arg if arg.copies in (1, copies) else spread(arg, copies) for arg in args)
    constants = [arg.value for arg in args if isinstance(arg, Const)]
    if len(constants) < len(args):
        return Call(name, function, type, copies, args)
    with np.errstate(all="ignore"):
        return Const(type, function(*constants), copies)


def spread(expr: Expr, copies: int) -> Expr:
    """An ancestor's value, with a row for each copy of its descendant."""
    if expr.copies == copies:
        return expr
    repeat = partial(np.repeat, repeats=copies // expr.copies, axis=0)
    if isinstance(expr, Const):
        return Const(expr.type, repeat(expr.value), copies)
    return Call("spread", repeat, expr.type, copies, (expr,))


def walk(*roots: Expr, known: Container[Expr] = ()) -> Iterator[Expr]:
    """Each expression under the roots once, arguments first. It does not recurse, as chains can be long."""
    seen: set[Expr] = set()
    pending = [(root, False) for root in roots]
    while pending:
        expr, is_ready = pending.pop()
        if is_ready:
            yield expr
        elif expr not in seen and expr not in known:
            seen.add(expr)
            pending += [(expr, True), *((arg, False) for arg in expr.args)]


def variables_in(*roots: Expr) -> set[Variable]:
    return {expr for expr in walk(*roots) if isinstance(expr, Variable)}
