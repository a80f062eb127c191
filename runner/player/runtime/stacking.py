"""Like expressions of separate objects as one with a row for each, so that numpy works on them all at once."""

from collections.abc import Sequence

import numpy as np

from runner.player.runtime.values import Derived
from runner.program.graph import Call, Const, Expr

FEWEST_STACKED = 8
_DEEPEST = 16  # Below that, a chain of parents would be worked out again for each of its links.
_NOT_ROW_BY_ROW = ("gather", "bounds", "spread", "keyframes", "skeleton")


class _Concatenated(Derived):
    __slots__ = ()

    def __init__(self, *exprs: Expr) -> None:
        super().__init__(lambda *rows: np.concatenate(rows), *exprs)
        self.type = exprs[0].type
        self.width = exprs[0].width
        self.copies = len(exprs)


def form_of(expr: Expr) -> object:
    """A key that calls share if they do the same to each row. Any other expression has None."""
    if not isinstance(expr, Call) or expr.operation in _NOT_ROW_BY_ROW:
        return None
    widths = [arg.width if arg.copies == 1 else 0 for arg in expr.args]
    return (expr.operation, expr.columns, *widths) if all(widths) else None


class Stacker:
    def __init__(self) -> None:
        self._made: dict[tuple[Expr, ...], Expr] = {}

    def stacked(self, exprs: Sequence[Expr], depth: int = 0) -> Expr:
        """One expression with a row from each of these, all of one width. If they are the same, it is just that."""
        if (key := tuple(exprs)) not in self._made:
            self._made[key] = key[0] if len(set(key)) == 1 else self._of_different(key, depth)
        return self._made[key]

    def _of_different(self, exprs: tuple[Expr, ...], depth: int) -> Expr:
        first = exprs[0]
        constants = [each.value for each in exprs if isinstance(each, Const)]
        if len(constants) == len(exprs):
            rows = np.concatenate(constants)
            return first if rows.tobytes() == constants[0].tobytes() * len(rows) else Const(first.type, rows)
        if isinstance(first, Call) and depth < _DEEPEST and form_of(first) and len(set(map(form_of, exprs))) == 1:
            args = tuple(self.stacked(own, depth + 1) for own in zip(*(each.args for each in exprs), strict=True))
            copies = max(arg.copies for arg in args)
            return Call(first.operation, first.type, first.width, copies, args, first.columns)
        return _Concatenated(*exprs)
