import numpy as np
import pytest
import trimesh

import runner
from runner.plan.load import load
from tests.helpers import BLACK, BLUE, RED, WHITE, pixel, run

SQUARE = "v -0.5 -0.5 0\nv 0.5 -0.5 0\nv 0.5 0.5 0\nv -0.5 0.5 0\n"
ELL = [(1, 0), (0, 0), (0, 1), (-1, 1), (-1, -1), (1, -1)]


def flat(file):
    return f"camera: none\nlit: false\ngeometry: {{file: {file}}}"


def area(lesson):
    return np.asarray(lesson.picture()).any(axis=2).sum()


@pytest.mark.parametrize(
    "text",
    [
        f"{SQUARE}f 1 2 3 4",
        f"\ufeff{SQUARE}f 1 2 3 4\n".replace(" ", "\t").replace("\n", "\r\n"),
        f"v 9 9 9\n{SQUARE}f -4 -3 -2 -1\nv 9 9 9\n",
        f"# 模型\n{SQUARE}vt 0 0\nvn 0 0 1\no a\nf 1/1/1 2/1/1 3/1/1\no b\nf 1//1 3//1 4//1\n",
    ],
)
def test_spellings_of_an_obj_square(write, play, text):
    write(text.encode(), "a.OBJ")
    assert area(play(flat("a.OBJ"))) == 400


@pytest.mark.parametrize("start", range(6))
def test_concave_faces_are_filled_right(write, play, start):
    corners = ELL[start:] + ELL[:start]
    write("".join(f"v {x} {y} 0\n" for x, y in corners) + "f 1 2 3 4 5 6\n", "a.obj")
    header = "ply\nformat ascii 1.0\nelement vertex 6\nproperty float x\nproperty float y\nproperty float z\n"
    header += "element face 1\nproperty list uchar int vertex_indices\nend_header\n"
    write(header + "".join(f"{x} {y} 0\n" for x, y in corners) + "6 0 1 2 3 4 5\n", "a.ply")
    for file in ("a.obj", "a.ply"):
        lesson = play(flat(file))
        assert (area(lesson), pixel(lesson, 25, 15)) == (1200, BLACK)


def test_materials_colour_their_faces_and_missing_normals_are_computed(write, play):
    write("newmtl r\nKd 1 0 0\nnewmtl b\nKd 0 0 1\n", "models/my colours.mtl")
    write(f"mtllib my colours.mtl\n{SQUARE}usemtl r\nf 1 2 3\nusemtl b\nf 1 3 4\n", "models/a.obj")
    lesson = play(flat("models/a.obj"))
    assert (pixel(lesson, 26, 26), pixel(lesson, 14, 14)) == (RED, BLUE)
    assert (load(write(flat("models/a.obj"))).root.mesh.attributes["normal"] == [0, 0, 1]).all()


def test_a_missing_mtl_is_a_warning(write, play):
    write(f"mtllib gone.mtl\n{SQUARE}usemtl r\nf 1 2 3 4\n", "a.obj")
    (warning,) = runner.load(write(flat("a.obj"))).warnings
    assert (warning.name, warning.line, pixel(play(flat("a.obj")))) == ("missing-mtl", 1, WHITE)


@pytest.mark.parametrize("kind", ["stl", "stl_ascii", "ply", "glb"])
def test_exported_models(write, play, kind):
    data = trimesh.creation.box([1, 0.5, 1]).export(file_type=kind)
    write(data if isinstance(data, bytes) else data.encode(), f"a.{kind[:3]}")
    assert area(play(flat(f"a.{kind[:3]}"))) == 200


def test_a_gltf_mesh_stands_where_its_node_puts_it(write, play):
    scene = trimesh.Scene()
    scene.add_geometry(
        trimesh.creation.box([0.5] * 3), transform=trimesh.transformations.translation_matrix([0.5, 0.5, 0])
    )
    write(scene.export(file_type="glb"), "a.glb")
    lesson = play(flat("a.glb"))
    assert (pixel(lesson, 30, 10), pixel(lesson)) == (WHITE, BLACK)


@pytest.mark.parametrize("face", ["f 1 2 9", "f 0 1 2", "f -9 1 2", "f 1 2", "v 0,5 1 0", "f 1/5 2/5 3/5\nvt 0 0"])
def test_a_bad_statement_is_reported_on_the_models_line(write, refused, face):
    write(f"{SQUARE}f 1 2 3\n{face}\n", "a.obj")
    assert refused(flat("a.obj"), 6).file.endswith("a.obj")


@pytest.mark.parametrize("name", ["a.obj", "a.ply", "a.stl", "a.glb", "a.gltf", "a.fbx"])
def test_a_file_that_is_no_model_is_refused(write, refused, name):
    write("<html>Not found</html>", name)
    refused(flat(name), 3, name[1:])


def test_what_a_library_mends_by_itself_prints_nothing(write, tmp_path):
    write(trimesh.creation.box().export(file_type="stl_ascii").replace("normal -1.0", "normal -1.#IND"), "a.stl")
    done = run(write(flat("a.stl")), "--screenshot", tmp_path / "a.png")
    assert (done.returncode, done.stderr) == (0, "")
