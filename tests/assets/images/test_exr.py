import numpy as np
import OpenEXR
import pytest

import runner
from runner.compile.load import load
from runner.jobs.playground.inside.images import BrowserAssets

LEVELS = np.array([[0.5, 2, 300], [-1, 0, 8192]], "f4")


@pytest.fixture
def texels(write, tmp_path):
    """Gives the rows of the texture from the top. With no channels, the file that is there is read again."""

    def texels(channels=None, **header):
        if channels:
            OpenEXR.File(header, channels).write(str(tmp_path / "a.exr"))
        (texture,) = load(write("textures: {a: a.exr}")).program.textures
        assert texture.format == "rgba32f"
        return texture.images[0, ::-1]

    return texels


@pytest.mark.parametrize("type", ["f2", "f4"])
@pytest.mark.parametrize("layer", ["", "View.Combined."])
def test_colours_are_kept_as_they_are_stored(texels, type, layer):
    channels = {f"{layer}{name}": (LEVELS * by).astype(type) for name, by in zip("RGB", (1, 2, 4), strict=True)}
    found = texels(channels | {"Normal.R": LEVELS * 0})
    assert (found == np.dstack([LEVELS, 2 * LEVELS, 4 * LEVELS, np.ones((2, 3))])).all()


def test_one_channel_is_a_grey(texels):
    assert (texels({"Z": LEVELS, "A": LEVELS / 2}) == np.dstack([LEVELS] * 3 + [LEVELS / 2])).all()


def test_a_cropped_render_lies_where_its_window_says(texels):
    def box(*corners):
        return tuple(np.array(each, "i4") for each in corners)

    found = texels({"Y": LEVELS}, dataWindow=box([2, 1], [4, 2]), displayWindow=box([0, 0], [3, 2]))
    assert found[:, :, 0].tolist() == [[0, 0, 0, 0], [0, 0, 0.5, 2], [0, 0, -1, 0]]
    assert found[:, :, 3].tolist() == [[0, 0, 0, 0], [0, 0, 1, 1], [0, 0, 1, 1]]
    with pytest.raises(runner.LessonError, match="too large"):
        texels({"Y": LEVELS}, dataWindow=box([0, 0], [2, 1]), displayWindow=box([0, 0], [20000, 20000]))


def test_channels_that_make_no_colour_are_named(texels):
    with pytest.raises(runner.LessonError, match="U, V"):
        texels({"U": LEVELS, "V": LEVELS})


def test_a_page_says_that_only_the_app_reads_it(texels, tmp_path):
    texels({"Y": LEVELS})
    with pytest.raises(runner.LessonError, match="a browser cannot read"):
        load(tmp_path / "lesson.yaml", assets=BrowserAssets(tmp_path))


@pytest.mark.parametrize("length", [40, -9])
def test_a_file_that_is_cut_short_is_refused(texels, tmp_path, length):
    texels({"Y": LEVELS})
    (tmp_path / "a.exr").write_bytes((tmp_path / "a.exr").read_bytes()[:length])
    with pytest.raises(runner.LessonError, match="cut short"):
        texels()
