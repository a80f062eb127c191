import numpy as np
import pytest
from PIL import Image

from runner.compile.load import load
from runner.jobs.machine.offscreen import offscreen_driver
from runner.jobs.staging import stage
from runner.source.diagnostic import Report
from tests.helpers import BLUE, GREEN, RED, WHITE, fragment, pixel

QUARTERS = Image.fromarray(np.array([[RED, GREEN], [BLUE, WHITE]], np.uint8)).resize((33, 18), Image.Resampling.NEAREST)


def showing(texture, uv="v_uv", rest=""):
    source = "precision mediump float; varying vec2 v_uv; uniform sampler2D s;\n"
    source += f"void main() {{ gl_FragColor = texture2D(s, {uv}); }}"
    return fragment(source, "{s: t}", f"textures: {{t: {texture}}}\n{rest}")


def corners(lesson):
    return np.array([pixel(lesson, x, y) for y in (8, 32) for x in (8, 32)])


@pytest.mark.parametrize(
    ("name", "format", "mode"),
    [
        ("a.png", "PNG", "RGB"), ("a.png", "PNG", "P"), ("A.JPG", "JPEG", "CMYK"), ("a.gif", "GIF", "P"),
        ("a.webp", "WEBP", "RGB"), ("a.bmp", "BMP", "RGB"), ("我的 图.png", "TIFF", "RGB"),
    ],
)  # fmt: skip
def test_an_image_is_upright_whatever_its_format_size_and_name(play, tmp_path, name, format, mode):
    best = {"JPEG": {"quality": 100}, "WEBP": {"lossless": True}}
    QUARTERS.convert(mode).save(tmp_path / name, format, **best.get(format, {}))
    assert np.abs(corners(play(showing(f"{{file: {name}, mipmaps: true}}"))) - [RED, GREEN, BLUE, WHITE]).max() <= 3


def test_exif_rotation(play, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    QUARTERS.transpose(Image.Transpose.ROTATE_90).save(tmp_path / "a.png", exif=exif)
    assert (corners(play(showing("a.png"))) == [RED, GREEN, BLUE, WHITE]).all()


@pytest.mark.parametrize(
    ("image", "colour"),
    [(Image.new("I;16", (2, 2), 32896), (128, 128, 128)), (Image.new("LA", (2, 2), (255, 51)), (51, 51, 255))],
)
def test_grey_images(play, tmp_path, image, colour):
    image.save(tmp_path / "a.png")
    assert pixel(play(showing("a.png", rest="draw: {blend: alpha}\ncanvas: {background: blue}"))) == colour


@pytest.mark.parametrize(
    ("options", "uv", "rest", "colour"),
    [
        ("", "0.25, 0.25", "", BLUE),
        ("flip_y: false", "0.25, 0.25", "", RED),
        ("", "0.25, 0.25", "camera: pixels\ntransform: scale(99)", RED),
        ("", "1.25, 0.25", "", BLUE),
        ("wrap: clamp", "2.25, 0.25", "", WHITE),
        ("wrap: [mirror, repeat]", "1.75, 1.25", "", BLUE),
        ("", "0.25, 0.5", "", (128, 0, 128)),
        ("filter: [linear, nearest]", "0.25, 0.51", "", RED),
        ("mipmaps: true", "v_uv * 1000.0", "", (128, 128, 128)),
    ],
)
def test_flipping_wrapping_and_filtering(play, tmp_path, options, uv, rest, colour):
    QUARTERS.resize((16, 16), Image.Resampling.NEAREST).save(tmp_path / "a.png")
    assert pixel(play(showing(f"{{file: a.png, {options}}}", f"vec2({uv})", rest))) == pytest.approx(colour, abs=1)


def test_a_cube_maps_faces_have_the_stated_order(play, tmp_path):
    for number in range(6):
        Image.new("RGB", (2, 2), (number * 40, 0, 0)).save(tmp_path / f"{number}.png")
    source = "precision mediump float; uniform samplerCube s; uniform vec3 d;"
    source += "void main() { gl_FragColor = textureCube(s, d); }"
    rest = "state: {way: [1, 0, 0]}\ntextures: {t: {cube: [0.png, 1.png, 2.png, 3.png, 4.png, 5.png]}}"
    lesson = play(fragment(source, "{s: t, d: way}", rest))
    ways = [(sign * axis).tolist() for axis in np.eye(3) for sign in (1, -1)]
    assert [pixel(lesson.run({"set": {"way": way}}))[0] for way in ways] == [0, 40, 80, 120, 160, 200]


def test_an_image_wider_than_the_driver_allows_is_scaled_down(write, play, tmp_path):
    Image.new("RGB", (offscreen_driver().largest["2d"] + 1, 1), "lime").save(tmp_path / "a.png")
    stage(offscreen_driver(), load(write(showing("a.png"))), report := Report())
    assert ([each.name for each in report.diagnostics], pixel(play(showing("a.png")))) == (["image-scaled"], GREEN)


@pytest.mark.parametrize(
    ("texture", "words"),
    [
        ("half.png", ["half.png"]),
        ("page.png", ["not an image"]),
        ("whol.png", ['"whole.png"']),
        (".", ["folder"]),
        ("'https://example.invalid/a.png'", ["network"]),
        ("{cube: [whole.png, whole.png, whole.png, whole.png, whole.png, whole.png]}", ["squares"]),
        ("{file: whole.png, size: canvas}", ["exactly one"]),
    ],
)
def test_mistakes(write, refused, tmp_path, texture, words):
    QUARTERS.save(tmp_path / "whole.png")
    write((tmp_path / "whole.png").read_bytes()[:60], "half.png")
    write("<html>", "page.png")
    refused(showing(texture), 7, *words)
