"""Rows from files, and triangles in textures."""

import io

import numpy as np
import pytest

from runner.compile.load import load
from runner.source import limits

ROWS = [[0, 0.5, 1], [-1.5, 2, 0], [0.001, 0, 3]]
LESSON = "geometry:\n  attributes:\n    position: %s"


def npy(array):
    np.save(file := io.BytesIO(), array)
    return file.getvalue()


@pytest.fixture
def rows(write):
    def rows(data, written):
        write(data, "a.npy" if "npy" in written else "a.csv")
        return load(write(LESSON % written)).scene.root.mesh.attributes["position"]

    return rows


@pytest.mark.parametrize(
    "data",
    [
        b"0,0.5,1\n-1.5,2,0\n1e-3,0,3",
        b"\xef\xbb\xbfx,y,z,,\r\n0,.5,1,,\r\n-1.5,2,0,,\r\n1E-03,0,3,,\r\n,,,,\r\n",
        b"sep=;\rx;y;z\r0;0,5;1\r-1,5;2;0\r0,001;0;3\r",
        b'"0","0,5","1"\n"-1,5","2","0"\n"0,001","0","3"\n',
        b"0\t0.5\t1\n\n-1.5\t2\t0\n0.001\t0\t3\n",
        b"# x y z\n  0   0.5 1\n -1.5 2   0\n  0.001 0 3\n",
        b"0, 0.5, 1,\n-1.5, +2., 0,\n0.001, 0, 3\n",
        b",0,1,2\n0,0,0.5,1\n1,-1.5,2,0\n2,0.001,0,3\n",
        b'"","x","y","z"\n"1",0,0.5,1\n"2",-1.5,2,0\n"3",0.001,0,3\n',
        "横,纵,深\n0,0.5,1\n-1.5,2,0\n0.001,0,3".encode("gbk"),
    ],
)
def test_csv_as_people_save_it(rows, data):
    assert rows(data, "a.csv") == pytest.approx(np.array(ROWS))


@pytest.mark.parametrize("header", [b"name,y,x", b"# name,y,x"])
def test_columns_are_chosen_by_heading_or_number(rows, header):
    data = header + b'\n"Vega; A, b",1,2\nDeneb,3,4\n"Altair, c",5,6'
    assert rows(data, "{file: a.csv, columns: [x, 1]}").tolist() == [[2, 1], [4, 3], [6, 5]]


@pytest.mark.parametrize(
    ("array", "written"),
    [
        (np.array(ROWS), "a.npy"),
        (np.asfortranarray(ROWS, ">f4"), "a.npy"),
        (np.ravel(ROWS), "{file: a.npy, size: 3}"),
        (np.array([ROWS]), "{file: a.npy, size: 3}"),
        (np.c_[ROWS, ROWS], "{file: a.npy, columns: [3, 1, 5]}"),
    ],
)
def test_arrays(rows, array, written):
    assert rows(npy(array), written) == pytest.approx(np.array(ROWS))


def test_a_file_gives_instances_their_rows(play, write):
    write("-0.5,0\n0.5,0", "at.csv")
    lesson = "geometry: {shape: quad, size: 0.2, instances: 2, attributes: {offset: {file: at.csv, per: instance}}}"
    assert np.asarray(play(lesson).picture())[20, [10, 20, 30], 0].tolist() == [255, 0, 255]


@pytest.mark.parametrize(
    ("data", "line", "words"),
    [
        (b"1,2,o\n1,2,3", 1, '"o" is not a number'),
        (b"x,y\n\n1,2\n1,nan", 4, '"nan" is not'),
        (b"1,2,3\n1,,3", 2, "empty"),
        (b"1,2,3\n1,2", 2, "has 2 numbers"),
        (b"1,2\n1,2,3", 2, "has 3 numbers"),
        (b'1,2\n"1,000",2', 2, "thousands"),
    ],
)
def test_a_fault_in_csv_is_on_its_own_line(refused, write, data, line, words):
    write(data, "a.csv")
    assert str(refused(LESSON % "a.csv", line, words).file).endswith("a.csv")


@pytest.mark.parametrize(
    ("data", "written", "words"),
    [
        (npy(np.array([{"a": 1}])), "a.npy", "holds object"),
        (npy(np.array(ROWS))[:-8], "a.npy", "not a whole"),
        (npy(np.array(ROWS)).replace(b"(3, 3), }" + b" " * 12, b"(3000000000000, 3), }"), "a.npy", "not a whole"),
        (b"PK\3\4", "a.npy", "not a whole"),
        (npy(np.zeros((3, 7))), "a.npy", "3x7"),
        (npy(np.array([0, np.nan, 1])), "a.npy", "row 1,"),
        (npy(np.zeros(limits.COMPUTED_ROWS + 1, bool)), "a.npy", "too many rows"),
        (b"x,y\n", "a.csv", "no numbers"),
        ("1,2".encode("utf-16"), "a.csv", "UTF-8"),
        (b"left,top\n1,2", "{file: a.csv, columns: lift}", "left"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_other_faults_are_at_the_key(refused, write, data, written, words):
    write(data, "a.npy" if "npy" in written else "a.csv")
    refused(LESSON % written, 3, words)


def texels(write, geometry):
    return load(write(f"textures: {{mesh: {{triangles: {geometry}}}}}")).program.textures[0].images[0]


def test_a_cubes_triangles_enclose_its_volume(write):
    rows = texels(write, "{shape: cube, size: 3}")
    a, b, c = rows[:, :3, :3].swapaxes(0, 1)
    assert rows.shape == (12, 9, 4) and (a * np.cross(b, c)).sum() / 6 == pytest.approx(27)
    assert rows[:, 3, :3] == pytest.approx(np.cross(b - a, c - a) / 9) and (rows[:, 6:] == 1).all()


def test_a_model_and_own_vertices_give_the_same_row(write):
    write("v 0 0 0 1 0 0\nv 2 0 0 1 0 0\nv 0 2 0 1 0 0\nvt 0.25 0.5\nf 1/1 2/1 3/1\nl 1 2", "a.obj")
    own = "{attributes: {position: [[0, 0], [2, 0], [0, 2]], uv: 'vec2(0.25, 0.5)', color: red}}"
    row = [[0, 0, 0, 0.25], [2, 0, 0, 0.25], [0, 2, 0, 0.25], *[[0, 0, 1, 0.5]] * 3, *[[1, 0, 0, 1]] * 3]
    assert texels(write, "{file: a.obj}").tolist() == texels(write, own).tolist() == [row]


@pytest.mark.parametrize(
    ("texture", "words"),
    [
        ("{triangles: {shape: torus, segments: 200}}", "8,192"),
        ("{triangles: {shape: cube, edges: true}}", "no triangles"),
        ("{triangles: {count: 3, attributes: {position: [t, time]}}}", "cannot follow"),
        ("{triangles: cube, filter: linear}", "its own size"),
        ("{triangles: cub}", "cube"),
    ],
)
def test_faults_of_triangles(refused, texture, words):
    refused(f"geometry: quad\ntextures: {{mesh: {texture}}}", 2, words)
