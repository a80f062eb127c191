import struct

import numpy as np
import pytest
import trimesh

import runner
from runner.assets.geometry.material import Map
from tests.helpers import BLACK, BLUE, RED, WHITE, mesh_of, pixel, run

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
    assert (mesh_of(write(flat("models/a.obj"))).attributes["normal"] == [0, 0, 1]).all()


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


def test_an_stl_normal_that_is_no_number_does_no_harm(write, tmp_path):
    write(trimesh.creation.box().export(file_type="stl_ascii").replace("normal -1.0", "normal -1.#IND"), "a.stl")
    done = run(write(flat("a.stl")), "--screenshot", tmp_path / "a.png")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    "text",
    [
        f"{SQUARE}f 1 2 \\\n  3 4\n",
        f"{SQUARE}f 1// 2// 3// 4//\n",
        f"{SQUARE}vt 0 0\nf 1/1/ 2/ 3/1 4 # a square\n",
        f"{SQUARE}f 1/1 2/2 3/3 4/4\n",
        f"# C:\\models\\\n  {SQUARE}f 1 2 3 4".replace("\n", "\r"),
        SQUARE.replace(" 0\n", " 0 1.0\n") + "f 1 2 3 4\n",
    ],
    ids=["continued", "empty slots", "mixed slots", "uvs left out", "old Mac lines", "weights"],
)
def test_what_exporters_do_to_an_obj(write, play, text):
    write(text.encode(), "a.obj")
    assert area(play(flat("a.obj"))) == 400


@pytest.mark.parametrize(
    ("material", "vertex", "colour"),
    [
        ("Kd 1 0.4 1", " 1 1 0", (255, 102, 0)),
        ("Ns 10", "", WHITE),
        ("Ns 10", " 255 0 0", RED),
        ("Kd 0.4", "", (102,) * 3),
    ],
)
def test_an_obj_is_its_vertices_colour_times_its_materials(write, play, material, vertex, colour):
    write(f"newmtl Material #25\n{material}\n", "a.mtl")
    write("mtllib a.mtl\n" + SQUARE.replace("\n", f"{vertex}\n") + "usemtl Material #25\nf 1 2 3 4\n", "a.obj")
    assert pixel(play(flat("a.obj"))) == colour


def test_an_obj_mixes_faces_lines_and_points(write, play):
    write(f"{SQUARE}v -1 0.775 0\nv 0 0.775 0\nv 1 0.775 0\nv 0 -0.8 0\np 8\nl 5 6 7\nf 1 2 3\n", "a.obj")
    lesson = play(flat("a.obj") + "\ninteraction: {mode: pick-face, message: '{face}'}")
    assert [pixel(lesson, *at) for at in [(26, 26), (5, 4), (35, 4), (20, 36), (13, 13)]] == [WHITE] * 4 + [BLACK]
    assert lesson.run({"click": [35, 4]}, {"click": [20, 36]}).messages == ["3", "4"]


def test_an_obj_keeps_each_parts_material_and_images(write):
    write("newmtl a\nmap_Kd -s 1 1 1 -clamp on maps\\old wood.png\nnewmtl b\nmap_Bump -bm 0.5 n.png\n", "a.mtl")
    folder = write(f"mtllib a.mtl\n{SQUARE}usemtl a\nf 1 2 3 4\nusemtl b\nf 1 2 3\n", "a.obj").parent
    first, second = mesh_of(write(flat("a.obj"))).parts
    assert (first.length, second.length, second.material.maps["normal"].image) == (6, 3, folder / "n.png")
    assert first.material.maps["color"] == Map(folder / "maps/old wood.png", wrap=("clamp", "clamp"))


def test_a_concave_face_of_5000_corners_keeps_its_area_and_its_facing(write):
    x = np.linspace(-1, 1, 2500)
    outline = np.r_[np.c_[x, np.sin(9 * x) - 0.1], np.c_[x, np.sin(9 * x) + 0.1][::-1]]
    write("".join(f"v {x} 0 {y}\n" for x, y in outline) + "f " + " ".join(map(str, range(1, 5001))), "a.obj")
    a, b, c = mesh_of(write(flat("a.obj"))).attributes["position"].reshape(-1, 3, 3).swapaxes(0, 1)
    downward = -np.cross(b - a, c - a)[:, 1] / 2
    assert downward.min() > -1e-6 and downward.sum() == pytest.approx(2 * 0.2, rel=1e-4)


def ply(format, columns, rows, faces=(), comment=b"", trailer=b""):
    """`columns` are such as "float x"."""
    codes = {"float": "f", "uchar": "B", "ushort": "H"}
    head = [f"format {format} 1.0", f"element vertex {len(rows)}", *(f"property {each}" for each in columns)]
    head += [f"element face {len(faces)}", "property list uchar int vertex_indices", "end_header", ""]
    lines = [("".join(codes[each.split()[0]] for each in columns), row) for row in rows]
    lines += [("B" + "i" * len(face), [len(face), *face]) for face in faces]
    body = [
        f"{' '.join(map(str, row))}\n".encode()
        if format == "ascii"
        else struct.pack("<>"["big" in format] + code, *row)
        for code, row in lines
    ]
    return b"ply\ncomment " + comment + b"\n" + "\n".join(head).encode() + b"".join(body) + trailer


XYZ, CORNERS = ["float x", "float y", "float z"], [(-0.5, -0.5, 0), (0.5, -0.5, 0), (0.5, 0.5, 0), (-0.5, 0.5, 0)]
PLY_FORMATS = ["ascii", "binary_little_endian", "binary_big_endian"]


@pytest.mark.parametrize("format", PLY_FORMATS)
@pytest.mark.parametrize("order", [1, -1])
def test_a_ply_mixes_triangles_and_quads_whatever_surrounds_them(write, play, format, order):
    faces = [(0, 1, 2, 3), (3, 2, 4)][::order]
    write(ply(format, XYZ, [*CORNERS, (0, 1, 0)], faces, "房子".encode("gbk"), b"\0\0\x1a"), "a.ply")
    lesson = play(flat("a.ply"))
    assert [pixel(lesson, *at) for at in [(12, 12), (28, 28), (20, 5), (12, 2)]] == [WHITE] * 3 + [BLACK]


@pytest.mark.parametrize("format", PLY_FORMATS)
@pytest.mark.parametrize(
    ("type", "prefix", "levels"),
    [("uchar", "diffuse_", (255, 102, 0)), ("float", "", (1, 0.4, 0)), ("ushort", "", (65535, 26214, 0))],
)
def test_a_plys_colours(write, play, format, type, prefix, levels):
    columns = XYZ + [f"{type} {prefix}{name}" for name in ("red", "green", "blue")]
    write(ply(format, columns, [corner + levels for corner in CORNERS], [(0, 1, 2, 3)]), "a.ply")
    assert pixel(play(flat("a.ply"))) == (255, 102, 0)


@pytest.mark.parametrize("name", ["a.obj", "a.ply", "zero-normals.ply"])
def test_a_model_with_no_faces_is_points(write, play, refused, name):
    write(SQUARE, "a.obj")
    write(ply("ascii", XYZ, CORNERS), "a.ply")
    write(
        ply("ascii", [*XYZ, "float nx", "float ny", "float nz"], [(*each, 0, 0, 0) for each in CORNERS]),
        "zero-normals.ply",
    )
    assert area(play(flat(name))) == 4 * 10 * 10
    refused(flat(f"{name}, primitive: triangles"), 3, "no faces")


@pytest.mark.parametrize("kind", ["stl", "stl_ascii"])
def test_an_stl_may_have_any_name_and_trailing_bytes(write, play, kind):
    data, name = trimesh.creation.box([1, 0.5, 1]).export(file_type=kind), "solid vertex 1 零件".encode("gbk")
    write(
        (name + (data[len(name) :] if kind == "stl" else b"\n" + data.partition("\n")[2].encode())) + b"\0" * 7, "a.stl"
    )
    assert area(play(flat("a.stl"))) == 200


@pytest.mark.parametrize("kind", ["obj", "stl", "ply", "glb"])
def test_a_damaged_model_loads_or_is_refused(write, kind):
    data, random = trimesh.creation.box().export(file_type=kind), np.random.default_rng(1)
    lesson, refusals = write(flat(f"a.{kind}")), 0
    for _ in range(200):
        damaged = bytearray(data.encode() if kind == "obj" else data)
        damaged[random.integers(len(damaged))] = random.choice(list(b"0 9-/\n\xff"))
        write(bytes(damaged[: random.choice([len(damaged), random.integers(len(damaged))])]), f"a.{kind}")
        try:
            runner.load(lesson)
        except runner.LessonError:
            refusals += 1
    assert refusals > 20


def test_an_obj_corner_with_no_vertex_is_refused_at_its_line(write, faults):
    write("v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/ 3//\nf 1/1 /1 3/1\n", "a.obj")
    (error,) = faults("geometry: {file: a.obj}")
    assert (error.line, error.message) == (6, "a corner here has no vertex")
