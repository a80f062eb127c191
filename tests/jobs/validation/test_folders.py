"""No one file costs a folder its results."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time

import yaml

from runner.jobs.workers import supervisor
from runner.jobs.workers.work_clock import WorkClock
from tests.helpers import ROOT, needs_linux


def results(cli, *arguments):
    lessons = json.loads(cli("--validate", "--format", "json", *arguments)[1])["lessons"]
    return {each["file"]: [found["message"] for found in each["diagnostics"]] for each in lessons}


@needs_linux
def test_a_file_that_never_finishes_loading_runs_out_of_time(write, cli, tmp_path):
    os.mkfifo(tmp_path / "a.yaml")
    write("geometry: cube", "b.yaml")
    found = results(cli, "--timeout", 3)
    assert ("time limit" in found["a.yaml"][0], found["b.yaml"]) == (True, [])


@needs_linux
def test_time_without_a_core_does_not_count():
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as process:
        process.send_signal(signal.SIGSTOP)
        os.waitpid(process.pid, os.WUNTRACED)
        clock = WorkClock(process.pid)
        time.sleep(0.1)
        stopped = clock.read()
        process.kill()
    assert stopped == 0


def test_a_bug_of_ours_is_called_that_for_its_one_file(write, cli, monkeypatch):
    plant = "import runner.assets.geometry.shapes as s; del s._SHAPES['cone']; "
    *command, code = supervisor.command_for("runner.jobs.workers.worker", "serve")
    monkeypatch.setattr(supervisor, "command_for", lambda *_: [*command, plant + code])
    write("geometry: cone", "a.yaml")
    write("geometry: cube", "b.yaml")
    assert results(cli) == {"a.yaml": ["this file has met a bug in lesson-run itself"], "b.yaml": []}


def test_another_programs_yaml_is_passed_over_but_a_misspelt_lesson_is_not(write, cli):
    write("site_name: Course\ndescription: Notes\nnav: [index.md]", "mkdocs.yml")
    write("titel: Mine\ngeomtry: cube", "a.yaml")
    assert list(results(cli)) == ["a.yaml"]
    assert "mkdocs.yml" in cli("--validate")[2]
    assert cli("--validate", "mkdocs.yml")[0] == 1


def test_the_pre_commit_hook_checks_what_a_change_may_break(write, cli):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    flags = shlex.split(hook["entry"])[1:]
    write("site_name: Course", "mkdocs.yml")
    write("geometry: cube", "good.yaml")
    write("geometry: quad\nshaders: {fragment: a.frag}", "uses.yaml")
    write("void main() { oops; }", "a.frag")
    assert hook.get("pass_filenames", True)
    assert [cli(*flags, *files)[0] for files in (["mkdocs.yml"], ["good.yaml", "mkdocs.yml"], ["a.frag"])] == [0, 0, 1]


def test_the_pre_commit_hook_wakes_for_each_kind_of_file_that_a_lesson_can_read():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    names = ["a.md", "a.csv", "a.npy", "a.exr", "a.svg", "a.json", "a.OBJ", "a.glsl", "a.jpg", "a.py"]
    assert [name for name in names if not re.search(hook["files"], name)] == ["a.py"]


def test_a_pattern_is_expanded_where_the_shell_does_not(write, cli):
    for name in ("a.yaml", "b.yaml", "[a].yaml"):
        write("geometry: cube", name)
    assert list(results(cli, "?.yaml")) == ["a.yaml", "b.yaml"]
    assert list(results(cli, "[a].yaml")) == ["[a].yaml"]
