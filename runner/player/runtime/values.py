"""Evaluation: each value is computed when first read, and kept until a variable that reaches it changes."""

import math
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import numpy as np

from runner.player.runtime.straight_line import LONGEST, can_straighten, straightened
from runner.program.graph import Array, Call, Const, Expr, Type, Variable, walk
from runner.program.kernels import kernel_of

_SAFE_DEPTH = 100
_OFTEN = 8  # After this many evaluations, straight-line code is worth making.
_MOST_READERS = 4  # A value with more is computed once for them all.


class Derived(Expr):
    """A player's own working value, such as a uniform's bytes. It is kept and dropped like any other."""

    __slots__ = ("function",)

    def __init__(self, function: Callable[..., Any], *args: Expr) -> None:
        super().__init__(Type.ROW, 0, 1, args)
        self.function = function


class _Recipe:
    __slots__ = ("args", "kernel", "uses")

    def __init__(self, kernel: Callable[..., Any], args: tuple[Expr, ...]) -> None:
        self.kernel, self.args, self.uses = kernel, args, 0


class Values(dict[Expr, Any]):
    """Maps expressions to their values. Hot loops index it under one `np.errstate`, and all others use `read`."""

    def __init__(self) -> None:
        self._recipes: dict[Expr, _Recipe] = {}
        self._readers: defaultdict[Expr, list[Expr]] = defaultdict(list)
        self._reach: dict[Variable, list[Expr]] = {}

    def __missing__(self, expr: Expr) -> Any:
        recipe = self._recipes.get(expr)
        if recipe is None:
            if not isinstance(expr, Call | Derived):
                first = expr.value if isinstance(expr, Const) else np.zeros((expr.copies, expr.width))
                return self.setdefault(expr, first)
            recipe = self._link(expr)
        if expr.depth > _SAFE_DEPTH:
            for inner in walk(*expr.args, known=self):
                self[inner]
        recipe.uses += 1
        if recipe.uses == _OFTEN and expr.depth <= _SAFE_DEPTH and isinstance(expr, Call) and can_straighten(expr):
            recipe.kernel, recipe.args = straightened(expr, self._worth_inlining(expr))
        try:
            value = self[expr] = recipe.kernel(*map(self.__getitem__, recipe.args))
        except (ArithmeticError, ValueError):  # Python's floats refuse what IEEE and numpy allow.
            if not isinstance(expr, Call):
                raise
            value = self[expr] = kernel_of(expr)(*map(self.__getitem__, expr.args))
        return value

    def _link(self, expr: Call | Derived) -> _Recipe:
        self._reach.clear()
        for arg in expr.args:
            self._readers[arg].append(expr)
        self._recipes[expr] = _Recipe(kernel_of(expr) if isinstance(expr, Call) else expr.function, expr.args)
        return self._recipes[expr]

    def _worth_inlining(self, root: Call) -> set[Expr]:
        """The calls under it that change about as often. The others keep their values between its evaluations."""
        inner, pending = set[Expr]([root]), list(root.args)
        while pending and len(inner) < LONGEST:
            expr = pending.pop()
            is_shared = len(self._readers[expr]) > (1 if expr.type == Type.MAT4 else _MOST_READERS)
            is_alike = expr.copies == root.copies and can_straighten(expr)
            if expr not in inner and is_alike and not is_shared and self._recipes[expr].uses > _OFTEN / 2:
                inner.add(expr)
                pending += expr.args
        return inner

    def _reached_by(self, variable: Variable) -> list[Expr]:
        reached: dict[Expr, None] = {}
        pending: list[Expr] = [variable]
        while pending:
            for reader in self._readers.get(pending.pop(), ()):
                if reader not in reached:
                    reached[reader] = None
                    pending.append(reader)
        return list(reached)

    def store(self, variable: Variable, value: Array) -> bool:
        """Stores a variable's value, and returns whether that changed it."""
        old = self[variable]
        if (len(old) == 1 or old[-1].tobytes() == value[-1].tobytes()) and old.tobytes() == value.tobytes():
            return False
        self[variable] = value
        if variable not in self._reach:
            self._reach[variable] = self._reached_by(variable)
        for stale in self._reach[variable]:
            self.pop(stale, None)
        return True

    def of(self, expr: Expr) -> Any:
        if expr in self:
            return self[expr]
        with np.errstate(all="ignore"):
            return self[expr]

    def rows(self, expr: Expr) -> Array:
        rows: Array = self.of(expr)
        return rows

    def read(self, expr: Expr, copy: int = 0, of: int = 1) -> Array:
        """The value as one of `of` copies sees it."""
        rows = self.rows(expr)
        row: Array = rows[copy * len(rows) // of]
        return row

    def number(self, expr: Expr) -> float:
        number: float = self.of(expr).item(0)
        return number


def is_finite(array: Array) -> bool:
    # For a few numbers the dot product is the quick answer, unless it overflows. For many, BLAS would wake threads.
    return (array.size < 1000 and math.isfinite((flat := array.ravel()).dot(flat))) or bool(np.isfinite(array).all())
