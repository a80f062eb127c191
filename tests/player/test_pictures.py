"""Passes, draw state, textures and live geometry, by the rules in pictures.yaml."""

from pathlib import Path

import pytest
import yaml

import runner
from tests.helpers import CORE, needs_mesa, run

CASES = yaml.load(Path(__file__).with_name("pictures.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)


def lesson_of(name):
    lesson = dict(CASES[name])
    steps = [
        {"expect": {"pixel": at[:2], "color": at[2]}} if isinstance(at, list) else at for at in lesson.pop("steps")
    ]
    lesson["canvas"] = {"size": [40, 40], "antialias": False, **lesson.get("canvas", {})}
    return yaml.safe_dump({**lesson, "silence": ["blank"], "checks": [{"name": name, "steps": steps}]})


@pytest.mark.parametrize("name", CASES)
def test_a_rule_holds(write, name):
    assert runner.validate(write(lesson_of(name))) == []


@pytest.mark.parametrize(("flags", "env"), [pytest.param([], CORE, marks=needs_mesa), (["--browser"], {})])
def test_the_rules_hold_elsewhere(write, tmp_path, flags, env):
    for number, name in enumerate(CASES):
        write(lesson_of(name), f"{number}.yaml")
    done = run("--validate", "--strict", *flags, tmp_path, env=env)
    assert (done.returncode, f"{len(CASES)} passed" in done.stdout) == (0, True), done.stdout + done.stderr


TARGET = "textures: {a: {size: [4, 4]}, b: {size: [8, 8]}, c: {size: [4, 4], type: cube}, d: {size: [4, 4]}}\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("passes: [{viewport: [0, 0, 320, 240]}]", "fractions"),
        ("passes: [{viewport: [0, 0, 1]}]", "four numbers"),
        ("passes: [{every: time}]", "fixed number"),
        ("passes: [{every: 0}]", "at least"),
        ("passes: [{target: [a, b]}]", "one size"),
        ("passes: [{target: [a, a]}]", "twice"),
        ("passes: [{target: [a, screen]}]", "one of several"),
        ("passes: [{target: a, level: 1}]", "mipmaps"),
        ("passes: [{target: c, camera: {fov: 30}}]", "six ways"),
        ("passes: [{name: p, camera: {eye: p.eye}}]", "cycle"),
        ("passes: [{name: p, when: 'p.veiw[0].x'}]", '"view"'),
        ("passes: [{name: a}]", "twice"),
        ("passes: [{target: [a, d]}]\ngeometry: quad", "writes 1"),
        ("draw: {stencil: {write: 1, equal: 2}}", "one stencil number"),
        ("draw: {stencil: {write: 300}}\ngeometry: quad", "0 to 255"),
        ("draw: {blend: {src: src-alpa}}\ngeometry: quad", '"src-alpha"'),
        ("draw: {color_write: [true, false]}\ngeometry: quad", "one bool or four"),
        ("draw: {line_width: 3}\ngeometry: {shape: quad, edges: true}\nshaders: {vertex: 'void main() {}'}", "default"),
        ("geometry: {attributes: {position: [[0.5 -0.5, time]]}}", "comma is missing"),
        ("geometry: {attributes: {position: [[0, time], [1]]}}", "equally long"),
        ("geometry: {attributes: {position: [[0, 1 / time]]}, primitive: points}", "not finite"),
        ("geometry: {count: 3, attributes: {position: [[0, 1], [1, 1]]}}", "3 vertices"),
        ("geometry: {count: 5000000}", "limit"),
        ("geometry: {shape: cube, count: 3}", "its own vertices"),
        ("geometry: {shape: cube, attributes: {x: {per: instance, value: index}}}", "no instances"),
        ("geometry: {shape: cube, instances: 2, attributes: {x: {per: instance, value: index}}}", '"offset"'),
        ("geometry: {shape: cube, instances: 2, attributes: {transform: {per: instance, value: index}}}", "mat4"),
        ("geometry: {shape: cube, instances: 2, attributes: {color: {per: instance, values: [red]}}}", "2 instances"),
        ("geometry: {shape: quad, attributes: {color: nromal}}", '"normal"'),
        ("texture: a\ngeometry: {attributes: {position: [[0, 0], [1, 0], [0, 1]]}}", '"uv"'),
        ("texture: gone.png\ngeometry: quad", "no file"),
        ("text: '{nothing}'", "unknown name"),
        ("objects: [{repeat: 6000, text: a}]", "limit"),
    ],
)
def test_a_mistake_is_named_on_its_line(refused, text, words):
    refused(TARGET + text, 2, words)


@pytest.mark.parametrize(
    ("texture", "words"),
    [
        ("{size: [2, 2], data: [1, 0, 1]}", "4 texels"),
        ("{size: [1, 1], data: [255, 0, 0]}", "0 to 1"),
        ("{size: [2, 2], color: time}", "follow a variable"),
        ("{size: [4, 4, 4], raw: short.raw}", "63 bytes"),
        ("{size: [4, 4, 4]}", "layers"),
        ("{size: [4, 2], type: cube}", "square"),
        ("{size: [4, 4], compare: less}", "format: depth"),
        ("{size: [4, 4], format: depth, filter: linear}", "compare"),
        ("{size: [4, 4], filter: [linear, linear-mipmap-linear]}", "minifying"),
        ("{size: [8192, 8192, 200], color: 0}", "limit"),
    ],
)
def test_a_mistake_in_a_texture_is_named(write, refused, texture, words):
    write(bytes(63), "short.raw")
    refused(f"textures:\n  a: {texture}", 2, words)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("objects: [{name: q, geometry: quad, interaction: drag-move}]\npasses: [{target: a}]", "unreachable"),
        ("draw: {line_width: 2}\ngeometry: quad", "no-effect"),
        ("draw: {instances: 2}\ngeometry: quad", "no-effect"),
        ("text_size: 20\ngeometry: quad", "no-effect"),
        ("objects: [{text: a}]\npasses: [{objects: []}]", "no-effect"),
        ("texture: a\ngeometry: quad\nshaders: {fragment: 'void main() { gl_FragColor = vec4(1); }'}", "no-effect"),
        (
            'shaders: {fragment: "#version 300 es\\nout highp vec4 c[2]; void main() { c[0] = c[1] = vec4(1); }"}\ngeometry: quad',  # noqa: E501
            "unused-output",
        ),
    ],
)
def test_nothing_is_silently_ignored(write, text, name):
    found = runner.validate(write(f"{TARGET}{text}\nsilence: [blank]"))
    assert [(each.name, each.line) for each in found] == [(name, 2)]
