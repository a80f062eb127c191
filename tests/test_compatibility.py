"""What a release has promised. Nothing in format1/ may be edited: if this fails, mend the program."""

import hashlib
import json
from pathlib import Path

import runner
from runner import bundled
from runner.compile.shaders import Shader
from runner.source.files import read_source

FROZEN = Path(__file__).parent / "format1"
DIGEST = "da74ee4bac4fdec1fe82cb57146158d5d07b54d38bbdee54b5c318214c3be60e"


def test_the_frozen_files_are_untouched():
    contents = b"".join(path.read_bytes() for path in sorted(FROZEN.iterdir()))
    assert hashlib.sha256(contents).hexdigest() == DIGEST


def test_format_1_lessons_still_pass_their_checks():
    assert [each for each in runner.validate(FROZEN) if each.severity == "error"] == []


def test_the_bundled_shaders_keep_their_names_and_variables():
    for name, variables in json.loads((FROZEN / "shaders.json").read_text()).items():
        assert set(variables) <= Shader("", read_source(bundled.SHADERS / name)).words


def test_the_public_names_remain():
    promised = {"Diagnostic", "GraphicsError", "Lesson", "LessonError", "Playback", "load", "play", "show", "validate"}
    assert promised <= {name for name in runner.__all__ if callable(getattr(runner, name))}
