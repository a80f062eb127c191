"""Makes all that a tracer needs from a plan. Nothing else in the compiler knows of tracing."""

from contextlib import suppress
from dataclasses import replace
from functools import cache

from runner.compile.drawing.draws import DrawPlan
from runner.compile.expr.build import FALSE, constant
from runner.compile.glsl.dialects import WEBGL2, Dialect
from runner.compile.glsl.pairs import Pairs
from runner.compile.link.attributes import match_attributes
from runner.compile.link.dependencies import sampled_by
from runner.compile.link.linker import Linker
from runner.compile.link.uniforms import fit_uniforms
from runner.compile.link.web import WebProgram
from runner.compile.plan import Plan
from runner.compile.trace.instrument import instrumented
from runner.program.picture import Draw
from runner.program.shading import Interface, Pipeline, Refusal
from runner.program.tracing import ASK, INSTANCE, TracedObject, TracedPass, TracedShaders, Tracing
from runner.source import limits
from runner.source.diagnostic import LessonError, Report

_ZEROS = constant([0, 0, 0, 0])


def tracing_of(plan: Plan, pairs: Pairs, dialect: Dialect | None = None) -> Tracing:
    """The plan must link. For a page no driver is asked, as it has spare uniforms and judges the shaders itself."""
    dialect = dialect or pairs.dialect
    linker = Linker(plan, pairs, Report(), dialect, instancing=False)
    program, shaders = linker.link(), list[TracedShaders]()

    @cache
    def number_of(plain: Pipeline) -> int:
        traced = instrumented(*linker.origins[plain], dialect)
        if not dialect.is_browser and isinstance(pairs.ask(traced.pipeline), Refusal):
            traced = instrumented(*linker.origins[plain], dialect, has_steps=False)
        shaders.append(traced)
        return len(shaders) - 1

    def traced_draw(draw: Draw, planned: DrawPlan) -> Draw:
        pipeline = shaders[number_of(draw.pipeline)].pipeline
        draw = replace(draw, pipeline=pipeline, attributes={**draw.attributes, INSTANCE: (0, 0, 0, 1)})
        interface = None if dialect.is_browser else pairs.ask(pipeline)
        return _fed(draw, planned, interface) if isinstance(interface, Interface) else draw

    numbers = {spec: number for number, spec in enumerate(dict.fromkeys(id(each.spec) for each in plan.passes))}
    passes, is_overwritten = [], False
    for at, (planned, each) in enumerate(zip(plan.passes, program.passes, strict=True)):
        by_number = {drawn.number: draw for drawn, draw in planned.draws.items()}
        if each.is_feedback:  # It has no fragments, and running it again would move the picture on.
            each = replace(each, draws=(), order=())
        own = [(draw, by_number[draw.object]) for draw in each.draws]
        draws = tuple(traced_draw(*both) for both in own)
        objects = tuple(_object_of(it, number_of(draw.pipeline)) for draw, it in own)
        later = (other for other in program.passes[at + 1 :] if not (other.target.face or other.target.level))
        is_overtaken = not sampled_by(each).isdisjoint(number for other in later for number in other.target.textures)
        is_overwritten |= is_overtaken
        drawn = replace(each, draws=draws, background=each.background._replace(value=_ZEROS))
        passes.append(TracedPass(numbers[id(planned.spec)], drawn, objects, is_overtaken and program.accumulates))
    redraws = is_overwritten and not program.accumulates
    return Tracing(tuple(passes), tuple(shaders), redraws, limits.TRACED_STEPS, FALSE, constant([1, 1, 1, 1]))


def traceable(plan: Plan, web: WebProgram) -> WebProgram:
    """The same program for a page, with what its tracer needs."""
    return web._replace(program=replace(web.program, tracing=tracing_of(plan, web.pairs, WEBGL2)))


def _object_of(draw: DrawPlan, shaders: int) -> TracedObject:
    drawn = draw.object
    repeated = next((each for each in drawn.lineage if each.spec.has("repeat")), drawn)
    return TracedObject(drawn.name, ".".join(map(str, drawn.path)), draw.parts, repeated.repeat, shaders)


def _fed(draw: Draw, planned: DrawPlan, interface: Interface) -> Draw:
    """A value that never reaches the colour is told too, so it gets what it reads, where the lesson has that."""
    given = {ASK, *(each.path for each in draw.uniforms)}
    lacking = {path: type for path, type in interface.uniforms.items() if path not in given}
    uniforms = tuple(fit_uniforms(planned, interface._replace(uniforms=lacking), Report()))
    attributes = dict(draw.attributes)
    for name, type in interface.attributes.items():
        if name not in attributes and planned.object.mesh:
            with suppress(LessonError):
                attributes |= match_attributes(planned, planned.object.mesh, [(name, type)])
    return replace(draw, uniforms=draw.uniforms + uniforms, attributes=attributes)
