"""The compiler needs nothing of its host but the two seams: `ask`, and the assets."""

import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from runner.assets.reading import LOCAL_ASSETS
from runner.compile.load import load
from runner.jobs.machine.offscreen import offscreen_driver
from runner.jobs.staging import asking, dialect_of
from runner.player.render.shaders import ShaderCache
from runner.source import document
from runner.source.diagnostic import LessonError
from runner.source.language import translated
from tests.compile.replaying import Recording, digests


def test_every_bundled_lesson_links_alike_from_recorded_answers(tmp_path):
    driver = offscreen_driver()
    recording = Recording({}, LOCAL_ASSETS, asking(ShaderCache(driver)))
    wanted = digests(dialect_of(driver), recording)
    (file := tmp_path / "answers").write_bytes(pickle.dumps((dialect_of(driver), recording.answers)))
    command = [sys.executable, "-m", "tests.compile.replaying", file]
    replay = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert replay.returncode == 0, replay.stderr
    assert json.loads(replay.stdout) == wanted


@pytest.mark.parametrize(
    "text",
    [
        "title: a: b",
        "geometry: cube\nposition: [1, 2\ncolor: red",
        "state:\n    a: 1\n  b: 2",
        "objects:\n  - geometry: cube\n  color: red",
        'title: "never closed',
        'title: "C:\\lessons"',
        "title: @home",
        "title: a\nno colon\ngeometry: cube",
    ],
)
def test_a_syntax_error_gets_the_same_advice_without_libyaml(write, monkeypatch, text):
    found = []
    for loader in (yaml.CSafeLoader, yaml.SafeLoader):
        monkeypatch.setattr(document, "_LOADER", loader)
        with pytest.raises(LessonError) as raised:
            load(write(text + "\n"))
        (error,) = raised.value.diagnostics
        found.append((error.code, error.line, error.hint))
        assert not any(word in translated(error.message, "zh") for word in ("expected", "allowed", "found"))
    assert found[0] == found[1]
