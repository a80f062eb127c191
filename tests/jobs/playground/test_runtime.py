"""Getting Pyodide. npm is a script of the test's own, so nothing here asks a registry."""

import hashlib
import sys

import pytest

from runner.jobs.playground import runtime

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for npm is a shell script.")


@pytest.fixture
def export(cli, write, tmp_path, monkeypatch):
    monkeypatch.setenv("LESSON_RUN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(runtime, "PINNED", {runtime.PYODIDE: hashlib.sha256(b"right\n").hexdigest()})
    write("geometry: cube", "course/cube.yaml")
    return lambda: cli("course", "--export", "site", "--playground")


@pytest.mark.parametrize(
    ("script", "words"),
    [(None, "install Node.js"), ("echo offline >&2; exit 1", "offline"), (f"echo wrong > {runtime.PYODIDE}", "hash")],
)
def test_it_says_why_it_cannot_and_writes_nothing(export, write, tmp_path, script, words):
    if script:
        write(f"#!/bin/sh\n{script}\n", "bin/npm").chmod(0o755)
    status, _, errors = export()
    assert (status, words in errors) == (2, True), errors
    assert not (tmp_path / "site").exists() and not (tmp_path / "cache" / runtime.PYODIDE).exists()


def test_a_file_is_got_once_and_again_if_it_is_damaged(export, write, tmp_path):
    write(f"#!/bin/sh\necho right > {runtime.PYODIDE}; echo >> {tmp_path / 'runs'}\n", "bin/npm").chmod(0o755)
    assert runtime.packages() == runtime.packages() == {runtime.PYODIDE: b"right\n"}
    assert (tmp_path / "runs").read_text() == "\n"
    write("damaged", f"cache/{runtime.PYODIDE}")
    assert runtime.packages() == {runtime.PYODIDE: b"right\n"}


def test_a_single_page_has_no_playground(export, cli):
    status, _, errors = cli("course/cube.yaml", "--export", "cube.html", "--playground")
    assert (status, "is for a site" in errors) == (2, True)
