"""An attribute's rows from a file of numbers: NumPy's `.npy`, or CSV."""

import csv
import io
import math
import re
from pathlib import Path
from tokenize import TokenError
from typing import NamedTuple

import numpy as np
from numpy.lib import format as npy

from runner.assets.geometry.mesh import Rows
from runner.source import limits
from runner.source.diagnostic import LessonError, fault
from runner.source.files import Folder, read_bytes, reading
from runner.source.hints import choices
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.source.place import Place, Source
from runner.spec.geometry import Attribute

_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?", re.ASCII)
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")


class _Line(NamedTuple):
    number: int  # The file's first line is 1.
    cells: list[str]


def read_table(spec: Attribute, folder: Folder) -> Rows:
    assert spec.file
    path, place = folder.find(spec.file), spec.file.place
    with reading(path, place):
        if path.stat().st_size > limits.TABLE_MEGABYTES * 1e6:
            message = Message("this file is too large: the limit is {limit} MB", limit=limits.TABLE_MEGABYTES)
            raise fault("limit", place, message, Message("save fewer rows"))
    data = read_bytes(path, place)
    is_array = path.suffix.lower() == ".npy" or data.startswith(npy.MAGIC_PREFIX)
    numbers = _from_npy(data, spec, place) if is_array else _Csv(path, data, place).numbers(spec.columns)
    with np.errstate(all="ignore"):
        rows = _in_rows(numbers.astype(np.float32), spec.size, place)
    if not (is_finite := np.isfinite(rows).all(axis=1)).all():
        message = Message("row {row}, counting from 0, has a number that is not finite", row=int(is_finite.argmin()))
        raise fault("not-finite", place, message, Message("take out its NaNs and infinities"))
    return rows


def _in_rows(numbers: Rows, size: int | None, place: Place) -> Rows:
    if not numbers.size:
        raise fault("geometry", place, Message("this file has no numbers"))
    if size and numbers.size % size:
        message = Message("{count} numbers do not make whole rows of {size}", count=numbers.size, size=size)
        raise fault("geometry", place, message, Message("look for a missing number, or correct the size"))
    rows = numbers.reshape(-1, size) if size else numbers
    if rows.ndim != 2 or rows.shape[1] not in (1, 2, 3, 4, 9, 16):
        shape = "x".join(map(str, rows.shape))
        message = Message("a row has 1 to 4 numbers, or a matrix's 9 or 16, and this table is {shape}", shape=shape)
        raise fault("geometry", place, message, Message('choose its "columns", or give the "size" of a row'))
    if len(rows) > limits.COMPUTED_ROWS:
        raise _too_many_rows(place)
    return rows


def _too_many_rows(place: Place) -> LessonError:
    message = Message("too many rows in this file: the limit is {limit:,}", limit=limits.COMPUTED_ROWS)
    return fault("limit", place, message, Message("save fewer rows"))


def _from_npy(data: bytes, spec: Attribute, place: Place) -> Rows:
    """Only the header is parsed, so nothing is unpickled, and a shape that the bytes do not fill takes no memory."""
    file, hint = io.BytesIO(data), Message("save an array of numbers with numpy.save")
    try:
        read_header = npy.read_array_header_1_0 if npy.read_magic(file) == (1, 0) else npy.read_array_header_2_0
        shape, is_by_columns, type = read_header(file)
        if type.kind not in "biuf":
            message = Message("this array holds {type}, not plain numbers", type=str(type))
            raise fault("geometry", place, message, hint)
        array = np.frombuffer(data, type, math.prod(shape), file.tell())
        array = array.reshape(shape, order="F" if is_by_columns else "C")
    except (ValueError, OverflowError, SyntaxError, TypeError, TokenError):
        raise fault("geometry", place, Message("this is not a whole .npy file"), hint) from None
    table = array.reshape(-1, 1) if array.ndim < 2 else array
    return table[..., _chosen(spec.columns, [], table.shape[-1])] if spec.columns else table


def _chosen(columns: tuple[Scalar, ...], headings: list[str], width: int) -> list[int]:
    """The positions of columns that are named by their headings, or by their numbers from 0."""
    known = {str(at): at for at in range(min(width, limits.COMPUTED_ROWS))} | {
        heading: at for at, heading in enumerate(headings) if heading
    }
    for column in columns:
        if column.text not in known:
            hint = choices(column.text, list(filter(None, headings))) or Message(
                "its columns are numbered from 0 to {last}", last=width - 1
            )
            raise fault("geometry", column.place, Message('this file has no column "{name}"', name=column.text), hint)
        if headings.count(column.text) > 1:
            message = Message('this file has several columns "{name}"', name=column.text)
            raise fault("geometry", column.place, message, Message("give its number, from 0"))
    return [known[column.text] for column in columns]


class _Csv:
    """Only its numbers need be ASCII, so its headings and other columns may be in any encoding."""

    def __init__(self, path: Path, data: bytes, place: Place) -> None:
        if b"\0" in data:
            message = Message('"{name}" is neither CSV in UTF-8 nor .npy', name=path.name)
            raise fault("unreadable-file", place, message, Message('save it in Excel as "CSV UTF-8"'))
        lines = io.StringIO(data.decode("utf-8-sig", "replace"), newline=None).read().split("\n")
        if len(lines) > 2 * limits.COMPUTED_ROWS:  # There may be an empty line after each row.
            raise _too_many_rows(place)
        self._source = Source(path, "\n".join(lines))
        written = [(at, text.strip(" ")) for at, text in enumerate(lines, 1) if text.strip(" \t,;")]
        body = [(at, text) for at, text in written if not text.startswith(("#", "sep="))]
        if not body:
            raise fault("geometry", place, Message("this file has no numbers"))
        unquoted = re.sub(r'"[^"]*"', "", body[-1][1])
        self._separator = next((each for each in ";\t," if each in unquoted), " ")
        self._body = [self._split(*each) for each in body]
        first = self._body[0].cells
        # A line with a slip in one number is not a header. The one that pandas writes starts with an empty cell.
        has_header = not any(map(_NUMBER.fullmatch, first)) or first == ["", *map(str, range(len(first) - 1))]
        self._headings = self._body.pop(0).cells if has_header else []
        if not has_header and (remarks := [each for each in written if each[0] < body[0][0] and each[1][0] == "#"]):
            named = self._split(remarks[-1][0], remarks[-1][1].lstrip("# ")).cells  # numpy.savetxt writes it so.
            self._headings = named if len(named) == len(first) else []

    def _fault(self, line: int, message: Message, hint: Message) -> LessonError:
        return fault("geometry", Place(self._source, line), message, hint)

    def _split(self, number: int, text: str) -> _Line:
        """A spreadsheet may add empty cells at the end of a line, which are left out."""
        try:
            cells = [
                cell.strip() for cell in next(csv.reader([text], delimiter=self._separator, skipinitialspace=True))
            ]
        except csv.Error:
            raise self._fault(number, Message("this line is not CSV"), Message("export the file again")) from None
        while cells and not cells[-1]:
            cells.pop()
        return _Line(number, cells)

    def numbers(self, columns: tuple[Scalar, ...]) -> Rows:
        if not self._body:
            return np.empty(0)
        width = len(self._headings or self._body[0].cells)
        has_row_names = self._headings[:1] == [""]  # pandas and R number the rows, in a column with no heading.
        chosen = _chosen(columns, self._headings, width) if columns else range(has_row_names, width)
        for number, cells in self._body:
            if not max(chosen, default=0) < len(cells) <= width:
                message = Message(
                    "this row has {count} numbers, and the first has {width}", count=len(cells), width=width
                )
                raise self._fault(number, message, Message("every row of an attribute is equally long"))
        picked = [(line.number, line.cells[at]) for line in self._body for at in chosen]
        self._refuse_unclear(picked)
        return np.array([float(cell.replace(",", ".")) for _, cell in picked]).reshape(len(self._body), -1)

    def _refuse_unclear(self, cells: list[tuple[int, str]]) -> None:
        """A comma is a decimal one between semicolons, or if some number shows that it does not part thousands."""
        for number, cell in cells:
            if not _NUMBER.fullmatch(cell):
                message = Message('"{cell}" is not a number', cell=cell) if cell else Message("a cell here is empty")
                raise self._fault(number, message, Message('correct it, or choose the attribute\'s "columns"'))
        commas = [(number, cell) for number, cell in cells if "," in cell]
        is_shown = self._separator == ";" or not all(_THOUSANDS.fullmatch(cell) for _, cell in commas)
        if commas and (not is_shown or any("." in cell for _, cell in cells)):
            message = Message('the comma in "{cell}" could be a decimal one, or part thousands', cell=commas[0][1])
            raise self._fault(commas[0][0], message, Message("write numbers as 1000 or 7.5"))
