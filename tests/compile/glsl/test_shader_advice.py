"""What is said about a shader that is wrong, or that a driver runs wrongly."""

import pytest

import runner
from runner.compile.glsl.faults.log import compile_faults
from runner.compile.glsl.shaders import Shader
from runner.source.place import Source
from tests.helpers import fragment, needs_mesa

P = "precision mediump float;\n"


@pytest.mark.parametrize(
    ("body", "line", "hint"),
    [
        ("gl_fragColor = vec4(1);", 7, 'did you mean "gl_FragColor"?'),
        ("gl_FragColor = vec4(normalise(vec3(1)), 1);", 7, 'did you mean "normalize"?'),
        ("for (int i = 0; i < 3; i++) gl_FragColor[0] += gl_FragCoord.x / 2;", 7, "write 2.0 for 2"),
        ("gl_FragColor = vec4(0, pow(0.5, 3), 0, 1);", 7, "write 3.0 for 3"),
        ("int n = 4;\ngl_FragColor.x = 0.5 * n;", 8, "float(n)"),
        ("float x = 1.0 // one\n\ngl_FragColor = vec4(x);", 7, 'add a ";"'),
        ("if (true) gl_FragColor = vec4(1)", 7, 'add a ";"'),
        ("if (min(1.0, 2.0) > 0.0)\ngl_FragColor = vec4(1));", 8, "bracket"),
        ("#line 100\nfloat x = y;", 8, ""),
    ],
)
def test_hints(refused, body, line, hint):
    refused(fragment(f"{P}void main() {{\n{body}\n}}"), line, hint)


def test_gl_position_in_the_wrong_case_is_no_swap(refused):
    refused('geometry: quad\nshaders: {vertex: "void main() { gl_position = vec4(1); }"}', 2, '"gl_Position"?')


@pytest.mark.parametrize(
    "form",
    [
        "ERROR: 0:1: Use of undeclared identifier '{}'",
        "ERROR: 0:1: error(#143) Undeclared identifier: {}",
        '0(1) : error C1503: undefined variable "{}"',
        "ERROR: 0:1: '{}' : undeclared identifier",
    ],
    ids=["Apple", "AMD", "NVIDIA", "ANGLE"],
)
@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("gl_Position", "swapped"),
        ("gl_position", '"gl_Position"'),
        ("gl_FragColor", "out vec4"),
        ("dFdx", "#extension"),
    ],
)
def test_each_vendors_words_for_an_unknown_name(tmp_path, form, name, hint):
    (error,) = compile_faults(form.format(name), Shader("fragment", Source(tmp_path, f"x = {name};")), (1,))
    assert (error.column, hint in error.hint) == (5, True)


@pytest.mark.parametrize(
    ("error", "is_advised"),
    [
        ("'/' does not operate on 'float' and 'int'", True),
        ("'/' does not operate on 'int' and 'vec3'", True),
        ('error(#160) Cannot convert from: "const int" to: "highp float"', True),
        ("'/' does not operate on 'int' and 'unsigned int'", False),
    ],
)
def test_apples_and_amds_words_for_an_int(tmp_path, error, is_advised):
    (found,) = compile_faults(f"ERROR: 0:1: {error}", Shader("fragment", Source(tmp_path, "x = y / 2;")), (1,))
    assert ("write 2.0 for 2" in found.hint) == is_advised


COUNTING = """uniform float side;
float count() { float n = 0.0; for (float a = 0.0; a < side; a++) for (float b = 0.0; b < side; b++) n++; return n; }
"""
COUNTERS = {
    "fragment": f"{P}{COUNTING}void main() {{ gl_FragColor = vec4(count() == side * side); }}",
    "vertex": f"{COUNTING}attribute vec4 position; varying vec3 v_color;\n"
    "void main() { gl_Position = position; v_color = vec3(count() == side * side); }",
}


@needs_mesa
@pytest.mark.parametrize("stage", COUNTERS)
@pytest.mark.parametrize("side", [250, 260])
def test_loops_that_the_driver_cuts_short_are_reported(write, cli, stage, side):
    rest = "canvas: {size: [4, 4]}\nsilence: [browser, blank]"
    path = write(fragment(COUNTERS[stage], f"{{side: {side}}}", rest).replace("fragment:", f"{stage}:"))
    is_wrong = runner.play(path).picture().getpixel((2, 2)) != (255, 255, 255)  # The shader counts its own turns.
    assert [each.name for each in runner.validate(path)] == ["loops-cut"] * is_wrong
    assert ("65,535" in cli(path, "--screenshot", "a.png")[2]) == is_wrong
    assert side > 255 or not is_wrong
