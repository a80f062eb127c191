"""Typed expressions, as a graph.

A value is a table of doubles: a row for each copy of an object, and `width` numbers in a row. Matrices go column by
column, as GL takes them. A value that all copies share has one row, which stands for every copy.
"""

from collections.abc import Container, Iterator
from enum import StrEnum
from typing import Any, TypeAlias

from numpy.typing import NDArray

from runner.source.messages import Message

Array: TypeAlias = NDArray[Any]


class Type(StrEnum):
    BOOL = "bool"
    NUMBER = "number"
    VEC2 = "vec2"
    VEC3 = "vec3"
    VEC4 = "vec4"
    MAT3 = "mat3"
    MAT4 = "mat4"
    TEXTURE = "texture"  # A texture's value is its position in the program's list.
    CUBE_MAP = "cube map"
    VOLUME = "3D texture"
    TEXTURE_ARRAY = "texture array"
    SHADOW_MAP = "depth texture with a comparison"
    SHADOW_CUBE = "depth cube with a comparison"
    ROW = "row"  # It is a row of numbers that is none of the above.
    # Only the compiler has these, and no program does.
    KEYWORD = "keyword"
    LIST = "list"
    MAPPING = "mapping"

    @property
    def noun(self) -> str:
        """What a message calls it. The names that GLSL has too, such as vec3, are the same in every language."""
        return _NOUNS.get(self, self.value)


_NOUNS = {
    Type.NUMBER: Message("number"),
    Type.TEXTURE: Message("texture"),
    Type.CUBE_MAP: Message("cube map"),
    Type.VOLUME: Message("3D texture"),
    Type.TEXTURE_ARRAY: Message("texture array"),
    Type.SHADOW_MAP: Message("depth texture with a comparison"),
    Type.SHADOW_CUBE: Message("depth cube with a comparison"),
    Type.ROW: Message("row"),
    Type.KEYWORD: Message("keyword"),
    Type.LIST: Message("list"),
    Type.MAPPING: Message("mapping"),
}


SCALARS = (Type.NUMBER, Type.BOOL)
VECTORS = {Type.VEC2: 2, Type.VEC3: 3, Type.VEC4: 4}
MATRICES = {Type.MAT3: 3, Type.MAT4: 4}
SAMPLERS = {
    Type.TEXTURE: "sampler2D",
    Type.CUBE_MAP: "samplerCube",
    Type.VOLUME: "sampler3D",
    Type.TEXTURE_ARRAY: "sampler2DArray",
    Type.SHADOW_MAP: "sampler2DShadow",
    Type.SHADOW_CUBE: "samplerCubeShadow",
}
WIDTHS = {Type.NUMBER: 1, Type.BOOL: 1, **VECTORS}
STORABLE = {**WIDTHS, Type.MAT3: 9, Type.MAT4: 16}
OF_WIDTH = {width: type for type, width in STORABLE.items() if type != Type.BOOL}


class Expr:
    """A node of the graph. A `width` of 0 stands for a row that can grow."""

    __slots__ = ("args", "copies", "depth", "type", "width")

    def __init__(self, type: Type, width: int, copies: int = 1, args: tuple["Expr", ...] = ()) -> None:
        self.type, self.width, self.copies, self.args = type, width, copies, args
        self.depth: int = 1 + max([arg.depth for arg in args]) if args else 1


class Const(Expr):
    __slots__ = ("value",)

    def __init__(self, type: Type, value: Array) -> None:
        super().__init__(type, value.shape[1], len(value))
        self.value = value


class Variable(Expr):
    """A stored value, which is zero at first. Its `key` is unique, and stays when the lesson is loaded again."""

    __slots__ = ("key", "name")

    def __init__(self, name: str, type: Type, copies: int = 1, owner: str = "") -> None:
        super().__init__(type, STORABLE.get(type, 0), copies)
        self.name, self.key = name, f"{owner}.{name}" if owner else name


class Call(Expr):
    """A use of one of the operations in `operations.py`. Only `take` has `columns`."""

    __slots__ = ("columns", "operation")

    def __init__(
        self, operation: str, type: Type, width: int, copies: int, args: tuple[Expr, ...], columns: tuple[int, ...] = ()
    ) -> None:
        super().__init__(type, width, copies, args)
        self.operation, self.columns = operation, columns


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
            pending.append((expr, True))
            pending += [(arg, False) for arg in expr.args]


def textures_in(*roots: Expr) -> set[int]:
    """The positions of all the textures that these could give."""
    constants = (expr for expr in walk(*roots) if isinstance(expr, Const) and expr.type in SAMPLERS)
    return {int(number) for expr in constants for number in expr.value[:, 0]}


def variables_in(*roots: Expr) -> set[Variable]:
    return {expr for expr in walk(*roots) if isinstance(expr, Variable)}
