import pytest

import runner
from runner.source.display import display
from tests.helpers import GREEN, pixel

GREEN_QUAD = "geometry: quad\ncolor: lime\n"


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + GREEN_QUAD.encode(),
        GREEN_QUAD.replace("\n", "\r\n").encode(),
        GREEN_QUAD.replace("\n", "\r").encode(),
        f"---\n{GREEN_QUAD}...\n".encode(),
        f"title: 你好，世界！ # 注释：全角\n{GREEN_QUAD}".encode(),
        b'{"geometry": "quad", "color": "#00ff00"}',
        b"objects: [&a {geometry: quad, color: red}, {<<: *a, color: lime}]",
    ],
)
def test_a_file_as_people_save_it_draws_the_same(play, saved):
    assert pixel(play(saved)) == GREEN


def test_scalars_follow_yaml_1_2(play):
    lesson = play("state: {no: 1e-3, on: 010, y: -.5, hex: 0x10}")
    assert lesson.value("vec4(no, on, y, hex)") == [0.001, 10, -0.5, 16]


@pytest.mark.parametrize("title", ["2024", "1.10", "true", "no"])
def test_text_is_taken_as_typed(write, title):
    assert runner.load(write(f"title: {title}")).title == title


def test_the_title_defaults_to_the_stem(write):
    assert runner.load(write("{}", "第一课.yaml")).title == "第一课"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (b"", 1, ["empty"]),
        (b"# only a comment\n", 1, ["empty"]),
        ("title: a\ngeomtry: cube", 2, ['did you mean "geometry"']),
        ("title: a\ntitle: b", 2, ["duplicate", "line 1"]),
        ("title: a\ngeometry:", 2, ["geometry"]),
        ("title: a\ngeometry: null", 2, ["geometry"]),
        ("canvas:\n  background: #ff0000", 2, ["quote"]),
        ("canvas:\n  size: !!python/tuple [1, 2]", 2, ["tag"]),
        ("state: {a: true}\nvisible: ! a", 2, ["not"]),
        (b"canvas:\n\tsize: [1, 2]", 2, ["tab"]),
        ("canvas:\n\u00a0\u00a0size: [1, 2]", 2, ["U+00A0"]),
        ("title:\u00a0a\ngeometry: cube", 1, ["U+00A0"]),
        ("```yaml\ngeometry: cube\n```", 1, ["code fence"]),
        ("canvas:\n  size: [1，2]", 2, ["full-width"]),
        ("title: a\ngeometry：cube\ncolor: red", 2, ["full-width"]),
        ("title: a\nstate: {c: vec3(1, 0, 0)}", 2, ["quote"]),
        ("title: 你好".encode("gbk"), 1, ["UTF-8"]),
        ("title: a".encode("utf-16"), 1, ["UTF-8"]),
        ("title: a\n---\ntitle: b", 2, ["one document"]),
        ("title: a\nformat: 2\nnovelty: 1", 2, ["upgrade"]),
        ("- wait: 1", 1, ["--script"]),
        ("canvas: {antialias: no}", 1, ["true or false"]),
    ],
)
def test_a_faulty_file_gets_one_error_with_its_line_and_cause(refused, text, line, words):
    refused(text, line, *words)


def test_independent_faults_are_all_reported(faults):
    found = faults("""
        titel: a
        interaction: spinn
        state: {height: 1}
        position: [angle, hieght]
        objects:
          - geometry: cub
          - geometry: quad
            shaders: {fragment: absent.frag}
    """)
    assert [each.line for each in found] == [1, 2, 4, 6, 8]


def test_the_caret_stands_under_the_fault_after_chinese_text(refused):
    error = refused("state: {高度: 1}\nposition: [高度, 高渡]", 2)
    assert display(error).splitlines()[1:3] == ["  2 | position: [高度, 高渡]", "    |                  ^^^^"]
    assert "\x1b" not in display(error)
    assert "\x1b[1;31merror:" in display(error, colour=True)


def test_a_lesson_cannot_steer_the_terminal(refused):
    assert "\x1b" not in display(refused('"\\e[2J": 1', 1))
