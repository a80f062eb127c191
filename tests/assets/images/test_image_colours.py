import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms

from runner.assets.images.reading import read_image
from runner.source.place import NOWHERE
from tests.helpers import fragment, pixel


def test_a_colour_profile_is_converted_to_srgb(tmp_path):
    # sRGB with its red and blue primaries exchanged: what it calls red is blue.
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"tmp!").replace(b"bXYZ", b"rXYZ").replace(b"tmp!", b"bXYZ")
    for profile, expected in [(swapped, [40, 100, 200, 77]), (b"broken" * 40, [200, 100, 40, 77])]:
        Image.new("RGBA", (1, 1), (200, 100, 40, 77)).save(tmp_path / "a.png", icc_profile=profile)
        assert read_image(tmp_path / "a.png", NOWHERE)[0, 0].tolist() == pytest.approx(expected, abs=1)


@pytest.mark.parametrize(("bits", "row"), [(1, 0b10000000), (2, 0b01110000), (4, 0x1F)])
def test_a_transparent_grey_at_any_depth(write, bits, row):
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", 2, 1, bits, 0, 0, 0, 0), b"tRNS\0\1"]
    chunks += [b"IDAT" + zlib.compress(bytes([0, row])), b"IEND"]
    data = b"".join((len(each) - 4).to_bytes(4) + each + zlib.crc32(each).to_bytes(4) for each in chunks)
    assert read_image(write(b"\x89PNG\r\n\x1a\n" + data, "a.png"), NOWHERE)[0, :, 3].tolist() == [0, 255]


HEAD = b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n"
PACKED_ROW = b"\2\2\0\x08" + b"\x88\x80" + b"\x88\x40" + b"\x08" + b"\x20" * 8 + b"\x88\x83"


@pytest.mark.parametrize("row", [PACKED_ROW, b"\x80\x40\x20\x83" * 8], ids=["run-length", "flat"])
def test_a_radiance_picture_keeps_values_above_one(write, play, refused, row):
    """Each pixel is (128, 64, 32) / 256 * 2 ** (131 - 128) = (4, 2, 1)."""
    shader = (
        "precision highp float; uniform sampler2D t;\nvoid main() { gl_FragColor = texture2D(t, vec2(0.5)) / 5.0; }"
    )
    lesson = fragment(shader, "{t: sky}", "textures: {sky: a.hdr}")
    write(HEAD + b"-Y 2 +X 8\n" + row * 2, "a.hdr")
    assert pixel(play(lesson)) == (204, 102, 51)
    write(HEAD + b"-Y 2 +X 8\n" + row, "a.hdr")
    refused(lesson, 7, "cut short")


def test_a_radiance_picture_may_run_from_the_bottom(write):
    pixels = read_image(write(HEAD + b"+Y 2 +X 1\n" + b"\x80\0\0\x81" + b"\0\0\0\0", "a.hdr"), NOWHERE)
    assert np.array_equal(pixels[:, 0], [[0, 0, 0, 1], [1, 0, 0, 1]])


@pytest.mark.parametrize(
    ("hex", "levels"), [("#08f", [0, 136, 255]), ("#08F3", [0, 136, 255, 51]), ("#0088ff33", [0, 136, 255, 51])]
)
def test_every_hex_form_of_css(play, hex, levels):
    assert play(f'state: {{ink: "{hex}"}}').value("ink * 255") == pytest.approx(levels)
