import gc
import tempfile

import numpy as np
import pytest

import runner
from tests.helpers import BLUE, RED, pixel


def played(lesson, **options):
    return runner.play(runner.loads(lesson, size=(40, 40), antialias=False, **options))


def test_text_and_a_mapping_give_the_same_lesson_and_no_plan_is_printed():
    lessons = "geometry: quad\ncolor: red", {"geometry": "quad", "color": "#ff0000"}
    assert [pixel(played(each)) for each in lessons] == [RED, RED]
    assert repr(runner.loads("title: Mine")).endswith("title='Mine', warnings=())")


def test_a_fault_in_text_has_its_line():
    with pytest.raises(runner.LessonError) as raised:
        runner.loads("color: red\ngeometry: cub")
    assert [(each.line, each.code) for each in raised.value.diagnostics] == [(2, "wrong-value")]


def test_numpy_gives_values_and_a_matrix_goes_by_rows():
    moved = np.eye(4)
    moved[:3, 3] = 1, 2, 3
    lesson = {"state": {"u": 0, "on": np.True_, "v": np.zeros(2, np.int64), "m": moved, "tiny": 1e-9}}
    playback = played(lesson, values={"u": np.float32(0.25), "v": np.arange(2)})
    assert [playback.value(text) for text in ("u", "on", "v", "tiny")] == [0.25, True, [0, 1], 1e-9]
    assert playback.value("m * vec4(0, 0, 0, 1)") == [1, 2, 3, 1]
    assert playback.run({"set": {"u": np.float16(2)}}).value("u") == 2


def test_three_rows_of_three_are_vertices():
    corners = np.array([[-1, -1, 0], [3, -1, 0], [-1, 3, 0]], np.float32)
    assert (
        pixel(played({"geometry": {"attributes": {"position": corners, "color": np.tile([1, 0, 0], (3, 1))}}})) == RED
    )


@pytest.mark.parametrize("scale", [np.uint8(255), 255, 1.0], ids=["bytes", "ints", "floats"])
def test_an_array_is_an_image_with_its_top_row_first(scale):
    image = np.array([[[1, 0, 0]] * 3, [[0, 0, 1]] * 3], np.uint8) * scale
    playback = played({"geometry": "quad", "texture": "a", "textures": {"a": {"data": image, "filter": "nearest"}}})
    assert [pixel(playback, 20, y) for y in (5, 35)] == [RED, BLUE]


@pytest.mark.parametrize(("format", "number"), [("rgba8ui", 7), ("rgba32ui", 7), ("rgba32i", -70_000)])
def test_an_array_fills_a_texture_of_whole_numbers_as_it_is(format, number):
    lesson = runner.loads({"textures": {"a": {"data": np.full((2, 2, 4), number), "format": format}}})
    assert (lesson._plan.program.textures[0].images == number).all()
    with pytest.raises(ValueError, match="whole numbers from"):
        runner.loads({"textures": {"a": {"data": np.full((2, 2), 0.5), "format": format}}})


def test_only_the_keys_of_the_format_take_rows():
    data = {"size": [2, 2], "data": np.eye(4), "format": "rgba32f"}
    playback = played({"state": {"data": np.tri(4), "indices": np.tri(3)}, "textures": {"state": data}})
    assert (playback.value("data"), playback.value("indices")) == (np.tri(4).tolist(), np.tri(3).tolist())


@pytest.mark.parametrize("size", [(0, 0), (-5, 10), (10.5, 3), (10,), (9000, 1), "80x60"])
def test_a_size_is_held_to_the_rules_of_the_flag(size):
    with pytest.raises(ValueError, match="whole pixels from 1 to 8192"):
        runner.loads("geometry: quad", size=size)


def test_text_that_utf8_cannot_hold_has_its_line():
    with pytest.raises(runner.LessonError, match=r":2:8: .*DC80"):
        runner.loads("color: red\ntitle: \udc80")


def test_what_a_lesson_cannot_hold_is_named_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    for texture, words in [
        (np.zeros(5), "shape"),
        (np.full((2, 2), 300), "outside 0..255"),
        (np.eye(2) * 1j, "complex"),
    ]:
        with pytest.raises(ValueError, match=words):
            runner.loads({"textures": {"a": texture}})
    with pytest.raises(TypeError, match="load takes a path"):
        runner.loads(tmp_path)
    with pytest.raises(TypeError, match="cannot hold a set"):
        runner.loads({"state": {"a": {1}}})
    runner.loads({"textures": {"a": np.zeros((2, 2))}})
    gc.collect()
    assert list(tmp_path.iterdir()) == []
