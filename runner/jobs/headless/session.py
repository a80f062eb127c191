"""A lesson on a simulated clock. Steps become the same events that the window sends."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import Any

from runner.player.render.graphics import Graphics
from runner.player.render.inspection import PICTURE
from runner.player.runtime.player import TICK, Player, Point
from runner.program.behaviour import Action, Event
from runner.program.graph import Array, Expr


def exactly(seconds: float) -> Fraction:
    """Reads a time as the decimal that was written, so that 0.1 is six ticks with nothing left over."""
    return Fraction(repr(seconds))


class Session:
    """One run of a lesson from its start. It may take over an earlier session's graphics, which ends that one."""

    def __init__(
        self,
        graphics: Graphics,
        on_message: Callable[[str], None] = lambda _: None,
        on_progress: Callable[[], None] = lambda: None,
        view: str = PICTURE,
        start: Action = (),
    ) -> None:
        """`start` gives a variant's first values."""
        program = replace(graphics.program, initial=(*graphics.program.initial, *start))
        self.player = Player(program, graphics.picker, on_message)
        self._graphics = graphics
        self._on_progress, self._view = on_progress, view
        graphics.renderer.forget()
        self._after_event()

    @property
    def message(self) -> str | None:
        return self.player.message

    def read(self, expr: Expr) -> Array:
        return self.player.state.values.read(expr)

    def picture(self, is_plain: bool = False) -> Array:
        state = self.player.state
        return self._graphics.renderer.picture(state) if is_plain else self._graphics.view(state, self._view)

    def colour_at(self, point: Point) -> Array | None:
        return self._graphics.renderer.colour_at(self.player.state, point)

    def range_of_view(self) -> tuple[float, float] | None:
        return self._graphics.value(self.player.state, self._view).range

    def trace(self, point: tuple[int, int], texture: int | None) -> dict[str, Any]:
        from runner.jobs.headless.traces import as_json, check_inside

        tracer, state = self._graphics.tracer, self.player.state
        check_inside(point, tracer.size_of(state, texture))
        return as_json(tracer.trace(state, point, texture), tracer.tracing, point)

    def happen(self, event: Event) -> None:
        player = self.player
        match event:
            case Event("wait", (seconds,)):
                self.wait(exactly(seconds))
            case Event("move", (x, y)):
                self.go_to((x, y))
            case Event("press", (x, y)):
                self.go_to((x, y))
                player.press((x, y))
            case Event("release", (x, y)):
                self.go_to((x, y))
                self._after_event()
                player.release((x, y))
            case Event("wheel", (notches,)):
                player.wheel(notches)
            case Event("resize", (width, height)):
                player.resize((int(width), int(height)))
            case Event("apply"):
                player.apply(event.action)
            case Event("key"):
                player.key(event.key)
            case Event("hold"):
                player.hold(event.key)
            case Event("let_go"):
                player.let_go(event.key)
        self._after_event()

    def wait(self, seconds: Fraction) -> None:
        ticks, remainder = divmod(seconds, TICK)
        for length in [TICK] * ticks + [remainder] * bool(remainder):
            self.player.tick(length)
            self._after_event()

    def go_to(self, point: Point) -> None:
        self.player.move(point)

    def _after_event(self) -> None:
        if self.player.program.accumulates:  # Any other lesson is drawn only when someone looks.
            self._graphics.renderer.draw(self.player.state)
        self._on_progress()
