"""Evaluation: each value is computed when first read, and kept until a variable that reaches it changes."""

import math
from collections import defaultdict
from typing import Any

import numpy as np

from runner.expr.graph import Array, Call, Const, Expr, Variable, walk

_SAFE_DEPTH = 100


class Values(dict[Expr, Any]):
    """Index it with an expression. Hot loops do so under one `np.errstate`; all others use `read`."""

    def __init__(self) -> None:
        self._readers: defaultdict[Expr, list[Expr]] = defaultdict(list)
        self._linked: set[Expr] = set()
        self._reach: dict[Variable, list[Expr]] = {}

    def __missing__(self, expr: Call) -> Any:
        if expr not in self._linked:
            if isinstance(expr, Const):
                return self.setdefault(expr, expr.value)
            self._link(expr)
        if expr.depth > _SAFE_DEPTH:
            for inner in walk(*expr.args, known=self):
                self[inner]
        value = self[expr] = expr.function(*map(self.__getitem__, expr.args))
        return value

    def _link(self, expr: Expr) -> None:
        self._linked.add(expr)
        self._reach.clear()
        for arg in expr.args:
            self._readers[arg].append(expr)

    def _reached_by(self, variable: Variable) -> list[Expr]:
        reached: dict[Expr, None] = {}
        pending: list[Expr] = [variable]
        while pending:
            readers = [reader for reader in self._readers.get(pending.pop(), ()) if reader not in reached]
            reached.update(dict.fromkeys(readers))
            pending += readers
        return list(reached)

    def store(self, variable: Variable, value: Array) -> bool:
        """Return whether that changed it."""
        old = self.get(variable)
        if old is not None and old.tobytes() == value.tobytes():
            return False
        self[variable] = value
        if variable not in self._reach:
            self._reach[variable] = self._reached_by(variable)
        for stale in self._reach[variable]:
            self.pop(stale, None)
        return True

    @np.errstate(all="ignore")
    def read(self, expr: Expr, copy: int = 0, of: int = 1) -> Array:
        """The value as one of `of` copies sees it."""
        rows: Array = self[expr]
        row: Array = rows[copy * len(rows) // of]
        return row

    def number(self, expr: Expr) -> float:
        return float(self.read(expr)[0])


def is_finite(array: Array) -> bool:
    # The dot product is the quick answer; it is wrong only when it overflows.
    return math.isfinite(np.vdot(array, array)) or bool(np.isfinite(array).all())
