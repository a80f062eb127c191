"""The values of a running program's variables."""

from collections.abc import Container

import numpy as np
from numpy.typing import ArrayLike

from runner.program.behaviour import Action
from runner.program.graph import Array, Variable
from runner.runtime.values import Values, is_finite
from runner.source.diagnostic import LessonError, fault
from runner.source.place import Place


def not_finite(name: str, place: Place) -> LessonError:
    hint = "look for a division by zero, the root or logarithm of a negative number, or a number that keeps growing"
    return fault(place, f'the value of "{name}" is not finite', hint)


class State:
    def __init__(self, pictured: Container[Variable]) -> None:
        self.values = Values()
        self.revision = 0  # grows whenever the picture may have changed
        self._pictured = pictured

    def store(self, variable: Variable, rows: Array) -> None:
        if self.values.store(variable, rows) and variable in self._pictured:
            self.revision += 1

    def put(self, variable: Variable, value: ArrayLike) -> None:
        """For a variable with one copy."""
        self.store(variable, np.array(value, float, ndmin=2))

    @np.errstate(all="ignore")
    def apply(self, action: Action) -> None:
        results = [self.values[each.value] for each in action]
        if results and not is_finite(np.concatenate(results, axis=None)):
            faulty = next(each for each, rows in zip(action, results, strict=True) if not is_finite(rows))
            raise not_finite(faulty.label, faulty.place)
        for each, rows in zip(action, results, strict=True):
            self.store(each.variable, rows)
