"""A plan as a program for WebGL 2. Whoever is asked, a driver or a page's own WebGL, says what the shaders use."""

from dataclasses import replace
from typing import NamedTuple

from runner.compile.glsl.browsers import obstacles
from runner.compile.glsl.dialects import NEAR_300_ES, WEBGL2, Dialect
from runner.compile.glsl.pairs import Ask, Form, Pair, Pairs
from runner.compile.link.linker import Linker
from runner.compile.plan import Plan
from runner.program.program import Program
from runner.program.shading import Pipeline
from runner.source.diagnostic import Report
from runner.source.messages import Message


class WebProgram(NamedTuple):
    program: Program
    origins: dict[Pipeline, tuple[Pair, Form]]
    pairs: Pairs


def link_for_the_web(plan: Plan, dialect: Dialect, ask: Ask, report: Report | None = None) -> WebProgram:
    """`dialect` is the GLSL that `ask` understands. Warnings stay in `report`."""
    report = report or Report()
    for shader in plan.shaders:
        for place, what, hint in obstacles(shader):
            report.error("export", place, what, hint)
    report.stop_if_failed()
    pairs = Pairs(dialect, ask)
    linker = Linker(plan, pairs, report, WEBGL2)
    program = linker.link()
    for pair in dict.fromkeys(pair for pair, _ in linker.origins.values() if pair.written_version in NEAR_300_ES):
        if faults := pairs.refusal_in(WEBGL2, pair):
            message = Message(
                'a page runs "#version {version}" as "300 es", which does not allow this shader',
                version=pair.written_version,
            )
            own = next(each for each in pair.shaders if not each.is_default)
            report.error("export", own.place_of("version"), message, Message('write it in "#version 300 es"'))
            report.add(faults)
    report.stop_if_failed()
    return WebProgram(replace(program, checks=()), linker.origins, pairs)
