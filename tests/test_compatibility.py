"""What each release has promised. Nothing in its folder may be edited: if this fails, mend the program."""

import hashlib
import json
from pathlib import Path

import pytest

import runner
from runner.app.cli.arguments import build_parser
from runner.compile.glsl.shaders import Shader
from runner.jobs.schema import lesson_schema
from runner.source import bundled
from runner.source.files import read_source

FIRST, SECOND = Path(__file__).parent / "format1", Path(__file__).parent / "release1_1"
DIGESTS = {
    FIRST: "da74ee4bac4fdec1fe82cb57146158d5d07b54d38bbdee54b5c318214c3be60e",
    SECOND: "c224f0ae8fa09af99665106db131c7c7903a72a82c95f355003e45e2e5c54487",
}
PROMISED = json.loads((SECOND / "names.json").read_text())
each_release = pytest.mark.parametrize("frozen", DIGESTS, ids=lambda folder: folder.name)


def words_of(schema):
    """Its keys, and the words that they take."""
    if isinstance(schema, list):
        return set().union(*map(words_of, schema))
    if not isinstance(schema, dict):
        return set()
    return {*schema.get("properties", ()), *map(str, schema.get("enum", ()))} | words_of(list(schema.values()))


@each_release
def test_the_frozen_files_are_untouched(frozen):
    files = sorted((path for path in frozen.rglob("*") if path.is_file()), key=Path.as_posix)
    assert hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest() == DIGESTS[frozen]


@each_release
def test_its_lessons_still_pass_their_checks(frozen):
    assert [each for each in runner.validate(frozen) if each.severity == "error"] == []


@each_release
def test_the_bundled_shaders_keep_their_names_and_variables(frozen):
    for name, variables in json.loads((frozen / "shaders.json").read_text()).items():
        assert set(variables) <= Shader("", read_source(bundled.SHADERS / name)).words


def test_the_public_names_remain():
    promised = {"Diagnostic", "GraphicsError", "Lesson", "LessonError", "Playback", "load", "play", "show", "validate"}
    assert promised <= {name for name in runner.__all__ if callable(getattr(runner, name))}


def test_the_lessons_flags_and_keys_remain():
    assert set(PROMISED["lessons"]) <= set(bundled.lessons())
    assert set(PROMISED["flags"]) <= set(build_parser().format_help().replace(",", " ").split())
    assert set(PROMISED["words"]) <= words_of(lesson_schema())


def test_a_stored_handout_still_gives_marks_in_the_same_fields(cli, write):
    solution = (SECOND / "set/solutions/add-a-highlight.yaml").read_text(encoding="utf-8")
    answer = write(solution, "class/a/add-a-highlight.yaml")
    status, output, _ = cli("--check", answer, "--against", SECOND / "handout", "--format", "json")
    (marked,) = (whole := json.loads(output))["exercises"]
    assert (status, marked["points"]) == (0, 2)
    found = {"check": whole, "summary": whole["summary"], "exercise": marked, "part": marked["parts"][0]}
    assert all(set(fields) <= found[name].keys() for name, fields in PROMISED["fields"].items())
