import json
import re

import jsonschema
import pytest
import yaml

import runner
from runner.compile.load import load
from runner.jobs.courses.course import load_course
from runner.source import bundled

LESSONS = [path for name, path in bundled.lessons().items() if "/" not in name]


def test_the_course_passes_with_no_warning():
    assert runner.validate(bundled.LESSONS) == []


def test_every_lesson_is_in_a_chapter_and_has_checks():
    course = load_course(bundled.LESSONS)
    assert "More lessons" not in course.chapters
    assert sorted(entry.path for entry in course.entries) == sorted(bundled.lessons().values())
    for plan in map(load, LESSONS):
        assert plan.program.checks, plan.path
        assert plan.program.controls or plan.program.handlers, plan.path


def test_every_bundled_shader_is_used():
    used = {file for path in LESSONS for shader in load(path).shaders for file in shader.files}
    assert used == set(bundled.SHADERS.iterdir())


def test_list_shows_chapters_and_names(cli):
    status, out, _ = cli("--list")
    assert status == 0
    assert (
        out.index("Moving things") < out.index("  orbit ") < out.index("The order of transforms") < out.index("Picking")
    )


def test_a_folder_without_a_course_file_goes_by_name(write, tmp_path):
    for name in ["10.yaml", "2.yml", "more/1.yaml", ".hidden/1.yaml"]:
        write("title: [broken" if name == "2.yml" else "title: 好", name)
    write("- wait: 1", "script.yaml")
    chapters = load_course(tmp_path).chapters
    assert {title: [entry.title for entry in entries] for title, entries in chapters.items()} == {
        "Lessons": ["2", "好"],
        "more": ["好"],
    }


def test_a_faulty_course_file_is_reported(write, cli):
    write("chapters:\n  - {title: A, lesons: [a]}", "course.yaml")
    status, _, errors = cli("--list", ".")
    assert (status, "course.yaml:2:" in errors) == (1, True)


@pytest.fixture
def validator(cli):
    schema = json.loads(cli("--schema")[1])
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_the_schema_accepts_every_lesson(validator):
    for path in [*bundled.lessons().values(), *bundled.EXERCISES.glob("solutions/*.yaml")]:
        text = re.sub(r"(?m)^( *)on:", r'\1"on":', path.read_text(encoding="utf-8"))  # PyYAML reads YAML 1.1.
        validator.validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    "text",
    [
        "geomtry: cube", "geometry: cub", "objects: [{objects: [{nmae: a}]}]", "interaction: {mode: spin, sped: 1}",
        "interaction: [spinn]", "controls: [{type: slider, bind: a}]", "camera: {fvo: 1}", "format: 2",
        "checks: [{name: a, steps: [{wiat: 1}]}]", "textures: {a: {file: a, wrap: tile}}", "geometry:",
    ],
)  # fmt: skip
def test_the_schema_rejects_a_mistake(validator, text):
    assert not validator.is_valid(yaml.safe_load(text))
