import dataclasses
import json
from dataclasses import replace

import numpy as np
import pytest

from runner import bundled
from runner.compile.expr.build import constant
from runner.compile.load import load
from runner.hosts.headless.script import Script
from runner.hosts.headless.session import Session
from runner.program.picture import View
from runner.program.wire import from_wire, to_wire
from runner.render.graphics import Graphics
from runner.render.shaders import ShaderCache
from runner.settings import Settings
from runner.source.diagnostic import Report
from runner.staging import stage
from runner.system.offscreen import offscreen_driver
from tests.helpers import BLACK, BLUE, RED, WHITE, fragment


def linked(path, **settings):
    plan = load(path, Settings(**settings))
    return plan, stage(offscreen_driver(), plan, Report()).program


def session_of(program, **options):
    return Session(Graphics(program, ShaderCache(offscreen_driver()), Report()), **options)


@pytest.mark.parametrize("name", [name for name in bundled.lessons() if "/" not in name])
def test_a_lesson_passes_its_checks_after_a_round_trip_through_json_and_buffers(name):
    plan, program = linked(bundled.lessons()[name])
    document, buffers = to_wire(program)
    again = from_wire(json.loads(json.dumps(document, allow_nan=False)), buffers)
    assert to_wire(again) == (document, buffers)
    assert np.array_equal(session_of(again).picture(), session_of(program).picture())
    for check in again.checks:
        Script(plan).run(check.steps, session_of(again))


def test_a_program_holds_nothing_of_the_compiler():
    pending, seen, homes = [linked(bundled.lessons()["pick-many"])[1]], set(), set()
    while pending:
        if id(value := pending.pop()) not in seen and not isinstance(value, str):
            seen.add(id(value))
            homes.add(".".join(type(value).__module__.split(".")[:2]))
            assert not callable(value)
            pending += (
                [getattr(value, each.name) for each in dataclasses.fields(value)]
                if dataclasses.is_dataclass(value)
                else []
            )
            pending += (
                value.values()
                if isinstance(value, dict)
                else value
                if isinstance(value, tuple)
                else getattr(value, "args", ())
            )
    assert {home for home in homes if home.startswith("runner")} == {"runner.program", "runner.source"}


def test_another_version_is_refused():
    document, buffers = to_wire(load(bundled.lessons()["spin"]).program)
    with pytest.raises(ValueError, match="version"):
        from_wire({**document, "version": 0}, buffers)


def colours(picture, *points):
    return [tuple(picture[y, x]) for x, y in points]


def with_pass(program, number, **changes):
    def changed(passes):
        return tuple(replace(each, **changes) if at == number else each for at, each in enumerate(passes))

    probes = tuple(replace(probe, passes=changed(probe.passes)) for probe in program.probes if "view" in changes)
    return replace(program, passes=changed(program.passes), probes=probes or program.probes)


def test_a_view_keeps_to_its_viewport_and_a_hit_says_which_it_came_through(write):
    text = "objects: [{name: a, geometry: quad}, {name: b, geometry: quad, color: red}]\n"
    _, program = linked(write(text + "passes: [{objects: [a]}, {objects: [b], clear: false}]"), size=(40, 40))
    session = session_of(
        with_pass(program, 1, view=View(program.passes[1].view.projection, constant([0.5, 0, 0.5, 0.25])))
    )
    assert colours(session.picture(), (20, 9), (19, 9), (20, 10)) == [RED, WHITE, WHITE]
    hits = [session.player.picker.hit(session.player.state, point) for point in [(30, 5), (30, 30)]]
    assert [(hit.object, hit.view) for hit in hits] == [(2, 1), (1, 0)]


def test_a_pass_fills_several_targets(write):
    source = (
        "#version 300 es\nprecision mediump float; layout(location = 0) out vec4 a; layout(location = 1) out vec4 b;\n"
    )
    rest = "textures: {a: {size: [4, 4]}, b: {size: [4, 4]}}\npasses: [{target: a}]"
    _, program = linked(
        write(fragment(source + "void main() { a = vec4(1, 0, 0, 1); b = vec4(0, 0, 1, 1); }", rest=rest))
    )
    pictures = [session_of(with_pass(program, 0, targets=(0, 1)), view=f"target:{name}").picture() for name in "ab"]
    assert [tuple(each[0, 0]) for each in pictures] == [RED, BLUE]


def test_a_draw_has_instances(write):
    vertex = "#version 300 es\\nin vec2 position; void main() {"
    vertex += " gl_Position = vec4(position / 4.0 + float(gl_InstanceID) / 2.0 - 0.75, 0, 1); }"
    _, program = linked(write(f'geometry: quad\nshaders: {{vertex: "{vertex}"}}'), size=(40, 40))
    session = session_of(with_pass(program, 0, draws=(replace(program.passes[0].draws[0], instances=constant(3)),)))
    assert colours(session.picture(), (5, 35), (15, 25), (25, 15), (35, 5)) == [WHITE, WHITE, WHITE, BLACK]
