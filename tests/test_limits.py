import struct
import zlib

import pytest

LAUGHS = "derived:\n  a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n" + "".join(
    f"  a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 10)}]\n" for level in range(1, 10)
)


@pytest.mark.parametrize(
    ("text", "line", "limit"),
    [
        ("derived:\n  a: " + "[" * 10_000 + "]" * 10_000, 2, "64"),
        ("derived:\n  a: " + "sin(" * 65 + "1" + ")" * 65, 2, "64"),
        ("derived:\n  a: " + "(" * 5000 + "1" + ")" * 5000, 2, "64"),
        (LAUGHS, 8, "5,000,000"),
        ("objects:\n  - repeat: 100001", 2, "100,000"),
        ("objects:\n  - repeat: 1000\n    objects: [{repeat: 1000}]", 3, "100,000"),
        ("geometry: {shape: sphere, segments: 2049}", 1, "2,048"),
        ("canvas: {size: [8193, 1]}", 1, "8,192"),
        ("textures: {t: {size: [1, 8193]}}", 1, "8,192"),
        ("checks:\n  - name: long\n    steps:\n      - wait: 3000\n      - wait: 601", 5, "3,600"),
    ],
    ids=range(10),
)
def test_input_past_a_limit_is_refused_by_name(refused, text, line, limit):
    refused(text, line, "limit", limit)


def test_input_at_a_limit_is_taken(play):
    lesson = play("derived: {a: " + "abs(" * 60 + "1" + ")" * 60 + "}\nobjects: [{repeat: 100000, interaction: spin}]")
    assert lesson.run({"wait": 0.1}).value("a") == 1


def test_a_huge_image_is_refused_by_its_header(write, refused):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = b"IHDR" + struct.pack(">IIBBBBB", 11_000, 10_000, 8, 2, 0, 0, 0)
    write(b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT") + chunk(b"IEND"), "poster.png")
    refused("textures: {poster: poster.png}", 1, "poster.png", "100,000,000")


def test_long_chains_are_not_nesting(play):
    chain = "".join(f"  v{at}: v{at + 1} + 1\n" for at in range(2000))
    lesson = play(f"state: {{v2000: 0}}\nderived:\n  sum: {' + '.join(['v2000 + 1'] * 200)}\n{chain}")
    assert (lesson.value("v0"), lesson.value("sum")) == (2000, 200)
