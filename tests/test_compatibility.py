"""What each release has promised. Nothing in its folder may be edited: if this fails, mend the program."""

import hashlib
import json
from pathlib import Path
from typing import get_args

import pytest

import runner
from runner.app.cli.arguments import build_parser
from runner.compile.glsl.shaders import Shader
from runner.jobs.schema import lesson_schema
from runner.source import bundled, codes
from runner.source.files import read_source

FIRST, SECOND, THIRD = (Path(__file__).parent / name for name in ("format1", "release1_1", "release2_0"))
DIGESTS = {
    FIRST: "da74ee4bac4fdec1fe82cb57146158d5d07b54d38bbdee54b5c318214c3be60e",
    SECOND: "c224f0ae8fa09af99665106db131c7c7903a72a82c95f355003e45e2e5c54487",
    THIRD: "8c7fe99e463f533fe6a6b75b4761154ae27f616e3a582e1d0be8403805fd9e0c",
}
PROMISED = {frozen: json.loads((frozen / "names.json").read_text()) for frozen in (SECOND, THIRD)}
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


def test_the_public_names_and_the_codes_remain():
    assert set(PROMISED[THIRD]["public"]) <= {name for name in runner.__all__ if callable(getattr(runner, name))}
    kinds = codes.ErrorCode, codes.WarningName, codes.NoteName
    assert set(PROMISED[THIRD]["codes"]) <= {code for kind in kinds for code in get_args(kind)}


@pytest.mark.parametrize("promised", PROMISED.values())
def test_the_lessons_flags_and_keys_remain(promised):
    assert set(promised["lessons"]) <= set(bundled.lessons())
    assert set(promised["flags"]) <= set(build_parser().format_help().replace(",", " ").split())
    assert set(promised["words"]) <= words_of(lesson_schema())


@pytest.mark.parametrize(("frozen", "name", "points"), [(SECOND, "add-a-highlight", 2), (THIRD, "smooth-an-edge", 0.5)])
def test_a_stored_handout_still_gives_marks_in_the_same_fields(cli, write, frozen, name, points):
    answer = write((frozen / f"set/solutions/{name}.yaml").read_text(encoding="utf-8"), f"class/a/{name}.yaml")
    status, output, _ = cli("--check", answer, "--against", frozen / "handout", "--format", "json")
    (marked,) = (whole := json.loads(output))["exercises"]
    assert (status, marked["points"]) == (0, points)
    found = {"check": whole, "summary": whole["summary"], "exercise": marked, "part": marked["parts"][0]}
    assert all(set(fields) <= found[kind].keys() for kind, fields in PROMISED[frozen]["fields"].items())
