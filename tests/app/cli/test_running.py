import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

import runner
from runner.version import VERSION
from tests.helpers import BLUE, GREEN, NO_OPENGL, RED, run

CLOCK = "canvas: {size: [40, 40], background: [time / 2, 0, 0]}"


def test_screenshot_with_time_size_and_set(cli, write):
    write("state: {c: red, d: c}\ncanvas: {background: d if time == 1.5 else black}")
    for value, colour in [("lime", GREEN), ("#0000ff", BLUE), ("[1, 0, 0]", RED)]:
        assert cli(
            "lesson.yaml", "--screenshot", "new/a.png", "--time", 1.5, "--size", "31x7", "--set", f"c={value}"
        ) == (0, "", "")
        with Image.open("new/a.png") as picture:
            assert (picture.mode, picture.size, picture.getpixel((0, 0))) == ("RGB", (31, 7), colour)


def test_a_script_prints_messages_and_nothing_else(cli, write):
    write("- click: [200, 200]\n- screenshot: 1.png\n- click: [200, 200]", "steps.yaml")
    assert cli("pick-object", "--script", "steps.yaml", "--out", "shots") == (0, "The cube was selected!\n" * 2, "")
    assert Path("shots/1.png").is_file()


@pytest.mark.parametrize(
    ("step", "word"),
    [
        ("expect: time > 1", "time is 0"),
        ("expect: {pixel: [1, 1], color: blue}", "it is (0, 0, 0)"),
        ("expect: {pixel: [999, 1], color: blue}", "outside"),
        ("expect: {message: hello}", "no message"),
        ("push: Go", "no button"),
        ("{wait: 1, key: a}", "one thing"),
        ("{}", "empty"),
        ("screenshot: ../escaped.png", "--out"),
        ("screenshot: card.png", "which the lesson uses"),
    ],
)
def test_a_failed_step_is_reported_at_its_line(cli, write, tmp_path, step, word):
    Image.new("RGB", (1, 1)).save(tmp_path / "card.png")
    write(f"- key: a\n- {step}", "steps.yaml")
    status, out, errors = cli(write("textures: {card: card.png}"), "--script", "steps.yaml")
    assert (status, out, errors.count("error:")) == (1, "", 1)
    assert errors.startswith("steps.yaml:2:")
    assert word in errors


@pytest.mark.parametrize(
    "arguments",
    [
        "rotat --screenshot a.png", "--screenshot a.png", "spin rotate", "spin --time 1", "--list --schema",
        "spin --screenshot a.png --set sped=1", "spin --screenshot a.png --set speed=red", "spin --size 9000x1",
        "spin --screenshot a.png --time nan", "spin --screenshot a.unknown", "spin --screenshot .",
        ". --screenshot a.png", "--new a --from b",
        "spin --record a.mp4", "spin --record a.gif --fps 60", "spin --record a.gif --duration 3000",
    ],
)  # fmt: skip
def test_wrong_usage_exits_with_2_and_writes_nothing(cli, tmp_path, arguments):
    status, _, errors = cli(*arguments.split())
    assert (status, "error:" in errors, list(tmp_path.iterdir())) == (2, True, [])


def test_with_no_display_the_first_frame_goes_to_a_new_file(tmp_path):
    done = run("rotate", env={"TMPDIR": str(tmp_path)})
    assert (done.returncode, "no display" in done.stderr) == (0, True)
    assert Image.open(done.stdout.strip()).size == (400, 400)


def test_with_no_opengl_the_package_is_named(tmp_path):
    for arguments in (["rotate", "--screenshot", tmp_path / "a.png"], ["--doctor"], ["--check", "exercises"]):
        done = run(*arguments, env=NO_OPENGL)
        assert (done.returncode, "libgl1-mesa-dri" in done.stderr) == (3, True)


def without(library, write):
    hiding = "import ctypes.util as u; find = u.find_library\n"
    hiding += f"u.find_library = lambda n: None if n == {library!r} else find(n)"
    return {"PYTHONPATH": str(write(hiding, "sitecustomize.py").parent)}


@pytest.mark.parametrize(
    ("library", "package"), [("GL", "libgl1"), ("EGL", "libegl1"), ("fontconfig", "libfontconfig1")]
)
def test_a_missing_library_is_named_by_its_package(write, tmp_path, library, package):
    done = run("rotate", "--screenshot", tmp_path / "a.png", env=without(library, write))
    assert (done.returncode, package in done.stderr) == (3, True)


def test_a_display_that_qt_cannot_use_is_no_abort():
    done = run("rotate", env={"WAYLAND_DISPLAY": "absent", "QT_QPA_PLATFORM": "absent"})
    assert (done.returncode, "cannot open a window" in done.stderr) == (3, True)


def test_chinese_survives_an_ascii_locale(write):
    done = run(write("titel: 你好"), env={"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"})
    assert (done.returncode, "titel: 你好" in done.stderr) == (1, True)


def test_version_and_doctor(cli):
    assert cli("--version")[:2] == (0, f"lesson-run {VERSION}\n")
    assert "glslangValidator" in run("--doctor").stdout


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import runner.app.cli", {"numpy", "pydantic"}),
        ("import runner; runner.load('phong')", {"vispy", "PySide6", "trimesh"}),
    ],
)
def test_imports_are_late(code, unwanted):
    modules = subprocess.check_output([sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"], text=True)
    assert unwanted.isdisjoint(modules.split())


def test_a_plain_screenshot_imports_no_feature_that_it_does_not_use(write, tmp_path):
    arguments = [str(write("geometry: triangle")), "--screenshot", str(tmp_path / "a.png")]
    code = f"import sys; from runner.app.cli import main; assert not main({arguments}); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True)
    unused = ("trac", "listing", ".faults", "link.web", "images.reading", "formats.", "tables", "advice.blank")
    assert "runner.player.render.renderer" in modules
    assert [name for name in modules.split() if name.startswith("runner") and any(it in name for it in unused)] == []
    assert {"markdown_it", "pygments", "babel", "rich", "PySide6"}.isdisjoint(modules.split())


def frames(path):
    with Image.open(path) as animation:
        return [
            (np.asarray(frame.convert("RGB")), frame.info["duration"]) for frame in ImageSequence.Iterator(animation)
        ]


@pytest.mark.parametrize(("name", "fps"), [("a.gif", 25), ("a.webp", 30), ("a.png", 60)])
def test_a_recording_has_an_exact_rate_and_length(cli, write, name, fps):
    assert cli(write(CLOCK), "--record", name, "--duration", 2, "--fps", fps)[0] == 0
    pictures, durations = zip(*frames(name), strict=True)
    assert sum(durations) == pytest.approx(2000)
    assert [each[0, 0, 0] for each in pictures] == pytest.approx(
        [255 * at / fps / 2 for at in range(2 * fps)], abs=0.51
    )


def test_a_recorded_drag_takes_time_and_shows_the_pointer(cli, write):
    write("- drag: {from: [5, 5], to: [65, 5]}", "steps.yaml")
    assert cli(write("canvas: {size: [80, 40]}"), "--record", "a.png", "--script", "steps.yaml")[0] == 0
    columns = [np.nonzero((picture == 255).all(axis=2))[1].min() for picture, _ in frames("a.png")]
    dragged = columns[np.argmin(columns) :]
    assert dragged == sorted(dragged)
    assert (len(set(dragged)) > 15, dragged[-1] - dragged[0]) == (True, 60)


def test_new_writes_a_valid_starter_and_never_overwrites(cli, write):
    assert cli("--new", "我的/first.yaml")[0] == 0
    assert runner.validate("我的") == []
    write("mine", "taken.yaml")
    assert (cli("--new", "taken.yaml")[0], Path("taken.yaml").read_text()) == (2, "mine")


def test_new_copies_a_lesson_with_its_files(cli, write):
    for name in ("model-file", "rotate", "texture", "exercises/texture-coordinates"):
        assert cli("--new", f"copies/{Path(name).name}-2.yaml", "--from", name)[0] == 0
    assert {"rocket.mtl", "model.vert", "card.png"} <= {path.name for path in Path("copies").rglob("*")}
    assert runner.validate("copies") == []
    write("mine", "other/textured.frag")
    assert cli("--new", "other/a.yaml", "--from", "rotate")[0] == 2
    assert [path.name for path in Path("other").iterdir()] == ["textured.frag"]
