"""Turns part of the graph into straight-line Python, with a name for each number of a row.

For one row a name holds a float, as numpy's cost for each call would rule. For many it holds a column. Either way, the
zeros and ones that fill a transform cost nothing.
"""

import math
from collections.abc import Callable
from functools import reduce

from runner.player.runtime.kernel_source import OPERATIONS, ColumnWriter, RowWriter, Term, Terms
from runner.program.graph import Call, Const, Expr, walk
from runner.program.kernels import Kernel

FEWEST_ROWS = 500  # From this many rows on, columns beat numpy's products of whole matrices.
LONGEST = 500  # One kernel may take in this many calls.


def _sum_of_products(writer: RowWriter, left: Terms, right: Terms) -> Term:
    return reduce(writer.plus, map(writer.times, left, right))


def _product(writer: RowWriter, _call: Call, left: Terms, right: Terms) -> Terms:
    side = math.isqrt(len(left))
    columns = [right[start : start + side] for start in range(0, len(right), side)]
    return [_sum_of_products(writer, left[row::side], column) for column in columns for row in range(side)]


def _rotate(writer: RowWriter, _call: Call, degrees: Terms, axis: Terms) -> Terms:
    squared = _sum_of_products(writer, axis, axis)
    scale = squared**-0.5 if isinstance(squared, float) and squared else writer.line("1.0 / sqrt({})", squared)
    unit = [writer.times(each, scale) for each in axis]
    radians = writer.times(degrees[0], math.pi / 180)
    weights: Terms = [writer.line("cos({})", radians), writer.line("sin({})", radians), 1.0]

    def cell(row: int, column: int) -> Term:
        along = writer.times(unit[row], unit[column])
        across = writer.times(unit[-(row + column) % 3], [0.0, 1.0, -1.0][(row - column) % 3])
        rest = writer.plus(float(row == column), writer.times(along, -1.0))
        return _sum_of_products(writer, weights, [rest, across, along])

    return [
        cell(row, column) if max(row, column) < 3 else float(row == column) for column in range(4) for row in range(4)
    ]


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
    "choose": lambda writer, _call, index, *options: [
        writer.choose(*index, *each) for each in zip(*options, strict=True)
    ],
    "product": _product,
    "rotate": _rotate,
}


def can_straighten(expr: Expr) -> bool:
    if not (isinstance(expr, Call) and (expr.operation in OPERATIONS or expr.operation in _STRUCTURAL)):
        return False
    is_narrow = len(expr.args) <= 16 and all(0 < each.width <= 16 for each in (expr, *expr.args))
    return is_narrow and not 1 < expr.copies < FEWEST_ROWS


def straightened(root: Call, inner: set[Expr]) -> tuple[Kernel, tuple[Expr, ...]]:
    """One kernel for the root and the `inner` calls under it, and its arguments.

    Where numpy would give infinity or no number, it may raise ArithmeticError or ValueError.
    """
    writer = RowWriter() if root.copies == 1 else ColumnWriter(root.copies)
    outer = {arg for expr in inner for arg in expr.args if arg not in inner}
    terms, inputs = dict[Expr, Terms](), list[Expr]()
    for call in walk(root, known=outer):
        assert isinstance(call, Call)
        for arg in (arg for arg in call.args if arg not in terms):
            terms[arg] = writer.known(arg.value) if isinstance(arg, Const) else writer.argument(arg.copies, arg.width)
            inputs += [] if isinstance(arg, Const) else [arg]
        args = [terms[arg] for arg in call.args]
        if call.operation in _STRUCTURAL:
            terms[call] = _STRUCTURAL[call.operation](writer, call, *args)
        else:
            columns = ([arg[column % len(arg)] for arg in args] for column in range(call.width))
            terms[call] = [writer.operate(call.operation, *each) for each in columns]
    return writer.kernel(terms[root]), tuple(inputs)
