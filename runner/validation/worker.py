"""The process in which lessons are drawn. It takes pickled jobs from its parent, and answers likewise."""

import os
import pickle
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import IO, Any

from runner.source.diagnostic import GraphicsError, LessonError, UsageError, fault, our_bug
from runner.source.place import start_of
from runner.system.browser import browser_page
from runner.system.offscreen import offscreen_driver
from runner.validation.validate import validate

_BEAT_SECONDS = 0.1


def _grade(*arguments: Any) -> object:
    driver = offscreen_driver()
    from runner.validation.grading import grade

    return grade(driver, *arguments)


def _export(*arguments: Any) -> object:
    driver = offscreen_driver()
    from runner.validation.exporting import export_if_valid

    return export_if_valid(driver, *arguments)


_JOBS: dict[str, Callable[..., object]] = {"validate": validate, "grade": _grade, "export": _export}


def _listen(requests: IO[bytes], jobs: queue.SimpleQueue[Any]) -> None:
    with suppress(EOFError):
        while True:
            jobs.put(pickle.load(requests))
    os._exit(0)  # The parent is gone; do not outlive it in an endless shader.


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Drivers print.
    # On Windows a DLL that is loading may look at standard input, and would wait for ever behind our read of it.
    requests = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    jobs: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, jobs), daemon=True).start()
    next_beat = 0.0
    with suppress(GraphicsError):  # Starting up is no lesson's time. Each job says for itself that OpenGL is missing.
        offscreen_driver()
        import_module("runner.validation.drawing")

    def reply(kind: str, content: object = None) -> None:
        pickle.dump((kind, content), replies)
        replies.flush()

    def beat() -> None:
        nonlocal next_beat
        if time.monotonic() >= next_beat:
            next_beat = time.monotonic() + _BEAT_SECONDS
            reply("working", os.getpid())

    while True:
        job, path, options, *arguments = jobs.get()
        next_beat = 0.0
        try:
            if options.uses_browser:
                browser_page()
            beat()
            reply("returned", _JOBS[job](path, options, *arguments, beat))
        except (LessonError, GraphicsError, UsageError) as error:
            reply("raised", error)
        except MemoryError:
            reply(
                "raised", fault(start_of(path), "this lesson ran out of memory", "use fewer segments or smaller images")
            )
        except Exception as error:
            reply("raised", our_bug(path, error))
