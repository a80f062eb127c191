import struct
import zlib

import pytest

LAUGHS = "derived:\n  a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n" + "".join(
    f"  a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 10)}]\n" for level in range(1, 10)
)


def nested_objects(levels):
    return "{objects: [" * levels + "{geometry: {attributes: {position: [[0, 1], [-1, -1], [1, -1]]}}}" + "]}" * levels


@pytest.mark.parametrize(
    ("text", "line", "limit"),
    [
        ("derived:\n  a: " + "[" * 10_000 + "]" * 10_000, 2, "64"),
        ("derived:\n  a: " + "sin(" * 65 + "1" + ")" * 65, 2, "64"),
        ("derived:\n  a: " + "(" * 5000 + "1" + ")" * 5000, 2, "64"),
        (LAUGHS, 8, "5,000,000"),
        ("derived:\n  a: " + "(" * 65 + "1" + ")" * 65, 2, "64"),
        ("derived:\n  a: " + "[" * 64 + "]" * 64, 2, "64"),
        (nested_objects(65), 1, "64"),
        (
            "objects:\n"
            + "".join(f"  - geometry: {{shape: sphere, segments: 2048, size: {n}}}\n" for n in range(1, 41)),
            4,
            "20,000,000",
        ),
        ("textures:\n" + "".join(f"  t{n}: {{size: [8192, 8192], format: rgba32f}}\n" for n in range(6)), 3, "1,500"),
        (f"derived:\n  a: &a {'1+' * 500_000}1\n  b: [{'*a, ' * 101}]", 3, "100,000,000"),
        (f"controls: &a [{'{type: toggle}, ' * 1000}]\nderived: {{b: [{'*a, ' * 201}]}}", 2, "200,000"),
        (f"objects: [{'{geometry: cube}, ' * 500}]\npasses: [{'{}, ' * 401}]", 2, "200,000"),
        (f"uniforms: {{u: [{'1, ' * 5000}]}}\nobjects: [{'{geometry: cube}, ' * 401}]", 1, "2,000,000"),
        ("objects:\n  - repeat: 100001", 2, "100,000"),
        ("objects:\n  - repeat: 1000\n    objects: [{repeat: 1000}]", 3, "100,000"),
        ("geometry: {shape: sphere, segments: 2049}", 1, "2,048"),
        ("canvas: {size: [8193, 1]}", 1, "8,192"),
        ("textures: {t: {size: [1, 8193]}}", 1, "8,192"),
        ("checks:\n  - name: long\n    steps:\n      - wait: 3000\n      - wait: 601", 5, "3,600"),
    ],
    ids=range(19),
)
def test_input_past_a_limit_is_refused_by_name(refused, text, line, limit):
    refused(text, line, "limit", limit)


def test_input_at_a_limit_is_taken(play):
    lesson = play("derived: {a: " + "abs(" * 60 + "1" + ")" * 60 + "}\nobjects: [{repeat: 100000, interaction: spin}]")
    assert lesson.run({"wait": 0.1}).value("a") == 1


def test_nesting_goes_as_deep_as_the_limit_says(play):
    assert play(nested_objects(64)).picture().getpixel((20, 20)) == (255, 255, 255)
    assert play("derived: {a: " + "abs(" * 64 + "1" + ")" * 64 + "}").value("a") == 1


def test_errors_stop_at_fifty(faults):
    errors = faults("derived:\n" + "".join(f"  name{at}: mispelt{at}\n" for at in range(1000)))
    assert len(errors) == 51 and sum("limit is 50" in each.message for each in errors) == 1


@pytest.mark.parametrize(("width", "names", "limit"), [(11_000, "a", "100,000,000"), (10_000, "abcd", "1,500")])
def test_huge_images_are_refused_by_their_headers(write, faults, width, names, limit):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, 10_000, 8, 2, 0, 0, 0)
    write(b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT") + chunk(b"IEND"), "poster.png")
    (error,) = faults("textures:\n" + "".join(f"  {name}: poster.png\n" for name in names))
    assert (error.line, limit in error.message) == (1 + len(names), True)


def test_long_chains_are_not_nesting(play):
    chain = "".join(f"  v{at}: v{at + 1} + 1\n" for at in range(2000))
    lesson = play(f"state: {{v2000: 0}}\nderived:\n  sum: {' + '.join(['v2000 + 1'] * 200)}\n{chain}")
    assert (lesson.value("v0"), lesson.value("sum")) == (2000, 200)
