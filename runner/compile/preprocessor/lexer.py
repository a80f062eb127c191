"""GLSL as lines of lexemes."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

# The first group has what only looks like a comment: a file's name, or one that never ends, which a driver reports.
_COMMENT = re.compile(r'(#[ \t]*include[ \t]*"[^"\n]*")|//[^\n]*|/\*.*?\*/|(/\*.*)|\A\ufeff', re.DOTALL)
LEXEME = re.compile(
    r"0[xX]\w+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?\w*|\w+|<<=?|>>=?|[-+*/%<>=!&|^]=|\+\+|--|&&|\|\||\^\^|##|\S",
    re.ASCII,
)


class Lexeme(NamedTuple):
    text: str
    gap: str  # It is the white space before it, with a line end if it starts a line.
    line: int  # `Texts` numbers the author's lines. Our own code has 0.
    is_final: bool = False  # It was met inside the macro of its own name, so it is never replaced.


Line = tuple[Lexeme, ...]


def without_comments(text: str, line_end: str = "\n") -> str:
    """Comments are blanked out, so everything else keeps its line and column."""
    return _COMMENT.sub(
        lambda found: found[1] or found[2] or line_end.join(" " * len(part) for part in found[0].split("\n")), text
    )


@lru_cache(maxsize=1024)
def lines_of(text: str) -> tuple[Line, ...]:
    """The lines that have code. A backslash, or a comment that goes on, joins the next line to its own."""
    rows = without_comments(text, "\\\n").split("\n")
    rows = [row[:-1] if row.endswith("\\") else row + "\n" for row in rows]
    return tuple(_lines("".join(rows), [0, *accumulate(map(len, rows))]))


def _lines(code: str, starts: list[int]) -> Iterator[Line]:
    line, end = list[Lexeme](), 0
    for found in LEXEME.finditer(code):
        gap, number = code[end : found.start()], bisect_right(starts, found.start())
        if "\n" in gap and line:
            yield tuple(line)
            line = []
        line.append(Lexeme(found[0], gap if line else "\n" + gap.rpartition("\n")[2], number))
        end = found.end()
    if line:
        yield tuple(line)


def spelt(lexemes: Line) -> str:
    """Part of a line, as it was written."""
    return "".join(each.gap + each.text for each in lexemes).strip(" \t\n")
