"""Writes lines of JavaScript."""

import itertools
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from runner.compile.expr.build import constant, gather
from runner.compile.listing.helpers import HELPERS
from runner.program.graph import Array, Const, Expr
from runner.program.listing import CONSTANTS, Hole, Line
from runner.program.picture import Draw

Piece = str | Hole | Expr
_MOST_INLINE = 48  # An array with more numbers than this is not spelled out.
_RESERVED = {
    *HELPERS, "gl", "data", "i", "draw", "new", "class", "default", "in", "this", "var", "let", "const", "if", "for",
    "do", "case", "switch",
}  # fmt: skip


class Table(NamedTuple):
    """A row of a live value for each of that many copies."""

    value: Expr
    copies: int


class LivePart(NamedTuple):
    """For each copy of a draw, a part of its vertices as they are at each moment."""

    draw: Draw
    has_faces: bool
    part: Literal["attribute", "indices", "first", "length"]
    which: str | int = 0  # It is the attribute's name, or the draw call's number.


Datum = str | bool | Array | Table | LivePart


class Listing(NamedTuple):
    lines: tuple[Line, ...]
    data: dict[str, Datum]  # The script reads these from `data`, as they are too long to spell out.


class Numbers(NamedTuple):
    """What the numbers in one of GLSL's types are called."""

    array: str
    kind: str  # It is GL's constant, such as FLOAT.
    suffix: str  # It ends the name of a function such as gl.uniform3f.


def numbers_in(type: str) -> Numbers:
    if type.startswith("u"):
        return Numbers("Uint32Array", "UNSIGNED_INT", "ui")
    return Numbers("Int32Array", "INT", "i") if type.startswith(("i", "b")) else Numbers("Float32Array", "FLOAT", "f")


def condition(value: Expr) -> Hole:
    return Hole(value, {"0": "false", "1": "true"})


def named_constant(value: Expr, known: dict[str, list[int]]) -> Hole:
    """A hole that shows the value as the name of one of the GL constants in `known`."""
    numbers = [int(value.value.item())] if isinstance(value, Const) else [each[-1] for each in known.values()]
    return Hole(value, {str(each): f"gl.{CONSTANTS[each]}" for each in numbers if each in CONSTANTS})


class Pen:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.data: dict[str, Datum] = {}
        self._taken, self._indent = set(_RESERVED), ""

    def beside(self) -> "Pen":
        """A pen for another part of the same script: it has lines of its own, and shares the names and the data."""
        other = Pen()
        other.data, other._taken = self.data, self._taken
        return other

    def write(self, *pieces: Piece, remark: str = "", shown: Expr | None = None) -> None:
        if not isinstance(shown, Const) or shown.value.any():
            holes = (Hole(each, {}) if isinstance(each, Expr) else each for each in pieces)
            self.lines.append(Line((self._indent, *holes), remark, None if isinstance(shown, Const) else shown))

    def remark(self, *remarks: str) -> None:
        for each in remarks:
            self.write(remark=each)

    @contextmanager
    def block(self, *opening: Piece, remark: str = "", closing: str = "}") -> Iterator[None]:
        self.write(*opening, remark=remark)
        self._indent += "  "
        yield
        self._indent = self._indent[:-2]
        self.write(closing)

    def name(self, *words: str) -> str:
        """A name that the script has not used yet, made of these words in camel case."""
        first, *rest = re.findall(r"[^\W_]+", " ".join(words)) or ["it"]
        stem = "_" * first[0].isdigit() + first + "".join(each[0].upper() + each[1:] for each in rest)
        names = itertools.chain([stem], (f"{stem}{number}" for number in itertools.count(2)))
        self._taken.add(name := next(each for each in names if each not in self._taken))
        return name

    def given(self, what: Datum, *words: str) -> str:
        self.data[name := self.name(*words)] = what
        return f"data.{name}"

    def array(self, numbers: Array, *words: str) -> str:
        if numbers.size > _MOST_INLINE:
            return self.given(numbers.ravel(), *words)
        return f"[{', '.join(f'{each:z.{5 if each % 1 else 12}g}' for each in numbers.ravel().tolist())}]"

    def table(self, value: Expr, copies: int, *words: str) -> str:
        """Declares a row for each copy. Of a long one, it shows the first."""

        def row(copy: int) -> Expr:
            return gather(value, constant(copy * value.copies // copies))

        name = self.name(*words)
        if copies * value.width > _MOST_INLINE:
            self.data[name] = Table(value, copies)
            self.write(f"const {name} = data.{name};  // [[", row(0), "], ...]")
        else:
            rows = [piece for copy in range(copies) for piece in ("], [", row(copy))]
            self.write(f"const {name} = [[", *rows[1:], "]];")
        return name
