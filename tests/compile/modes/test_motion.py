"""Most of these need no OpenGL: the player is handed its picks."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from runner.compile.expr.parser import parse
from runner.compile.load import load
from runner.player.runtime.player import Hit, Player
from runner.source.nodes import Scalar
from tests.helpers import BLACK, WHITE, pixel

BOUNCER = """
canvas: {{size: [200, 100]}}
camera: pixels
geometry: {{shape: quad, size: 10}}
transform: scale(2)
interaction: [{{mode: bounce, start: [50, 50], speed: {speed}, direction: {direction}}}, drag-move]
"""


class Game(Player):
    under_pointer = None

    def __init__(self, plan, **options):
        self.plan = plan
        super().__init__(plan.program, self, **options)

    def hit(self, state, point):
        return self.under_pointer

    def drag(self, start, end):
        self.press(start)
        self.release(end)

    def __getitem__(self, text):
        return self.state.values.read(parse(Scalar(text), self.plan.scene.scope())).squeeze().tolist()


@pytest.fixture
def game(write):
    return lambda text, **options: Game(load(write(text)), **options)


def test_spin_wraps_and_never_jumps(game):
    spin = game("state: {speed: 100}\ninteraction: {mode: spin, speed: speed, start: -10}\nupdate: {speed: -speed}")
    angles = [spin["angle"]]
    for _ in range(2):
        spin.tick(Fraction(1))
        angles.append(spin["angle"])
    assert angles == [350, 90, 350]


def test_an_axis_keyword_comes_before_a_variable(game):
    spin = game("state: {x: [0, 1, 0]}\nobjects: [{name: a, interaction: {mode: spin, axis: x, start: 90}}]")
    assert spin["a.model * vec4(0, 1, 0, 0)"] == pytest.approx([0, 0, 1, 0])


def test_drag_rotate_follows_only_a_held_button(game):
    turn = game("canvas: {size: [100, 200]}\ninteraction: {mode: drag-rotate, start: [1, 2]}")
    turn.drag((10, 10), (50, 30))
    turn.move((0, 0))
    assert turn["vec2(pitch, yaw)"] == [11, 22]


def test_drag_move_takes_the_drag_from_drag_rotate_and_moves_the_nearest_mover(game):
    scene = game("""
        camera: pixels
        interaction: [drag-rotate, drag-move]
        objects:
          - transform: scale(2)
            objects: [{name: a, interaction: drag-move, objects: [{name: b, geometry: quad}]}]
    """)
    scene.under_pointer = Hit(scene.plan.scene.names.objects["b"].number, 0, 1, 0.5)
    scene.drag((0, 0), (10, 20))
    assert (scene["a.offset"], scene["offset"], scene["yaw"]) == ([5, 10, 0], [0, 0, 0], 0)
    scene.under_pointer = None
    scene.drag((0, 0), (48, 0))
    assert (scene["a.offset"], scene["yaw"]) == ([5, 10, 0], 10)


def test_drag_orbit_keeps_its_distance_stops_at_the_poles_and_zooms(game):
    orbit = game("canvas: {size: [180, 180]}\ninteraction: drag-orbit")

    def eye():
        return orbit.state.values.read(orbit.plan.camera.eye).tolist()

    orbit.drag((90, 0), (0, 0))
    assert eye() == pytest.approx([5, 0, 0])
    orbit.drag((0, 0), (0, 500))
    assert orbit["elevation"] == pytest.approx(89)
    orbit.wheel(1000)
    assert np.linalg.norm(eye()) == pytest.approx(1)


@settings(derandomize=True, deadline=None, database=None, max_examples=40)
@given(
    speed=st.integers(-2000, 2000),
    direction=st.integers(0, 359),
    ticks=st.lists(st.fractions(0, 3, max_denominator=100), min_size=1, max_size=20),
)
def test_bounce_follows_one_path_at_any_tick_length_and_stays_inside(tmp_path_factory, speed, direction, ticks):
    (path := tmp_path_factory.mktemp("bounce") / "a.yaml").write_text(BOUNCER.format(speed=speed, direction=direction))
    in_steps, at_once = Game(load(path)), Game(load(path))
    for tick in ticks:
        in_steps.tick(tick)
        x, y, _ = np.round(in_steps["offset"], 6)
        assert 10 <= x <= 190
        assert 10 <= y <= 90
    at_once.tick(sum(ticks))
    assert in_steps["offset"] == pytest.approx(at_once["offset"], abs=1e-6)


def test_bounce_is_mirrored_rests_while_held_and_comes_back_after_a_resize(game):
    ball = game(BOUNCER.format(speed=100, direction=0))
    ball.tick(Fraction(3, 2))
    assert ball["offset.xy"] == pytest.approx([180, 50])
    ball.under_pointer = Hit(0, 0, 1, 0.5)
    ball.press((180, 50))
    ball.tick(Fraction(1))
    ball.release((180, 50))
    assert ball["offset.xy"] == pytest.approx([180, 50])
    ball.resize((100, 100))
    assert ball["offset.xy"] == pytest.approx([90, 50])


def test_bounce_holds_still_along_an_axis_where_it_does_not_fit(game):
    ball = game("geometry: {shape: quad, size: [3, 0.1]}\ninteraction: {mode: bounce, direction: 45}")
    ball.tick(Fraction(1))
    assert ball["offset.xy"] == pytest.approx([0, 0.5 * 0.5**0.5])


def test_bounce_turns_at_the_edge_of_a_perspective_view(game):
    ball = game("camera: {fov: 90}\ngeometry: cube\ninteraction: {mode: bounce, direction: 90, speed: 5}")
    ball.tick(Fraction(1))
    assert ball["offset.y"] == pytest.approx(3)


def test_random_directions_repeat_in_steps_and_vary_with_a_seed(game):
    def directions(seed):
        balls = game("objects: [{repeat: 2, interaction: bounce}, {interaction: bounce}]", seed=seed)
        balls.tick(Fraction(1, 10))
        x, y, _ = np.concatenate(
            [balls.state.values[each.given["offset"]] for each in balls.plan.scene.root.children]
        ).T
        return (np.degrees(np.arctan2(y, x)) % 360).tolist()

    assert directions(0) == pytest.approx([30, 167.5, 305])
    assert len({round(each) for each in directions(1) + directions(50)}) == 6


def test_place_points_adds_in_the_objects_plane(game):
    sheet = game("""
        canvas: {size: [100, 100]}
        geometry: {primitive: line-strip, attributes: {position: [[0, 0]]}}
        transform: translate(1, 0, 0) * scale(0.5)
        interaction: place-points
    """)
    sheet.drag((75, 25), (0, 0))
    points = sheet.state.values.read(sheet.plan.scene.influences[sheet.plan.scene.root].positions)
    assert (sheet["count"], points.reshape(-1, 3).tolist()) == (2, [[0, 0, 0], [-1, 1, 0]])


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("{geometry: quad, interaction: place-points}", "only positions"),
        ("objects: [{interaction: drag-orbit}]", "top level"),
        ("{camera: pixels, interaction: drag-orbit}", "perspective"),
        ("interaction: [walk, drag-orbit]", "both move"),
        ("interaction: {mode: spin, axis: [0, 0, 0]}", "axis"),
        ("interaction: {mode: pick-face, uniforms: {}}", "read"),
        ("interaction: [{mode: bounce, start: [1, 0]}, {mode: drag-move, start: [0, 1]}]", "share"),
    ],
)
def test_mistakes(refused, text, word):
    refused(text, 1, word)


def test_drag_move_moves_the_copy_that_was_grabbed(play):
    row = play(
        "camera: pixels\nobjects: [{repeat: 3, geometry: {shape: quad, size: 8}, position: [10 + 10 * index, 10], "
        "interaction: drag-move}]",
        {"drag": {"from": [30, 10], "to": [30, 30]}},
    )
    assert [pixel(row, *at) for at in [(10, 10), (20, 10), (30, 30), (30, 10), (10, 30)]] == [WHITE] * 3 + [BLACK] * 2


def test_what_is_held_stays_under_the_pointer_while_its_parent_moves(play):
    text = "camera: pixels\nposition: [10 + 10 * time, 10]\n"
    text += "objects: [{name: a, geometry: {shape: quad, size: 8}, interaction: drag-move}]"
    assert play(text, {"press": [10, 10]}, {"wait": 1}).value("a.offset") == pytest.approx([-10, 0, 0])


def test_bounce_keeps_its_speed_and_direction_in_the_world_whatever_its_parent_does(play):
    text = "transform: rotate(90, 0, 0, 1) * scale(2)\n"
    text += "objects: [{name: a, interaction: {mode: bounce, direction: 0, speed: 0.5}}]"
    assert play(text, {"wait": 1}).value("a.offset") == pytest.approx([0, -0.25, 0])


def test_the_wheel_zooms_an_orthographic_camera(play):
    zoomed = play("camera: orthographic\ngeometry: {shape: quad, size: 0.5}\ninteraction: drag-orbit")
    assert pixel(zoomed, 28, 20) == BLACK
    assert pixel(zoomed.run({"wheel": 8}), 28, 20) == WHITE  # 5 pixels * 1.1 ** 8 = 10.7


def test_random_is_splitmix64(play):
    """From a state of zero, its published first output is e220a8397b1dcdaf."""
    assert play("title: none").value("random(0)") == (0xE220A8397B1DCDAF >> 11) / 2**53


def test_walk_goes_where_it_looks_at_one_speed_and_on_the_level(game):
    walker = game("canvas: {size: [100, 100]}\ncamera: {eye: [0, 5, 5]}\ninteraction: {mode: walk, speed: 2}")
    walker.hold("W")
    walker.hold("Up")
    walker.tick(Fraction(1))
    assert walker["walked"] == pytest.approx([0, 0, -2])
    walker.drag((0, 0), (90, -500))
    walker.hold("D")
    walker.tick(Fraction(1))
    assert walker["walked"] == pytest.approx([2**0.5, 0, 2**0.5 - 2])
    assert walker["vec2(heading, tilt)"] == pytest.approx([90, 45 + 89])
    assert walker.state.values.read(walker.plan.camera.eye) == pytest.approx([2**0.5, 5, 3 + 2**0.5])


def test_hover_follows_the_pointer_and_what_moves_under_it(play):
    row = play("""
        camera: pixels
        interaction: hover
        objects: [{name: a, repeat: 2, geometry: {shape: quad, size: 10}, position: [20 - 10 * index + 10 * time, 20]}]
    """)
    assert row.value("hovered") is False  # The pointer has not come yet, though it starts in the middle.
    assert row.run({"move": [21, 20]}).value("a.hovered") == [True, False]
    assert (row.run({"wait": 1}).value("a.hovered"), row.value("hovered")) == ([False, True], True)
    assert row.run({"move": [-5, 20]}).value("hovered") is False
