"""Ctrl-C, sent as a terminal sends it: to the command and its workers alike."""

import os
import signal
import subprocess
import sys
import time

import pytest

from tests.helpers import ROOT, needs_linux
from tests.jobs.grading.test_class import zipped

pytestmark = needs_linux


def interrupted(code, *arguments, is_time=None, **options):
    command = [sys.executable, "-c", f"{code}\nfrom runner.app.cli import run\nrun()", *map(str, arguments)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True, **options) as process:
        while is_time and process.poll() is None and not is_time():
            time.sleep(0.005)
        if is_time:
            os.killpg(process.pid, signal.SIGINT)
        return process.communicate(timeout=120)[1], process.returncode


def test_no_unpacked_class_is_left(write, tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    work = write(zipped({f"s_{at}_{at}_add-fog.yaml": "geometry: quad" for at in range(200)}), "class.zip")
    arguments = "--check", work, "--against", "exercises/add-fog"
    variables = os.environ | {"TMPDIR": str(temporary)}
    ending = interrupted("", *arguments, is_time=lambda: any(temporary.glob("*/student-199")), env=variables)
    assert (ending, list(temporary.iterdir())) == (("", -signal.SIGINT), [])


@pytest.mark.parametrize("flags", [["course", "--export", "out"], ["--new", "out", "--from", "exercises"]])
def test_no_part_file_is_left(write, tmp_path, flags):
    write("geometry: quad", "course/a.yaml")
    before_the_third_rename = """
import os, sys
renames = []
def watch(event, arguments):
    if event == "os.rename" and ".lesson-run-" in str(arguments[0]):
        renames.append(event)
        if len(renames) == 3:
            os.killpg(0, 2)
sys.addaudithook(watch)"""
    assert interrupted(before_the_third_rename, *flags, cwd=tmp_path) == ("", -signal.SIGINT)
    left = {path.name for path in tmp_path.rglob(".lesson-run-*")}
    assert (left - {".lesson-run-export.json"}, (tmp_path / "out").exists()) == (set(), "--export" in flags)


@pytest.mark.parametrize("module", ["runner.app.cli.arguments", "runner.jobs.workers.worker"])
def test_there_is_no_traceback_while_the_command_or_its_worker_starts(write, tmp_path, module):
    as_it_is_imported = f"""
import os, sys
sys.addaudithook(lambda event, arguments: event == "import" and arguments[0] == {module!r} and os.killpg(0, 2))"""
    write(as_it_is_imported, "sitecustomize.py")
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [tmp_path, ROOT]))}
    assert interrupted("", "--validate", "spin", env=variables) == ("", -signal.SIGINT)
