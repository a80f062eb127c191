"""The tables of a PLY file, whatever they mean."""

import re
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from runner.assets.geometry.formats.text import numbers_in
from runner.assets.geometry.mesh import Rows
from runner.assets.geometry.spans import spans
from runner.source.messages import Message

_OLD_TYPES = {
    "char": "i1", "uchar": "u1", "short": "i2", "ushort": "u2", "int": "i4", "uint": "u4",
    "float": "f4", "double": "f8",
}  # fmt: skip
_ORDERS: dict[str, Literal["=", "<", ">"]] = {"ascii": "=", "binary_little_endian": "<", "binary_big_endian": ">"}


class Lists(NamedTuple):
    sizes: Rows
    values: Rows  # The lists lie end to end.


class _Property(NamedTuple):
    name: str
    type: np.dtype[Any]
    size_type: np.dtype[Any] | None  # Only a list has one, which is the type of its length.


Element = dict[str, Rows | Lists]


def read_elements(data: bytes) -> dict[str, Element]:
    head = re.match(rb"(?s)(?:\xef\xbb\xbf)?\s*(?i:ply)\s(.*?)[\r\n]\s*end_header[ \t]*(\r\n|\n|\r|$)", data)
    if not head:
        raise ValueError(Message("it has no PLY header"))
    format, declared = "ascii", list[tuple[str, int, list[_Property]]]()
    for line in head[1].splitlines():
        match line.decode("latin-1").split():
            case ["format", format, *_]:
                pass
            case ["element", name, count]:
                declared.append((name, int(count), []))
            case ["property", "list", size_type, type, name]:
                declared[-1][2].append(_Property(name, _type(type, format), _type(size_type, format)))
            case ["property", type, name]:
                declared[-1][2].append(_Property(name, _type(type, format), None))
    is_odd_end = format != "ascii" and head[2] == b"\r\n" and b"\r\n" not in head[1]  # That newline is data.
    body = _Body(data[head.end() - is_odd_end :], format == "ascii")
    return {name: body.read(count, properties) for name, count, properties in declared if count > 0 and properties}


def _type(name: str, format: str) -> np.dtype[Any]:
    return np.dtype(_OLD_TYPES.get(name, name)).newbyteorder(_ORDERS[format])


class _Body:
    """Reads what follows the header. Its cells are a binary file's bytes, or a text file's numbers."""

    def __init__(self, data: bytes, is_text: bool) -> None:
        self._is_text, self._start = is_text, 0
        if is_text and (trailer := re.search(rb"[^-+.,\d\seEnNaAiIfF]", data)):
            data = data[: trailer.start()].rstrip(b"eEnNaAiIfF")
        self._data = data
        self._cells = numbers_in(data) if is_text else np.frombuffer(data, np.uint8)

    def read(self, count: int, properties: list[_Property]) -> Element:
        if count > len(self._cells) - self._start:
            raise ValueError(Message("it is cut short"))
        # Nearly always every row is as long as the first. If not, the rows have to be walked.
        length = self._end_of_row(self._start, properties) - self._start
        starts = self._start + length * np.arange(count + 1)
        if starts[-1] > len(self._cells) or (element := self._even_table(count, length, properties)) is None:
            for row in range(count):
                starts[row + 1] = self._end_of_row(int(starts[row]), properties)
            element = self._table(starts, properties)
        self._start = int(starts[-1])
        return element

    def _width(self, type: np.dtype[Any]) -> int:
        return 1 if self._is_text else type.itemsize

    def _end_of_row(self, at: int, properties: list[_Property]) -> int:
        for _, type, size_type in properties:
            size = 1
            if size_type and at < len(self._cells):
                size = int(self._cells[at] if self._is_text else np.frombuffer(self._data, size_type, 1, at)[0])
                at += self._width(size_type)
            at += size * self._width(type)
            if size < 0 or at > len(self._cells):
                raise ValueError(Message("it is cut short"))
        return at

    def _even_table(self, count: int, length: int, properties: list[_Property]) -> Element | None:
        """Reads the rows as one table, or gives None if a list's size is not the same in every row."""
        rows, at, element = self._cells[self._start :][: count * length].reshape(count, length), 0, Element()

        def columns(type: np.dtype[Any], size: int) -> Rows:
            nonlocal at
            cells = rows[:, at : (end := at + size * self._width(type))].ravel()
            at = end
            return self._typed(cells if self._is_text else cells.view(type), type)

        for name, type, size_type in properties:
            if size_type is None:
                element[name] = columns(type, 1)
            elif ((sizes := columns(size_type, 1).astype(int)) == sizes[0]).all():
                element[name] = Lists(sizes, columns(type, int(sizes[0])))
            else:
                return None
        return element

    def _table(self, starts: Rows, properties: list[_Property]) -> Element:
        at, element = starts[:-1], Element()
        for name, type, size_type in properties:
            if size_type is None:
                element[name], at = self._take(at, type), at + self._width(type)
                continue
            sizes = self._take(at, size_type).astype(int)
            first = at + self._width(size_type)
            at = first + sizes * self._width(type)
            within = spans(np.zeros_like(sizes), sizes)
            element[name] = Lists(sizes, self._take(first.repeat(sizes) + within * self._width(type), type))
        return element

    def _take(self, positions: Rows, type: np.dtype[Any]) -> Rows:
        at_every_cell = (
            self._cells if self._is_text else sliding_window_view(self._cells, type.itemsize).view(type)[:, 0]
        )
        return self._typed(at_every_cell[positions], type)

    def _typed(self, numbers: Rows, type: np.dtype[Any]) -> Rows:
        """A text's writer may declare whole numbers and write fractions, or more than fits."""
        typed = numbers.astype(type.newbyteorder("="))
        return typed if not self._is_text or np.array_equal(typed, numbers) else numbers
