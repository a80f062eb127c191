"""The four commands of docs/teaching.md, as it prints them, on a Canvas download."""

import csv
import io
import re

import yaml

from runner.source import bundled
from tests.helpers import ROOT
from tests.jobs.grading.test_class import zipped

KEPT = "colour-a-triangle", "shrink-a-triangle"


def test_the_four_commands_give_right_marks_and_hand_out_no_answer(cli, write, tmp_path):
    block = (ROOT / "docs/teaching.md").read_text(encoding="utf-8").split("```")[1]
    new, validate, hand_out, check = (line.split() for line in re.findall(r"(?m)^lesson-run ([^#>\n]+)", block))

    assert cli(*new)[0] == 0
    for path in (tmp_path / "homework").glob("*.yaml"):
        if path.stem not in (*KEPT, "course"):
            path.unlink()
    assert cli(*validate)[0] == 0
    assert cli(*hand_out)[0] == 0

    given = tmp_path / "for-students"
    assert {path.stem for path in given.rglob("*.yaml")} == {*KEPT, "course"}
    assert {path.name for path in given.glob("[!.]*/")} - {path.name for path in given.glob("*.*")} == {"targets"}
    starters = [(given / f"{name}.yaml").read_text(encoding="utf-8") for name in KEPT]
    assert [text for text in starters if "solution" in text] == []
    assert cli("--check", given)[1].endswith("0 of 2 exercises solved\n")

    answers = [(bundled.EXERCISES / "solutions" / f"{name}.yaml").read_text(encoding="utf-8") for name in KEPT]
    whole = {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in given.rglob("*") if path.is_file()}
    uploads = {
        f"both_11_501_{KEPT[0]}.yaml": answers[0],
        f"both_11_502_{KEPT[1]}-1.yaml": answers[1],
        "学生甲_LATE_12_503_work.zip": zipped(whole | {f"for-students/{KEPT[1]}.yaml": answers[1]}),
        f"forger_13_504_{KEPT[0]}.yaml": starters[0].partition("\nexercise:")[0]
        + "\nexercise: {parts: [{points: 99}]}",
        "essayist_14_505_report.pdf": "",
    }
    write(zipped(uploads), "class.zip")
    status, out, errors = cli(*check)
    rows = {row["student"]: row for row in csv.DictReader(io.StringIO(out.removeprefix("\ufeff")))}
    first, second = (_worth(name) for name in KEPT)
    totals = {student: float(row["total"]) for student, row in rows.items()}
    assert (status, totals) == (1, {"both_11": first + second, "学生甲_12": second, "forger_13": 0, "essayist_14": 0})
    assert ("report.pdf" in rows["essayist_14"]["notes"], "passed over" in rows["学生甲_12"]["notes"]) == (True, False)
    assert ("guess" in errors, len(list((tmp_path / "feedback/feedback").iterdir()))) == (False, len(rows))


def _worth(name):
    parts = yaml.safe_load((bundled.EXERCISES / f"{name}.yaml").read_bytes())["exercise"].get("parts", [{}])
    return sum(part.get("points", 1) for part in parts)


def test_a_handout_keeps_no_hidden_part_or_mistake_in_its_translations(cli, write, tmp_path):
    write("canvas: {size: [8, 8]}\ngeometry: quad\ncolor: lime", "set/solutions/a.yaml")
    exercise = """
        canvas: {size: [8, 8]}
        geometry: quad
        color: red
        exercise:
          task: Make it green.
          solution: solutions/a.yaml
          parts: [{name: at first, steps: []}, {name: much later, hidden: true, steps: []}]
          mistakes: [{change: [lime, blue], advice: Not blue.}]
        translations: {zh: {words: {at first: 起初, much later: 很久以后, Not blue.: 不是蓝色。}}}
    """
    assert cli(write(exercise, "set/a.yaml"), "--handout", "given")[0] == 0
    text = (tmp_path / "given/a.yaml").read_text(encoding="utf-8")
    assert [words for words in ("起初", "much later", "很久以后", "Not blue", "不是蓝色") if words in text] == ["起初"]
