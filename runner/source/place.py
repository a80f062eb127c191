"""A file's text, and a place in it."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple


@dataclass(frozen=True)
class Source:
    path: Path
    text: str

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def place_at(self, offset: int, length: int = 1) -> "Place":
        line_start = self.text.rfind("\n", 0, offset) + 1
        return Place(self, self.text.count("\n", 0, offset) + 1, offset - line_start + 1, length)


class Place(NamedTuple):
    """A stretch of one line of a file. Lines and columns count from 1, and columns count characters."""

    source: Source
    line: int = 1
    column: int = 1
    length: int = 1

    @property
    def excerpt(self) -> str:
        lines = self.source.lines
        return lines[self.line - 1] if self.line <= len(lines) else ""


def start_of(path: Path) -> Place:
    return Place(Source(path, ""))


NOWHERE = start_of(Path("(default)"))
