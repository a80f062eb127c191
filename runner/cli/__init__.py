"""The `lesson-run` command. Each subcommand imports what it needs, so that `--help` needs nothing."""

import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from runner.cli.arguments import parse_arguments

FINE, FAULT, WRONG_USAGE, NO_GRAPHICS = range(4)


def main(arguments: Sequence[str] | None = None) -> int:
    options = parse_arguments(arguments)

    from runner.cli.terminal import complain, show_diagnostics
    from runner.source.diagnostic import GraphicsError, LessonError, UsageError

    module, _, function = options.command.partition(":")
    try:
        is_fine = getattr(import_module(f"runner.cli.{module}"), function)(options)
    except LessonError as error:
        show_diagnostics(error.diagnostics, sys.stderr)
        return FAULT
    except UsageError as error:
        complain(f"error: {error}")
        return WRONG_USAGE
    except GraphicsError as error:
        complain(str(error))
        return NO_GRAPHICS
    except MemoryError:
        complain("error: this lesson ran out of memory; use fewer segments, or smaller images")
        return FAULT
    return FINE if is_fine else FAULT


def run() -> None:
    """`main`, as a whole process."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt and drivers would swallow Python's own handler.
    gc.set_threshold(100_000)  # Start-up makes many objects and frees few.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its threads are slow to start, and no use on 4x4 matrices.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = main()
        sys.stdout.flush()
    except BrokenPipeError:
        status = FAULT
    os._exit(status)  # Taking Python, Qt and the driver apart is slow, and some drivers crash in it.
