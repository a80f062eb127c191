"""The real window, under Xvfb. A process can have one GL backend, so each of these starts its own."""

import os
import shutil
import signal
import subprocess
import sys

import pytest
from PIL import Image

from tests.compile.glsl.shader_cases import write_green_lessons
from tests.helpers import MAC, OPENGL_2_1, ROOT, copy_course_without_figures, fragment, run

XVFB = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 2560x1440x24"]
pytestmark = pytest.mark.skipif(
    not (shutil.which("xvfb-run") and shutil.which("xdotool")) and not os.environ.get("CI"),
    reason="needs xvfb and xdotool",
)


SCALED = ["tests/app/window", "-m", "scaled"]
RUNS = {
    **{path.stem: ([path], {}) for path in sorted((ROOT / "tests/app/window").glob("test_*.py"))},
    "scale 1.5": (SCALED, {"QT_SCALE_FACTOR": "1.5"}),
    "scale 2": (SCALED, {"QT_SCALE_FACTOR": "2"}),
    "OpenGL 2.1": (SCALED, OPENGL_2_1),
    "macOS": (SCALED, MAC | {"LESSON_RUN_GL": "core"}),
    "OpenGL ES": (SCALED, {"LESSON_RUN_GL": "es", "QT_XCB_GL_INTEGRATION": "xcb_egl"}),
}


@pytest.mark.parametrize(("chosen", "variables"), RUNS.values(), ids=RUNS)
def test_the_window_folder(chosen, variables):
    command = [*XVFB, sys.executable, "-m", "pytest", "-o", "addopts=--import-mode=importlib", *chosen]
    variables = os.environ | variables | {"LESSON_RUN_WINDOW_TESTS": "1", "QT_QPA_PLATFORM": "xcb"}
    done = subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True, timeout=900, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("text", ["\n\n\n\ngeometry: cub", fragment("void main() { oops; }")], ids=["key", "shader"])
def test_opening_a_broken_lesson_reports_it_and_exits_with_1(write, text):
    done = run(write(text.replace("\n\n\n\n", "#\n#\n#\n#\n")), under=XVFB)
    assert (done.returncode, "lesson.yaml:5:" in done.stdout + done.stderr) == (1, True)


def test_ctrl_c_ends_it():
    script = '"$0" -m runner spin & xdotool search --sync --name lesson-run >/dev/null; kill -INT $!; wait $!'
    done = subprocess.run([*XVFB, "sh", "-c", script, sys.executable], timeout=60, check=False)
    assert done.returncode == 128 + signal.SIGINT


def test_a_hidden_qt_canvas_draws_where_there_is_no_egl(tmp_path):
    assert (
        run("indexed-cube", "--screenshot", tmp_path / "a.png", env={"LESSON_RUN_BACKEND": "qt"}, under=XVFB).returncode
        == 0
    )
    assert Image.open(tmp_path / "a.png").getpixel((160, 200)) == (102, 102, 255)


def test_the_course_runs_where_there_is_only_opengl_es(tmp_path):
    es = {"LESSON_RUN_BACKEND": "qt", "LESSON_RUN_GL": "es", "QT_XCB_GL_INTEGRATION": "xcb_egl"}
    write_green_lessons(tmp_path)
    copy_course_without_figures(tmp_path / "course")
    assert "OpenGL ES 3" in run("--doctor", env=es, under=XVFB).stdout
    lessons = [tmp_path / "course", *tmp_path.glob("*.yaml")]
    done = run("--validate", "--strict", *lessons, env=es, under=XVFB, timeout=900)
    assert done.returncode == 0, done.stdout
