"""The values of a running lesson's variables."""

from collections.abc import Callable, Container, Iterable

import numpy as np
from numpy.typing import ArrayLike

from runner.expr.graph import Array, Assignment, Variable
from runner.expr.values import Values, is_finite
from runner.source.diagnostic import LessonError, fault
from runner.source.place import Place


def not_finite(name: str, place: Place) -> LessonError:
    hint = "look for a division by zero, the root or logarithm of a negative number, or a number that keeps growing"
    return fault(place, f'the value of "{name}" is not finite', hint)


class State:
    def __init__(self, shown: Container[Variable], on_message: Callable[[str], None]) -> None:
        self.values = Values()
        self.revision = 0  # grows whenever the picture may have changed
        self.message: str | None = None
        self._shown, self._on_message = shown, on_message

    def say(self, message: str) -> None:
        self.message = message
        self._on_message(message)

    def store(self, variable: Variable, rows: Array) -> None:
        if self.values.store(variable, rows) and variable in self._shown:
            self.revision += 1

    def put(self, variable: Variable, value: ArrayLike, copy: int = 0) -> None:
        """Store one copy's value."""
        if variable.copies == 1:
            rows = np.array(value, float, ndmin=1)[None]
        else:
            rows = self.values[variable].copy()
            rows[copy] = value
        self.store(variable, rows)

    @np.errstate(all="ignore")
    def apply(self, assignments: Iterable[Assignment]) -> None:
        """All are evaluated before any is stored."""
        results = [(each, self.values[each.value]) for each in assignments]
        _refuse_unless_finite(results)
        for each, rows in results:
            self.store(each.variable, rows)

    def apply_as(self, assignments: Iterable[Assignment], copy: int, of: int) -> None:
        """The same, for one of `of` copies alone."""
        results = [(each, self.values.read(each.value, copy, of)) for each in assignments]
        _refuse_unless_finite(results)
        for each, value in results:
            self.put(each.variable, value, copy * each.variable.copies // of)


def _refuse_unless_finite(results: list[tuple[Assignment, Array]]) -> None:
    if results and not is_finite(np.concatenate([value for _, value in results], axis=None)):
        faulty = next(each for each, value in results if not is_finite(value))
        raise not_finite(faulty.variable.name.strip("()"), faulty.place)
