import gc
import json

import numpy as np
import pytest
from PIL import Image
from vispy.gloo import gl

import runner
from runner.source.display import display
from tests.helpers import BLACK, BLUE, GREEN, RED, WHITE

LESSON = "canvas: {size: [100, 100]}\ngeometry: quad\nshaders: {fragment: a.frag}\n"


def painting(colour):
    return f"void main() {{ gl_FragColor = vec4({colour}, 1); }}"


def test_saves_show_also_by_rename_and_a_broken_one_keeps_the_picture(open_window, write):
    shader = write(painting("1, 0, 0"), "a.frag")
    user = open_window(lesson := write(LESSON))
    for colour, expected in [("0, 1, 0", GREEN), ("0, 0, 1", BLUE)]:
        write(painting(colour), "a.frag.tmp").replace(shader)
        user.until(lambda expected=expected: user.pixel() == expected)
    write(painting("oops"), "a.frag")
    user.until(user.window.banner.isVisible)
    assert user.window.banner.toPlainText() == display(*runner.validate(lesson)).removeprefix(f"{lesson.parent}/")
    assert user.pixel() == BLUE
    write(painting("1, 0, 0"), "a.frag")
    user.until(lambda: user.pixel() == RED and not user.window.banner.isVisible())


def test_images_models_and_files_that_do_not_exist_yet_are_watched(open_window, write, tmp_path):
    model = "v -1 -1 0\nv 1 -1 0\nv {} 1 0\nf 1 2 3\n"
    write(model.format(1), "a.obj")
    user = open_window(write("canvas: {size: [100, 100]}\ncamera: none\nlit: false\ngeometry: {file: a.obj}"))
    assert user.pixel(5, 20) == BLACK
    write(model.format(-1), "a.obj")
    user.until(lambda: user.pixel(5, 20) == WHITE)
    write("geometry: quad\nshaders: {fragment: textured.frag}\ntextures: {a: new/a.png}\nuniforms: {u_image: a}")
    user.until(user.window.banner.isVisible)
    (tmp_path / "new").mkdir()
    for colour in (GREEN, BLUE):
        Image.new("RGB", (2, 2), colour).save(tmp_path / "new" / "a.png")
        user.until(lambda colour=colour: user.pixel() == colour)


def test_variables_keep_their_values_unless_their_initial_value_is_edited(open_window, write):
    text = "geometry: cube\ninteraction: drag-rotate\nstate: {{a: 1, b: {}}}\n"
    text += "controls: [{{type: key, key: k, set: {{a: 5, b: 5}}}}]\nsilence: [no-effect]"
    user = open_window(write(text.format(1)))
    user.drag(user.canvas, (10, 10), (58, 10))
    user.do("key", "k")
    user.until(lambda: user.value("b") == 5)
    write(text.format(2))
    user.until(lambda: user.value("b") == 2)
    assert (user.value("a"), user.value("yaw")) == (5, pytest.approx(10))


def test_a_fault_at_run_time_is_shown_once_and_the_lesson_goes_on(open_window, write):
    user = open_window(write("geometry: quad\nstate: {a: 0}\nupdate: {a: sqrt(0.2 - time)}\ncolor: [1, a, 0]"))
    user.until(lambda: user.value("time") > 0.6)
    assert user.window.banner.toPlainText().count("not finite") == 1
    user.do("key", "ctrl+p", "key", "ctrl+r")
    user.until(user.window.banner.isHidden)


def test_a_blank_picture_is_explained(open_window, write):
    user = open_window(write("geometry: cube\nposition: [0, 0, 9]"))
    user.until(lambda: "behind the camera" in user.window.banner.toPlainText())


def test_500_reloads_leak_no_gl_objects(open_window, write, tmp_path):
    def live_objects():
        gc.collect()
        user.opened.driver.make_current()
        kinds = [gl.glIsProgram, gl.glIsShader, gl.glIsBuffer, gl.glIsTexture, gl.glIsFramebuffer, gl.glIsRenderbuffer]
        return [sum(map(bool, map(is_kind, range(1, 10_000)))) for is_kind in kinds]

    Image.new("RGB", (2, 2)).save(tmp_path / "a.png")
    shaders = [painting("oops"), f"varying lowp vec3 absent; {painting('absent')}", painting("0, 1, 0")]
    write(shaders[-1], "a.frag")
    user = open_window(write(f"{LESSON}textures: {{a: a.png, b: {{size: canvas}}}}\nsilence: [blank]"))
    counts = []
    for number in range(504):
        write(shaders[number % 3], "a.frag")
        user.opened.reload()
        assert user.pixel() == GREEN
        if number in (2, 503):
            counts.append(live_objects())
    assert counts[0] == counts[1]
    assert all(counts[0])


def test_saving_a_gltf_buffer_reloads(open_window, write):
    def triangle(top):
        write(np.array([[-1, -1, 0], [1, -1, 0], [top, 1, 0]], "f4").tobytes(), "a.bin")

    triangle(1)
    gltf = {"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "buffers": [{"uri": "a.bin"}]}
    gltf["accessors"] = [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}]
    write(json.dumps({**gltf, "bufferViews": [{"buffer": 0, "byteLength": 36}]}), "a.gltf")
    user = open_window(write("canvas: {size: [100, 100]}\ncamera: none\nlit: false\ngeometry: {file: a.gltf}"))
    assert user.pixel(5, 20) == BLACK
    triangle(-1)
    user.until(lambda: user.pixel(5, 20) == WHITE)


def test_each_copy_keeps_its_own_variables_through_an_edit(open_window, write):
    text = "camera: pixels\nobjects:\n  - {{repeat: 2, geometry: {{shape: quad, size: 40}},"
    text += " position: [20 + 40 * index, 20],"
    text += " state: {{on: false}}, on: {{press: {{set: {{on: true}}}}}}, color: {} if on else white}}"
    user = open_window(write(text.format("red")))
    user.click(user.canvas, 60, 20)
    write(text.format("blue"))
    user.until(lambda: (user.pixel(), user.pixel(60, 20)) == (WHITE, BLUE))


def test_an_included_file_is_watched_and_offered(open_window, write):
    write('#include "../ink.glsl"', "lib/all.glsl")
    ink = write("#define INK 1, 0, 0", "ink.glsl")
    write(f'#include "lib/all.glsl"\n{painting("INK")}', "a.frag")
    user = open_window(write(LESSON))
    assert (user.pixel(), ink in user.window.opened.sources) == (RED, True)
    write("#define INK 0, 1, 0", "ink.glsl")
    user.until(lambda: user.pixel() == GREEN)
