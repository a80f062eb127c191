import re

import numpy as np
import pytest
from PIL import Image

from runner.compile.glsl.faults.log import compile_faults
from runner.compile.glsl.shaders import Shader
from runner.compile.load import load
from runner.source import bundled
from runner.source.place import Source
from tests.helpers import (
    BLACK,
    GREEN,
    OPENGL_2_1,
    RED,
    WHITE,
    copy_course_without_figures,
    fragment,
    needs_linux,
    pixel,
    run,
)

P = "precision mediump float;"


def main(colour):
    return f"void main() {{ gl_FragColor = vec4({colour}); }}"


# Each must draw green.
WEBGL_1 = [
    (f"{P} uniform float a, b; {main('a, b, 0, 1')}", "{a: 0, b: true}"),
    (f"{P}\n#define N 3\nuniform float w[N]; {main('w[0], w[2], w[1], 1')}", "{w: [0, 0, 1]}"),
    (f"{P} uniform float w[4]; {main('w[0], w[1], 0, 1')}", "{w: [0, 1, 5, 5]}"),
    (f"{P} uniform mat4 m[2]; {main('m[0][3].x, m[1][3].y, 0, 1')}", "{m: [scale(1), 'translate(0, 1, 0)']}"),
    (f"{P} uniform mat2 m; {main('m[1].x, m[0].y, 0, 1')}", "{m: [5, 1, 0, 5]}"),
    (f"{P} uniform mat3 m; {main('m[1], 1')}", "{m: [5, 5, 5, 0, 1, 0, 5, 5, 5]}"),
    (f"{P} uniform mat3 a; uniform mat4 b; {main('a[1] * b[1].y, 1')}", "{a: normal_matrix, b: normal_matrix}"),
    (f"{P} uniform vec4 c; {main('c.rgb * c.a, 1')}", "{c: lime}"),
    (f"{P} uniform bvec2 b; uniform ivec2 i; uniform int n; {main('b.x, b.y, i.y + n, 1')}",
     "{b: [false, 1 < 2], i: [7, -1], n: true}"),
    (f"{P} struct L {{ vec3 c; float k[2]; }}; uniform L l[2]; {main('l[1].c * l[1].k[1] * l[0].k[0], 1')}",
     "{l: [{c: red, k: [1, 1]}, {c: lime, k: [0, 1]}]}"),
    (f"{P}\n#ifdef GL_ES\n{main('0, 1, 0, 1')}\n#else\n{main('1')}\n#endif", "{}"),
    (f"{P} // 颜色；\n/* uniform int c;\n#include \"x\" */ uniform vec3 c; {main('c, 1')} // 完", "{c: lime}"),
    (f"{P} uniform float set, unset; {main('0, 1, 0, 1')}", "{set: 1}"),
    (f"#extension GL_OES_standard_derivatives : require\n{P} {main('0, dFdx(gl_FragCoord.x), 0, 1')}", "{}"),
    (f"{P} uniform float centroid; float transpose(float x) {{ return x; }} {main('0, transpose(centroid), 0, 1')}",
     "{centroid: 1}"),
    (f"{P} uniform float big; {main('0, (big + 1.0) - big, 0, 1')}", "{big: 100000}"),
    (f"{P} {main('0, fract(gl_FragCoord.x * 1001.0) * 2.0, 0, 1')}", "{}"),
    (f"{P} uniform int n; {main('0, n / 100000, 0, 1')}", "{n: 100000}"),
    (f"{P} uniform vec2 v; uniform float r; {main('0, v.x * r / 40.0, 0, 1')}", "{v: viewport, r: pixel_ratio}"),
]  # fmt: skip
WEBGL_2 = f"#version 300 es\n{P} uniform uint n; out vec4 c; void main() {{ c = vec4(0, n, 0, 1); }}", "{n: 1}"


@pytest.mark.parametrize(("source", "uniforms"), [*WEBGL_1, WEBGL_2], ids=range(len(WEBGL_1) + 1))
def test_shaders_run_as_pasted(play, source, uniforms):
    assert pixel(play(fragment(source, uniforms))) == GREEN


def needs_opengl_3(path):
    is_300 = any("300 es" in shader.code or shader.is_shadertoy for shader in load(path).shaders)
    return is_300 or " feedback: {" in path.read_text(encoding="utf-8")


@needs_linux
def test_they_and_the_course_also_run_on_opengl_2_1(write, tmp_path, tmp_path_factory):
    check = "checks: [{name: green, steps: [{expect: {pixel: [20, 20], color: lime}}]}]"
    for number, (source, uniforms) in enumerate(WEBGL_1):
        write(fragment(source, uniforms, f"canvas: {{size: [40, 40]}}\n{check}"), f"{number}.yaml")
    assert "translated to GLSL 1.20" in run("--doctor", env=OPENGL_2_1).stdout
    course = copy_course_without_figures(tmp_path_factory.mktemp("copy") / "it")
    is_modern = {course / f"{name}.yaml": needs_opengl_3(path) for name, path in bundled.lessons().items()}
    done = run("--validate", "--strict", tmp_path, *(it for it in is_modern if not is_modern[it]), env=OPENGL_2_1)
    assert done.returncode == 0, done.stdout
    refused = run("--validate", *filter(is_modern.get, is_modern), env=OPENGL_2_1).stdout
    causes = {f"this OpenGL is too old for {what}" for what in ("GLSL ES 3.00", "transform feedback")}
    assert set(re.findall("error: (.*)", refused)) == causes


def test_an_array_follows_its_variables(play):
    lesson = play(fragment(f"{P} uniform float w[2]; {main('w[0], w[1], 0, 1')}", "{w: [1 - a, a]}", "state: {a: 0}"))
    assert (pixel(lesson), pixel(lesson.run({"set": {"a": 1}}))) == (RED, GREEN)


def test_an_array_of_samplers_and_a_choice_of_textures(play, tmp_path):
    for name in ("red", "lime"):
        Image.new("RGB", (1, 1), name).save(tmp_path / f"{name}.png")
    source = f"{P} uniform sampler2D s[2]; {main('texture2D(s[1], vec2(0)) - 0.0 * texture2D(s[0], vec2(0))')}"
    lesson = play(fragment(source, "{s: [a, 'choose(i, a, b)']}", "state: {i: 0}\ntextures: {a: red.png, b: lime.png}"))
    assert (pixel(lesson), pixel(lesson.run({"set": {"i": 1}}))) == (RED, GREEN)


@pytest.mark.parametrize(
    ("vertex", "colour"),
    [
        ("attribute vec4 position; void main() { gl_Position = position; }", WHITE),
        ("attribute vec4 position; varying vec3 v_color; void main() { gl_Position = position; v_color.g = 1.0;"
         " v_color.rb = vec2(0); }", GREEN),
        ("#version 300 es\\nin vec4 position; in int face; flat out vec4 v_color;"
         " void main() { gl_Position = position; v_color = vec4(0, face, 0, 1); }", GREEN),
        ("#version 120\\nattribute vec4 position; void main() { gl_Position = position; }", WHITE),
        ("void main() { gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 9.0; }", WHITE),
    ],
)  # fmt: skip
def test_the_default_fragment_shader_suits_any_vertex_shader(play, vertex, colour):
    geometry = "{primitive: points, attributes: {position: [[0, 0]]}}" if "PointSize" in vertex else "quad"
    assert pixel(play(f'geometry: {geometry}\nshaders: {{vertex: "{vertex}"}}')) == colour


def test_the_default_vertex_shader_fills_in_what_the_geometry_lacks(play):
    source = f"{P} varying vec3 v_position, v_normal; varying vec2 v_uv; varying vec4 v_color;"
    text = fragment(f"{source} {main('v_uv.x, v_normal.z * v_color.g, v_position.z, 1')}", rest="position: [0, 0, 0.2]")
    assert pixel(play(text.replace("quad", "{attributes: {position: [[-1, -1], [1, -1], [0, 1]]}}"))) == (0, 255, 51)


def test_only_solids_are_lit_by_default(play):
    lit, unlit = (pixel(play(f"geometry: cube\ncolor: red\n{more}")) for more in ("", "lit: false"))
    assert BLACK < lit < unlit == RED == pixel(play("geometry: quad\ncolor: red"))


def test_a_shader_beside_the_lesson_comes_before_the_bundled_one(write, play):
    write(f"\ufeff#define G 1\r\n{P}\r\n{main('0, G, 0, 1')}".encode(), "flat.frag")
    assert pixel(play("geometry: quad\nshaders: {fragment: flat.frag}")) == GREEN


@pytest.mark.parametrize(
    ("source", "uniforms", "line", "words"),
    [
        (f"{P}\n\nfloat warm;\n{main('wram')}", "{}", 8, ['"warm"']),
        (f"{P}\nfloat x = 1;\n{main('x')}", "{}", 6, ["1.0"]),
        (f"varying vec2 v_uv;\nuniform float k;\n{main('k')}", "{k: 1}", 5, ["precision"]),
        (f"{P}\nfloat x = 1.0；\n{main('x')}", "{}", 6, ["full-width"]),
        (f'{P}\n#include "a"\n{main("1")}', "{}", 6, ['no file "a"']),
        (f"{P}\nvarying float v_shade;\n{main('v_shade')}", "{}", 6, ["v_shade", "vertex"]),
        (f"{P}\nuniform float gain;\n{main('gain')}", "{}", 6, ["gain", "nothing sets"]),
        (f"{P} uniform vec4 u_color; {main('u_color')}", "{u_colour: red}", 2, ['"u_color"']),
        (f"{P} uniform vec4 c; {main('c')}", "{c: 1}", 2, ["vec4"]),
        (f"{P} uniform vec2 c; {main('c, c')}", "{c: red}", 2, ["vec2", "vec3"]),
        (f"{P} uniform vec3 c; {main('c, 1')}", "{c: [1, 1, 1, 1]}", 2, ["vec3"]),
        (f"{P} uniform int n; {main('n')}", "{n: 1.5}", 2, ["whole"]),
        (f"{P} uniform bool b; {main('b')}", "{b: 1}", 2, ["bool"]),
        (f"{P} uniform mat3 m; {main('m[0], 1')}", "{m: model}", 2, ["mat3"]),
        (f"{P} uniform float w[5]; {main('w[4]')}", "{w: [1, 2, 3]}", 2, ["5", "3"]),
        (f"{P} uniform float w[2]; {main('w[1]')}", "{w: [1, 2, 3]}", 2, ["2", "3"]),
        (f"{P} struct L {{ float a, b; }}; uniform L l; {main('l.a + l.b')}", "{l: {a: 1}}", 2, ["l.b"]),
        (f"{P} uniform sampler2D s; {main('texture2D(s, vec2(0))')}", "{s: 0}", 2, ["textures"]),
        (f"{P} uniform float k; {main('k')}", "{k: 1 / time}", 2, ["finite"]),
        ("#version 330\nuniform mat2x3 m; out vec3 c; void main() { c = m[0]; }", "{m: 1}", 6, ["cannot set"]),
        (f"{P} uniform float k; {main('k')}", "{k: 1e39}", 2, ["finite"]),
    ],
    ids=range(21),
)
def test_mistakes(refused, source, uniforms, line, words):
    refused(fragment(source, uniforms), line, *words)


def test_swapped_stages_are_named_even_if_the_driver_has_seen_the_text(play, faults):
    play("geometry: quad\nshaders: {fragment: flat.frag}\nuniforms: {u_color: red}").picture()
    assert "fragment shader" in faults("geometry: quad\nshaders: {vertex: flat.frag}")[0].hint


def test_a_hidden_copy_uploads_nothing(play):
    text = "objects: [{repeat: 2, geometry: quad, visible: index > 0, transform: scale(1 / index)}]"
    assert np.asarray(play(text).picture()).all()


def test_an_error_in_a_file_names_that_files_line(write, refused):
    write(f"// one\n/* two\nthree */\n{P}\n{main('slop')}\n", "a.frag")
    error = refused("geometry: quad\nshaders: {fragment: a.frag}", 5, "slop")
    assert (error.file[-6:], error.excerpt[error.column - 1 :][: error.length]) == ("a.frag", "slop")


@pytest.mark.parametrize(
    "log",
    [
        "0:3(9): error: `b' undeclared\n0:3(1): error: operands must be numeric",
        '0(3) : error C1008: undefined variable "b"\n0(2) : warning C7050: "a" might be used before being initialized',
        "ERROR: 0:3: 'b' : undeclared identifier\nERROR: 1 compilation errors.  No code generated.\n\0",
        "ERROR: 0:3: Use of undeclared identifier 'b'",
    ],
)
def test_each_drivers_log_lands_on_the_authors_line(tmp_path, log):
    shader = Shader("vertex", Source(tmp_path, "float a;\nfloat c = b;\n"))
    assert [(each.line, each.column) for each in compile_faults(log, shader, (0, 1, 2))] == [(2, 11)]


def test_a_log_line_in_no_known_form_is_kept(tmp_path):
    (error,) = compile_faults("Out of registers", Shader("vertex", Source(tmp_path, "a")), (0, 1))
    assert "Out of registers" in error.hint
