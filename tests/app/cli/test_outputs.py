import os
import subprocess
import sys

import pytest
from PIL import Image

from tests.helpers import needs_linux

pytestmark = needs_linux

TEXTURED = """
description: "![](figure.png)"
textures: {card: card.png}
geometry: quad
checks: [{name: looks, steps: [{expect: {image: expected.png}}]}]
"""


def run_with_room_for(size, *arguments, cwd):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    command = [sys.executable, "-B", "-m", "runner", *arguments]
    variables = os.environ | {"MESA_SHADER_CACHE_DISABLE": "true"}
    return subprocess.run(
        command, cwd=cwd, env=variables, preexec_fn=limit, capture_output=True, text=True, check=False
    )


@pytest.mark.parametrize(("flag", "name"), [("--screenshot", "a.png"), ("--record", "a.gif")])
def test_a_failed_write_keeps_the_earlier_file(write, tmp_path, flag, name):
    earlier = write(b"earlier", name)
    done = run_with_room_for(100, "rotate", "--size", "64x64", flag, name, cwd=tmp_path)
    assert (done.returncode, f'cannot write "{name}"' in done.stderr) == (2, True)
    assert (earlier.read_bytes(), list(tmp_path.iterdir())) == (b"earlier", [earlier])


def test_a_failed_new_leaves_nothing_behind(tmp_path):
    done = run_with_room_for(1500, "--new", "course/mine.yaml", "--from", "model-file", cwd=tmp_path)
    assert (done.returncode, "rocket" in done.stderr, done.stdout, list(tmp_path.iterdir())) == (2, True, "", [])


@pytest.mark.parametrize("flags", [["--schema"], ["--list"], ["--help"], ["--validate", "spin"]])
def test_a_full_standard_output_is_a_message(flags):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
        command = [sys.executable, "-m", "runner", *flags]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, env=variables, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n"), "standard output" in done.stderr) == (2, 1, True)


@pytest.mark.parametrize("name", ["lesson.yaml/a.png", "folder.png", "a.nonsense", "x" * 300 + ".png"])
def test_an_unusable_output_fails_before_the_first_step(write, cli, tmp_path, name):
    (tmp_path / "folder.png").mkdir()
    lesson = write("geometry: quad\ninteraction: {mode: pick-object, message: ran}")
    status, out, error = cli(lesson, "--script", write("- click: [9, 9]", "steps.yaml"), "--screenshot", name)
    assert (status, out, "cannot write" in error) == (2, "", True)


@pytest.mark.parametrize("flag", ["--screenshot", "--record"])
@pytest.mark.parametrize("name", ["card.png", "figure.png", "expected.png", "link.png"])
def test_no_output_replaces_what_the_lesson_reads(write, cli, tmp_path, flag, name):
    for each in ("card.png", "figure.png", "expected.png"):
        Image.new("RGB", (1, 1)).save(tmp_path / each)
    (tmp_path / "link.png").symlink_to("card.png")
    status, _, error = cli(write(TEXTURED), flag, name)
    assert (status, "the lesson reads" in error, Image.open(tmp_path / name).size) == (2, True, (1, 1))


def test_a_replaced_file_keeps_its_link_and_its_permissions(write, cli, tmp_path):
    (real := write(b"earlier", "real.png")).chmod(0o640)
    (tmp_path / "link.png").symlink_to(real)
    assert cli("triangle", "--size", "8x8", "--screenshot", "link.png")[0] == 0
    assert (Image.open(real).size, real.stat().st_mode & 0o777) == ((8, 8), 0o640)
