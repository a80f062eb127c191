"""Hands lessons to a worker process one at a time, and replaces the worker if one of them ends or stalls it."""

import pickle
import queue
import subprocess
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, Self

from runner.jobs.grading.results import Grade
from runner.jobs.machine.process import command_for
from runner.jobs.validation.results import Export, Options, Outcome
from runner.jobs.workers.work_clock import WorkClock
from runner.source import limits
from runner.source.codes import ErrorCode
from runner.source.diagnostic import LessonError, fault
from runner.source.messages import Message
from runner.source.place import start_of
from runner.source.settings import Settings

_POLL_SECONDS = 0.25


def _relay(replies: IO[bytes], inbox: queue.SimpleQueue[tuple[str, Any]]) -> None:
    with suppress(EOFError, OSError, pickle.UnpicklingError), replies:
        while True:
            inbox.put(pickle.load(replies))
    inbox.put(("ended", None))


class Supervisor:
    def __init__(self, options: Options, timeout: float | None = None) -> None:
        self._options, self._timeout = options, timeout or limits.STALL_SECONDS
        self._worker: subprocess.Popen[bytes] | None = None
        self._inbox: queue.SimpleQueue[tuple[str, Any]] = queue.SimpleQueue()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def validate(self, path: Path) -> Outcome:
        try:
            outcome: Outcome = self._ask("validate", path)
        except LessonError as error:
            return Outcome(path, error.diagnostics)
        return outcome

    def grade(self, path: Path, against: Path | None, settings: Settings | None = None) -> Grade:
        try:
            grade: Grade = self._ask("grade", path, against, settings=settings)
        except LessonError as error:
            return Grade.broken(path, error)
        return grade

    def vet(self, exercise: Path) -> None:
        """Raises LessonError if attempts cannot be marked against this exercise."""
        self._ask("vet", exercise)

    def finishes(self, path: Path, settings: Settings, timeout: float) -> bool:
        """Whether its first frames are drawn, or fail, within that many seconds."""
        try:
            self._ask("try", path, settings=settings, timeout=timeout)
        except LessonError:
            return self._worker is not None
        return True

    def hand_out(self, path: Path, destination: Path) -> dict[Path, bytes]:
        files: dict[Path, bytes] = self._ask("handout", path, destination)
        return files

    def warm_up(self) -> None:
        if self._worker is None:
            self._start()

    def interrupt(self) -> None:
        """Ends the job under way by killing the worker. Unlike the other methods, it may be called from any thread."""
        if worker := self._worker:
            worker.kill()

    def export(self, path: Path, is_for_site: bool = False, settings: Settings | None = None) -> Export:
        try:
            export: Export = self._ask("export", path, is_for_site, settings=settings)
        except LessonError as error:
            return Export(error.diagnostics)
        return export

    def _ask(
        self, job: str, path: Path, *arguments: object, settings: Settings | None = None, timeout: float | None = None
    ) -> Any:
        options = replace(self._options, settings=settings or self._options.settings)
        timeout = timeout or self._timeout
        worker = self._worker or self._start()
        assert worker.stdin
        with suppress(OSError):  # If it has ended, the inbox says so.
            pickle.dump((job, path, options, *arguments), worker.stdin)
            worker.stdin.flush()
        # The clock starts when the worker takes the job up, and again at each sign of progress.
        clock: WorkClock | None = None
        while True:
            try:
                kind, content = self._inbox.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                if clock and clock.read() >= timeout:
                    message = Message(
                        "loading or drawing this lesson made no progress within the time limit of {timeout:g} s",
                        timeout=timeout,
                    )
                    hint = Message(
                        "look for a loop that never ends in a shader, or for a huge file; or raise --timeout"
                    )
                    raise self._give_up("stalled", path, message, hint) from None
                continue
            match kind:
                case "returned":
                    return content
                case "raised":
                    raise content
                case "ended":
                    message = Message(
                        "this lesson crashed the graphics driver, or ran out of memory (status {status})",
                        status=worker.wait(),
                    )
                    raise self._give_up(
                        "crashed", path, message, Message("simplify its shaders and geometry until it runs")
                    )
            clock = WorkClock(content)

    def _start(self) -> subprocess.Popen[bytes]:
        command = command_for("runner.jobs.workers.worker", "serve")
        self._worker = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._inbox = queue.SimpleQueue()
        threading.Thread(target=_relay, args=(self._worker.stdout, self._inbox), daemon=True).start()
        return self._worker

    def _give_up(self, code: ErrorCode, path: Path, message: Message, hint: Message) -> LessonError:
        self.close()
        return fault(code, start_of(path), message, hint)

    def close(self) -> None:
        """Ends the worker. The next job starts another."""
        if self._worker and self._worker.stdin:
            self._worker.kill()
            self._worker.wait()
            with suppress(OSError):
                self._worker.stdin.close()
        self._worker = None
