"""Completes a plan into a program, from what a driver says its shaders use. It calls no OpenGL itself."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from runner.compile.attributes import DEFAULT_ATTRIBUTES, match_attributes
from runner.compile.dependencies import textures_in, with_dependencies
from runner.compile.draws import DrawPlan
from runner.compile.expr.build import FALSE, TRUE, constant, numbered
from runner.compile.fitting import fit_uniforms, spare_uniforms
from runner.compile.glsl.dialects import Dialect
from runner.compile.glsl.pairs import ID_UNIFORM, Form, Pair, Pairs
from runner.compile.passes import PassPlan
from runner.compile.plan import Plan
from runner.compile.scene.objects import SceneObject, in_tree_order
from runner.program.graph import Variable
from runner.program.picture import Binding, Draw, Identity, Pass, Probe, View
from runner.program.program import Program
from runner.program.shading import Pipeline
from runner.source.diagnostic import Report, fault

_CLEAR = constant([0, 0, 0, 0])


@dataclass(frozen=True)
class _Linked:
    pair: Pair
    draw: Draw


class Linker:
    """The program's shaders are in `dialect`, which need not be that of the driver that `pairs` asks."""

    def __init__(self, plan: Plan, pairs: Pairs, report: Report, dialect: Dialect | None = None) -> None:
        self._plan, self._pairs, self._report, self._dialect = plan, pairs, report, dialect or pairs.dialect
        self.origins: dict[Pipeline, tuple[Pair, Form]] = {}
        self._pipeline = cache(self._translate)

    def link(self) -> Program:
        """It is fit to draw only if the report has not failed."""
        linked = {planned: dict(self._link_all(planned.draws, planned)) for planned in self._plan.passes}
        passes = {
            planned: self._pass(planned, {each: own.draw for each, own in draws.items()})
            for planned, draws in linked.items()
        }
        screens = [planned for planned in self._plan.passes if not planned.targets]
        shown = screens[
            max((at for at, each in enumerate(screens) if each.spec.clear), default=0) :
        ]  # Earlier ones are wiped.
        # An object answers to a press as the last pass draws it. In the others it only hides what is behind it.
        last = {each: planned for planned in shown for each in linked[planned]}
        first_ids = dict(zip(last, itertools.accumulate((each.copies for each in last), initial=1), strict=False))

        def probe(pixel: Variable | None) -> Probe:
            def redrawn(planned: PassPlan) -> Pass:
                draws = {
                    each: self._in_form(own, Form.BLANK)
                    for each, own in linked[planned].items()
                    if pixel or last[each] is not planned
                }
                if pixel:
                    overlaid = self._link_all(planned.overlaid.get(pixel, {}), planned)
                    draws |= {each: own.draw for each, own in overlaid if last.get(each) is planned}
                else:
                    draws |= {
                        each: self._identified(own, first_ids[each])
                        for each, own in linked[planned].items()
                        if each not in draws
                    }
                whole = passes[planned]
                return replace(
                    whole,
                    background=replace(whole.background, value=_CLEAR),
                    draws=tuple(map(draws.__getitem__, linked[planned])),
                )

            return Probe(tuple(map(redrawn, shown)), pixel)

        numbers = {planned: number for number, planned in enumerate(self._plan.passes)}
        pixels = dict.fromkeys(pixel for planned in screens for pixel in planned.overlaid)
        program = replace(
            self._plan.program,
            passes=tuple(passes.values()),
            probes=tuple(map(probe, [None, *pixels])),
            identities=tuple(Identity(first, each.number, numbers[last[each]]) for each, first in first_ids.items()),
        )
        return with_dependencies(program)

    def _pass(self, planned: PassPlan, draws: dict[SceneObject, Draw]) -> Pass:
        positions = {each: position for position, each in enumerate(draws)}
        order = tuple((positions[each], first, end) for each, first, end in in_tree_order(self._plan.scene.root, draws))
        clear, view = TRUE if planned.spec.clear else FALSE, View(planned.camera.projection)
        return Pass(planned.targets, view, clear, planned.background, tuple(draws.values()), order)

    def _link_all(self, draws: dict[SceneObject, DrawPlan], planned: PassPlan) -> Iterator[tuple[SceneObject, _Linked]]:
        for each, draw in draws.items():
            with self._report:
                linked = self._link(draw)
                for binding in linked.draw.uniforms if planned.targets else ():
                    for number in textures_in(binding.value) & set(planned.targets):
                        message = (
                            f'this reads "{self._plan.program.textures[number].name}" in the pass that draws into it'
                        )
                        raise fault(
                            binding.place, message, 'leave the object out of that pass\'s "objects", or use two targets'
                        )
                yield each, linked

    def _link(self, draw: DrawPlan) -> _Linked:
        drawn, mesh, scene = draw.object, draw.object.mesh, self._plan.scene
        assert mesh
        influence, live = scene.influences[drawn], {}
        if influence.positions:
            name = next(iter(mesh.attributes), "position")
            mesh, live = replace(mesh, attributes={name: np.zeros((0, 3), np.float32)}), {name: influence.positions}
        form = Form.FACES if draw.fragment.is_default and influence.highlighted_face else Form.PLAIN
        pair, interface = self._pairs.linked(draw.vertex, draw.fragment, form)
        uniforms, attributes = tuple(fit_uniforms(draw, interface.uniforms, self._report)), interface.attributes
        if self._dialect.is_browser:  # It keeps more than this driver does, and an edit in the page may use more.
            uniforms += tuple(spare for spare in spare_uniforms(draw) if spare.path not in interface.uniforms)
            attributes = (dict.fromkeys(DEFAULT_ATTRIBUTES, "vec4") if draw.vertex.is_default else {}) | attributes
        return _Linked(
            pair,
            Draw(
                object=drawn.number,
                copies=drawn.copies,
                place=drawn.place,
                pipeline=self._pipeline(pair, form),
                uniforms=uniforms,
                vertices=mesh.vertices,
                attributes=match_attributes(draw, mesh, attributes.items()),
                state=draw.state,
                visible=scene.visible(drawn),
                live=live,
                count=influence.vertex_count,
            ),
        )

    def _translate(self, pair: Pair, form: Form) -> Pipeline:
        pipeline = pair.pipeline(form, self._dialect)
        self.origins[pipeline] = pair, form
        return pipeline

    def _in_form(self, linked: _Linked, form: Form) -> Draw:
        """These forms only add to `main`, so they use no more of the lesson's uniforms and attributes."""
        return replace(linked.draw, pipeline=self._pipeline(linked.pair, form))

    def _identified(self, linked: _Linked, first_id: int) -> Draw:
        draw = self._in_form(linked, Form.IDENTITY)
        ids = Binding(ID_UNIFORM, "float", numbered(first_id + np.arange(draw.copies)), draw.place)
        return replace(draw, uniforms=(*draw.uniforms, ids))
