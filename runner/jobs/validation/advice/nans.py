"""Finds the line that first made a NaN, for an object that does not show."""

from runner.player.render.graphics import Graphics
from runner.player.runtime.state import State
from runner.program.tracing import Execution, TracedShaders
from runner.source.diagnostic import Report
from runner.source.messages import Message

NAN_CURE = Message("look for 0 / 0, normalize of a zero vector, or sqrt, log or pow of a negative number")


def nan_cause(graphics: Graphics, state: State, object: int, point: tuple[int, int] | None) -> Message | None:
    """`point` is a pixel at which it is in front. With none, only its first corners' positions can be to blame."""
    with Report():  # Shaders that cannot be traced leave the usual guess.
        for shaders, executions in _runs(graphics, state, object, point):
            if (number := shaders.first_nan(*executions)) is not None:
                site = shaders.sites[number]
                file = shaders.texts[site.text].name
                return Message('{file}, line {line}, makes "{name}" NaN', file=file, line=site.line, name=site.name)
    return None


def _runs(
    graphics: Graphics, state: State, object: int, point: tuple[int, int] | None
) -> list[tuple[TracedShaders, list[Execution]]]:
    tracer, tracing = graphics.tracer, graphics.tracer.tracing
    own = [
        (within, at)
        for within, each in enumerate(tracing.passes)
        for at, draw in enumerate(each.drawn.draws)
        if draw.object == object
    ]
    if point is None:
        corners = tracer.first_corners(state, *own[-1])
        lost = [each.execution for each in corners if "nan" in each.execution.values[-1][1]]
        return [(tracing.shaders_of(*own[-1]), [each]) for each in lost]
    return [
        (tracing.shaders_of(each.within, each.draw), [each.execution, *(it.execution for it in each.corners)])
        for each in tracer.trace(state, point).fragments
        if (each.within, each.draw) in own
    ]
