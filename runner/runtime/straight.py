"""Turns a graph of single rows into straight-line Python over floats, where numpy's cost for each call would rule.

The source is made only of this file's templates and of numbered names. A lesson's numbers are passed to it as data.
"""

import math
from collections.abc import Callable
from functools import lru_cache, reduce
from typing import Any

import numpy as np

from runner.program.graph import Call, Const, Expr, walk
from runner.runtime.kernels import Kernel

Term = str | float  # a local variable's name, or a number known beforehand
Terms = list[Term]

_TEMPLATES = {
    "add": "{} + {}", "subtract": "{} - {}", "multiply": "{} * {}", "divide": "{} / {}", "mod": "{} % {}",
    "pow": "pow({}, {})", "abs": "abs({})", "floor": "float(floor({}))", "atan": "atan2({}, {})",
    "min": "{0} if {0} < {1} or {0} != {0} else {1}", "max": "{0} if {0} > {1} or {0} != {0} else {1}",
    "less": "1.0 if {} < {} else 0.0", "less_equal": "1.0 if {} <= {} else 0.0", "equal": "1.0 if {} == {} else 0.0",
    "sign": "1.0 if {0} > 0.0 else -1.0 if {0} < 0.0 else abs({0})",
    **{name: name + "({})" for name in ("sqrt", "exp", "log", "sin", "cos", "tan", "asin", "acos")},
}  # fmt: skip
_NAMES = {**vars(math), "array": np.array, "__builtins__": {"abs": abs, "float": float}}


class _Writer:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.numbers: list[float] = []

    def name(self, term: Term) -> str:
        if isinstance(term, str):
            return term
        self.numbers.append(term)
        return f"k{len(self.numbers) - 1}"

    def line(self, template: str, *terms: Term) -> str:
        self.lines.append(f"t{len(self.lines)} = {template.format(*map(self.name, terms))}")
        return f"t{len(self.lines) - 1}"

    def times(self, a: Term, b: Term) -> Term:
        """Most of a transform's numbers are 0 or 1, and cost nothing."""
        if isinstance(a, float) and isinstance(b, float):
            return a * b
        return 0.0 if 0 in (a, b) else b if a == 1 else a if b == 1 else self.line("{} * {}", a, b)

    def plus(self, a: Term, b: Term) -> Term:
        if isinstance(a, float) and isinstance(b, float):
            return a + b
        return b if a == 0 else a if b == 0 else self.line("{} + {}", a, b)

    def sum_of_products(self, left: Terms, right: Terms) -> Term:
        return reduce(self.plus, map(self.times, left, right))


def _product(writer: _Writer, _call: Call, left: Terms, right: Terms) -> Terms:
    side = math.isqrt(len(left))
    columns = [right[start : start + side] for start in range(0, len(right), side)]
    return [writer.sum_of_products(left[row::side], column) for column in columns for row in range(side)]


def _rotate(writer: _Writer, _call: Call, degrees: Terms, axis: Terms) -> Terms:
    squared = writer.sum_of_products(axis, axis)
    scale = squared**-0.5 if isinstance(squared, float) and squared else writer.line("1.0 / sqrt({})", squared)
    unit, radians = [writer.times(each, scale) for each in axis], writer.line("radians({})", *degrees)
    weights: Terms = [writer.line("cos({})", radians), writer.line("sin({})", radians), 1.0]

    def cell(row: int, column: int) -> Term:
        along = writer.times(unit[row], unit[column])
        across = writer.times(unit[-(row + column) % 3], [0.0, 1.0, -1.0][(row - column) % 3])
        rest = writer.plus(float(row == column), writer.times(along, -1.0))
        return writer.sum_of_products(weights, [rest, across, along])

    return [
        cell(row, column) if max(row, column) < 3 else float(row == column) for column in range(4) for row in range(4)
    ]


def _choose(writer: _Writer, _call: Call, index: Terms, *options: Terms) -> Terms:
    tests = "".join(f"{{{number + 1}}} if {{0}} >= {number} else " for number in range(len(options) - 1, 0, -1))
    return [writer.line(tests + "{1}", *index, *each) for each in zip(*options, strict=True)]


def _identity_with(positions: range, by: Terms) -> Terms:
    return [by[positions.index(at)] if at in positions else float(at % 5 == 0) for at in range(16)]


_STRUCTURAL: dict[str, Callable[..., Terms]] = {
    "join": lambda _writer, _call, *parts: [term for part in parts for term in part],
    "take": lambda _writer, call, terms: [terms[column] for column in call.columns],
    "dot": lambda writer, _call, a, b: [
        writer.line(" + ".join(["{} * {}"] * len(a)), *sum(zip(a, b, strict=True), ()))
    ],
    "translate": lambda _writer, _call, by: _identity_with(range(12, 15), by),
    "scale": lambda _writer, _call, by: _identity_with(range(0, 11, 5), by),
    "choose": _choose,
    "product": _product,
    "rotate": _rotate,
}


def can_straighten(expr: Expr) -> bool:
    is_known = isinstance(expr, Call) and (expr.operation in _TEMPLATES or expr.operation in _STRUCTURAL)
    return is_known and len(expr.args) <= 16 and all(each.copies == 1 and each.width for each in (expr, *expr.args))


def straightened(root: Call, inner: set[Expr]) -> tuple[Kernel, tuple[Expr, ...]]:
    """One kernel for the root and the `inner` calls under it, and its arguments.

    Where numpy would give infinity or no number, it may raise ArithmeticError or ValueError.
    """
    writer, outer = _Writer(), {arg: None for expr in inner for arg in expr.args if arg not in inner}
    terms: dict[Expr, Terms] = {expr: expr.value[0].tolist() for expr in outer if isinstance(expr, Const)}
    inputs = tuple(
        {arg: None for expr in walk(root, known=outer) for arg in expr.args if arg in outer and arg not in terms}
    )
    for number, expr in enumerate(inputs):
        terms[expr] = [f"a{number}_{column}" for column in range(expr.width)]
        writer.lines.append(f"[[{', '.join(map(str, terms[expr]))}]] = a{number}.tolist()")
    for call in walk(root, known=outer):
        assert isinstance(call, Call)
        args = [terms[arg] for arg in call.args]
        if call.operation in _STRUCTURAL:
            terms[call] = _STRUCTURAL[call.operation](writer, call, *args)
        else:
            columns = ([arg[column % len(arg)] for arg in args] for column in range(call.width))
            terms[call] = [writer.line(_TEMPLATES[call.operation], *each) for each in columns]
    writer.lines.append(f"return array(({', '.join(map(writer.name, terms[root]))},), ndmin=2)")
    return _maker(len(writer.numbers), len(inputs), tuple(writer.lines))(*writer.numbers), inputs


@lru_cache(maxsize=256)
def _maker(numbers: int, inputs: int, lines: tuple[str, ...]) -> Callable[..., Kernel]:
    """Objects that differ only in their numbers share it."""
    known, given = (
        ", ".join(f"{letter}{at}" for at in range(count)) for letter, count in [("k", numbers), ("a", inputs)]
    )
    made: dict[str, Any] = dict(_NAMES)
    exec("\n  ".join([f"def make({known}):\n def kernel({given}):", *lines]) + "\n return kernel", made)
    maker: Callable[..., Kernel] = made["make"]
    return maker
