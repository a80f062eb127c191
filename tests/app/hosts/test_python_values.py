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


def test_what_a_lesson_cannot_hold_is_named_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    for texture, words in [(np.zeros(5), "shape"), (np.full((2, 2), 300), "outside 0..255")]:
        with pytest.raises(ValueError, match=words):
            runner.loads({"textures": {"a": texture}})
    with pytest.raises(TypeError, match="cannot hold a set"):
        runner.loads({"state": {"a": {1}}})
    runner.loads({"textures": {"a": np.zeros((2, 2))}})
    gc.collect()
    assert list(tmp_path.iterdir()) == []
