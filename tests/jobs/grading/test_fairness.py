"""No student loses a point to the teacher's files, or to the computer that marks."""

import json
import re

import pytest

from runner.jobs.grading.frames import when
from runner.jobs.grading.roll.class_work import take_roll
from runner.program.behaviour import Event, Step
from runner.source.diagnostic import UsageError
from runner.source.language import translated
from runner.spec import steps
from tests.helpers import needs_mesa
from tests.jobs.grading.test_class import tint

CANVAS = "Student,ID,Section,Homework (7)\nPoints Possible,,,1\nA,1,S,\nB,2,S,\n"


@pytest.fixture
def set_exercise(write):
    def set_exercise(name, solution=None, more=""):
        write(solution or tint(), f"set/solutions/{name}.yaml")
        write(f'{tint("red")}exercise: {{task: Do., solution: "solutions/{name}.yaml"{more}}}', f"set/{name}.yaml")

    return set_exercise


def test_any_name_of_an_exercise_finds_its_answers(set_exercise, write, tmp_path):
    names = ["作业1（光照）", "练习2：雾", "copy-a-texture", "what's light!", "task (1)", "task (2)", "ex1-1", "ex11"]
    for name in names:
        set_exercise(name)
        for handed_in in (f"a/{name}.yaml", f"b/{name} (3).yaml", f"c7_{name}.yaml"):
            write(tint(), f"class/{handed_in}")
    roll = take_roll([tmp_path / "class"], tmp_path / "set", tmp_path)
    found = {(each.student, each.exercise) for each in roll.submissions if each.exercise in each.path.name}
    assert found == {(student, name) for student in ("a", "b", "c7") for name in names}


@pytest.mark.parametrize("other", ["deep_fog", "more/deep-fog"])
def test_exercises_whose_answers_cannot_be_told_apart_are_refused(set_exercise, tmp_path, other):
    set_exercise("deep-fog")
    set_exercise(other)
    with pytest.raises(UsageError, match="could be taken for"):
        take_roll([], tmp_path / "set", tmp_path)


def test_an_exercise_that_cannot_be_read_is_not_left_out_of_the_total(set_exercise, write, tmp_path):
    set_exercise("tint")
    write("geometry: [", "set/solutions/spare.yaml")
    assert len(take_roll([], tmp_path / "set", tmp_path).exercises) == 1
    write("exercise: {task: [", "set/fog.yaml")
    with pytest.raises(UsageError, match=r"fog\.yaml"):
        take_roll([], tmp_path / "set", tmp_path)


@pytest.mark.parametrize(
    ("solution", "more"),
    [("geometry: qad", ""), (tint(), ", mistakes: [{change: [absent, blue], advice: No blue.}]")],
    ids=["solution", "mistake"],
)
def test_a_fault_of_the_teachers_gives_nobody_a_zero(set_exercise, write, cli, tmp_path, solution, more):
    set_exercise("tint", solution, more)
    write(tint(), "class/a_1_51_tint.yaml")
    write(CANVAS, "book.csv")
    status, out, errors = cli("--check", "class", "--against", "set", "--format", "csv", "--gradebook", "book.csv")
    assert (status, out, "nobody was marked" in errors) == (1, "", True)
    assert not (tmp_path / "book-filled.csv").exists()


def test_work_that_was_passed_over_is_not_entered_as_zero(set_exercise, write, cli, tmp_path):
    set_exercise("tint")
    set_exercise("fog")
    others = ["report.pdf", "homework.yaml", "work.rar", "torn.zip", "fog-final.yaml"]
    for number, name in enumerate(others):
        write(tint(), f"class/s{number}_1{number}_5{number}_tint.yaml")
        write(tint(), f"class/s{number}_1{number}_6{number}_{name}")
    write(tint("red"), "class/s4_14_74_fog-draft.yaml")
    write("Student,ID,Section,Homework (7)\n" + "".join(f"S,1{number},S,\n" for number in range(5)), "book.csv")
    _, out, errors = cli("--check", "class", "--against", "set", "--gradebook", "book.csv")
    marks = [line.split(",")[-1] for line in (tmp_path / "book-filled.csv").read_text().splitlines()[1:]]
    assert (marks, errors.count('their answer to "fog"')) == (["1.00", "", "", "", ""], 4)
    assert re.search(r"(?m)^missing .* s0_10; no such file$", out)


@pytest.mark.parametrize("against", [["--against", ""], ["--against="]])
def test_an_empty_against_does_not_mark_by_the_students_own_keys(write, cli, against):
    status, _, errors = cli("--check", write(tint()), *against)
    assert (status, "empty" in errors) == (2, True)


@pytest.mark.parametrize("change", [["--size", "9x9"], ["--set", "a=1"], ["--no-antialias"]])
def test_a_handout_refuses_a_change_that_its_files_would_not_have(set_exercise, cli, tmp_path, change):
    set_exercise("tint")
    assert (cli("set", "--handout", "out", *change)[0], (tmp_path / "out").exists()) == (2, False)


def counting(side):
    """It is white if its shader has had all of its side² turns. Mesa's software driver allows 65,535, or 255² or so."""
    return f"""canvas: {{size: [4, 4]}}
geometry: quad
uniforms: {{side: "{side}"}}
shaders:
  fragment: |
    precision highp float;
    uniform float side;
    void main() {{
      float n = 0.0;
      for (float a = 0.0; a < side; a++) for (float b = 0.0; b < side; b++) n++;
      gl_FragColor = vec4(n == side * side);
    }}
"""


@needs_mesa
def test_no_mark_rests_on_a_loop_that_the_driver_cut_short(set_exercise, write, cli, tmp_path):
    set_exercise("count", counting(10), ", parts: [{name: white, steps: [{wait: 1}]}]")
    write(counting(20), "class/a_1_51_count.yaml")
    write(counting("20 + 280 * step(0.5, time)"), "class/b_2_52_count.yaml")
    write(CANVAS, "book.csv")
    check = "--check", "class", "--against", "set", "--format", "json"
    _, out, errors = cli(*check, "--gradebook", "book.csv")
    marks = [(each["status"], [it["code"] for it in each["diagnostics"]]) for each in json.loads(out)["exercises"]]
    assert marks == [("solved", []), ("unchecked", ["loops-cut"])]
    assert (tmp_path / "book-filled.csv").read_text().splitlines()[2:] == ["A,1,S,1.00", "B,2,S,"]
    assert "loops short" in errors

    set_exercise("count", counting(300))
    status, out, errors = cli(*check)
    assert (status, out, "65,535" in errors) == (1, "", True)


@needs_mesa
@pytest.mark.parametrize(("side", "warnings"), [("20", 0), ("20 + 280 * step(abs(time - 0.2), 0.15)", 1)])
def test_a_recording_warns_of_loops_that_are_cut_in_any_frame(write, cli, side, warnings):
    status, _, errors = cli(write(counting(side)), "--record", "a.gif", "--duration", 0.6, "--fps", 10)
    assert (status, errors.count("65,535")) == (0, warnings)


def test_a_chinese_verdict_names_each_kind_of_step_in_chinese():
    for verb in set(steps.Step.model_fields) - {"screenshot"}:
        moment = when((Step(verb, None, (Event("wait", (0.7,)),)),), 1)
        assert (verb in moment, re.findall("[a-z]+", translated(moment, "zh"))) == (True, [])
