import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import runner
from runner.compile.trace import statements
from runner.source import bundled
from tests.helpers import MAC, OPENGL_2_1, ROOT, fragment, needs_mesa, run
from tests.player.trace_cases import CASES, MARKED, MARKS, UV, steps_of

BOTH = pytest.mark.parametrize("player", [[], ["--browser"]], ids=["python", "page"])
PLAIN = fragment(
    "precision mediump float;\nvarying vec2 v_uv;\nvoid main() {\n  gl_FragColor = vec4(v_uv, 0.0, 1.0);\n}"
)


@pytest.fixture
def command(cli, write, tmp_path):
    def command(lesson, *options):
        arguments = write(lesson), "--size", "40x40", *options
        if "--browser" in options:  # Its Playwright lasts as long as the process, and would block the page's tests.
            done = run(*arguments, cwd=tmp_path, env={"PYTHONPATH": str(ROOT)})
            status, output, errors = done.returncode, done.stdout, done.stderr
        else:
            status, output, errors = cli(*arguments)
        assert status == 0, errors
        return output

    return command


@BOTH
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.__name__)
def test_a_player_traces(case, player, command, write):
    def trace(lesson, pixel="10,9", *options, files=()):
        for name in files:
            write(files[name], name)
        return json.loads(command(lesson, "--trace", pixel, "--format", "json", *player, *options))

    case(trace)


@BOTH
def test_a_value_is_a_picture_with_its_range_and_its_marks(player, command, tmp_path):
    output = command(MARKED, "--screenshot", "x.png", "--view", "value:x", *player)
    picture = np.asarray(Image.open(tmp_path / "x.png"))
    assert np.abs(picture[4, 4::8] - np.array(MARKS)).max() <= 1
    assert "from -1.0 to 2.0" in output


def test_a_value_keeps_its_name_when_other_lines_move(command, tmp_path):
    command(
        MARKED.replace("void main", "\n    float other;\n    void main"), "--screenshot", "x.png", "--view", "value:x:1"
    )
    assert Image.open(tmp_path / "x.png").getpixel((20, 20)) == (64, 64, 64)


def test_wrong_requests_get_plain_messages(cli, write):
    path = write(PLAIN)
    for options, words in [
        (["--trace", "40,3"], "whose last is 39,39"),
        (["--trace", "middle"], "write it as 200,150"),
        (["--trace", "1,1", "--view", "depth"], "target:NAME"),
        (["--screenshot", "a.png", "--view", "value:v_vu"], "value:v_uv"),
    ]:
        status, _, errors = cli(path, "--size", "40x40", *options)
        assert (status, words in errors) == (2, True), errors


def test_the_text_names_each_line(command):
    assert "lesson.yaml:8  gl_FragColor = (0.2625, 0.7625, 0.0, 1.0)" in command(PLAIN, "--trace", "10,9")


def test_shaders_that_cannot_be_followed_still_tell_their_ends(play, monkeypatch):
    monkeypatch.setattr(statements, "_BUILT_IN", {"gl_FragColor": "mat4"})  # The driver refuses what this makes.
    (only,) = play(PLAIN).trace(10, 9)["fragments"]
    assert (only["problem"], only["steps"]) == ("no-steps", [])
    assert only["outputs"]["gl_FragColor"] == pytest.approx([*UV, 0, 1])


@needs_mesa
@pytest.mark.parametrize("driver", [MAC, OPENGL_2_1], ids=["core", "2.1"])
def test_other_drivers_trace_too(driver, write):
    done = run(write(PLAIN), "--size", "40x40", "--trace", "10,9", "--format", "json", env=driver)
    assert steps_of(json.loads(done.stdout)["fragments"][0]) == [(8, "gl_FragColor", pytest.approx([*UV, 0, 1]))]


def test_a_lesson_that_is_not_traced_loads_no_tracer(write):
    code = f"import runner, sys; runner.play({str(write(PLAIN))!r}).picture(); print([*sys.modules])"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "runner.player.render.renderer" in modules and ".trace." not in modules


@pytest.mark.parametrize(
    ("shaders", "words"),
    [
        ("fragment: 'uniform highp float z; void main() { highp float k = sqrt(z); gl_FragColor = vec4(k); }'", '"k"'),
        ("vertex: 'uniform float z; void main() { float s = sqrt(z); gl_Position = vec4(s); }'", '"s"'),
    ],
)  # fmt: skip
def test_the_blank_warning_names_the_line_that_made_a_nan(shaders, words, cli, write):
    path = write(
        f"canvas: {{size: [8, 8], background: black}}\ngeometry: quad\nuniforms: {{z: -1}}\nshaders:\n  {shaders}"
    )
    assert f"lesson.yaml, line 5, makes {words} NaN" in "".join(cli("--validate", path)[1:])


@pytest.mark.parametrize("name", bundled.lessons())
def test_the_traced_output_is_the_drawn_pixel(name):
    playback = runner.play(runner.load(name, size=(64, 48), antialias=False), [{"wait": 0.05}])
    session = playback._session
    before = session.picture(is_plain=True).copy()
    rows, columns = np.nonzero((before != before[0, 0]).any(axis=2))
    x, y = (int(columns[len(rows) // 2]), int(rows[len(rows) // 2])) if len(rows) else (32, 24)
    trace = playback.trace(x, y)
    shown = [each for each in trace["fragments"] if each["outcome"] == "shown"]
    assert np.multiply(trace["color"][:3], 255) == pytest.approx(before[y, x])
    assert not any(each["problem"] or each["truncated"] for each in trace["fragments"])
    backgrounds = [session.read(each.background.value)[:3] for each in session.player.program.passes]
    is_background = any(np.allclose(each, trace["color"][:3], atol=1 / 255) for each in backgrounds)
    assert shown or is_background or session.player.program.keeps_screen
    draws = (draw for each in session.player.program.passes if not each.target.textures for draw in each.draws)
    blends = any(session.player.state.values.rows(draw.state.blend).any() for draw in draws)
    for each in shown:
        colour = np.nan_to_num(np.array(next(iter(each["outputs"].values())), float)).clip(0, 1)
        if not blends or (len(shown) == 1 and colour[3] == 1 and len(trace["fragments"]) > 1):
            assert colour[:3] == pytest.approx(trace["color"][:3], abs=1 / 255)
    session.player.state.revision += not session.player.program.accumulates  # This draws the frame afresh.
    assert np.array_equal(session.picture(is_plain=True), before)
