import base64
import json
import sys

import numpy as np
import pytest

import runner
from runner.assets.geometry.material import Map
from runner.compile.load import load
from runner.jobs.playground.inside.images import BrowserAssets
from tests.helpers import BLACK, WHITE, mesh_of, pixel

LESSON = "camera: none\nlit: false\ngeometry: {file: a.gltf}"
SQUARE = np.array([[-0.5, -0.5, 0], [0.5, -0.5, 0], [0.5, 0.5, 0], [-0.5, 0.5, 0]], "f4")
TYPES = {"int8": 5120, "uint8": 5121, "int16": 5122, "uint16": 5123, "float32": 5126}
FAN = 6


class Gltf:
    """One node with one mesh."""

    def __init__(self, write):
        self._write, self.data = write, b""
        self.mesh, self.node = {"primitives": []}, {"mesh": 0}
        self.json = {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [self.node]}
        self.json |= {"meshes": [self.mesh], "accessors": [], "bufferViews": []}

    def view(self, rows, **more):
        self.json["bufferViews"].append({"buffer": 0, "byteOffset": len(self.data), "byteLength": rows.nbytes, **more})
        self.data += rows.tobytes()
        return {"bufferView": len(self.json["bufferViews"]) - 1, "componentType": TYPES[rows.dtype.name]}

    def accessor(self, rows, **more):
        type = {1: "SCALAR", 16: "MAT4"}.get(rows.shape[1], f"VEC{rows.shape[1]}")
        self.json["accessors"].append({**self.view(rows), "count": len(rows), "type": type, **more})
        return len(self.json["accessors"]) - 1

    def add(self, position=None, mode=FAN, attributes=None, **more):
        attributes = {"POSITION": self.accessor(SQUARE) if position is None else position, **(attributes or {})}
        self.mesh["primitives"].append({"attributes": attributes, "mode": mode, **more})

    def save(self, uri=None):
        self.json["buffers"] = [{"uri": uri or f"data:;base64,{base64.b64encode(self.data).decode()}"}]
        self._write(json.dumps(self.json), "a.gltf")
        return self._write(LESSON)

    def rows(self, name="position"):
        """Of the fan's four vertices."""
        return mesh_of(self.save()).attributes[name][[0, 1, 2, 5]]


@pytest.fixture
def gltf(write):
    return Gltf(write)


def test_uvs_need_no_material_and_v_is_turned_upward(gltf):
    uvs = np.array([[0, 65535], [65535, 65535], [65535, 0], [0, 0]], "u2")
    gltf.add(attributes={"TEXCOORD_0": gltf.accessor(uvs, normalized=True)})
    assert gltf.rows("uv").tolist() == [[0, 0], [1, 0], [1, 1], [0, 1]]


@pytest.mark.parametrize(("normalized", "largest"), [(True, 1), (False, 127)])
def test_quantized_positions(gltf, normalized, largest):
    gltf.json["extensionsRequired"] = ["KHR_mesh_quantization"]
    padded = gltf.view(np.c_[SQUARE * 254, [9] * 4].astype("i1"), byteStride=4)
    gltf.json["accessors"].append({**padded, "count": 4, "type": "VEC3", "normalized": normalized})
    gltf.add(0)
    assert (gltf.rows() == SQUARE * 2 * largest).all()


def test_a_sparse_accessor_replaces_the_rows_that_it_lists(gltf):
    sparse = {"count": 1, "indices": gltf.view(np.array([2], "u1")), "values": gltf.view(np.array([7, 8, 9], "f4"))}
    gltf.add(gltf.accessor(SQUARE, sparse=sparse))
    assert gltf.rows().tolist() == [*SQUARE[:2].tolist(), [7, 8, 9], SQUARE[3].tolist()]


def test_vertex_colours_multiply_the_materials_as_stored(gltf):
    gltf.json["materials"] = [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0.25, 0.5]}}]
    gltf.add(attributes={"COLOR_0": gltf.accessor(np.full((4, 3), 0.5, "f4"))}, material=0)
    assert gltf.rows("color")[0].tolist() == [0.5, 0.25, 0.125, 0.5]


def test_points_lines_and_triangles_are_drawn_together(gltf, play):
    gltf.add(gltf.accessor(np.array([[0, -0.8, 0]], "f4")), mode=0)
    gltf.add(gltf.accessor(SQUARE[[0, 1, 3, 2]]), mode=5)
    gltf.add(gltf.accessor(SQUARE * np.float32(1.55)), mode=2)
    gltf.save()
    lesson = play(LESSON)
    assert [pixel(lesson, *at) for at in [(20, 38), (12, 12), (28, 28), (4, 20), (20, 4)]] == [WHITE] * 5
    assert pixel(lesson, 7, 20) == BLACK


@pytest.mark.parametrize(("node_weights", "shift"), [(None, 0.25), ([1], 1)])
def test_default_morph_weights(gltf, node_weights, shift):
    gltf.add(targets=[{"POSITION": gltf.accessor(np.ones((4, 3), "f4"))}])
    gltf.mesh["weights"] = [0.25]
    gltf.node.update({"weights": node_weights} if node_weights else {})
    assert (gltf.rows() == SQUARE + shift).all()


def test_a_skin_follows_its_joints_and_not_its_own_node(gltf):
    unbind = np.eye(4, dtype="f4")
    unbind[3, 0] = -1  # Stored column by column, this is a step of -1 along x.
    weights = {"JOINTS_0": np.zeros((4, 4), "u1"), "WEIGHTS_0": np.tile(np.float32([1, 0, 0, 0]), (4, 1))}
    gltf.add(attributes={name: gltf.accessor(rows) for name, rows in weights.items()})
    gltf.node.update(skin=0, scale=[9, 9, 9])
    gltf.json["nodes"] += [{"translation": [0, 2, 0], "children": [2]}, {"translation": [1, 0, 0]}]
    gltf.json["skins"] = [{"joints": [2], "inverseBindMatrices": gltf.accessor(unbind.reshape(1, 16))}]
    assert (gltf.rows() == SQUARE + np.array([0, 2, 0])).all()


def test_a_node_scales_then_turns_then_moves(gltf):
    gltf.add()
    gltf.node.update(scale=[2, 1, 1], rotation=[0, 0, 0.5**0.5, 0.5**0.5], translation=[0, 0, 3])
    assert gltf.rows()[2] == pytest.approx([-0.5, 1, 3])


def test_a_buffers_name_is_percent_encoded_and_counts_as_read(gltf, write, cli):
    gltf.add()
    write(gltf.data, "my plate.png")
    lesson = gltf.save("my%20plate.png")
    assert len(mesh_of(lesson).attributes["position"]) == 6
    assert cli(lesson, "--screenshot", "my plate.png")[0] == 2


def test_each_part_keeps_its_images_and_samplers(gltf):
    gltf.json["images"] = [gltf.view(np.frombuffer(b"pixels", "u1"))]
    gltf.json["samplers"] = [{"minFilter": 9728, "wrapS": 33071}]
    gltf.json["textures"] = [{"source": 0, "sampler": 0}]
    gltf.json["materials"] = [{"normalTexture": {"index": 0}}]
    gltf.add(material=0)
    (part,) = mesh_of(gltf.save()).parts
    assert part.material.maps == {"normal": Map(b"pixels", ("nearest", "linear"), ("clamp", "repeat"), is_raw=True)}


@pytest.mark.parametrize(
    ("change", "uri", "word"),
    [
        ({"extensionsRequired": ["EXT_meshopt_compression"]}, None, "EXT_meshopt_compression"),
        ({"nodes": [{"mesh": 0, "children": [0]}]}, None, "its own ancestor"),
        ({"accessors": [{"count": 10**9, "type": "VEC3", "componentType": 5126}]}, None, "limit"),
        ({}, "https://example.org/a.bin", "network"),
        ({}, "gone.bin", "gone.bin"),
    ],
)
def test_what_cannot_be_read_is_named(gltf, change, uri, word):
    gltf.add()
    gltf.json |= change
    with pytest.raises(runner.LessonError, match=word):
        runner.load(gltf.save(uri))


def compressed(gltf, data, **attributes):
    """One primitive of two triangles, whose accessors have no data of their own."""
    gltf.json["extensionsRequired"] = ["KHR_draco_mesh_compression"]
    gltf.json["accessors"] = [
        {"count": 6, "type": "SCALAR", "componentType": 5123},
        {"count": 4, "type": "VEC3", "componentType": 5126},
        {"count": 4, "type": "VEC4", "componentType": 5121, "normalized": True},
    ]
    packed = {"bufferView": gltf.view(np.frombuffer(data, "u1"))["bufferView"], "attributes": attributes}
    gltf.add(1, 4, {"COLOR_0": 2}, indices=0, extensions={"KHR_draco_mesh_compression": packed})
    return gltf.save()


def test_draco_gives_each_corner_its_position_and_colour(gltf):
    draco = pytest.importorskip("DracoPy")
    colours = np.c_[(SQUARE + 0.5)[:, :2] * 255, [0] * 4, [255] * 4].astype("u1")
    data = draco.encode(SQUARE, np.array([[0, 1, 2], [0, 2, 3]]), generic_attributes={7: colours})
    position = draco.decode(data).get_attribute_by_type(0)["unique_id"]
    rows = mesh_of(compressed(gltf, data, POSITION=position, COLOR_0=7)).attributes
    a, b, c = rows["position"].reshape(2, 3, 3).swapaxes(0, 1)
    assert np.allclose(np.cross(b - a, c - a), [0, 0, 1], atol=0.01)
    assert np.allclose(rows["color"][:, :2], rows["position"][:, :2] + 0.5, atol=0.01)


def test_damaged_draco_data_is_named(gltf):
    pytest.importorskip("DracoPy")
    with pytest.raises(runner.LessonError, match="Draco data is damaged"):
        mesh_of(compressed(gltf, b"DRACO\2\2\1\1", POSITION=0))


def test_without_the_decoder_draco_is_refused_with_the_way_to_get_it(gltf, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "DracoPy", None)
    with pytest.raises(runner.LessonError) as raised:
        mesh_of(compressed(gltf, b"DRACO", POSITION=0))
    (error,) = raised.value.diagnostics
    assert (error.line, "lesson-run[draco]" in error.hint) == (3, True)
    with pytest.raises(runner.LessonError, match="only the app reads"):
        load(tmp_path / "lesson.yaml", assets=BrowserAssets(tmp_path))
