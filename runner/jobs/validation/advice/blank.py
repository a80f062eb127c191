"""Warns of an object that the first frame does not show, with the likely cause."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from runner.compile.plan import Plan
from runner.jobs.validation.advice.causes import Cause, likely_cause
from runner.jobs.validation.advice.nans import NAN_CURE, nan_cause
from runner.player.render.graphics import Graphics
from runner.player.render.renderer import colour_of
from runner.player.runtime.geometry import geometry_of
from runner.player.runtime.state import State
from runner.player.runtime.values import Values
from runner.program.picture import Draw
from runner.program.vertices import Vertices
from runner.source.diagnostic import Report
from runner.source.messages import Message, lines

_MOST_SUSPECTS = 12  # No more objects are looked into, as each costs a frame.
_SILENCE = Message("if that is meant, write silence: [blank]")


def explain_blanks(
    plan: Plan, graphics: Graphics, state: State, report: Report, on_progress: Callable[[], None]
) -> None:
    if "blank" in report.silenced:
        return
    renderer, program = graphics.renderer, graphics.program
    renderer.forget()
    picture = renderer.picture(state)
    on_progress()
    ids = graphics.picker.drawn(state, program.probes[0])[:, :, 0].round()
    shown = [program.passes[at] for at in program.seen[:1]]
    background = np.clip(colour_of(shown[0].background, state)[:3], 0, 1) * 255 if shown else np.zeros(3)
    stands_out = (np.abs(picture - background.astype(np.float32)) > 1).any(axis=2)

    positions = np.searchsorted([each.first for each in program.identities], ids, "right")
    owners = np.array([-1, *(each.object for each in program.identities)])[positions]
    in_front, seen = set(np.unique(owners).tolist()), set(np.unique(owners[stands_out]).tolist())
    last = {
        draw.object: (planned, draw)
        for planned, each in zip(plan.passes, program.passes, strict=True)
        if not (each.every or each.is_feedback) and state.values.number(each.when)
        for draw in each.draws
    }
    suspects = [number for number, (_, draw) in last.items() if number not in seen and _should_show(draw, state.values)]
    for number in suspects[:_MOST_SUSPECTS]:
        on_progress()
        renderer.forget()
        renderer.draw(state, without=number)
        if np.array_equal(renderer.picture(state), picture):
            (planned, draw), suspect = last[number], plan.scene.objects[number]
            usual = {
                "projection": planned.camera.projection,
                "view": planned.camera.view,
                "model": plan.scene.model(suspect),
            }
            likely = likely_cause(
                planned.draws[suspect], usual, _vertices_of(draw, state.values), state.values, number in in_front
            )
            cause, cure = likely.value
            if number in in_front or likely is Cause.UNKNOWN:
                rows, columns = np.nonzero(owners == number)
                point = (int(columns[len(rows) // 2]), int(rows[len(rows) // 2])) if len(rows) else None
                renderer.forget()
                if nan := nan_cause(graphics, state, number, point):
                    cause, cure = nan, NAN_CURE
            report.warn(
                "blank",
                suspect.place,
                Message("the first frame shows nothing of {title}: {cause}", title=suspect.title, cause=cause),
                lines(cure, _SILENCE),
            )
    renderer.forget()


def _vertices_of(draw: Draw, values: Values) -> Vertices:
    vertices: Vertices = values[geometry_of(replace(draw, has_wide_lines=False))][0]
    return vertices


def _should_show(draw: Draw, values: Values) -> bool:
    vertices = _vertices_of(draw, values)
    is_waiting = ((draw.live or draw.range) and not len(vertices.elements())) or (
        draw.instances and not values.rows(draw.instances).any()
    )
    return bool(values.rows(draw.visible).any() and vertices.runs[0].length and not is_waiting)
