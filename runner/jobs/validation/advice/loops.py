"""Warns when the driver has ended a shader's loops early, which leaves a wrong picture and no other sign."""

from dataclasses import replace

from runner.compile.glsl.loops import LOOP, MOST_TURNS, showing_cut_loops
from runner.compile.plan import Plan
from runner.player.render.counting import draws_anything
from runner.player.render.graphics import Graphics
from runner.player.runtime.state import State
from runner.source.diagnostic import Report
from runner.source.messages import Message


def warn_of_cut_loops(plan: Plan, graphics: Graphics, state: State, report: Report) -> None:
    """Looks for cut loops in the frame of this state, by running each shader that has a loop once more."""
    renderer = graphics.renderer
    if "llvmpipe" not in renderer.driver.name or "loops-cut" in plan.spec.silence:
        return
    for planned, each in zip(plan.passes, graphics.program.passes, strict=True):
        users = {draw.object: planned.draws[plan.scene.objects[draw.object]] for draw in each.draws}
        shaders = dict.fromkeys(shader for it in users.values() for shader in (it.vertex, it.fragment))
        for shader in shaders if not each.is_feedback and state.values.number(each.when) else ():
            if loop := next((word for word in LOOP if word in shader.used), None):
                own = {at for at, it in enumerate(each.draws) if getattr(users[it.object], shader.stage) is shader}
                draws = (replace(it, pipeline=showing_cut_loops(it.pipeline, shader.stage)) for it in each.draws)
                order = tuple(run for run in each.order if run[0] in own)
                if draws_anything(renderer, replace(each, draws=tuple(draws), order=order), state):
                    message = Message(
                        "this driver ends a shader's loops after {limit:,} turns, so the picture is wrong",
                        limit=MOST_TURNS,
                    )
                    hint = Message(
                        "all its loops count together; take fewer turns, or spread the work over passes or frames"
                    )
                    report.warn("loops-cut", shader.place_of(loop), message, hint)
