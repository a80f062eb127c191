"""Completes a plan into a program, from what a driver says its shaders use. It calls no OpenGL itself."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from runner.compile.drawing.draws import DrawPlan
from runner.compile.drawing.passes import PassPlan
from runner.compile.expr.build import TRUE, constant, numbered
from runner.compile.glsl.dialects import Dialect
from runner.compile.glsl.outputs import count_outputs
from runner.compile.glsl.pairs import ID_UNIFORM, Form, Pair, Pairs
from runner.compile.link.attributes import DEFAULT_ATTRIBUTES, match_attributes, mesh_for
from runner.compile.link.dependencies import with_dependencies
from runner.compile.link.instancing import with_instancing
from runner.compile.link.integers import check_attribute, check_captured, check_outputs, check_samplers
from runner.compile.link.uniforms import fit_uniforms, spare_uniforms
from runner.compile.plan import Plan
from runner.compile.scene.objects import SceneObject, in_tree_order
from runner.program.graph import Variable
from runner.program.picture import Binding, Draw, Identity, Pass, Probe, Target
from runner.program.program import Program
from runner.program.shading import Pipeline
from runner.source.diagnostic import Report
from runner.source.messages import Message

_CLEAR = constant([0, 0, 0, 0])


class _Linked(NamedTuple):
    pair: Pair
    draw: Draw


class Linker:
    """The program's shaders are in `dialect`, which need not be that of the driver that `pairs` asks."""

    def __init__(
        self, plan: Plan, pairs: Pairs, report: Report, dialect: Dialect | None = None, instancing: bool = True
    ) -> None:
        self._plan = plan
        self._pairs = pairs
        self._report = report
        self._dialect = dialect or pairs.dialect
        if instancing and (pairs.dialect.modern or self._dialect.is_browser):  # An older driver may have no instances.
            self._plan = replace(plan, passes=tuple(with_instancing(plan.passes, plan.scene.root)))
        self.origins: dict[Pipeline, tuple[Pair, Form]] = {}
        self._pipeline = cache(self._translate)
        self._outputs = cache(count_outputs)

    def link(self) -> Program:
        """The program is fit to draw only if the report has not failed."""
        plan = self._plan
        linked = [dict(self._link_all(planned.draws)) for planned in plan.passes]
        for planned in (each for each in plan.passes if not each.spec.feedback):
            self._check_outputs(planned)
        passes = [
            self._pass(planned, {each: own.draw for each, own in draws.items()})
            for planned, draws in zip(plan.passes, linked, strict=True)
        ]
        first_ids = self._first_ids(linked)

        def redrawn(number: int, pixel: Variable | None) -> Pass:
            own = {each: first_ids[number, each] for each in linked[number] if (number, each) in first_ids}
            if pixel:
                overlaid = self._link_all(plan.passes[number].overlaid.get(pixel, {}))
                draws = {each: other.draw for each, other in overlaid if each in own}
            else:
                draws = {each: self._identified(linked[number][each], each, first) for each, first in own.items()}
            return replace(
                passes[number],
                target=Target(),
                background=passes[number].background._replace(value=_CLEAR),
                draws=tuple(draws.get(each) or self._in_form(it, Form.BLANK) for each, it in linked[number].items()),
            )

        pixels = dict.fromkeys(pixel for planned in plan.passes for pixel in planned.overlaid)
        program = replace(
            plan.program,
            passes=tuple(passes),
            probes=tuple(
                Probe(tuple(redrawn(at, pixel) for at in plan.program.seen), pixel) for pixel in [None, *pixels]
            ),
            identities=tuple(Identity(first, each.number, number) for (number, each), first in first_ids.items()),
        )
        return with_dependencies(program)

    def _first_ids(self, linked: list[dict[SceneObject, _Linked]]) -> dict[tuple[int, SceneObject], int]:
        """An object answers to a press as the last pass draws it. In the others it only hides what is behind it.

        A pass that may leave it out, here or now, does not take the place of earlier ones.
        """
        answering: dict[SceneObject, list[int]] = {}
        for number in self._plan.program.seen:
            planned = self._plan.passes[number]
            is_partial = planned.empty.view.viewport or planned.empty.view.scissor or planned.empty.when is not TRUE
            for each in linked[number]:
                earlier = answering.get(each, []) if is_partial or planned.draws[each].is_masked else []
                answering[each] = [*earlier, number]
        first_ids, free = {}, 1
        for each, numbers in answering.items():
            for number in numbers:
                first_ids[number, each], free = free, free + each.copies
        return first_ids

    def _check_outputs(self, planned: PassPlan) -> None:
        wanted = len(planned.empty.target.colours) or 1
        for shader in {draw.fragment for draw in planned.draws.values()}:
            given = self._outputs(shader)
            if given and given < wanted:
                message = Message(
                    "this pass has {wanted} targets for colours, and a fragment shader in it writes {given}",
                    wanted=wanted,
                    given=given,
                )
                hint = Message('in "#version 300 es", declare one for each: layout(location = 1) out vec4 second;')
                self._report.error("pass", planned.spec.at("target"), message, hint)
            else:
                with self._report:
                    check_outputs(shader, planned, self._plan.program.textures)
            if given and given > wanted:
                message = Message(
                    "this shader has {given} outputs, and its pass keeps only {wanted}", given=given, wanted=wanted
                )
                place = shader.place_of("gl_FragData" if "gl_FragData" in shader.words else "out")
                hint = Message("give the pass a list, as in target: [first, second]")
                self._report.warn("unused-output", place, message, hint)

    def _pass(self, planned: PassPlan, draws: dict[SceneObject, Draw]) -> Pass:
        positions = {each: position for position, each in enumerate(draws)}
        order = tuple(
            (positions[each], 0, 1)
            if draws[each].streams
            else (positions[each], first * planned.draws[each].parts, end * planned.draws[each].parts)
            for each, first, end in in_tree_order(self._plan.scene.root, draws)
        )
        return replace(planned.empty, draws=tuple(draws.values()), order=order)

    def _link_all(self, draws: dict[SceneObject, DrawPlan]) -> Iterator[tuple[SceneObject, _Linked]]:
        for each, draw in draws.items():
            with self._report:
                yield each, self._link(draw)

    def _link(self, draw: DrawPlan) -> _Linked:
        drawn, scene = draw.object, self._plan.scene
        influence = scene.influences[drawn]
        form = (
            Form.FACES if draw.fragment.is_default and influence.highlighted_face and not draw.feedback else Form.PLAIN
        )
        pair, interface = self._pairs.linked(draw.vertex, draw.fragment, form)
        uniforms = tuple(fit_uniforms(draw, interface, self._report))
        check_samplers(uniforms, self._plan.program.textures)
        attributes = interface.attributes
        if self._dialect.is_browser:  # It keeps more than this driver does, and an edit in the page may use more.
            uniforms += tuple(spare for spare in spare_uniforms(draw) if spare.path not in interface.uniforms)
            attributes = (dict.fromkeys(DEFAULT_ATTRIBUTES, "vec4") if draw.vertex.is_default else {}) | attributes
        streamed = {each.path for each in draw.streams}
        attributes = {name: type for name, type in attributes.items() if name not in streamed}
        mesh = mesh_for(drawn, influence, attributes)
        sources = match_attributes(draw, mesh, attributes.items())
        for name, type in attributes.items():
            if isinstance(source := sources.get(name), str):
                check_attribute(name, type, source, mesh, draw, self._report)
                if source in mesh.captured:
                    check_captured(name, type, source, draw, self._plan.passes)
        return _Linked(
            pair,
            Draw(
                object=drawn.number,
                copies=drawn.copies * draw.parts,
                place=drawn.place,
                pipeline=self._pipeline(pair, form),
                uniforms=uniforms,
                vertices=mesh.vertices,
                attributes=sources,
                state=draw.state,
                visible=draw.visible,
                live=mesh.live,
                range=draw.range,
                instances=draw.instances,
                has_wide_lines=draw.has_wide_lines,
                streams=draw.streams,
                fillings=draw.fillings,
                feedback=draw.feedback,
            ),
        )

    def _translate(self, pair: Pair, form: Form) -> Pipeline:
        pipeline = pair.pipeline(form, self._dialect)
        self.origins[pipeline] = pair, form
        return pipeline

    def _in_form(self, linked: _Linked, form: Form) -> Draw:
        """These forms only add to `main`, so they use no more of the lesson's uniforms and attributes."""
        return replace(linked.draw, pipeline=self._pipeline(linked.pair, form))

    def _identified(self, linked: _Linked, each: SceneObject, first_id: int) -> Draw:
        draw = self._in_form(linked, Form.IDENTITY)
        ids = Binding(ID_UNIFORM, "float", numbered(first_id + np.arange(each.copies)), draw.place)
        if draw.streams:
            return replace(draw, streams=(*draw.streams, ids))
        return replace(draw, uniforms=(*draw.uniforms, ids))
