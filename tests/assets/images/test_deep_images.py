import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from runner.assets.images.reading import read_image
from runner.source.place import NOWHERE
from tests.helpers import GREEN, fragment, pixel

LEVELS = np.array([[[0x1234, 0xFEDC, 1, 0x8001], [0x1235, 255, 256, 0xFFFF]]], ">u2")


def png(levels):
    """Of 16 bits, written by the specification, since Pillow cannot. Its one row is filtered by differences."""

    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    kind = {1: 0, 2: 4, 3: 2, 4: 6}[levels.shape[2]]
    row = np.diff(np.ascontiguousarray(levels[0]).view(np.uint8), axis=0, prepend=np.uint8(0))
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", 2, 1, 16, kind, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(b"\1" + row.tobytes())) + chunk(b"IEND", b"")


def tiff(levels, order, is_deflated):
    data = levels.astype(f"{order}u2").tobytes()
    data = zlib.compress(data) if is_deflated else data
    tags = {256: 2, 257: 1, 258: 16, 259: 8 if is_deflated else 1, 262: 2, 273: 110, 277: 3, 279: len(data)}
    entries = b"".join(struct.pack(f"{order}HHIHH", tag, 3, 1, value, 0) for tag, value in tags.items())
    return (b"II" if order == "<" else b"MM") + struct.pack(f"{order}HIH", 42, 8, 8) + entries + bytes(4) + data


@pytest.mark.parametrize(("channels", "taken"), [(1, [0, 0, 0]), (2, [0, 0, 0, 1]), (3, [0, 1, 2]), (4, [0, 1, 2, 3])])
def test_a_png_keeps_its_sixteen_bits(channels, taken):
    pixels = read_image(png(LEVELS[:, :, :channels]), NOWHERE, keeps_depth=True)
    assert ((pixels[:, :, : len(taken)] * 65535).round() == LEVELS[:, :, taken]).all()
    assert (pixels[:, :, len(taken) :] == 1).all()


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("is_deflated", [False, True])
def test_a_tiff_keeps_its_sixteen_bits(order, is_deflated):
    pixels = read_image(tiff(LEVELS[:, :, :3], order, is_deflated), NOWHERE, keeps_depth=True)
    assert ((pixels[:, :, :3] * 65535).round() == LEVELS[:, :, :3]).all()


def test_floats_reach_a_shader_as_they_are(play, tmp_path):
    Image.fromarray(np.array([[-1234.5]], np.float32)).save(tmp_path / "a.tif")
    source = "uniform highp sampler2D it;\n"
    source += "void main() { gl_FragColor = vec4(0, texture2D(it, vec2(0.5)).r == -1234.5, 0, 1); }"
    assert pixel(play(fragment(source, "{it: a}", "textures: {a: {file: a.tif, format: rgba32f}}"))) == GREEN


@pytest.mark.parametrize(("start", "name"), [(b"\xabKTX 20\xbb\r\n\x1a\n", "KTX 2"), (b"\x13\xab\xa1\x5c", "ASTC")])
def test_a_format_for_the_gpu_is_refused_by_name(write, refused, start, name):
    write(start + bytes(80), "a.png")
    refused("geometry: quad\ntexture: a.png", 2, name, "PNG")
