"""Mistakes whose obvious message would lead away from the fix."""

import pytest

from tests.helpers import fragment, pixel

MAIN = "precision mediump float; varying vec2 v_uv;\nvoid main() {{ gl_FragColor = vec4({}); }}"
NEEDS = "shaders: {{vertex: 'attribute vec4 {0}; void main() {{ gl_Position = {0}; }}'}}\n"


@pytest.mark.parametrize("line", ["float k = 1.0;", "}", "  k = a ? b : c;", "#define K 1", "// red"])
def test_a_glsl_line_at_the_margin(refused, line):
    refused(fragment("void main() {\n  // dark", rest=f"{line}\n    gl_FragColor = vec4(k); }}\n"), 7, "indent it")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("state: {a: Math.PI}", 1, ["JavaScript", "write pi"]),
        ("state: {tree: 1}\nposition: [tre, 0]", 2, ['"tree"']),
        ("objects: &all\n  - objects: *all", 2, ["contain itself"]),
        ("geometry:\n  shape: cube\n  attributes: {color: {per: face, values: red}}", 3, ["a list"]),
        ('textures: {a: "a\\0.png"}', 1, ["NUL"]),
        ("geometry: quad\ndraw: {stencil: [1]}", 2, ["a list"]),
        ("geometry: quad\ndraw: {blend: [1]}", 2, ["a list"]),
        (fragment(MAIN.format("max(0, v_uv.x)")), 6, ["write 0.0 for 0"]),
        (fragment(MAIN.format("distance(v_uv, (0.3, 0.3))")), 6, ["distance(vec2, vec2)", "vec2(x, y)"]),
    ],
)
def test_the_advice_names_the_fix(refused, text, line, words):
    assert not refused(text, line, *words).message.endswith(":")


def test_a_missing_attribute_is_not_sent_to_the_positions(refused):
    error = refused(
        NEEDS.format("aTexCoords") + "geometry: {attributes: {position: [[0, 0], [1, 0], [0, 1]]}}", 2, "add"
    )
    assert "aTexCoords: position" not in error.hint


@pytest.mark.parametrize("name", ["aTexCoords", "a_uvs", "aPositions", "vertices"])
def test_a_plural_finds_its_attribute(play, name):
    assert pixel(play(NEEDS.format(name) + "geometry: quad"), 30, 10) == (255, 255, 255)


def test_a_plural_yields_to_a_closer_name(play):
    lesson = play("geometry: {shape: quad, attributes: {colors: {constant: [1, 0, 0]}, color: {constant: [0, 1, 0]}}}")
    assert pixel(lesson) == (0, 255, 0)
