"""A shader means the same on every kind of driver. Each of these must draw green."""

import json

import pytest
from PIL import Image

import runner
from runner.compile.glsl.faults.log import compile_faults, link_faults
from runner.compile.glsl.faults.strictness import refusals
from runner.compile.glsl.pairs import as_glsl
from runner.compile.glsl.shaders import Shader
from runner.source.nodes import Scalar
from runner.source.place import Source
from tests.compile.glsl.shader_cases import COUNTED_RUNS, GREENS, INITIALISED, write_green_lessons
from tests.helpers import (
    BLACK,
    CORE,
    GREEN,
    MAC,
    OPENGL_2_1,
    copy_course_without_figures,
    fragment,
    needs_mesa,
    pixel,
    run,
)

P = "precision mediump float;"


@pytest.mark.parametrize("name", GREENS)
def test_as_in_a_browser(play, tmp_path, name):
    write_green_lessons(tmp_path)
    assert pixel(play((tmp_path / f"{name}.yaml").read_text())) == GREEN


@needs_mesa
@pytest.mark.parametrize("driver", [CORE, MAC, OPENGL_2_1], ids=["core", "macOS", "2.1"])
def test_on_other_drivers(tmp_path, tmp_path_factory, driver):
    write_green_lessons(tmp_path, has_300_es=driver is not OPENGL_2_1)
    course = [copy_course_without_figures(tmp_path_factory.mktemp("copy") / "it"), "--strict"] if driver is MAC else []
    done = run("--validate", tmp_path, *course, env=driver)
    assert done.returncode == 0, done.stdout


LENIENT = ["float x = 1;", "vec2 p = vec2(1); float x = p.x * 2;", "float x = 0.5; x += -1;", "float x = 2 * 0.5;"]


@needs_mesa
def test_a_mac_refuses_the_commonest_mistakes_too(write, tmp_path):
    for number, line in enumerate(LENIENT):
        write(fragment(f"#version 300 es\n{P} out vec4 c;\nvoid main() {{ {line} c = vec4(x); }}"), f"{number}.yaml")
    write(fragment("#version 300 es\n\nout vec4 c; void main() { c = vec4(1); }"), "precision.yaml")
    for driver in ({}, MAC):
        lessons = json.loads(run("--validate", "--format", "json", tmp_path, env=driver).stdout)["lessons"]
        assert [[each["line"] for each in lesson["diagnostics"]] for lesson in lessons] == [[7]] * 5


def test_what_glsl_es_allows_is_not_taken_for_such_a_mistake():
    code = """precision highp float; struct S { int x; }; uniform S s; uniform float w[3], x;
    void main() { int i = 2; float a = 1 > i ? x : w[i + 1] * float(i * 2 + w.length() - 1);
    i = s.x * 2; a = 1e3 * x; }"""
    assert refusals(as_glsl(Shader("fragment", Scalar(code)))) == []


def test_an_extension_must_be_asked_for(refused):
    source = f"{P} uniform sampler2D s;\nvoid main() {{ gl_FragColor = texture2DLodEXT(s, vec2(0), 0.0); }}"
    refused(fragment(source), 6, "GL_EXT_shader_texture_lod")


def test_an_error_in_a_globals_first_value_keeps_its_line(refused):
    source = f"{P} float a = 1.0;\n#ifdef GL_ES\nfloat b = a;\n#endif\nvec2 c = a;\n"
    source += "void main() { gl_FragColor = c.xyxy; }"
    refused(fragment(source), 9, "vec2")


def test_a_long_log_is_read_whole(faults):
    lines = "".join(f"float a_rather_long_name_{at} = {at};\n" for at in range(30))
    assert [each.line for each in faults(fragment(f"{P} void main() {{\n{lines}}}"))] == list(range(6, 36))


def test_amds_and_nvidias_logs(tmp_path):
    shader, lines = Shader("fragment", Source(tmp_path, "float warm;\nfloat c = wram;\nvarying float v;")), (0, 1, 2, 3)
    amd = "Fragment shader failed to compile with the following errors:\n"
    amd += "ERROR: 0:3: error(#143) Undeclared identifier: wram\n"
    (error,) = compile_faults(amd + "ERROR: error(#273) 1 compilation errors.  No code generated\n", shader, lines)
    assert (error.line, error.hint) == (2, 'did you mean "warm"?')
    (error,) = compile_faults('0(3) : error C7011: implicit cast from "int" to "float"', shader, lines)
    assert "1.0" in error.hint
    (error,) = link_faults('Fragment info\n-------------\n0(4) : error C5041: cannot locate "v"\n', shader, shader)
    assert (error.line, error.message) == (3, 'the shaders do not link: cannot locate "v"')


def test_a_gl_error_is_a_message_and_never_a_blank_picture(write, cli, monkeypatch):
    from vispy.gloo import gl

    cull_face = gl.glCullFace
    monkeypatch.setattr(gl, "glCullFace", lambda _: cull_face(0))
    unseen = "draw: {cull: back, polygon_offset: [0, 7.25]}"  # A state's calls are kept once they are made.
    status, _, error = cli(write(f"geometry: cube\n{unseen}"), "--screenshot", "a.png")
    assert (status, "OpenGL failed while drawing: invalid enum" in error) == (3, True)


def toy(body, more=""):
    return f'shaders: {{fragment: "void mainImage(out vec4 c, in vec2 at) {{ {body} }}"}}\n{more}'


def test_imouse_is_shadertoys(play):
    lesson = play(toy("c = vec4((at.y > 20.0 ? iMouse.xy : iMouse.zw) + 100.0, 0, 255) / 255.0;"))

    def mouse(*steps):
        lesson.run(*steps)
        return [level - 100 for y in (5, 35) for level in pixel(lesson, 5, y)[:2]]

    assert mouse({"move": [3, 3]}) == [0, 0, 0, 0]
    assert mouse({"press": [10, 15]}) == [10, 25, 10, 25]
    assert mouse({"wait": 0.02}, {"move": [30, 35]}) == [30, 5, 10, -25]
    assert mouse({"release": [30, 35]}, {"move": [1, 1]}) == [30, 5, -10, -25]


def test_shadertoys_clock_and_channels(play, write, tmp_path):
    Image.new("RGB", (3, 5), "lime").save(tmp_path / "a.png")
    body = "c = vec4(iFrame, iTime * 100.0, iChannelResolution[1].y, 1) / 255.0 * texture(iChannel1, at).g;"
    lesson = play(toy(body, "textures: {a: a.png}\nuniforms: {iChannel1: a}\ninteraction: drag-orbit"), {"wait": 0.5})
    assert pixel(lesson, 0, 0) == (30, 50, 5)
    assert pixel(play(toy("c = texture(iChannel0, at);", "canvas: {background: red}"))) == BLACK
    assert [(each.severity, each.name) for each in runner.validate(tmp_path)][:1] == [("note", "no-channel")]


def test_a_bare_shader_opens_as_in_the_book_of_shaders(write):
    source = f"{P} uniform vec2 u_resolution, u_mouse; uniform float u_time; // uniform float u_other;\n"
    path = write(source + "void main() { gl_FragColor = vec4(u_mouse / u_resolution, u_time, 1); }", "a b.frag")
    assert pixel(runner.play(runner.load(path, size=(50, 50)), [{"move": [10, 30]}, {"wait": 0.6}])) == (51, 102, 153)


def test_a_bare_model_is_fitted_and_can_be_orbited(write):
    model = runner.play(write("v 1000 0 0\nv 1500 0 0\nv 1500 500 0\nv 1000 500 0\nf 1 2 3 4", "a.obj"))
    left, top, right, bottom = model.picture().getbbox()
    assert (left + right, top + bottom, 240 < bottom - top < 400) == (640, 480, True)
    assert model.run({"drag": {"from": [300, 9], "to": [220, 9]}}).value("azimuth") == 30


@pytest.mark.parametrize(
    ("keys", "box"),
    [
        ("size: 1", (10, 15, 30, 25)),
        ("size: [2, 0.2, 1], center: [0.5, 0]", (26, 18, 34, 22)),
        ("center: [1, 1]", (0, 0, 40, 20)),
    ],
)
def test_a_models_size_and_center(write, play, keys, box):
    write("v 10 0 5\nv 14 0 5\nv 14 2 5\nv 10 2 5\nf 1 2 3 4", "a.obj")
    assert play(f"camera: none\ngeometry: {{file: a.obj, {keys}}}").picture().getbbox() == box


def test_a_pass_with_every_counts_its_own_frames_from_zero(play):
    assert pixel(play(COUNTED_RUNS, {"wait": 0.1})) == (24, 255, 0)


def test_a_uniforms_initialiser_holds_for_each_object_that_does_not_set_it(play):
    lesson = play(INITIALISED)
    assert [pixel(lesson, x) for x in (10, 20, 30)] == [GREEN, (255, 0, 0), GREEN]
