import json
from pathlib import Path

import pytest

import runner
from tests.jobs.validation.test_validate import ENDLESS

HAND = """canvas: {{size: [200, 200]}}
geometry: {{primitive: lines, attributes: {{position: [[0, 0], [0.3, 0]]}}}}
transform: {}
"""
RIGHT = "rotate(40 * time, 0, 0, 1) * translate(0.5, 0.005, 0)"
TASK = "exercise: {task: Turn it., solution: solution.yaml}\n"


@pytest.fixture
def check(cli):
    def check(*arguments):
        status, out, _ = cli("--check", "--format", "json", *arguments)
        result = json.loads(out)
        assert status == (not result["ok"])
        return {grade["file"].removesuffix(".yaml"): grade for grade in result["exercises"]}

    return check


def statuses(grades):
    return {name: grade["status"] for name, grade in grades.items()}


def test_grading_a_one_pixel_line_is_strict_and_repeats(write, check):
    write(HAND.format(RIGHT), "solution.yaml")
    answers = {
        "blank": "scale(0)",
        "reversed": "translate(0.5, 0.005, 0) * rotate(40 * time, 0, 0, 1)",
        "frozen": "translate(0.5, 0.005, 0)",
        "right": "rotate(-40 * time, 0, 0, -1) * translate(0.25, 0.005, 0) * translate(0.25, 0, 0)",
    }
    for name, answer in answers.items():
        write(HAND.format(answer) + TASK, f"{name}.yaml")
    everyone = *(f"{name}.yaml" for name in answers), "--against", "blank.yaml"
    grades = check(*everyone)
    assert {name: grade["step"] for name, grade in grades.items()} == {
        "blank": 0,
        "reversed": 1,
        "frozen": 1,
        "right": None,
    }
    assert check(*everyone) == grades
    assert [Path(each).is_file() for each in check("frozen.yaml", "--out", "o")["frozen"]["pictures"]] == [True] * 3


def test_a_class_is_graded_against_the_teachers_copy(write, cli, check):
    for name in ("one", "two"):
        write(HAND.format("scale(1)") + TASK, f"teacher/{name}.yaml")
    write(HAND.format(RIGHT), "teacher/solution.yaml")
    write(HAND.format(RIGHT), "class/a/one.yaml")
    write("geometry: [", "class/a/two.yaml")
    write(HAND.format("scale(1)") + TASK, "class/b/one.yaml")
    write(HAND.format("scale(1)"), "class/b/solution.yaml")
    assert check("class/b")["class/b/one"]["status"] == "solved"
    expected = {"class/a/one": "solved", "class/a/two": "broken", "class/b/one": "unsolved", "class/b/two": "missing"}
    assert statuses(check("class", "--against", "teacher")) == expected
    assert "1 of 4 exercises solved" in cli("--check", "class", "--against", "teacher")[1]


def test_an_endless_submission_does_not_stop_the_rest(write, check):
    write("canvas: {size: [800, 800], antialias: false}", "solution.yaml")
    write(ENDLESS + "\n" + TASK, "a.yaml")
    write("exercise: {task: Nothing., solution: solution.yaml, steps: []}", "b.yaml")
    assert statuses(check(".", "--timeout", 6)) == {"a": "broken", "b": "solved"}


@pytest.mark.parametrize(
    ("starter", "solution", "words"),
    [
        ("shaders: {fragment: a.frag}", "shaders: {fragment: ./a.frag}", 'shares "a.frag"'),
        ("color: red", "colr: blue", "unknown key"),
        ("color: red", "checks: [{name: a, steps: [{expect: time > 0}]}]", "failed"),
        ("color: red", "shaders: {fragment: 'void main() { oops; }'}", "oops"),
        ("color: white", "", "already draws"),
    ],
)
def test_validate_looks_at_the_solution(write, starter, solution, words):
    write("void main() { gl_FragColor = vec4(1); }", "a.frag")
    write(f"geometry: quad\n{solution}", "solution.yaml")
    (found,) = runner.validate(write(f"geometry: quad\n{starter}\n{TASK}"))
    assert words in found.message
