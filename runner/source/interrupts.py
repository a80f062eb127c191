"""Ctrl-C ends the command at once, as Qt and drivers would swallow an exception. This tidies up first."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

_ENDINGS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def undone_unless_finished(undo: Callable[[], None]) -> Iterator[None]:
    """Calls `undo` if the block raises, or if a signal ends the process within it."""
    may_handle = threading.current_thread() is threading.main_thread()
    handlers = {each: signal.getsignal(each) for each in _ENDINGS if may_handle}
    # What a program that imports this one does about a signal is its own affair.
    earlier = {each: own for each, own in handlers.items() if own == signal.SIG_DFL or isinstance(own, _Ending)}
    for each, own in earlier.items():
        signal.signal(each, _Ending(undo, own if isinstance(own, _Ending) else None))
    try:
        yield
    except BaseException:
        undo()
        raise
    finally:
        for each, own in earlier.items():
            signal.signal(each, own)


class _Ending:
    """A signal's handler. It undoes its own block and those around it, and lets the signal end the process."""

    def __init__(self, undo: Callable[[], None], outer: "_Ending | None") -> None:
        self._undos: list[Callable[[], None]] = [undo, *(outer._undos if outer else [])]

    def __call__(self, number: int, _frame: object) -> None:
        for undo in self._undos:
            with suppress(OSError):
                undo()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
