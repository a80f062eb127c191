import numpy as np
import pytest
from PIL import Image

import runner
from tests.helpers import BLACK, BLUE, GREEN, RED, WHITE, pixel

NEAR_RED_FAR_BLUE = """
state: {{on: true}}
objects:
  - {{geometry: quad, color: red, position: [0, 0, -0.5], draw: {first}}}
  - {{geometry: quad, color: [0, 0, 1, 0.2], draw: {second}}}
"""
TWO_PASSES = """
textures: {{film: {target}}}
objects:
  - {{name: actor, geometry: {{shape: quad, size: 1, center: [0, 0.5]}}, color: {colour}}}
  - name: sheet
    geometry: quad
    uniforms: {{s: film}}
    shaders:
      fragment: |
        precision mediump float; varying vec2 v_uv; uniform sampler2D s;
        void main() {{ gl_FragColor = texture2D(s, v_uv) * {gain}; }}
passes:
  - {{target: film, objects: [{first}], background: blue}}
  - {{objects: [sheet]}}
"""


@pytest.mark.parametrize(
    ("first", "second", "colour"),
    [
        ("{}", "{}", RED),
        ("{}", "{depth_test: false}", BLUE),
        ("{}", "{depth_func: greater}", BLUE),
        ("{}", "{depth_func: greater_equal if on else never}", BLUE),
        ("{depth_write: false}", "{}", BLUE),
        ("{cull: front}", "{cull: back}", BLUE),
        ("{polygon_offset: [0, 9000000]}", "{}", BLUE),
        ("{depth_write: not on}", "{blend: alpha}", (204, 0, 51)),
        ("{depth_write: false}", "{blend: add}", (255, 0, 51)),
        ("{depth_write: false}", "{blend: premultiplied}", (204, 0, 255)),
    ],
)
def test_draw_state(play, first, second, colour):
    assert pixel(play(NEAR_RED_FAR_BLUE.format(first=first, second=second))) == colour


def test_at_equal_depth_the_later_object_shows(play):
    assert pixel(play("objects: [{geometry: quad, color: red}, {geometry: quad, color: blue}]")) == BLUE


@pytest.mark.parametrize(
    ("camera", "box"),
    [
        ("none", (20, 10, 60, 30)),
        ("orthographic", (30, 10, 50, 30)),
        ("{type: orthographic, bounds: [0, 1, 0, 1]}", (0, 20, 40, 40)),
        ("{fov: 90, eye: [0, 0, 2]}", (35, 15, 45, 25)),
        ("{fov: 90, eye: [1, 0, 2], target: [1, 0, 0], up: [0, -1, 0]}", (45, 15, 55, 25)),
    ],
)
def test_cameras(play, camera, box):
    assert play(f"camera: {camera}\ngeometry: {{shape: quad, size: 1}}", size=(80, 40)).picture().getbbox() == box


def test_the_pixel_camera_and_the_default_ones(play):
    assert play("camera: pixels\ngeometry: {shape: quad, size: 4, center: [5, 7, 999]}").picture().getbbox() == (
        3,
        5,
        7,
        9,
    )
    assert play("geometry: cube").picture().getbbox() == (8, 8, 32, 32)


@pytest.mark.parametrize("target", ["{size: canvas}", "{size: [16, 64], mipmaps: true}"])
def test_a_target_is_read_upright(play, target):
    lesson = play(TWO_PASSES.format(target=target, colour="red", gain=1.0, first="actor"))
    assert (pixel(lesson, 20, 8), pixel(lesson, 20, 32)) == (RED, BLUE)
    assert pixel(lesson.run({"resize": [80, 80]}), 40, 16) == RED


@pytest.mark.parametrize(("format", "level"), [("rgba8", 51), ("rgba16f", 204), ("rgba32f", 204)])
def test_float_targets_keep_values_above_one(play, format, level):
    text = TWO_PASSES.format(target=f"{{size: canvas, format: {format}}}", colour="[4, 0, 0]", gain=0.2, first="actor")
    assert pixel(play(text), 20, 8) == (level, 0, 0)


def test_a_pass_wins_over_its_objects_and_draws_them_in_tree_order(play):
    lesson = play("""
        shaders: {fragment: flat.frag}
        objects:
          - {name: a, geometry: quad, uniforms: {u_color: red}, draw: {cull: front}}
          - {name: b, objects: [{geometry: {shape: quad, size: 1}, uniforms: {u_color: blue}}]}
        passes:
          - {objects: [b, a], draw: {cull: none}}
          - {objects: [b], clear: false, camera: {fov: 90, eye: [0, 0, 4]},
             draw: {depth_test: false}, uniforms: {u_color: lime}}
    """)
    assert [pixel(lesson, x) for x in (2, 12, 20)] == [RED, BLUE, GREEN]


def test_a_pass_that_does_not_clear_keeps_every_frame(play):
    text = "camera: pixels\ngeometry: {shape: quad, size: 4}\nposition: mouse\npasses: [{clear: false}]"
    lesson = play(text, {"move": [5, 5]}, {"move": [35, 5]})
    assert [pixel(lesson, *point) for point in [(20, 20), (5, 5), (35, 5), (20, 5)]] == [WHITE, WHITE, WHITE, BLACK]


def test_edges_are_antialiased_unless_that_is_switched_off(write):
    levels = [
        len(np.unique(runner.play(write(f"geometry: triangle\ncanvas: {{size: [40, 40], antialias: {on}}}")).picture()))
        for on in ("true", "false")
    ]
    assert levels[0] > levels[1] == 2


@pytest.mark.parametrize(
    ("text", "line", "word"),
    [
        ("passes: [{target: film}]", 1, "size"),
        ("objects: [{name: cube}]\npasses: [{objects: [cub]}]", 2, '"cube"'),
        ("camera: {eye: [0, 5, 0]}", 1, "up"),
        ("camera: {type: pixels, fov: 3}", 1, "fov"),
        ("geometry: quad\ndraw: {blend: additive}", 2, "premultiplied"),
    ],
)
def test_mistakes(refused, text, line, word):
    refused(text, line, word)


def test_views(cli, write, tmp_path):
    def view(lesson, name):
        assert cli(lesson, "--screenshot", "a.png", "--view", name)[0] == 0
        return Image.open(tmp_path / "a.png").copy()

    assert view("pick-object", "pick").getpixel((200, 200)) == RED
    assert len(view("indexed-cube", "pick").getcolors()) == 2
    assert len(view(write("geometry: cube\ncamera: {eye: [3, 3, 3]}\ninteraction: pick-face"), "pick").getcolors()) == 4
    assert 0.002 < np.asarray(view("indexed-cube", "wireframe")).any(axis=2).mean() < 0.03
    for lesson, near, far in [("indexed-cube", (245, 170), (110, 150)), ("orthographic", (200, 200), (200, 90))]:
        depth = view(lesson, "depth")
        assert depth.getpixel(near) > depth.getpixel(far) > depth.getpixel((1, 1)) == BLACK
    assert view("render-to-texture", "target:film").size == (256, 256)
    assert cli("rotate", "--screenshot", "a.png", "--view", "dpeth")[0] == 2
