"""Printing: colour and progress bars only where a person is looking."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO

from runner.source.diagnostic import Diagnostic
from runner.source.display import cell_width, display, padded, printable
from runner.source.language import translated
from runner.source.messages import Message, plural


def complain(message: Message) -> None:
    text = "\n  ".join(map(printable, translated(message).splitlines()))
    print(f"lesson-run: {text}", file=sys.stderr, flush=True)


def say(message: str) -> None:
    print(printable(message.rstrip("\n")), flush=True)


def show_diagnostics(diagnostics: Iterable[Diagnostic], stream: TextIO) -> None:
    colour = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    for diagnostic in diagnostics:
        if colour:  # rich also knows how to colour Windows' classic console.
            from rich.console import Console
            from rich.text import Text

            Console(file=stream).print(Text.from_ansi(display(diagnostic, colour)), end="\n\n", soft_wrap=True)
        else:
            print(display(diagnostic), end="\n\n", file=stream, flush=True)


def show_table(rows: list[list[str]]) -> None:
    """Prints aligned columns. A cell that is a Message is shown in the reader's language."""
    cells = [[printable(translated(cell)) for cell in row] for row in rows]
    widths = [max(map(cell_width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(map(padded, row, widths)).rstrip())


def lesson_count(count: int) -> Message:
    return plural("{count} lesson", "{count} lessons", count)


@contextmanager
def progress(label: Message, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each item."""
    if not sys.stderr.isatty() or total < 2:
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        bar.console.show_cursor()  # Ctrl-C ends the process at once, with no chance to restore it.
        task = bar.add_task(translated(label), total=total)
        yield lambda: bar.advance(task)
