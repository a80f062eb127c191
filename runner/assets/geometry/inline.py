"""Numbers written in the lesson: attribute rows and indices."""

import numpy as np

from runner.assets.geometry.mesh import Rows
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Node, Scalar, Sequence
from runner.spec.values import number

_LARGEST = float(np.finfo(np.float32).max)


def _coordinate(node: Node) -> float:
    value = number(node)
    if abs(value) > _LARGEST:
        raise fault("limit", node.place, Message("this number is too large for a 32-bit float"))
    return value


def read_rows(values: Sequence, size: int | None) -> Rows:
    if size or not values or isinstance(values[0], Scalar):
        return _read_flat(values, size or (1 if values else 3))
    rows = [list(map(_coordinate, row if isinstance(row, Sequence) else [row])) for row in values]
    width = len(rows[0])
    if width not in (1, 2, 3, 4, 9, 16):
        message = Message("a row has 1 to 4 numbers, or a matrix's 9 or 16, and this has {width}", width=width)
        raise fault("geometry", values[0].place, message)
    for row, node in zip(rows, values, strict=True):
        if len(row) != width:
            message = Message("this row has {count} numbers, and the first has {width}", count=len(row), width=width)
            raise fault("geometry", node.place, message, Message("every row of an attribute is equally long"))
    return np.array(rows, np.float32)


def _read_flat(values: Sequence, size: int) -> Rows:
    numbers = list(map(_coordinate, values))
    if len(numbers) % size:
        message = Message("{count} numbers do not make whole rows of {size}", count=len(numbers), size=size)
        raise fault("geometry", values.place, message, Message("look for a missing number, or correct the size"))
    return np.array(numbers, np.float32).reshape(-1, size)


def read_indices(values: Sequence, vertex_count: int) -> Rows:
    def index(node: Node) -> float:
        value = number(node)
        if not value.is_integer() or not 0 <= value < vertex_count:
            hint = Message(
                "there are {vertex_count} vertices, numbered from 0 to {last}",
                vertex_count=vertex_count,
                last=vertex_count - 1,
            )
            raise fault("geometry", node.place, Message("index {index:g} is out of range", index=value), hint)
        return value

    nodes = (node for row in values for node in (row if isinstance(row, Sequence) else [row]))
    return np.array(list(map(index, nodes)), np.uint32)
