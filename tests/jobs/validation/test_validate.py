import json
import os
import pty
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import runner
from runner.jobs.validation.results import Options
from runner.jobs.validation.validate import validate
from runner.jobs.workers.supervisor import Supervisor
from runner.source.settings import Settings
from tests.helpers import NO_OPENGL, fragment, run

# Mesa ends any loop after 65,535 turns, so each turn has to be long.
SLOW_SHADER = f"""precision highp float;
void main() {{
  float x = gl_FragCoord.x;
  for (int i = 0; i < 60000; i++) x = {"sin(1.0 + " * 50}x{")" * 50};
  gl_FragColor = vec4(x);
}}"""
ENDLESS = fragment(SLOW_SHADER, rest="canvas: {size: [800, 800]}")
LINE = """
canvas: {{size: [200, 200]}}
geometry: {{primitive: lines, attributes: {{position: [[-0.5, {y}], [0.5, {y}]]}}}}
checks: [{{name: the horizon, steps: [{{expect: {{image: {image}}}}}]}}]
"""
needs_glslang = pytest.mark.skipif(
    not shutil.which("glslangValidator") and not os.environ.get("CI"), reason="needs glslang-tools"
)


@pytest.fixture
def warnings(write):
    def warnings(text):
        outcome = validate(write(text), Options(Settings(size=(40, 40))), lambda: None)
        assert not outcome.errors
        return outcome.warnings

    return warnings


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("geometry: cube\nposition: [0, 0, 9]", "behind the camera"),
        ("geometry: cube\nposition: [0, 0, 9]\ncamera: orthographic", "behind the camera"),
        ("geometry: cube\ncamera: {far: 2}", "near and far"),
        ("geometry: quad\nposition: [0, 0, 2]", "clip space"),
        ("geometry: quad\nposition: [3, 0]", "off the canvas"),
        ("geometry: quad\ndraw: {cull: front}", "culled"),
        ("geometry: quad\ncolor: black", "colour of the background"),
        ("geometry: cube\ntransform: scale(0)", "singular"),
        ("geometry: quad\ntransform: rotate(90, 1, 0, 0)", "edge-on"),
        ("geometry: quad\ndraw: {depth_func: greater}", "depth test"),
        ("geometry: triangle\nobjects: [{geometry: quad}]", "hidden"),
    ],
)
def test_a_blank_picture_is_explained(warnings, text, cause):
    (warning,) = warnings(text)
    assert (warning.name, warning.line, cause in warning.message) == ("blank", 1, True)


@pytest.mark.parametrize(
    "text",
    [
        "geometry: quad\ncolor: black\nsilence: [blank]",
        "geometry: quad\nvisible: false",
        "geometry: {primitive: points}\ninteraction: place-points",
        "geometry: quad\nobjects: [{geometry: triangle, color: black}]",
        "geometry: triangle\nobjects: [{geometry: quad, color: [1, 0, 0, 0.5], draw: {blend: alpha}}]",
        "geometry: cube\nstate: {a: 1}\ninteraction: {mode: spin, speed: a}\ncontrols: [{type: toggle, bind: a}]",
        "state: {a: 1}\ncontrols: [{type: toggle, bind: a}, {type: readout, text: '{a}'}]",
    ],
)
def test_what_is_meant_gets_no_warning(warnings, text):
    assert warnings(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "interaction: spin\ngeometry: quad\nshaders: {vertex: transform.vert}\nuniforms: {u_mvp: scale(1)}",
        "interaction: pick-object\ngeometry: quad\nshaders: {fragment: flat.frag}\nuniforms: {u_color: red}",
        "controls: [{type: key, key: a, set: {a: a + 1}}]\nstate: {a: 0}",
        "controls: [{type: toggle, bind: a}]\nstate: {a: 0}\n"
        + fragment("uniform bool unused; void main() { gl_FragColor = vec4(1); }", "{unused: a > 0}"),
    ],
)
def test_what_affects_nothing_is_warned_of(warnings, text):
    assert [(each.name, each.line) for each in warnings(text)] == [("no-effect", 1)]


@needs_glslang
@pytest.mark.parametrize("code", ["x = 1.0f;", "while (x < 1.0) x += 0.5;", "for (int i = 0; i < n; i++) x += 1.0;"])
def test_what_only_a_browser_refuses_is_warned_of(warnings, code):
    source = (
        f"precision mediump float; uniform int n;\nvoid main() {{ float x = 0.0;\n{code}\ngl_FragColor = vec4(x); }}"
    )
    assert [(each.name, each.line) for each in warnings(fragment(source, "{n: 1}"))] == [("browser", 7)]


@needs_glslang
def test_a_late_version_line_is_warned_of(warnings):
    source = "// mine\n#version 300 es\nout lowp vec4 c; void main() { c = vec4(1); }"
    assert [(each.name, each.line) for each in warnings(fragment(source))] == [("browser", 6)]


def test_shader_faults_are_reported_beside_others(write):
    found = runner.validate(write(fragment("void main() { oops; }", rest="titel: a")))
    assert [each.line for each in found] == [5, 6]


def test_each_check_starts_afresh_and_each_failure_is_reported(write):
    steps = "[{wait: 1}, {expect: angle == 90}]"
    found = runner.validate(
        write(
            f"geometry: quad\ninteraction: spin\nchecks:\n- {{name: a, steps: {steps}}}\n- {{name: b, steps: {steps}}}"
        )
    )
    assert [(each.line, "angle is 45" in each.message) for each in found] == [(4, True), (5, True)]


def test_what_is_found_by_default_and_the_summary(cli, write):
    assert cli("--validate")[0] == 1
    write("titel: a", "outside.yaml")
    for name, text in {
        "a.yml": "geometry: quad\ncolor: black",
        "course.yaml": "a: b",
        "s.yaml": "- wait: 1",
        ".x/b.yaml": "a",
    }.items():
        write(text, f"lessons/{name}")
    status, out, _ = cli("--validate")
    assert (status, out.splitlines()[-1]) == (0, "1 lesson: 1 passed (0 errors, 1 warning)")
    assert cli("--validate", "--strict")[0] == cli("--validate", "lessons", "absent.yaml")[0] == 1


def test_json_and_github_escape_a_lessons_text(cli, write):
    write('"50%\\n::error::x": 1', "a,b.yaml")
    (diagnostic,) = json.loads(cli("--validate", "--format", "json")[1])["lessons"][0]["diagnostics"]
    assert (diagnostic["line"], diagnostic["message"]) == (1, 'unknown key "50%\n::error::x"')
    annotation, _summary = cli("--validate", "--format", "github")[1].splitlines()
    assert annotation.startswith('::error file=a%2Cb.yaml,line=1,col=1::unknown key "50%25%0A::error::x"%0A')


def test_expected_pictures_are_written_compared_and_never_clobbered(cli, write):
    write(LINE.format(y=0.105, image="line.png"))
    assert "--update-images" in cli("--validate")[1]
    assert cli("--validate", "--update-images")[0] == cli("--validate")[0] == 0
    write(LINE.format(y=0.505, image="line.png"))
    assert cli("--validate")[0] == cli("--validate", "--out", "o")[0] == cli("--validate", "--out", "o")[0] == 1
    assert len(list(Path("o").iterdir())) == 4
    assert Image.open("o/lesson-line-difference.png").getpixel((100, 49)) == (255, 48, 48)
    write(LINE.format(y=0.505, image="../line.png"), "sub/lesson.yaml")
    assert "will not write" in cli("--validate", "sub", "--update-images")[1]


def test_a_lesson_that_never_finishes_does_not_stop_the_others(cli, write):
    write(ENDLESS, "a.yaml")
    write("geometry: cube", "b.yaml")
    status, out, _ = cli("--validate", "--timeout", 5, "--format", "json")
    endless, good = json.loads(out)["lessons"]
    assert (status, good["status"], "time limit" in endless["diagnostics"][0]["message"]) == (1, "passed", True)


def test_a_crash_is_that_lessons_fault(write):
    with Supervisor(Options(), timeout=60) as supervisor:
        assert supervisor.validate(lesson := write("geometry: cube")).status == "passed"
        supervisor._worker.send_signal(signal.SIGKILL)
        assert "crashed" in supervisor.validate(lesson).errors[0].message
        assert supervisor.validate(lesson).status == "passed"


def test_with_no_opengl_the_static_part_runs(write, tmp_path):
    write("geometry: cube", "a.yaml")
    write("geometry: quad", "b.yaml")
    done = run("--validate", tmp_path, env=NO_OPENGL)
    assert (done.returncode, done.stdout.count("[no-opengl]"), "2 skipped" in done.stdout) == (0, 1, True)
    assert run("--validate", write("geometry: cub"), env=NO_OPENGL).returncode == 1


def test_a_terminal_gets_colour_and_a_progress_bar(write, tmp_path):
    write("geometry: cub", "a.yaml")
    write("geometry: cube", "b.yaml")
    reader, terminal = pty.openpty()
    command, environment = (
        [sys.executable, "-m", "runner", "--validate", tmp_path],
        {name: value for name, value in os.environ.items() if name != "NO_COLOR"} | {"TERM": "xterm"},
    )
    with subprocess.Popen(command, stdout=terminal, stderr=terminal, env=environment):
        shown = b""
        while b"2 lessons" not in shown:
            shown += os.read(reader, 65536)
    assert b"Validating" in shown
    assert b"31merror:" in shown
