"""A running lesson: the only mutable state, changed only by events."""

from collections.abc import Callable, Iterable
from fractions import Fraction

import numpy as np

from runner.expr.graph import Assignment, Variable
from runner.plan.plan import Plan
from runner.scene.builtins import DRAGGED, DT, MOUSE, MOUSE_DOWN, PIXEL_RATIO, RESOLUTION, SEED, TIME, WHEEL
from runner.scene.mode import Mode, Picker, Press
from runner.scene.state import State

Point = tuple[float, float]
TICK = Fraction(1, 60)


class Player:
    """Points are logical pixels from the top-left corner. An event that meets a fault raises LessonError."""

    def __init__(self, plan: Plan, on_message: Callable[[str], None] = lambda _: None, seed: int = 0) -> None:
        self.plan = plan
        self.state = State(plan.pictured, on_message)
        self.time = Fraction(0)  # exact, so that sixty ticks make a second
        self._dragging: list[Mode] = []
        for variable in (TIME, DT, MOUSE_DOWN, WHEEL):
            self.state.put(variable, 0)
        self.state.put(SEED, seed)
        self.state.put(PIXEL_RATIO, 1)
        self.state.put(RESOLUTION, plan.size)
        self.state.put(MOUSE, np.divide(plan.size, 2))
        self.state.put(DRAGGED, (0, 0))
        for start in plan.initial:
            self.state.apply([start])
        self._first = {start.variable: self.state.values[start.variable] for start in plan.initial}

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.state.values[RESOLUTION][0]
        return int(width), int(height)

    @property
    def pixel_ratio(self) -> float:
        return self.state.values.number(PIXEL_RATIO)

    @property
    def pointer(self) -> Point:
        x, y = self.state.values[MOUSE][0]
        return float(x), float(y)

    def tick(self, seconds: Fraction) -> None:
        self.state.put(DT, float(seconds))
        try:
            self.state.apply(self.plan.on_tick)
        finally:
            self.time += seconds
            self.state.put(TIME, float(self.time))
        if self._dragging:  # What is held stays under the pointer, even if its parent has moved.
            self.move(self.pointer)

    def move(self, point: Point) -> None:
        self.state.put(DRAGGED, np.subtract(point, self.pointer))
        self.state.put(MOUSE, point)
        for mode in self._dragging:
            mode.drag(self.state)

    def press(self, point: Point, picker: Picker) -> None:
        self.release(point)
        self.state.put(MOUSE_DOWN, 1)
        press = Press(self.state, np.array(point, float), picker)
        self._dragging.extend(mode for mode in self.plan.modes if mode.press(press))

    def release(self, point: Point) -> None:
        try:
            self.move(point)
        finally:
            self.state.put(MOUSE_DOWN, 0)
            while self._dragging:
                self._dragging.pop().release(self.state)

    def wheel(self, notches: float) -> None:
        self.state.put(WHEEL, notches)
        self.apply(each for mode in self.plan.modes for each in mode.on_wheel)

    def key(self, name: str) -> None:
        self.apply(self.plan.keys.get(name, ()))

    def apply(self, action: Iterable[Assignment]) -> None:
        self.state.apply(action)

    def resize(self, size: tuple[int, int], pixel_ratio: float = 1) -> None:
        self.state.put(RESOLUTION, size)
        self.state.put(PIXEL_RATIO, pixel_ratio)
        self.apply(each for mode in self.plan.modes for each in mode.on_resize)

    def carry_on_from(self, earlier: "Player") -> None:
        """After an edit: keep the clock, and each variable whose initial value the edit left alone."""
        self.time, self.state.message = earlier.time, earlier.state.message
        for variable in (TIME, MOUSE):
            self.state.store(variable, earlier.state.values[variable])
        before: dict[str, Variable] = {variable.key: variable for variable in earlier._first}
        for variable, first in self._first.items():
            old = before.get(variable.key)
            if old and old.type == variable.type and np.array_equal(earlier._first[old], first):
                self.state.store(variable, earlier.state.values[old])
