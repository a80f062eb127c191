import numpy as np
import pytest

import runner
from tests.helpers import BLUE, GREEN, WHITE, fragment, pixel

TILES = """
objects:
  - repeat: 10000
    geometry: {shape: quad, size: 0.02}
    position: (vec2(index % 100, floor(index / 100)) - 49.5) / 50
    interaction: {mode: pick-object, message: "{index}"}
"""


def click(x, y):
    return {"click": [x, y]}


def test_objects_are_told_apart_past_any_byte_or_half_float(play):
    lesson = play(TILES, click(0, 99), click(56, 97), click(49, 79), click(99, 0), size=(100, 100))
    assert lesson.messages == ["0", "256", "2049", "9999"]


def test_faces_count_from_one_and_are_triangles_without_a_face_attribute(write, play):
    corners = [(x / 32 - 1, y / 32 - 1) for y in range(64) for x in range(64)]
    rows = [[x + right / 32, y + up / 32] for x, y in corners for right, up in [(0, 0), (1, 0), (0, 1)]]
    text = f"geometry: {{attributes: {{position: {rows}}}}}\ninteraction: {{mode: pick-face, message: '{{face}}'}}"
    lesson = play(text, click(0, 255), click(252, 3), size=(256, 256))
    assert lesson.messages == ["1", "4096"]
    assert lesson.run(click(3, 252)).value("face") == 0


def test_the_hit_is_what_the_eye_sees(play):
    lesson = play("""
        camera: orthographic
        canvas: {background: red}
        color: red
        objects:
          - {geometry: {shape: quad, size: 0.5}, position: [0, 0, 1], interaction: {mode: pick-object, message: near}}
          - {geometry: {shape: quad, size: 0.4}, position: [0.6, 0, 1]}
          - {geometry: {shape: quad, size: 1.6}, interaction: {mode: pick-object, message: far}}
          - {geometry: quad, position: [0, 0, 2], visible: false}
    """)
    assert lesson.run(click(20, 20), click(32, 20), click(8, 20), click(1, 1), click(-5, 99)).messages == [
        "near",
        "far",
    ]


def test_the_last_drawn_wins_without_a_depth_test_even_if_it_is_clear(play):
    text = """
        draw: {depth_test: false, blend: alpha}
        interaction: {mode: pick-object, message: "{index}"}
        objects: [{repeat: 2, geometry: quad, position: [0, 0, index / 2], color: [1, 1, 1, 1 - index]}]
    """
    assert play(text, click(20, 20)).messages == ["1"]


@pytest.mark.parametrize(
    ("head", "output"),
    [
        ("precision mediump float; varying vec2 v_uv;", "gl_FragColor"),
        ("precision mediump float; varying vec2 v_uv;", "gl_FragData[0]"),
        ("#version 300 es\nprecision mediump float; in vec2 v_uv; layout(location = 0) out vec4 paint;", "paint"),
        ("#version 330 core\nin vec2 v_uv; out vec4 paint;", "paint"),
        ("#version 120\nvarying vec2 v_uv;", "gl_FragColor"),
    ],
)
def test_a_discarded_hole_is_a_miss(play, head, output):
    shader = f"{head}\nvoid main(void) {{ if (v_uv.x < 0.5) discard; {output} = vec4(1.0); return; }}"
    lesson = play(fragment(shader, rest="interaction: pick-object"))
    assert [lesson.run(click(x, 20)).value("picked") for x in (30, 10)] == [True, False]


def test_an_object_is_hit_where_its_vertex_shader_puts_it(play):
    lesson = play("""
        geometry: quad
        interaction: pick-object
        shaders: {vertex: "attribute vec2 position; void main() { gl_Position = vec4(position / 4.0 + 0.5, 0, 1); }"}
    """)
    assert [lesson.run(click(*point)).value("picked") for point in [(30, 10), (20, 20)]] == [True, False]


def test_picked_is_true_on_the_hit_and_its_ancestors_and_set_comes_before_the_message(play):
    lesson = play("""
        state: {hits: 0}
        interaction: {mode: pick-object, set: {hits: hits + 1}, message: "{hits} {picked}"}
        objects:
          - {name: group, objects: [{name: left, geometry: {shape: quad, size: 1}, position: [-0.5, 0]}]}
          - {name: right, geometry: {shape: quad, size: 1}, position: [0.5, 0]}
    """)
    flags = "vec4(picked, group.picked, left.picked, right.picked)"
    assert lesson.run(click(10, 20)).value(flags) == [1, 1, 1, 0]
    assert lesson.run(click(30, 20)).value(flags) == [1, 0, 0, 1]
    assert (lesson.run(click(1, 1)).value(flags), lesson.messages) == ([0, 0, 0, 0], ["1 true", "2 true"])


def test_set_writes_only_the_hit_copys_variable(play):
    text = """
        objects:
          - repeat: 2
            geometry: {shape: quad, size: 1}
            position: [index - 0.5, 0]
            shaders: {fragment: flat.frag}
            uniforms: {u_color: lime if angle else blue}
            interaction: [{mode: spin, speed: 0}, {mode: pick-object, set: {angle: 90}}]
    """
    lesson = play(text, click(30, 20))
    assert (pixel(lesson, 10), pixel(lesson, 30)) == (BLUE, GREEN)


def test_the_default_shader_highlights_what_is_picked(play):
    assert pixel(play("geometry: quad\ninteraction: pick-object", click(5, 5))) != WHITE
    text = "geometry: {indices: [0, 1, 2, 0, 2, 3], attributes: {position: [[-1, -1], [1, -1], [1, 1], [-1, 1]]}}"
    lesson = play(f"{text}\ninteraction: pick-face", click(5, 5))
    assert pixel(lesson, 5, 5) != WHITE == pixel(lesson, 35, 35)


def test_own_picking_reads_zero_for_the_background_and_other_objects_and_leaves_no_trace(play):
    lesson = play("""
        canvas: {background: red}
        shaders: {fragment: flat.frag}
        draw: {blend: add}
        objects:
          - name: it
            geometry: {shape: quad, size: 1.5}
            uniforms: {u_color: blue}
            interaction: {mode: pick-face, uniforms: {u_color: [1, 0, 0, 7 / 255]},
                          read: round(pixel.a * 255) * pixel.r}
          - {geometry: {shape: quad, size: 0.5}, uniforms: {u_color: red}}
    """)
    before = np.asarray(lesson.picture())
    assert [lesson.run(click(x, 20)).value("it.face") for x in (1, 20, 8)] == [0, 0, 7]
    assert (np.asarray(lesson.picture()) == before).all()


def test_an_antialiased_edge_never_names_a_third_object(write):
    text = """
        canvas: {size: [40, 40]}
        interaction: {mode: pick-object, message: "{index}"}
        objects:
          - {repeat: 3, geometry: "triangle", transform: scale(1.5 - index / 2), visible: index != 1}
    """
    lesson = runner.play(write(text), [click(x, 24) for x in range(10, 30)])
    assert set(lesson.messages) == {"0", "2"}


def test_picks_follow_a_resize_and_the_last_screen_pass(play):
    lesson = play("""
        objects: [{name: it, geometry: {shape: quad, size: 10, center: [90, 5]}, interaction: pick-object}]
        passes: [{camera: none}, {camera: pixels, clear: false}]
    """)
    assert lesson.run({"resize": [100, 50]}, click(90, 5)).value("it.picked")


def test_the_grabbed_point_stays_under_the_pointer_in_perspective(play):
    text = "camera: {eye: [3, 2, 5]}\ngeometry: {shape: sphere, size: 0.3}\nlit: false\ninteraction: drag-move"
    lesson = play(text, {"drag": {"from": [100, 100], "to": [160, 40]}}, size=(200, 200))
    rows, columns = np.nonzero(np.asarray(lesson.picture()).any(axis=2))
    assert (columns.mean(), rows.mean()) == pytest.approx((160, 40), abs=3)
    assert lesson.value("dot(offset, vec3(3, 2, 5))") == pytest.approx(0, abs=1e-6)
