"""Textures that objects and models bring, edges, text, and what is not drawn twice."""

import numpy as np
import pytest
from PIL import Image

import runner
from runner.jobs.machine.offscreen import offscreen_driver
from runner.player.render.buffers import Buffers
from runner.player.render.painter import Painter
from tests.helpers import BLACK, BLUE, GREEN, RED, WHITE, fragment, mesh_of, pixel

PLATES = """
mtllib plates.mtl
v -1 -1 0\nv 0 -1 0\nv 0 1 0\nv -1 1 0\nv 1 -1 0\nv 1 1 0\nvt 0.5 0.5
usemtl pictured\nf 1/1 2/1 3/1 4/1
usemtl plain\nf 2/1 5/1 6/1 3/1
"""
FLAT = "camera: none\nlit: false\ngeometry: {file: plates.obj}\n"


@pytest.fixture
def plates(write, tmp_path):
    write(PLATES, "plates.obj")
    write("newmtl pictured\nKd 1 0 1\nmap_Kd yellow.png\nnorm blue.png\nnewmtl plain\nKd 0 1 0", "plates.mtl")
    for name in ("yellow", "blue"):
        Image.new("RGB", (2, 2), name).save(tmp_path / f"{name}.png")


def test_each_part_shows_its_own_map_times_its_colour(plates, play):
    lesson = play(FLAT)
    assert (pixel(lesson, 10), pixel(lesson, 30)) == (RED, GREEN)


def test_the_parts_of_each_copy_are_picked_as_that_copy(plates, play):
    text = "camera: none\nobjects: [{name: a, repeat: 2, geometry: {file: plates.obj, size: 1}, "
    text += "position: [index - 0.5, 0], interaction: pick-face}]"
    play(text, {"click": [38, 22]}, {"expect": "a[0].face == 0 and a[1].face >= 3"})


def test_a_shader_binds_other_maps_and_a_missing_normal_map_is_flat(plates, play):
    shader = "uniform sampler2D u; void main() { gl_FragColor = texture2D(u, vec2(0.5)); }"
    lesson = play(f'{FLAT}uniforms: {{u: normal_map}}\nshaders: {{fragment: "{shader}"}}')
    assert (pixel(lesson, 10), pixel(lesson, 30)) == (BLUE, (128, 128, 255))


def test_lost_and_unused_maps_and_a_speck_are_notes(plates, write, tmp_path):
    def notes(text):
        return [(each.severity, each.name) for each in runner.validate(write(text))]

    assert notes(FLAT + 'shaders: {fragment: "void main() { gl_FragColor = vec4(1); }"}') == [("note", "unused-map")]
    assert notes(FLAT + "transform: scale(0.04)") == notes(FLAT + "transform: scale(3)") == [("note", "model-size")]
    assert notes(FLAT) == []
    (tmp_path / "yellow.png").unlink()
    assert notes(FLAT) == [("note", "missing-map")]


def test_a_file_is_a_texture_and_its_clear_texels_are_holes(play, tmp_path):
    Image.fromarray(np.array([[[255, 0, 0, 255]] * 9 + [[0, 255, 0, 0]] * 9], np.uint8)).save(tmp_path / "a.png")
    lesson = play("geometry: quad\ntexture: a.png")
    assert (pixel(lesson, 10), pixel(lesson, 30)) == (RED, BLACK)


@pytest.mark.parametrize("source", ["file: stack.png, slices: 2", "slices: [red.png, blue.png]"])
def test_slices_are_layers_from_the_top_down(play, tmp_path, source):
    for name, colours in {"red": [RED], "blue": [BLUE], "stack": [RED, BLUE]}.items():
        Image.fromarray(np.array(colours, np.uint8)[:, None]).save(tmp_path / f"{name}.png")
    shader = "#version 300 es\nuniform highp sampler3D u; in highp vec2 v_uv; out highp vec4 c;\n"
    lesson = play(
        fragment(shader + "void main() { c = texture(u, v_uv.xyx); }", "{u: a}", f"textures: {{a: {{{source}}}}}")
    )
    assert (pixel(lesson, 2), pixel(lesson, 38)) == (RED, BLUE)


@pytest.mark.parametrize(
    ("shape", "lines"),
    [
        ("cube", 12),
        ("quad", 4),
        ("circle, segments: 7", 7),
        ("cylinder, segments: [6, 1]", 18),
        ("grid, segments: 2", 12),
    ],
)
def test_edges_outline_faces(write, shape, lines):
    assert mesh_of(write(f"geometry: {{shape: {shape}, edges: true}}")).drawn_count == 2 * lines


def inked(picture):
    rows, columns = np.nonzero(np.asarray(picture).any(axis=2))
    return columns.min(), rows.min(), columns.max(), rows.max()


def test_text_is_centred_on_its_object_in_its_colour_and_size(play):
    text = "camera: pixels\nobjects: [{text: 中, position: [60, 30], color: red, text_size: 40}]"
    picture = play(text, size=(100, 100)).picture()
    left, top, right, bottom = inked(picture)
    assert abs(left + right - 120) < 8
    assert abs(top + bottom - 60) < 10
    assert 30 < bottom - top < 44
    assert picture.getpixel(((left + right) // 2, bottom - 4))[1:] == (0, 0)


def test_text_behind_the_camera_or_hidden_is_not_drawn(play):
    lesson = play("camera: {}\nobjects: [{text: A, position: [0, 0, 9]}, {text: B, visible: false}]")
    assert lesson.picture().getbbox() is None


def test_text_decides_no_grade(write, cli):
    write("geometry: quad\ncolor: red", "solution.yaml")
    text = "geometry: quad\ncolor: red\nobjects: [{text: MINE, text_size: 300, color: white}]\n"
    task = write(text + "exercise: {task: a, solution: solution.yaml}")
    assert cli("--check", task)[0] == 0


def test_a_matrix_is_aligned_rows_in_a_readout_and_one_line_in_a_message(write):
    from runner.compile.load import load
    from runner.player.runtime.player import Player
    from runner.player.runtime.text import filled, laid_out

    text = 'controls: [{type: readout, text: "甲 = {mat3(1, -20, 3, 4, 5, 6, 7, 8, 0.5)}!"}]'
    program = load(write(text)).program
    template, read = program.controls[0].text, Player(program).state.values.read
    assert laid_out(template, read).split("\n") == [
        "     [   1  4    7 ] ",
        "甲 = [ -20  5    8 ]!",
        "     [   3  6  0.5 ] ",
    ]
    assert filled(template, read) == "甲 = ((1, -20, 3), (4, 5, 6), (7, 8, 0.5))!"


def test_only_the_attribute_that_changes_is_uploaded_again(play, monkeypatch):
    lesson = play("geometry: {primitive: points, count: 5, attributes: {position: [t, time / 9], color: [t, 1, 1]}}")
    lesson.picture()
    uploads, upload = [], Buffers._buffer
    monkeypatch.setattr(Buffers, "_buffer", lambda *given: uploads.append(upload(*given)) or uploads[-1])
    for _ in range(3):
        lesson.run({"wait": 0.1})
        lesson.picture()
    assert (len(uploads), len(set(uploads))) == (6, 4)


def test_a_pass_that_reads_no_variable_is_drawn_once(play, monkeypatch):
    passes, paint = [], Painter.paint
    monkeypatch.setattr(Painter, "paint", lambda *given: passes.append(paint(*given)))
    text = "textures: {a: {size: [2, 2]}}\npasses: [{target: a, objects: [still]}, {objects: [shown]}]\nobjects:\n"
    text += "- {name: still, geometry: quad}\n- {name: shown, geometry: quad, texture: a, position: [time / 9, 0]}"
    lesson = play(text, *[{"wait": 0.1}, {"expect": {"pixel": [20, 20], "color": "white"}}] * 3)
    assert (pixel(lesson), len(passes)) == (WHITE, 4)


def test_the_views_of_a_cube_and_of_a_depth(write, cli, tmp_path):
    text = "textures: {c: {size: [8, 8], type: cube}, z: {size: [8, 8], format: depth}}\ncamera: none\n"
    write(text + "geometry: {shape: quad, size: 1, center: [0, 0.5, 0.2]}\npasses: [{target: c}, {target: z}]")
    for name in "cz":
        assert cli("lesson.yaml", "--view", f"target:{name}", "--screenshot", f"{name}.png")[0] == 0
    cross, depth = (Image.open(tmp_path / f"{name}.png") for name in "cz")
    assert (cross.size, cross.getpixel((12, 9)), cross.getpixel((12, 14))) == ((32, 24), WHITE, BLACK)
    assert (depth.getpixel((4, 1)), depth.getpixel((4, 6))) == (WHITE, BLACK)


def test_calling_a_function_directly_leaves_vispys_wrapper_of_it_whole():
    offscreen_driver()
    from vispy.gloo import gl

    from runner.player.render.driver import function

    gl.glClearColor(0, 0, 0, 0)
    function.cache_clear()
    function("glClearColor")
    gl.glClearColor(0.25, 0.5, 0.75, 1.0)
    assert gl.glGetParameter(gl.GL_COLOR_CLEAR_VALUE) == (0.25, 0.5, 0.75, 1)


@pytest.mark.parametrize(
    ("geometry", "way"),
    [
        ("quad", (128, 255, 128)),
        ("{shape: triangle, attributes: {tangent: {constant: [0, 1, 0]}}}", (0, 128, 128)),
        (
            "{attributes: {position: [[-1, -1], [1, -1], [0, 1]], uv: [[0, 1], [1, 1], [0.5, 0]],"
            " normal: {constant: [0, 0, 1]}}}",
            (128, 0, 128),
        ),
    ],
)
def test_a_bitangent_points_the_way_that_v_grows(play, geometry, way):
    vertex = "attribute vec4 aPos; attribute vec3 aBitangent; varying vec4 v_color;"
    vertex += " void main() { gl_Position = aPos; v_color = vec4(0.501 + 0.5 * aBitangent, 1); }"
    assert pixel(play(f"geometry: {geometry}\nshaders: {{vertex: '{vertex}'}}")) == way
