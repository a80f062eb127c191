import numpy as np
import pytest

from runner.assets.geometry.mesh import plain_name
from runner.compile.load import load
from tests.helpers import BLACK, BLUE, GREEN, RED, WHITE, pixel

SQUARE = "[[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]"


@pytest.fixture
def mesh(write):
    return lambda geometry: load(write(f"geometry: {geometry}")).scene.root.mesh


@pytest.mark.parametrize("shape", ["triangle", "quad", "grid", "cube", "sphere", "cylinder", "cone", "torus"])
def test_shapes_are_centred_and_face_outward(mesh, shape):
    built = mesh(shape)
    position, normal = built.attributes["position"], built.attributes["normal"]
    assert {"position", "normal", "uv", "face"} <= built.attributes.keys()
    assert np.allclose(position.min(axis=0), -position.max(axis=0), atol=1e-6)
    assert position[:, 0].max() == pytest.approx(1)
    assert np.allclose(np.linalg.norm(normal, axis=1), 1)
    a, b, c = position[built.vertices.elements()].swapaxes(0, 1)
    assert (np.einsum("nk,nk->n", np.cross(b - a, c - a), normal[built.vertices.elements()].sum(axis=1)) >= -1e-9).all()


def test_the_cubes_faces_have_the_stated_order_and_images(mesh):
    cube = mesh("cube").attributes
    normals = [(0, 0, 1), (1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0), (0, 0, -1)]
    ups = [(0, 1, 0), (0, 1, 0), (0, 0, -1), (0, 1, 0), (0, 0, 1), (0, 1, 0)]
    for face, (normal, up) in enumerate(zip(normals, ups, strict=True), 1):
        own = cube["face"][:, 0] == face
        assert (cube["normal"][own] == normal).all()
        assert (cube["position"][own] @ np.array([np.cross(up, normal), up]).T == cube["uv"][own] * 2 - 1).all()


@pytest.mark.parametrize("shape", ["sphere", "cylinder"])
def test_u_grows_from_z_toward_x_and_v_upward(mesh, shape):
    built = mesh(f"{{shape: {shape}, segments: [8, 4]}}").attributes
    for position, uv in [((1, 0, 0), (0.25, 0.5)), ((0, 0, -1), (0.5, 0.5))]:
        assert np.allclose(built["uv"][np.isclose(built["position"], position, atol=1e-6).all(axis=1)][0], uv)
    assert built["uv"][built["position"][:, 1].argmax(), 1] == 1


def test_size_and_center_move_the_vertices(mesh):
    position = mesh("{shape: cube, size: [2, 4, 6], center: [1, 1, 1]}").attributes["position"]
    assert (position.min(axis=0).tolist(), position.max(axis=0).tolist()) == ([0, -1, -2], [2, 3, 4])


def test_a_grid_is_subdivided(mesh):
    assert len(mesh("{shape: grid, segments: [3, 2]}").vertices.elements()) == 12


def test_a_mesh_of_more_than_65536_vertices_is_whole(play):
    lesson = play("camera: none\ngeometry: {shape: sphere, segments: 400}\nlit: false")
    assert [pixel(lesson, 20, y) for y in (1, 20, 38)] == [WHITE] * 3


@pytest.mark.parametrize(
    "name", ["position", "a_position", "a_Position", "aVertexPosition", "in_pos", "aPos", "vertex_position"]
)
def test_plain_names(name):
    assert plain_name(name) == "position"
    assert {plain_name(each) for each in ("aTextureCoord", "a_TexCoord", "a_UV")} == {"uv"}


@pytest.mark.parametrize(
    "geometry",
    [
        f"{{primitive: triangle-fan, attributes: {{a_Position: {SQUARE}}}}}",
        f"{{indices: [0, 1, 2, 0, 2, 3], attributes: {{position: {SQUARE}}}}}",
        f"{{indices: [[0, 1, 2], [0, 2, 3]], attributes: {{corner: {SQUARE}, position: corner}}}}",
        "{primitive: triangle-strip, attributes: {position: {size: 2, values: [-.5, -.5, .5, -.5, -.5, .5, .5, .5,]}}}",
        "{shape: quad, size: 1}",
    ],
)
def test_spellings_of_a_square(play, geometry):
    lit = np.asarray(play(f"geometry: {geometry}").picture())[:, :, 0] == 255
    assert lit[10:30, 10:30].all()
    assert lit.sum() == 400


@pytest.mark.parametrize(("primitive", "sides"), [("lines", 2), ("line-strip", 3), ("line-loop", 4)])
def test_lines(play, primitive, sides):
    lesson = play(f"geometry: {{primitive: {primitive}, attributes: {{position: {SQUARE}}}}}\ntransform: scale(1.05)")
    assert round(np.asarray(lesson.picture()).any(axis=2).sum() / 21) == sides


def test_default_points_are_ten_pixels_wide(play):
    lesson = play("geometry: {primitive: points, attributes: {position: [[0, 0]]}}")
    assert np.asarray(lesson.picture()).any(axis=2).sum() == 100


def test_rows_for_each_face_and_constants(play):
    colours = "{per: face, values: [[1, 0, 0], [0, 0, 1]]}"
    lesson = play(f"geometry: {{primitive: triangle-fan, attributes: {{position: {SQUARE}, color: {colours}}}}}")
    assert (pixel(lesson, 26, 26), pixel(lesson, 14, 14), pixel(lesson, 2, 2)) == (RED, BLUE, BLACK)
    assert pixel(play("geometry: {shape: quad, attributes: {color: {constant: [0, 1, 0]}}}")) == GREEN


@pytest.mark.parametrize(
    ("geometry", "words"),
    [
        (f"{{indices: [1, 2, 4], attributes: {{position: {SQUARE}}}}}", ["4", "range"]),
        ("{attributes: {position: [[0, 0, 0], [1, 1], [0, 1, 0]]}}", ["2", "3"]),
        (f"{{attributes: {{position: {SQUARE}, color: [[1, 0, 0]]}}}}", ["color", "4"]),
        ("{attributes: {position: [[0.5 -0.5]]}}", ["comma"]),
        ("{attributes: {position: [[tmie, 0]]}}", ['"time"']),
        ("{attributes: {position: {size: 3, values: [1, 2]}}}", ["rows of 3"]),
        ("{shape: quad, attributes: {color: [1, 2, 3, 4]}}", ["per: face"]),
        ("{shape: cube, attributes: {color: {per: face, values: [1]}}}", ["6 faces"]),
        ("{shape: cube, file: a.obj}", ["not both"]),
        ("{shape: cube, segments: 3}", ["segments"]),
        ("{attributes: {colour: [1, 2, 3]}}", ["position"]),
        ("{attributes: {pos: [1, 2, 3], aPosition: [1, 2, 3]}}", ["could be"]),
    ],
)
def test_mistakes(refused, geometry, words):
    refused(f"geometry: {geometry}", 1, *words)
