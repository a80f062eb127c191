"""A running program. An event writes the inputs that it brings, and then the handlers hear of it."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np

from runner.player.runtime.state import State, Stores
from runner.player.runtime.substeps import Substeps
from runner.player.runtime.text import NO_NOTICE, Notice
from runner.program import inputs
from runner.program.behaviour import Action, Trigger
from runner.program.graph import Array
from runner.program.picture import Probe
from runner.program.program import Program

Point = tuple[float, float]
TICK = Fraction(1, 60)


class Hit(NamedTuple):
    object: int = -1
    copy: int = 0
    face: int = 0
    depth: float = 0  # It is 0 at the near plane, and 1 at the far one.
    view: int = 0


class Picker(Protocol):
    """Tells what is drawn at a point of the canvas."""

    def hit(self, state: State, point: Point) -> Hit | None: ...

    def colour(self, state: State, point: Point, probe: Probe) -> Array:
        """The RGBA that the probe draws there, in 0..1."""


class Player:
    """Points are logical pixels from the top-left corner. An event that meets a fault raises LessonError."""

    def __init__(
        self,
        program: Program,
        picker: Picker | None = None,
        on_message: Callable[[str], None] = lambda _: None,
        seed: int = 0,
    ) -> None:
        self.program = program
        self.picker = picker
        self.state = State(frozenset(program.pictured))
        self.time, self.frame = Fraction(0), 0  # Time is exact, so that sixty ticks make a second.
        self.pointer: Point = program.size[0] / 2, program.size[1] / 2
        self.is_down = self._is_over = False
        self.message: str | None = None
        self.notice = NO_NOTICE  # It holds the message until the next press.
        self._on_message = on_message
        ready = [(each, Stores.stacked(each.action)) for each in program.handlers]
        self._handlers = {on: [(each, stores) for each, stores in ready if on in each.triggers] for on in Trigger}
        self._keys = {key: action for control in program.controls for key, action in control.keys.items()}
        first = {inputs.SEED: seed, inputs.PIXEL_RATIO: 1, inputs.RESOLUTION: program.size, inputs.HIT_OBJECT: -1}
        for variable, value in {**first, inputs.MOUSE: self.pointer, inputs.MOUSE_LAST: self.pointer}.items():
            self.state.put(variable, np.asarray(value))
        for start in program.initial:
            self.state.apply(Stores.of((start,)))
        self._first = {start.variable: self.state.values[start.variable] for start in program.initial}

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.state.values[inputs.RESOLUTION][0]
        return int(width), int(height)

    @property
    def pixel_ratio(self) -> float:
        return self.state.values.number(inputs.PIXEL_RATIO)

    @cached_property
    def _substeps(self) -> Substeps | None:
        """The quick way to run substeps, unless a handler does more than store, or stacking objects gains more."""
        ticking = self._handlers[Trigger.TICK]
        is_plain = all(
            each.guard is None and each.message is None and len(stores.values) == len(each.action)
            for each, stores in ticking
        )
        actions = [each.action for each, _ in ticking]
        return Substeps(actions) if self.program.substeps > 1 and is_plain and any(actions) else None

    def tick(self, seconds: Fraction) -> None:
        substeps = self.program.substeps
        self.state.put(inputs.DT, float(seconds) / substeps)
        try:
            if not (self._substeps and self._substeps.run(self.state, substeps)):
                for _ in range(substeps):  # This way also finds which value is at fault.
                    self._fire(Trigger.TICK)
        finally:
            if substeps > 1:  # A shader's `iTimeDelta` is the whole tick.
                self.state.put(inputs.DT, float(seconds))
            self.time, self.frame = self.time + seconds, self.frame + 1
            self.state.put(inputs.TIME, float(self.time))
            self.state.put(inputs.FRAME, self.frame)
        if self.is_down:  # What is held stays under the pointer, even if its parent has moved.
            self._fire(Trigger.HOLD)
        self._hover()

    def move(self, point: Point) -> None:
        has_moved, self._is_over = point != self.pointer, True
        if has_moved:
            self._put_pointer(self.pointer, point)
        if self.is_down:
            self._fire(Trigger.DRAG if has_moved else Trigger.HOLD)
        self._hover()

    def leave(self) -> None:
        """The pointer has gone off the canvas."""
        self._is_over = False
        self._hover()

    def press(self, point: Point) -> None:
        self.release(point)
        self._put_pointer(point, point)
        self._put_button(True)
        self.notice = NO_NOTICE
        self._look(Trigger.PRESS)
        for probe in self.program.probes:
            if probe.pixel and self.picker:
                self.state.put(probe.pixel, self.picker.colour(self.state, point, probe))
        self._fire(Trigger.PRESS)
        self._hover()

    def release(self, point: Point) -> None:
        was_down = self.is_down
        try:
            self.move(point)
        finally:
            self._put_button(False)
        if was_down:
            self._fire(Trigger.RELEASE)
            self._hover()

    def wheel(self, notches: float) -> None:
        self.state.put(inputs.WHEEL, notches)
        self._look(Trigger.WHEEL)
        self._fire(Trigger.WHEEL)
        self._hover()

    def key(self, name: str) -> None:
        self.apply(self._keys.get(name, ()))

    def hold(self, name: str) -> None:
        if not self.state.values.number(inputs.HELD[name]):
            self.state.put(inputs.HELD[name], 1)
            self.key(name)

    def let_go(self, *names: str) -> None:
        for name in names:
            self.state.put(inputs.HELD[name], 0)

    def apply(self, action: Action, entered: Sequence[float] = ()) -> None:
        self.state.put(inputs.ENTERED, [*entered, 0, 0, 0, 0][:4])
        self.state.apply(Stores.of(action))
        self._hover()

    def resize(self, size: tuple[int, int], pixel_ratio: float = 1) -> None:
        self.state.put(inputs.RESOLUTION, size)
        self.state.put(inputs.PIXEL_RATIO, pixel_ratio)
        self.state.put(inputs.DT, 0)
        self._fire(Trigger.RESIZE)
        self._hover()

    def fit(self, size: tuple[int, int], pixel_ratio: float) -> None:
        """Fits the canvas to a window. Until the pointer moves, it stays in the centre."""
        if self.pointer == (self.size[0] / 2, self.size[1] / 2):
            self._put_pointer(*[(size[0] / 2, size[1] / 2)] * 2)
        self.resize(size, pixel_ratio)

    def carry_on_from(self, earlier: "Player") -> None:
        """Keeps an earlier player's clock, its input, and each variable whose initial value an edit left alone."""
        self.time = earlier.time
        self.frame = earlier.frame
        self.message = earlier.message
        self.notice = earlier.notice
        self.pointer = earlier.pointer
        self.is_down = earlier.is_down
        self._is_over = earlier._is_over
        for kept in (
            inputs.TIME,
            inputs.FRAME,
            inputs.MOUSE,
            inputs.MOUSE_LAST,
            inputs.MOUSE_DOWN,
            *inputs.HELD.values(),
        ):
            self.state.store(kept, earlier.state.values[kept])
        before = {variable.key: variable for variable in earlier._first}
        for variable, first in self._first.items():
            old = before.get(variable.key)
            if old and old.type == variable.type and np.array_equal(earlier._first[old], first):
                self.state.store(variable, earlier.state.values[old])

    def _put_pointer(self, last: Point, point: Point) -> None:
        self.pointer = point
        self.state.put(inputs.MOUSE_LAST, last)
        self.state.put(inputs.MOUSE, point)

    def _put_button(self, is_down: bool) -> None:
        self.is_down = is_down
        self.state.put(inputs.MOUSE_DOWN, is_down)

    def _look(self, trigger: Trigger) -> None:
        if self.picker and trigger in self.program.picks_on:
            hit = self.picker.hit(self.state, self.pointer) if self._is_over or trigger != Trigger.HOVER else None
            for variable, value in zip(inputs.HIT, hit or Hit(), strict=True):
                self.state.put(variable, value)

    def _hover(self) -> None:
        if self._handlers[Trigger.HOVER]:
            self._look(Trigger.HOVER)
            self._fire(Trigger.HOVER)

    def _fire(self, trigger: Trigger) -> None:
        for handler, stores in self._handlers[trigger]:
            if handler.guard is None or self.state.values.number(handler.guard):
                self.state.apply(stores)
                if handler.message is not None:
                    said = {field: self.state.values.read(field).copy() for field in handler.fields}
                    self.notice = Notice(handler.message, said)
                    self.message = self.notice.text()
                    self._on_message(self.message)
