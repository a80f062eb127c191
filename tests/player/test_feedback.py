"""Transform feedback and whole numbers: the mistakes. Their rules are in pictures.yaml."""

import numpy as np
import pytest
from PIL import Image

import runner
from tests.helpers import BLACK, OPENGL_2_1, WHITE, fragment, needs_mesa, pixel, run

STEP = (
    "{vertex: 'attribute vec2 position; varying vec2 next; varying vec3 wide; void main() { next = position + 0.5; }'}"
)
DOT = "geometry: {primitive: points, attributes: {position: [[0, 0]], mass: [time]}}\n"
PASSES = f"passes: [{{every: 1, shaders: {STEP}, feedback: {{position: next}}}}, {{}}]"


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("feedback: {postion: next}", '"position"'),
        ("feedback: {position: nxt}", '"next"'),
        ("feedback: {position: wide}", "2 numbers"),
        ("feedback: {mass: next}", "follows variables"),
        ("feedback: {position: next, a_position: wide}", "twice"),
        ("feedback: {position: next, mass: next}", "twice"),
        ("feedback: [position]", "position: v_position"),
        ("feedback: {a: a, b: b, c: c, d: d, e: e}", "1 to 4"),
        ("feedback: {position: next}, clear: false", "draws nothing"),
    ],
)
def test_a_mistake_in_feedback_is_named_on_its_line(refused, keys, words):
    refused(f"{DOT}passes: [{{shaders: {STEP}, {keys}}}]", 2, words)


def test_what_feedback_cannot_move_is_refused(refused):
    refused(f"{DOT}passes: [{{feedback: {{position: v_position}}}}]", 2, "of your own")
    refused(f"objects: [{{repeat: 2, {DOT.strip()}}}]\n{PASSES}", 2, "instances")
    line = "geometry: {primitive: lines, attributes: {position: [[0, 0], [1, 1]]}}"
    refused(f"{line}\ndraw: {{line_width: 3}}\n{PASSES}", 2, "cannot widen")
    whole = '"#version 300 es\\nin ivec2 position; void main() { gl_Position = vec4(position, 0, 1); }"'
    refused(f"{DOT}shaders: {{vertex: {whole}}}\n{PASSES}", 2, "stores it as vec2")


def test_each_check_starts_from_the_first_values(write):
    steps = "[{expect: {pixel: [20, 20], color: white}}, {wait: 1}, {expect: {pixel: [30, 10], color: white}}]"
    checks = f"checks: [{{name: a, steps: {steps}}}, {{name: b, steps: {steps}}}]"
    assert runner.validate(write(f"canvas: {{size: [40, 40]}}\n{DOT}{PASSES}\n{checks}")) == []


def test_feedback_leaves_no_trail_and_keeps_an_attribute_that_was_shared(play):
    home = "{vertex: 'attribute vec2 position, home; varying vec2 next; void main() { next = home - position + 0.5; }'}"
    dot = "geometry: {primitive: points, attributes: {position: [[0, 0]], home: position}}\n"
    playback = play(dot + PASSES.replace(STEP, home), {"wait": 2})  # It goes to 0.5, and back to 0.
    assert (pixel(playback), pixel(playback, 30, 10)) == (WHITE, BLACK)


def reading(sampler, texture):
    source = f"""#version 300 es
uniform highp {sampler} map; out highp vec4 colour;
void main() {{ colour = vec4(texture(map, vec2(0.5))) / 255.0; }}"""
    return f"textures: {{a: {texture}}}\n" + fragment(source, "{map: a}")


@pytest.mark.parametrize(
    ("sampler", "texture", "line", "words"),
    [
        ("sampler2D", "{size: [1, 1], format: rgba32ui}", 3, "usampler2D"),
        ("isampler2D", "{size: [1, 1]}", 3, "rgba32i"),
        ("usampler2D", "{size: [1, 1], format: rgba8ui, data: [256]}", 1, "0 to 255"),
        ("usampler2D", "{size: [1, 1], format: rgba32ui, color: -1}", 1, "-1 does not fit"),
        ("isampler2D", "{size: [1, 1], format: rgba32i, color: 0.5}", 1, "0.5 does not fit"),
        ("isampler2D", "{size: [1, 1], format: rgba32i, filter: linear}", 1, "filtered"),
        ("isampler2D", "{size: [1, 1], format: rgba32i, mipmaps: true}", 1, "filtered"),
    ],
)
def test_a_mistake_with_whole_texels_is_named(refused, sampler, texture, line, words):
    refused(reading(sampler, texture), line, words)


@pytest.mark.parametrize(
    "texture",
    [
        "{file: a.png, format: rgba8ui}",
        "{file: a.png, format: rgba32ui}",
        "{raw: a.raw, size: [1, 1], format: rgba32ui}",
        "{raw: bytes.raw, size: [1, 1], format: rgba8ui}",
    ],
)
def test_a_file_gives_its_own_whole_numbers(play, write, tmp_path, texture):
    Image.new("RGB", (1, 1), (3, 40, 250)).save(tmp_path / "a.png")
    write(np.array([3, 40, 250], "<u4").tobytes(), "a.raw")
    write(bytes([3, 40, 250]), "bytes.raw")
    assert pixel(play(reading("usampler2D", texture))) == (3, 40, 250)


def test_an_output_must_suit_its_target(refused):
    whole = "#version 300 es\nout highp uvec4 id;\nvoid main() { id = uvec4(1); }"
    target = "textures: {a: {size: [1, 1], format: rgba32i}}\npasses: [{target: a}]"
    refused(fragment(whole), 6, '"screen"')
    refused(fragment(whole, rest=target), 6, "ivec4")
    refused(f"{target}\ngeometry: quad", 2, "ivec4")
    refused(fragment(whole, rest=target.replace("a}]", "a, picks: true}]")), 9, "press")


@pytest.mark.parametrize("value", [0.5, -1, 2**24 + 1])
def test_a_number_that_an_integer_attribute_cannot_hold_is_told(write, value):
    vertex = '"#version 300 es\\nin uint n; void main() { gl_Position = vec4(n, 0, 0, 1); }"'
    lesson = f"shaders: {{vertex: {vertex}}}\ngeometry: {{primitive: points, attributes: {{n: [0, {value}]}}}}"
    found = runner.validate(write(f"{lesson}\nsilence: [blank]"))
    assert [(each.name, each.line) for each in found] == [("rounded-attribute", 2)]


@needs_mesa
def test_an_old_driver_says_what_it_lacks(write, tmp_path):
    write(DOT + PASSES, "feedback.yaml")
    write("textures: {a: {size: [1, 1], format: rgba8ui, color: 1}}\ngeometry: quad", "whole.yaml")
    told = run("--validate", tmp_path, env=OPENGL_2_1).stdout
    assert ("too old for transform feedback" in told, "too old for textures of whole numbers" in told) == (True, True)
