"""Makes the program's graph. Constants are folded at once, by the player's own kernels."""

import numpy as np
from numpy.typing import ArrayLike

from runner.program.graph import OF_WIDTH, STORABLE, Call, Const, Expr, Type
from runner.program.kernels import kernel_of


def constant(value: ArrayLike, type: Type | None = None) -> Const:
    """A constant of one row, which all copies share."""
    row = np.array(value, float).reshape(1, -1)
    return Const(type or OF_WIDTH.get(row.shape[1], Type.ROW), row)


def numbered(numbers: ArrayLike) -> Const:
    """A constant that gives each copy its own number."""
    return Const(Type.NUMBER, np.array(numbers, float).reshape(-1, 1))


ZERO, ONE = constant(0), constant(1)
TRUE, FALSE = constant(1, Type.BOOL), constant(0, Type.BOOL)
IDENTITY = constant(np.eye(4))


def _folded(call: Call) -> Expr:
    constants = [arg.value for arg in call.args if isinstance(arg, Const)]
    if len(constants) < len(call.args):
        return call
    with np.errstate(all="ignore"):
        return Const(call.type, kernel_of(call)(*constants))


def call(operation: str, type: Type, *args: Expr, width: int | None = None) -> Expr:
    """Makes a call, in which an ancestor's values are spread to the copies of the deepest argument."""
    copies = max([arg.copies for arg in args])
    args = tuple(arg if arg.copies in (1, copies) else spread(arg, copies) for arg in args)
    return _folded(Call(operation, type, STORABLE.get(type, 1) if width is None else width, copies, args))


def across(operation: str, value: Expr, copies: int, type: Type | None = None) -> Expr:
    """An operation that makes another number of copies."""
    if value.copies == copies and type in (None, value.type):
        return value
    return _folded(Call(operation, type or value.type, value.width, copies, (value,)))


def spread(value: Expr, copies: int) -> Expr:
    return across("spread", value, copies)


def gather(value: Expr, row: Expr) -> Expr:
    return value if value.copies == 1 else _folded(Call("gather", value.type, value.width, row.copies, (value, row)))


def take(value: Expr, *columns: int) -> Expr:
    type = OF_WIDTH.get(len(columns), Type.ROW)
    return _folded(Call("take", type, len(columns), value.copies, (value,), columns))


def join(*parts: Expr) -> Expr:
    width = sum(part.width for part in parts)
    return call("join", OF_WIDTH.get(width, Type.ROW), *parts, width=width)


def as_seen_by(value: Expr, copy: Expr, of: int) -> Expr:
    """The one row that this copy, of `of` in all, sees. Rounding cannot reach the next row: the product is exact."""
    if value.copies in (1, of):
        return gather(value, copy)
    return gather(
        value, call("divide", Type.NUMBER, call("multiply", Type.NUMBER, copy, constant(value.copies)), constant(of))
    )
