"""Everything that one program has on one context."""

from collections.abc import Callable, Collection
from functools import cached_property
from typing import TYPE_CHECKING

from runner.player.render.inspection import PICTURE, VALUE, draw_view, view_names
from runner.player.render.picking import PickBuffer
from runner.player.render.renderer import Renderer
from runner.player.render.shaders import ShaderCache
from runner.player.runtime.state import State
from runner.player.runtime.text import captions
from runner.program.behaviour import Template
from runner.program.graph import Array
from runner.program.inputs import PIXEL_RATIO
from runner.program.program import Program
from runner.source.diagnostic import Report

if TYPE_CHECKING:
    from runner.player.render.trace.pictures import ValuePicture, ValueView
    from runner.player.render.trace.tracer import Tracer
    from runner.program.tracing import Tracing


class Graphics:
    def __init__(
        self,
        program: Program,
        shaders: ShaderCache,
        report: Report,
        tracing_for: Callable[[ShaderCache], "Tracing"] | None = None,
    ) -> None:
        self.program, self.tracing_for = program, tracing_for
        self.renderer = Renderer(program, shaders, report)
        self.picker = PickBuffer(self.renderer, report)

    @cached_property
    def tracer(self) -> "Tracer":
        """Nothing of the tracer is imported, compiled or linked until it is asked for."""
        from runner.player.render.trace.tracer import Tracer

        assert self.tracing_for, "these graphics were not staged from a plan"
        return Tracer(self.renderer, self.tracing_for(self.renderer.shaders))

    @cached_property
    def value_views(self) -> dict[str, "ValueView"]:
        from runner.player.render.trace.pictures import value_views

        return value_views(self.program, self.tracer.tracing)

    def value(self, state: State, name: str) -> "ValuePicture":
        from runner.player.render.trace.pictures import draw_value

        return draw_value(self.tracer, state, self.value_views[name])

    def views_like(self, name: str) -> Collection[str]:
        """The name is among them if it is right. Only that of a value makes the tracer."""
        return self.value_views if name.startswith(VALUE) else view_names(self.program)

    def view(self, state: State, name: str = PICTURE, reworded: Callable[[Template], Template] = tuple) -> Array:
        """The picture itself has the lesson's text on it."""
        if name.startswith(VALUE):
            return self.value(state, name).picture
        picture = draw_view(name, self.renderer, self.picker, state)
        if name != PICTURE or not self.program.labels:
            return picture
        from runner.player.render.lettering import lettered  # Fonts are slow to import.

        return lettered(
            picture, captions(self.program.labels, state.values.read, reworded), state.values.number(PIXEL_RATIO)
        )
