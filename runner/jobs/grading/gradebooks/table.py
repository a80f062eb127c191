"""A CSV file as a platform exports it, or as a spreadsheet program saves it again."""

import codecs
import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from runner.source.diagnostic import UsageError
from runner.source.messages import Message


class Line(NamedTuple):
    number: int  # The file's first line is 1.
    cells: list[str]


@dataclass
class Table:
    path: Path
    header: Line
    body: list[Line]  # Each has as many cells as the header.
    separator: str
    line_end: str
    has_byte_order_mark: bool
    title_lines: int  # So many lines with words stood above the header, where the importers allow none.

    def column(self, *headings: str) -> int | None:
        """Finds the first column that has one of these headings, which are given in lower case."""
        return next((at for at, cell in enumerate(self.header.cells) if cell.strip().casefold() in headings), None)

    def number(self, line: Line, column: int) -> float:
        """Reads a cell with a decimal point or comma. One such as 1,000 could mean either, and is refused."""
        cell = line.cells[column].strip()
        if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]+|,(?![0-9]{3}$)[0-9]+)?", cell):
            raise self.fault(line, Message('"{cell}" is not a plain number; write it as 1000 or 7.5', cell=cell))
        return float(cell.replace(",", "."))

    def fault(self, line: Line, message: Message) -> UsageError:
        return _fault(self.path, line.number, message)

    def as_bytes(self, separator: str) -> bytes:
        file = io.StringIO()
        writer = csv.writer(file, delimiter=separator, lineterminator=self.line_end)
        writer.writerows(line.cells for line in [self.header, *self.body])
        return file.getvalue().encode("utf-8-sig" if self.has_byte_order_mark else "utf-8")


def read_table(path: Path, is_header: Callable[[list[str]], bool]) -> Table | None:
    """Gives None if no line is a header, whichever separates the cells. `is_header` gets them in lower case."""
    try:
        data = path.read_bytes()
        text = data.decode("utf-8-sig")
    except OSError as error:
        raise UsageError(Message('cannot read "{file}": {cause}', file=path, cause=error.strerror)) from None
    except UnicodeDecodeError:
        message = Message(
            '"{file}" is not CSV in UTF-8; export it again, or save it in Excel as "CSV UTF-8"', file=path
        )
        raise UsageError(message) from None
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))  # Moodle puts a whole essay in one cell.
    for separator in ",;\t":
        for at, header in enumerate(_lines_of(path, text, separator, is_strict=False)):
            if is_header([cell.strip().casefold() for cell in header.cells]):
                header, *body = _of_equal_width(path, _lines_of(path, text, separator, is_strict=True)[at:])
                line_end = "\r\n" if "\r" in text else "\n"
                return Table(path, header, body, separator, line_end, data.startswith(codecs.BOM_UTF8), at)
    return None


def _lines_of(path: Path, text: str, separator: str, is_strict: bool) -> list[Line]:
    """Reads the rows of a table, and leaves out the empty ones."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=is_strict)
    lines, start = [], 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                lines.append(Line(start, cells))
            start = reader.line_num + 1
    except csv.Error:
        raise _fault(path, start, Message("a quotation mark is out of place; export the file again")) from None
    return lines


def _of_equal_width(path: Path, lines: list[Line]) -> list[Line]:
    """Excel adds empty cells at the end of a line, or drops them. The importers want the header's number in each."""
    width = max(at + 1 for at, cell in enumerate(lines[0].cells) if cell.strip())
    for line in lines:
        if "".join(line.cells[width:]).strip():
            raise _fault(path, line.number, Message("this line has a cell under no heading; delete that cell"))
    return [Line(line.number, (line.cells + [""] * width)[:width]) for line in lines]


def _fault(path: Path, line: int, message: Message) -> UsageError:
    return UsageError(Message('"{file}", line {line}: {message}', file=path, line=line, message=message))
