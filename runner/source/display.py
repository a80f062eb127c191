"""Diagnostics as people read them: the heading, the line with a caret, and the fix."""

import unicodedata

from runner.source.diagnostic import Diagnostic
from runner.source.language import translated
from runner.source.messages import Message

_WIDEST_EXCERPT = 120
_SEVERITIES = {"error": Message("error:"), "warning": Message("warning:"), "note": Message("note:")}
_COLOURS = {"error": "1;31", "warning": "1;33", "note": "1;36", "hint": "36"}


def printable(text: str) -> str:
    """A lesson's text must not steer the terminal."""
    return "".join(
        character if unicodedata.category(character) not in ("Cc", "Zl", "Zp") else " " for character in text
    )


def cell_width(text: str) -> int:
    """Chinese characters take two cells of a terminal."""
    from rich.cells import cell_len  # Most runs print no table and no fault.

    return cell_len(text)


def padded(text: str, cells: int) -> str:
    return text + " " * (cells - cell_width(text))


def display(diagnostic: Diagnostic, colour: bool = False) -> str:
    def paint(text: str, role: str) -> str:
        return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if colour else text

    severity = diagnostic.severity
    lines = [printable(f"{diagnostic.file}:{diagnostic.line}:{diagnostic.column}: ")]
    name = f" [{diagnostic.name}]" if diagnostic.name else ""
    lines[0] += (
        f"{paint(translated(_SEVERITIES[severity]), severity)} {printable(translated(diagnostic.message))}{name}"
    )
    if diagnostic.excerpt.strip():
        skipped = max(0, diagnostic.column - _WIDEST_EXCERPT * 3 // 4)
        excerpt = printable(diagnostic.excerpt[skipped : skipped + _WIDEST_EXCERPT]).rstrip()
        start = diagnostic.column - 1 - skipped
        caret = "^" * max(1, cell_width(excerpt[start : start + diagnostic.length]))
        margin = " " * len(str(diagnostic.line))
        lines.append(f"  {diagnostic.line} | {excerpt}")
        lines.append(f"  {margin} | {' ' * cell_width(excerpt[:start])}{paint(caret, severity)}")
    lines += [f"  {paint(printable(hint), 'hint')}" for hint in translated(diagnostic.hint).splitlines()]
    return "\n".join(lines)
