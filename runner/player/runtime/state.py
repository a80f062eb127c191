"""The values of a running program's variables."""

from collections import defaultdict
from collections.abc import Container
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from runner.player.runtime.stacking import FEWEST_STACKED, Stacker, form_of
from runner.player.runtime.values import Values, is_finite
from runner.program.behaviour import Action
from runner.program.graph import Array, Expr, Variable
from runner.source.diagnostic import not_finite


class Stores(NamedTuple):
    """An action, made ready. A value is one variable's, or has a row for each of several."""

    action: Action
    values: list[tuple[Expr, list[Variable]]]

    @classmethod
    def of(cls, action: Action) -> "Stores":
        return cls(action, [(each.value, [each.variable]) for each in action])

    @classmethod
    def stacked(cls, action: Action) -> "Stores":
        """Stacks like values into one. That adds to the graph, so it is for an action that is made ready once."""
        alike, stacker = defaultdict(list), Stacker()
        for each in action:
            alike[(each.variable.copies == 1 and form_of(each.value)) or each.variable].append(each)
        groups = [part for own in alike.values() for part in ([own] if len(own) >= FEWEST_STACKED else zip(own))]
        return cls(action, [(stacker.stacked([it.value for it in own]), [it.variable for it in own]) for own in groups])


class State:
    def __init__(self, pictured: Container[Variable]) -> None:
        self.values = Values()
        self.revision = 0  # It grows whenever the picture may have changed.
        self._pictured = pictured

    def store(self, variable: Variable, rows: Array) -> None:
        if self.values.store(variable, rows) and variable in self._pictured:
            self.revision += 1

    def put(self, variable: Variable, value: ArrayLike) -> None:
        """Stores a value in a variable that has one copy."""
        self.store(variable, np.array(value, float, ndmin=2))

    @np.errstate(all="ignore")
    def apply(self, stores: Stores) -> None:
        values = self.values
        results = [values[value] for value, _ in stores.values]
        if not all(map(is_finite, results)):
            faulty = next(each for each in stores.action if not is_finite(values[each.value]))
            raise not_finite(faulty.label, faulty.place)
        for (_, variables), rows in zip(stores.values, results, strict=True):
            if len(variables) == 1:
                self.store(variables[0], rows)
                continue
            each_its_own = np.broadcast_to(rows[:, None], (len(variables), 1, rows.shape[1]))
            for variable, row in zip(variables, each_its_own, strict=True):
                self.store(variable, row)
