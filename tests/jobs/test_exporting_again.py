"""A second export does again only what has changed, and gives what a first one would."""

import os
import shutil
import sys
import threading
from contextlib import nullcontext
from pathlib import Path

import pytest
from PIL import Image

from runner.jobs.machine.offscreen import offscreen_driver
from runner.jobs.validation.results import Options
from runner.jobs.workers import export_cache, pool
from runner.jobs.workers.supervisor import Supervisor

LESSON = "canvas: {size: [16, 16]}\ngeometry: quad\n"
ARTICLE = "![](late.png) [B](b.yaml#more)\n\n{{quoted.txt: one}}\n\n```{figure}\nlesson: diagrams/d.yaml\n```\n"
FILES = {
    "a.yaml": LESSON + "article: a.md\nshaders: {fragment: a.frag}\n",
    "a.md": ARTICLE,
    "a.frag": 'precision mediump float;\n#include "tint.glsl"\nvoid main() { gl_FragColor = TINT; }\n',
    "tint.glsl": "#define TINT vec4(1.0)\n",
    "quoted.txt": "one\n",
    "diagrams/d.yaml": "canvas: {size: [16, 16]}\ngeometry: {file: d.obj}\n",
    "diagrams/d.obj": "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
    "b.yaml": LESSON + "article: b.md\nexercise: {task: Do it., solution: solutions/b.yaml}\n",
    "b.md": "## More\n",
    "solutions/b.yaml": LESSON + "color: red\n",
    "c.yaml": LESSON + "title: Gamma\n",
}


@pytest.fixture
def export(cli, write, monkeypatch):
    """Exports in this process, with one worker. Gives the names of the lessons that were worked on."""
    driver, done = offscreen_driver(), []
    from runner.jobs.validation.exporting import export_if_valid

    def work(supervisor, path, is_for_site):
        done.append(path.stem)
        return export_if_valid(driver, path, supervisor._options, is_for_site, lambda: None)

    def in_turn(job, items, options, timeout):
        return nullcontext(job(Supervisor(options), item) for item in items)

    monkeypatch.setattr(Supervisor, "export", work)
    monkeypatch.setattr("runner.app.cli.export.shared_out", in_turn)
    for name, text in FILES.items():
        write(text, f"course/{name}")

    def export(*options, site="site"):
        done.clear()
        status, _, errors = cli("course", "--export", site, *options)
        assert status == 0, errors
        return "".join(done)

    return export


def contents(site):
    return {file.relative_to(site): file.read_bytes() for file in Path(site).rglob("*") if file.is_file()}


def test_only_what_a_change_reaches_is_done_again_and_the_site_is_as_a_fresh_one(export, own_export_cache, tmp_path):
    assert (export(), export()) == ("abc", "")
    for name, old, new, expected in [
        ("a.md", "[B]", "[C]", "a"),
        ("tint.glsl", "1.0", "0.5", "a"),
        ("quoted.txt", "one", "one more", "a"),
        ("diagrams/d.obj", "v 1", "v 2", "a"),
        ("b.md", "More", "Less", "ab"),
        ("solutions/b.yaml", "red", "tan", "b"),
        ("c.yaml", "Gamma", "Delta", "c"),
    ]:
        before = (file := Path("course", name)).stat()
        file.write_text(file.read_text().replace(old, new))
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert export() == expected, name
    Image.new("RGB", (2, 2)).save("course/late.png")
    assert export() == "a"
    assert export("--lang", "zh") == ""
    shutil.rmtree(own_export_cache)
    assert export("--lang", "zh", site="fresh") == "abc"
    assert contents("site") == contents("fresh")
    assert not any(os.fsencode(tmp_path) in data for data in contents("site").values())


def test_other_options_other_code_and_a_damaged_cache_give_no_old_page(export, own_export_cache, write, monkeypatch):
    monkeypatch.setattr(export_cache, "_PACKAGE", write("one", "package/code.py").parent)
    assert (export(), export("--size", "8x8"), export()) == ("abc", "abc", "")
    assert "b" in export("--handout")
    write("two", "package/code.py")
    assert export() == "abc"
    for file in own_export_cache.iterdir():
        file.write_bytes(file.read_bytes()[:200])
    assert export() == "abc"


def test_the_footprint_has_every_file_that_an_export_opens(export, tmp_path):
    from runner.jobs.validation.exporting import export_if_valid

    opened, course = [], tmp_path / "course"
    Image.new("RGB", (2, 2)).save(course / "late.png")
    listening = [opened]  # A hook cannot be removed.
    sys.addaudithook(lambda event, given: listening and event == "open" and opened.append(str(given[0])))
    results = [
        export_if_valid(offscreen_driver(), course / f"{it}.yaml", Options(), True, lambda: None) for it in "abc"
    ]
    listening.clear()
    read = {Path(name) for name in opened if name.startswith(str(course))}
    assert read == {course / name for name in [*FILES, "late.png"]}
    assert read <= {path for each in results for path in each.footprint}


def test_jobs_run_at_once_and_their_results_come_in_order(monkeypatch):
    monkeypatch.setattr(pool, "_cores", lambda: 2)
    last_is_done = threading.Event()

    def job(_supervisor, number):
        if number == 0:
            assert last_is_done.wait(30)
        if number == 9:
            last_is_done.set()
        return number

    with pool.shared_out(job, range(10), Options(), None) as results:
        assert list(results) == list(range(10))
