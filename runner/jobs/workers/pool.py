"""Shares many jobs among workers, one for each core."""

import os
import queue
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from runner.jobs.validation.results import Options
from runner.jobs.workers.supervisor import Supervisor

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 16
_MOST_WAITING = 64  # At most this many results wait in memory, with their pictures, for those before them.
LESSONS_WORTH_A_WORKER = 4


def _cores() -> int:
    """A container or a cluster may allow fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def shared_out(
    job: Callable[[Supervisor, Item], Result],
    items: Sequence[Item],
    options: Options,
    timeout: float | None,
    worth_a_worker: int = LESSONS_WORTH_A_WORKER,
) -> Iterator[Iterator[Result]]:
    """Gives the results in the items' order. Starting a worker takes about as long as `worth_a_worker` jobs."""
    count = min(_cores(), _MOST_WORKERS, 1 + len(items) // worth_a_worker)
    supervisors = [Supervisor(options, timeout) for _ in range(count)]
    idle = queue.LifoQueue[Supervisor]()  # A worker starts with its first job, so one that has started goes first.
    for supervisor in supervisors:
        idle.put(supervisor)

    def run(item: Item) -> Result:
        supervisor = idle.get()
        try:
            return job(supervisor, item)
        finally:
            idle.put(supervisor)

    def results() -> Iterator[Result]:
        waiting = deque[Future[Result]]()
        for item in items:
            waiting.append(threads.submit(run, item))
            if len(waiting) == _MOST_WAITING:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()

    threads = ThreadPoolExecutor(count)
    try:
        yield results()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for supervisor in supervisors:
            supervisor.interrupt()
        threads.shutdown()
        for supervisor in supervisors:
            supervisor.close()
