"""The process in which lessons are drawn. It takes pickled jobs from its parent, and answers likewise."""

import os
import pickle
import queue
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from importlib import import_module
from pathlib import Path
from typing import IO, Any

from runner.compile.load import load
from runner.jobs.machine.browser import browser_page
from runner.jobs.machine.offscreen import offscreen_driver
from runner.jobs.validation.results import Options
from runner.jobs.validation.validate import validate
from runner.source.diagnostic import GraphicsError, LessonError, Report, UsageError, fault, our_bug
from runner.source.messages import Message
from runner.source.place import start_of

_BEAT_SECONDS = 0.1


def _grade(path: Path, options: Options, against: Path | None, on_progress: Callable[[], None]) -> object:
    driver = offscreen_driver()
    from runner.jobs.grading.marking import Audience, grade

    return grade(
        driver,
        path,
        options.settings,
        against,
        Audience(options.is_for_learner, options.is_for_learner or bool(options.out)),
        on_progress,
    )


def _vet(path: Path, options: Options, on_progress: Callable[[], None]) -> None:
    driver = offscreen_driver()
    from runner.jobs.grading.marking import refuse_faulty_exercise

    refuse_faulty_exercise(driver, path, options.settings, on_progress)


def _try_drawing(path: Path, options: Options, on_progress: Callable[[], None]) -> None:
    driver = offscreen_driver()
    from runner.jobs.headless.session import Session
    from runner.jobs.staging import stage

    with Report():  # The window finds any fault for itself. All that matters here is that drawing ends.
        session = Session(stage(driver, load(path, options.settings), Report(), on_progress), on_progress=on_progress)
        periods = [each.every for each in session.player.program.passes if each.every]
        session.picture(is_plain=True)
        session.wait(Fraction(min(max(periods, default=1 / 60), 1)))
        session.picture(is_plain=True)


def _hand_out(path: Path, _options: Options, *arguments: Any) -> object:
    driver = offscreen_driver()
    from runner.jobs.grading.handout import handout_of

    return handout_of(driver, path, *arguments)


def _export(*arguments: Any) -> object:
    driver = offscreen_driver()
    from runner.jobs.validation.exporting import export_if_valid

    return export_if_valid(driver, *arguments)


_JOBS: dict[str, Callable[..., object]] = {
    "validate": validate,
    "grade": _grade,
    "vet": _vet,
    "export": _export,
    "try": _try_drawing,
    "handout": _hand_out,
}


def _listen(requests: IO[bytes], jobs: queue.SimpleQueue[Any]) -> None:
    with suppress(EOFError):
        while True:
            jobs.put(pickle.load(requests))
    os._exit(0)  # The parent is gone; do not outlive it in an endless shader.


def serve() -> None:
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What a driver prints must not get among the replies.
    # On Windows a DLL that is loading may look at standard input, and would wait for ever behind our read of it.
    requests = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    jobs: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, jobs), daemon=True).start()
    next_beat = 0.0
    with suppress(GraphicsError):  # Starting up is no lesson's time. Each job says for itself that OpenGL is missing.
        offscreen_driver()
        import_module("runner.jobs.validation.drawing")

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
            message, hint = Message("this lesson ran out of memory"), Message("use fewer segments or smaller images")
            reply("raised", fault("crashed", start_of(path), message, hint))
        except Exception as error:
            reply("raised", our_bug(path, error))
