"""Writes a kernel's source, and compiles it.

The source is made only of fixed templates and of numbered names. A lesson's numbers are passed to it as data.
"""

import math
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

import numpy as np

from runner.program.graph import Array
from runner.program.kernels import Kernel

Term = str | float  # It is a local variable's name, or a number that is known beforehand.
Terms = list[Term]

_FUNCTIONS = ("sqrt", "exp", "log", "sin", "cos", "tan", "asin", "acos", "pow", "floor", "atan2")
_COMPARISONS = {"less": "{} < {}", "less_equal": "{} <= {}", "equal": "{} == {}"}
OPERATIONS = {
    "add": "{} + {}", "subtract": "{} - {}", "multiply": "{} * {}", "divide": "{} / {}", "mod": "{} % {}",
    "pow": "pow({}, {})", "abs": "abs({})", "floor": "1.0 * floor({})", "atan": "atan2({}, {})",
    "min": "{0} if {0} < {1} or {0} != {0} else {1}", "max": "{0} if {0} > {1} or {0} != {0} else {1}",
    "sign": "1.0 if {0} > 0.0 else -1.0 if {0} < 0.0 else abs({0})",
    **{name: name + "({})" for name in _FUNCTIONS[:8]}, **_COMPARISONS,
}  # fmt: skip
_ON_COLUMNS = {"min": "minimum({}, {})", "max": "maximum({}, {})", "sign": "sign({})"}


class RowWriter:
    """Writes the Python source of a kernel that computes one row."""

    def __init__(self) -> None:
        self._arguments: list[str] = []  # Each is a line that takes an argument apart.
        self._lines: dict[str, str] = {}  # It maps each expression to its name.
        self._known: list[float | Array] = []
        # A 0 or 1 has the bool that it came from, and its value when that is true.
        self._truths: dict[Term, tuple[str, float]] = {}

    def name(self, term: Term | Array) -> str:
        if isinstance(term, str):
            return term
        self._known.append(term)
        return f"k{len(self._known) - 1}"

    def known(self, rows: Array) -> Terms:
        return [self.name(each.copy()) if (each[1:] != each[0]).any() else each[0].item() for each in rows.T]

    def argument(self, copies: int, width: int) -> Terms:
        whole = f"a{len(self._arguments)}"
        names = [f"{whole}_{column}" for column in range(width)]
        self._arguments.append(f"[{', '.join(names)}] = {whole}{'.tolist()[0]' if copies == 1 else '.T'}")
        return [*names]

    def line(self, template: str, *terms: Term) -> str:
        return self._lines.setdefault(template.format(*map(self.name, terms)), f"t{len(self._lines)}")

    def times(self, a: Term, b: Term) -> Term:
        if isinstance(a, float) and isinstance(b, float):
            return a * b
        return 0.0 if 0 in (a, b) else b if a == 1 else a if b == 1 else self.line("{} * {}", a, b)

    def plus(self, a: Term, b: Term) -> Term:
        if isinstance(a, float) and isinstance(b, float):
            return a + b
        return b if a == 0 else a if b == 0 else self.line("{} + {}", a, b)

    def operate(self, operation: str, *terms: Term) -> Term:
        if operation not in _COMPARISONS:
            return self.line(OPERATIONS[operation], *terms)
        if operation == "equal" and terms[0] in self._truths and terms[1] == 0:
            truth, when_true = self._truths[terms[0]]
            when_true = 1 - when_true
        else:
            truth, when_true = self.line(OPERATIONS[operation], *terms), 1.0
        self._truths[number := self._either(truth, when_true, 1 - when_true)] = truth, when_true
        return number

    def choose(self, index: Term, first: Term, *others: Term) -> Term:
        if index in self._truths and others:
            truth, when_true = self._truths[index]
            return self._either(truth, others[0], first) if when_true else self._either(truth, first, others[0])
        for number, option in enumerate(others, 1):
            first = self._either(self.line(f"{{}} >= {number}", index), option, first)
        return first

    def _either(self, truth: str, then: Term, otherwise: Term) -> str:
        return self.line("{1} if {0} else {2}", truth, then, otherwise)

    def kernel(self, row: Terms) -> Kernel:
        return self._compiled(f"array(({', '.join(map(self.name, row))},), ndmin=2)", on_columns=False)

    def _compiled(self, result: str, on_columns: bool) -> Kernel:
        body = (*self._arguments, *reversed(list(self._needed_for(result, on_columns))), f"return {result}")
        return _maker(len(self._known), len(self._arguments), body, on_columns)(*self._known)

    def _needed_for(self, result: str, frees: bool) -> Iterator[str]:
        """The lines that the result depends on, from the last one back."""
        needed = set(re.findall(r"\bt\d+", result))
        for expression, name in reversed(self._lines.items()):
            if name in needed:
                last_used = sorted(set(re.findall(r"\bt\d+", expression)) - needed)
                needed.update(last_used)
                yield _sparing(name, expression, last_used) if frees else f"{name} = {expression}"


def _sparing(name: str, expression: str, last_used: list[str]) -> str:
    """A column that is not needed again is written over or freed, so that the next finds its memory in the cache."""
    line = f"{name} = {expression}"
    match expression.split():
        case [first, "+" | "-" | "*" as symbol, second] if first in last_used:
            line = f"{name} = {first}; {name} {symbol}= {second}"
        case [first, "+" | "*" as symbol, second] if second in last_used:
            line = f"{name} = {second}; {name} {symbol}= {first}"
    return line + "".join(f"; del {each}" for each in last_used)


class ColumnWriter(RowWriter):
    """Writes a kernel for many copies, in which each term is a column of their numbers."""

    def __init__(self, copies: int) -> None:
        super().__init__()
        self._copies = copies

    def operate(self, operation: str, *terms: Term) -> Term:
        template = _ON_COLUMNS.get(operation)
        return self.line(template, *terms) if template else super().operate(operation, *terms)

    def _either(self, truth: str, then: Term, otherwise: Term) -> str:
        return self.line("where({}, {}, {})", truth, then, otherwise)

    def kernel(self, row: Terms) -> Kernel:
        return self._compiled(f"table({self._copies}, {', '.join(map(self.name, row))})", on_columns=True)


def _table(copies: int, *columns: float | Array) -> Array:
    """Each column lies in one piece, as the next such kernel wants it."""
    if len(columns) == 1 and np.ndim(columns[0]):
        return np.reshape(columns[0], (copies, 1))
    table = np.empty((len(columns), copies))
    for place, column in zip(table, columns, strict=True):
        place[:] = column
    return table.T


@lru_cache(maxsize=256)
def _maker(known: int, arguments: int, body: tuple[str, ...], on_columns: bool) -> Callable[..., Kernel]:
    """Compiles a function that makes a kernel from its numbers, so objects that differ only in those share it."""
    scope: dict[str, Any] = {name: getattr(np if on_columns else math, name) for name in _FUNCTIONS}
    scope |= {name: getattr(np, name) for name in ("array", "where", "minimum", "maximum", "sign")}
    scope |= {"table": _table, "__builtins__": {"abs": abs}}
    outer, inner = (", ".join(f"{letter}{at}" for at in range(n)) for letter, n in [("k", known), ("a", arguments)])
    exec("\n  ".join([f"def make({outer}):\n def kernel({inner}):", *body]) + "\n return kernel", scope)
    maker: Callable[..., Kernel] = scope["make"]
    return maker
