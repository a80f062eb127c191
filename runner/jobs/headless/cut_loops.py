"""Finds where the driver has ended a shader's loops early, which leaves a wrong picture and no other sign."""

from dataclasses import replace

from runner.compile.glsl.counted_loops import has_only_short_loops
from runner.compile.glsl.loops import LOOP, MOST_TURNS, showing_cut_loops
from runner.compile.glsl.shaders import Shader
from runner.compile.plan import Plan
from runner.player.render.counting import draws_anything
from runner.player.render.graphics import Graphics
from runner.player.runtime.state import State
from runner.program.picture import Pass
from runner.source.diagnostic import Diagnostic
from runner.source.messages import Message


class CutLoops:
    """Watches one lesson. Each time that it looks, it runs every shader with a long loop once more."""

    def __init__(self, plan: Plan, graphics: Graphics) -> None:
        self.warnings: list[Diagnostic] = []
        self._renderer = graphics.renderer
        may_cut = "llvmpipe" in self._renderer.driver.name and "loops-cut" not in plan.spec.silence
        self.suspects = _probes(plan, graphics) if may_cut else []

    def look(self, state: State) -> list[Diagnostic]:
        """Looks at the frame of this state, and gives the warnings of all the frames so far."""
        for shader, probe in self.suspects:
            is_worth_drawing = _warning(shader) not in self.warnings and state.values.number(probe.when)
            if is_worth_drawing and draws_anything(self._renderer, probe, state):
                self.warnings.append(_warning(shader))
        return self.warnings


def _probes(plan: Plan, graphics: Graphics) -> list[tuple[Shader, Pass]]:
    """Pairs each shader that may loop for long with a pass that draws only where it has run out of turns."""
    probes = []
    for planned, each in zip(plan.passes, graphics.program.passes, strict=True):
        users = {draw.object: planned.draws[plan.scene.objects[draw.object]] for draw in each.draws}
        for shader in dict.fromkeys(shader for it in users.values() for shader in (it.vertex, it.fragment)):
            if not (each.is_feedback or has_only_short_loops(shader)):
                own = {at for at, it in enumerate(each.draws) if getattr(users[it.object], shader.stage) is shader}
                draws = (replace(it, pipeline=showing_cut_loops(it.pipeline, shader.stage)) for it in each.draws)
                order = tuple(run for run in each.order if run[0] in own)
                probes.append((shader, replace(each, draws=tuple(draws), order=order)))
    return probes


def _warning(shader: Shader) -> Diagnostic:
    return Diagnostic.at(
        "loops-cut",
        shader.place_of(next(word for word in LOOP if word in shader.used)),
        Message("this driver ends a shader's loops after {limit:,} turns, so the picture is wrong", limit=MOST_TURNS),
        Message("all its loops count together; take fewer turns, or spread the work over passes or frames"),
    )
