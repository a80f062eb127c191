"""Time as another process has had it, so that a busy machine cannot make a lesson look stalled."""

import time
from contextlib import suppress

import psutil


class WorkClock:
    """Counts the time that the process ran or slept, and not the time that it queued for a core."""

    def __init__(self, pid: int) -> None:
        self._pid, self._seconds = pid, 0.0
        self._last = time.monotonic(), self._sample()[0]

    def _sample(self) -> tuple[float, bool]:
        """Gives the process's processor time, and whether it is waiting for something other than a core."""
        with suppress(psutil.Error):
            process = psutil.Process(self._pid)
            is_blocked = psutil.WINDOWS or process.status() not in (psutil.STATUS_RUNNING, psutil.STATUS_STOPPED)
            return sum(process.cpu_times()[:2]), is_blocked or psutil.MACOS  # Those two call every process running.
        return 0, True

    def read(self) -> float:
        before, used_before = self._last
        now = time.monotonic()
        used, is_blocked = self._sample()
        is_asleep = is_blocked and used == used_before  # It may be waiting for a GPU or a pipe.
        self._seconds += now - before if is_asleep else min(now - before, max(used - used_before, 0))
        self._last = now, used
        return self._seconds
