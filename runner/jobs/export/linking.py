"""A plan as a program for WebGL 2. This machine's driver says what the shaders use."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from runner.compile.glsl.browsers import obstacles
from runner.compile.glsl.dialects import NEAR_300_ES, WEBGL2
from runner.compile.glsl.pairs import Form, Pair
from runner.compile.link.linker import Linker
from runner.compile.plan import Plan
from runner.jobs.staging import pairs_for
from runner.player.render.driver import Driver
from runner.player.render.shaders import ShaderCache
from runner.program.program import Program
from runner.program.shading import Pipeline
from runner.source.diagnostic import Report
from runner.source.messages import Message


@dataclass(frozen=True)
class WebProgram:
    program: Program
    origins: dict[Pipeline, tuple[Pair, Form]]


def link_for_the_web(driver: Driver, plan: Plan, on_progress: Callable[[], None] = lambda: None) -> WebProgram:
    report = Report()
    for shader in plan.shaders:
        for place, what, hint in obstacles(shader):
            report.error("export", place, what, hint)
    report.stop_if_failed()
    pairs = pairs_for(ShaderCache(driver), on_progress)
    linker = Linker(plan, pairs, report, WEBGL2)
    program = linker.link()
    for pair in dict.fromkeys(pair for pair, _ in linker.origins.values() if pair.written_version in NEAR_300_ES):
        if faults := pairs.refusal_in(WEBGL2, pair):
            message = Message(
                'a page runs "#version {written_version}" as "300 es", which does not allow this shader',
                written_version=pair.written_version,
            )
            own = next(each for each in pair.shaders if not each.is_default)
            report.error("export", own.place_of("version"), message, Message('write it in "#version 300 es"'))
            report.add(faults)
    report.stop_if_failed()
    return WebProgram(replace(program, checks=()), linker.origins)
