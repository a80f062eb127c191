"""The `lesson-run` command. Each subcommand imports what it needs, so that `--help` needs nothing.

Little is imported before `run` starts, as until then Ctrl-C would print a traceback.
"""

import errno
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

FINE, FAULT, WRONG_USAGE, NO_GRAPHICS = range(4)
_WRITE_FAILURES = (errno.EPIPE, errno.ENOSPC, errno.EFBIG, errno.EDQUOT, errno.EIO, errno.EBADF, errno.EINVAL)


def main(arguments: Sequence[str] | None = None) -> int:
    from pathlib import Path

    from runner.app.cli.arguments import parse_arguments

    options = parse_arguments(arguments)

    from runner.app.cli.terminal import complain, show_diagnostics
    from runner.source.diagnostic import GraphicsError, LessonError, UsageError, our_bug
    from runner.source.messages import Message

    if options.command in ("play:script", "play:record"):
        from runner.jobs.machine.warming import warm_up_offscreen_driver

        warm_up_offscreen_driver()

    module, _, function = options.command.partition(":")
    try:
        is_fine = getattr(import_module(f"runner.app.cli.{module}"), function)(options)
    except LessonError as error:
        show_diagnostics(error.diagnostics, sys.stderr)
        return FAULT
    except UsageError as error:
        complain(Message("error: {message}", message=error.message))
        return WRONG_USAGE
    except GraphicsError as error:
        complain(error.message)
        return NO_GRAPHICS
    except MemoryError:
        complain(Message("error: this lesson ran out of memory; use fewer segments, or smaller images"))
        return FAULT
    except Exception as error:
        if _is_output_closed(error):
            raise
        show_diagnostics(our_bug(Path(*options.paths[:1]), error).diagnostics, sys.stderr)
        return FAULT
    return FINE if is_fine else FAULT


def _is_output_closed(error: Exception) -> bool:
    """Files are opened with care, so a failed write that names none was to a standard stream."""
    return isinstance(error, OSError) and error.filename is None and error.errno in _WRITE_FAILURES


def run() -> None:
    """Runs `main` as a whole process, which it sets up first and ends afterwards."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt and drivers would swallow Python's own handler.
    gc.set_threshold(200_000)  # Start-up makes over half as many objects, and frees few.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its threads are slow to start, and no use on 4x4 matrices.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # Looking for them reads every installed package.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            status = main()
        except SystemExit as stop:  # argparse raises it after --help and after a usage error.
            status = int(stop.code or 0)
        sys.stdout.flush()
    except BrokenPipeError:
        status = FAULT
    except OSError as error:
        status = WRONG_USAGE
        from runner.source.language import tr

        with suppress(OSError):
            message = tr("error: cannot write the standard output: {cause}", cause=error.strerror)
            print(f"lesson-run: {message}", file=sys.stderr, flush=True)
    os._exit(status)  # Taking Python, Qt and the driver apart is slow, and some drivers crash in it.
