import os
from textwrap import dedent

import pytest

import runner
from runner.app.cli import main
from runner.source import language

# A process can have one GL backend, so test_window.py runs that folder in a process of its own.
collect_ignore = [] if os.environ.get("LESSON_RUN_WINDOW_TESTS") else ["app/window"]


@pytest.fixture(autouse=True)
def own_folder(tmp_path_factory, monkeypatch):
    """Where the window keeps a learner's copies and preferences."""
    monkeypatch.setenv("LESSON_RUN_HOME", str(folder := tmp_path_factory.mktemp("own")))
    return folder


@pytest.fixture(autouse=True)
def own_export_cache(tmp_path_factory, monkeypatch):
    """The user's cache is left alone, but for Pyodide, which is slow to get."""
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setattr("runner.jobs.workers.export_cache.cache_folder", lambda: folder)
    return folder / "exports"


@pytest.fixture
def write(tmp_path):
    def write(content, name="lesson.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def play(write):
    """A lesson on a canvas of 40x40 with hard edges, so that pixel (20 + 20x, 20 - 20y) is clip space's (x, y)."""

    def play(text, *steps, size=(40, 40)):
        return runner.play(runner.load(write(text), size=size, antialias=False), steps)

    return play


@pytest.fixture
def faults(play):
    """The errors of a lesson that is loaded and drawn."""

    def faults(text, *steps):
        with pytest.raises(runner.LessonError) as raised:
            play(text, *steps).picture()
        return [each for each in raised.value.diagnostics if each.severity == "error"]

    return faults


@pytest.fixture
def refused(faults):
    """Asserts that a lesson has exactly one error, on this line and with these words."""

    def refused(text, line, *words):
        (error,) = faults(text)
        assert error.line == line, error
        assert all(word in f"{error.message}\n{error.hint}" for word in words), error
        return error

    return refused


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs the command in the temporary folder. Gives its status, its output and its errors."""
    monkeypatch.chdir(tmp_path)

    def cli(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        finally:
            language.choose("en")  # `--lang` would outlast the command.
        return status, *capsys.readouterr()

    return cli
