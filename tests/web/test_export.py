import gzip
import json
import re
import subprocess

import pytest

import runner
from runner.assets.texts.formulas import BUNDLE
from runner.assets.texts.markdown import render
from runner.jobs.export.markdown import Artwork, ForPage
from runner.jobs.export.page import ASSETS, BUILT
from runner.source import bundled
from tests.compile.glsl.shader_cases import write_green_lessons
from tests.helpers import ROOT, fragment, needs_node, run
from tests.player.instancing_cases import ALIKE, STEPS


@needs_node
def test_the_built_player_is_fresh(tmp_path):
    subprocess.run(["node", "build.js", tmp_path], cwd=ROOT / "web", check=True)
    built = [BUNDLE, *(BUILT / name for name in ASSETS)]
    assert all((tmp_path / file.name).read_bytes() == file.read_bytes() for file in built), "run: make web"


def test_the_player_knows_no_mode_by_name():
    modes = {path.stem.replace("_", "-") for path in ROOT.glob("runner/compile/modes/*.py")}
    modes -= {"mode", "picking", "hover"}  # The first two are no modes, and the last is also an event.
    assert "drag-rotate" in modes
    assert not modes & set(re.findall(r'"([\w-]+)"', (BUILT / "player.js").read_text(encoding="utf-8")))


def test_sizes(cli, tmp_path):
    assert cli("phong", "--export", "page.html")[0] == 0
    assert len(gzip.compress((tmp_path / "page.html").read_bytes())) <= 400_000
    assert "resolved" not in (ROOT / "web/package-lock.json").read_text()


def test_a_lesson_with_errors_is_not_exported(cli, write, tmp_path):
    status, _, errors = cli(write("geometry: cub"), "--export", "page.html")
    assert (status, "lesson.yaml:1:" in errors, (tmp_path / "page.html").exists()) == (1, True, False)


def test_what_webgl_cannot_do_is_refused_at_its_line_and_only_noted_by_validate(cli, write):
    lesson = write(
        fragment("#version 120\nvoid main() { gl_FragColor = gl_FragCoord / 99.0; }", rest="silence: [browser]")
    )
    status, _, errors = cli(lesson, "--export", "page.html")
    assert (status, "lesson.yaml:5:" in errors, "WebGL 2 has no #version 120" in errors) == (1, True, True), errors
    status, *said = cli("--validate", "--strict", lesson)
    assert (status, "no-export" in "".join(said)) == (0, True), said


def test_exporting_again_replaces_only_what_an_export_wrote(cli, write, tmp_path):
    site, lessons = tmp_path / "site", [write("geometry: cube", f"course/{name}.yaml") for name in "ab"]
    write("mine", "site/CNAME")
    assert cli("course", "--export", "site/")[0] == 0
    lessons[1].unlink()
    assert cli("course", "--export", "site/")[0] == 0
    assert {path.name for path in site.glob("[!.]*")} == {"CNAME", "a.html", "index.html", "lesson-run"}
    write("edited by hand", "site/a.html")
    status, _, errors = cli("course", "--export", "site/")
    assert (status, "a.html" in errors, (site / "a.html").read_text()) == (2, True, "edited by hand")


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "[a](javascript:alert(1))",
        "[a](JaVa&#115;cript:alert(1))",
        "<javascript:alert(1)>",
        "[a](data:text/html,x)",
        "![a](https://example.com/a.png)",
        "![a](//example.com/a.png)",
        "![a](../outside.png)",
    ],
)
def test_markdown_brings_in_nothing(text, write, tmp_path):
    write(b"", "outside.png")
    home = write("", "in/a.yaml").parent
    for_page = ForPage(Artwork(), variants=None, on_left_out=lambda _: None)
    for article in (None, home / "a.md"):
        assert set(re.findall(r"<(\w+)", render(for_page, text, home, article))) == {"p"}


def test_browser_gives_the_same_output_and_status(write):
    script = write("- click: [200, 200]\n- expect: 1 == 2", "steps.yaml")
    native, web = (run("pick-face", "--script", script, *flag) for flag in ([], ["--browser"]))
    assert (native.returncode, "steps.yaml:2:" in native.stderr) == (1, True)
    assert (web.returncode, web.stdout, web.stderr) == (native.returncode, native.stdout, native.stderr)


def test_instances_are_drawn_and_picked_in_a_browser_as_they_are_here(write, tmp_path):
    for name, text in ALIKE.items():
        steps = [*STEPS, {"expect": {"image": f"{name}.png"}}]
        runner.play(write(text), STEPS).picture().save(tmp_path / f"{name}.png")
        write(f"{text}\nchecks: [{{name: same, steps: {json.dumps(steps)}}}]", f"{name}.yaml")
    done = run("--validate", "--browser", tmp_path)
    assert done.returncode == 0, done.stdout


def test_the_shaders_that_drivers_get_wrong_are_green_in_a_browser(tmp_path):
    write_green_lessons(tmp_path)
    done = run("--validate", "--browser", tmp_path, bundled.LESSONS / "blur.yaml")
    assert done.returncode == 0, done.stdout


def test_a_fault_comes_back_from_the_browser_as_a_message(write, tmp_path):
    lesson = write("geometry: quad\nstate: {n: 1}\nupdate: {n: n / (n - 1)}")
    flags = "--screenshot", tmp_path / "a.png", "--time", "1", "--lang", "zh"
    native, web = (run(lesson, *flags, *flag) for flag in ([], ["--browser"]))
    assert (web.returncode, web.stderr, "不是有限的数" in web.stderr) == (1, native.stderr, True)
