"""Lists. Only the compiler has them: what a lesson does with one becomes operations on rows."""

from collections.abc import Callable
from functools import reduce

import numpy as np

from runner.compile.expr.build import ZERO, across, call, constant, gather, numbered, spread
from runner.program.graph import Expr, Type
from runner.source import limits
from runner.source.codes import ErrorCode
from runner.source.messages import Message, all_of
from runner.source.place import Place


class Mismatch(Exception):
    """Types that do not go together. Whoever catches it knows the place."""

    def __init__(self, message: Message, hint: Message | None = None, code: ErrorCode = "wrong-type") -> None:
        self.message, self.hint, self.code = message, hint, code


class Group(Expr):
    """A YAML list or mapping. Only its use tells whether it is a vector, a matrix, an array or a struct."""

    __slots__ = ("names", "places")

    def __init__(self, items: tuple[Expr, ...], places: tuple[Place, ...], names: tuple[str, ...] | None) -> None:
        super().__init__(Type.LIST if names is None else Type.MAPPING, 0, 1, items)
        self.places, self.names = places, names or ()


class Series(Expr):
    """A value of every copy of a repeated object, as a list. Each copy of their parent has a list of its own."""

    __slots__ = ("length", "rows")

    def __init__(self, rows: Expr, lists: int, length: int) -> None:
        super().__init__(Type.LIST, 0, lists, (rows,))
        self.rows, self.length = spread(rows, lists * length), length

    def row_of(self, index: Expr) -> Expr:
        """Where an item is among the rows. The index is floored and clamped."""
        whole = call("floor", Type.NUMBER, index)
        within = call("min", Type.NUMBER, call("max", Type.NUMBER, whole, ZERO), constant(self.length - 1))
        return call("add", Type.NUMBER, within, numbered(np.arange(self.copies) * self.length))

    def item(self, index: Expr) -> Expr:
        return gather(self.rows, self.row_of(index))

    def for_each_of(self, copies: int) -> Expr:
        """The list's rows, repeated so that each of a descendant's copies has a list."""
        if copies == self.copies:
            return self.rows
        if copies * self.length > limits.LIST_ITEMS:
            message = Message(
                "too many items: the limit is {limit:,}, counting a list for each copy", limit=limits.LIST_ITEMS
            )
            raise Mismatch(message, code="limit")
        rows = np.arange(self.rows.copies).reshape(self.copies, -1).repeat(copies // self.copies, axis=0)
        return spread(gather(self.rows, numbered(rows)), copies * self.length)


def length_of(value: Expr) -> int:
    return value.length if isinstance(value, Series) else len(value.args)


def item_of(value: Expr, number: int) -> Expr:
    return value.item(constant(number)) if isinstance(value, Series) else value.args[number]


def for_each_item(function: Callable[..., Expr], *args: Expr) -> Expr:
    """Apply a function of values. Given a series, it makes one, as in `sum(balls.y < 0)`."""
    lengths = {arg.length for arg in args if isinstance(arg, Series)}
    if not lengths:
        return function(*args)
    if len(lengths) > 1:
        raise Mismatch(Message("these lists differ in length ({lengths})", lengths=all_of(map(str, sorted(lengths)))))
    copies = max(arg.copies for arg in args)
    return Series(
        function(*(arg.for_each_of(copies) if isinstance(arg, Series) else arg for arg in args)), copies, *lengths
    )


def reduced(operation: str, pairwise: Callable[[Expr, Expr], Expr], items: Series | list[Expr]) -> Expr:
    if isinstance(items, Series):
        return across(operation, items.rows, items.copies)
    if not items:
        raise Mismatch(Message("this list is empty"))
    return reduce(pairwise, items)
