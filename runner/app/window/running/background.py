"""A worker process that stays warm, and a thread that waits for it, so the window never does."""

import threading
from collections.abc import Callable, Hashable
from typing import Any

from PySide6.QtCore import QObject, Signal

from runner.jobs.validation.results import Options
from runner.jobs.workers.supervisor import Supervisor
from runner.source.messages import Message, verbatim

Job = Callable[[Supervisor], Any]


def reason_for(error: object) -> Message:
    """Our own errors carry a message. The system's words are shown as they are."""
    if isinstance(error, Exception) and error.args and isinstance(error.args[0], Message):
        return error.args[0]
    return Message("this lesson ran out of memory") if isinstance(error, MemoryError) else verbatim(str(error))


class Background(QObject):
    """Only the latest job of each name counts, and the newest goes first."""

    done = Signal(object, object)  # its name, and its result or its exception
    _finished = Signal(object, object, object)

    def __init__(self) -> None:
        super().__init__()
        self._supervisor = Supervisor(Options(is_for_learner=True))
        self._is_closed = False
        self._latest: dict[Hashable, Job] = {}
        self._thread: threading.Thread | None = None
        self._finished.connect(self._take)

    def warm_up(self) -> None:
        if not (self._thread or self._is_closed):
            self._supervisor.warm_up()

    def ask(self, name: Hashable, job: Job) -> None:
        self._latest.pop(name, None)
        self._latest[name] = job
        self._start_next()

    def close(self) -> None:
        self._is_closed = True
        while self._thread and self._thread.is_alive():
            self._supervisor.interrupt()
            self._thread.join(0.05)
        self._supervisor.__exit__()

    def _start_next(self) -> None:
        if self._latest and not (self._thread or self._is_closed):
            self._thread = threading.Thread(target=self._run, args=next(reversed(self._latest.items())), daemon=True)
            self._thread.start()

    def _run(self, name: Hashable, job: Job) -> None:
        try:
            result = job(self._supervisor)
        except Exception as error:
            result = error
        self._finished.emit(name, job, result)

    def _take(self, name: Hashable, job: Job, result: object) -> None:
        self._thread = None
        if self._latest.get(name) is job and not self._is_closed:
            del self._latest[name]
            self.done.emit(name, result)
        self._start_next()
        self.warm_up()  # The job may have had its worker stopped.
