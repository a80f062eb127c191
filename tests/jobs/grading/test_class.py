"""A class's work as a learning platform delivers it. Each mark is reasoned out beside the file that earns it."""

import csv
import io
import json
import zipfile

import numpy as np
import pytest
from PIL import Image

from runner.jobs.grading.roll.class_work import take_roll
from runner.source import bundled, limits
from tests.helpers import run

MOODLE = "_assignsubmission_file"


def shine(level="0.5", name="turn", turn=None):
    """A grey bar that a variable turns."""
    return (
        f"canvas: {{size: [48, 48]}}\ngeometry: {{shape: quad, size: [1.6, 0.6]}}\nstate: {{{name}: 0}}\n"
        f"color: [{level}, {level}, {level}]\ntransform: rotate({turn or name}, 0, 0, 1)\n"
    )


def tint(color="lime"):
    return f"canvas: {{size: [32, 32]}}\ngeometry: quad\ncolor: {color}\n"


SHINE = """
exercise:
  task: Make it mid grey.
  solution: solutions/shine.yaml
  hints: [Halfway.]
  parts:
    - {name: roughly, points: 1, steps: []}
    - {name: exactly, points: 2, steps: [], tolerance: 0.004}
    - {name: unseen, points: 4, hidden: true, steps: [{set: {turn: 77}}]}
  mistakes: [{change: ["rotate(turn", "rotate(radians(turn)"], advice: Give degrees.}]
"""


def zipped(files, encoding="utf-8"):
    class Name(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):  # noqa: N802 - Windows writes its code page, and does not say so.
            return self.filename.encode(encoding), self.flag_bits | 0x800 * (encoding == "utf-8")

    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(Name(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


@pytest.fixture
def homework(write, tmp_path):
    write(shine("0.1") + SHINE, "set/shine.yaml")
    write(shine(), "set/solutions/shine.yaml")
    write(tint("red") + "exercise: {task: Green., solution: solutions/tint.yaml}", "set/tint.yaml")
    write(tint(), "set/solutions/tint.yaml")
    return tmp_path / "set"


def sheet(cli, *paths):
    status, out, errors = cli("--check", *paths, "--against", "set", "--format", "csv")
    head, *rows = csv.reader(io.StringIO(out))
    assert head == ["\ufeffstudent", "shine", "tint", "total", "notes", "student_id"]
    return {row[0]: (*map(float, row[1:4]), row[4]) for row in rows}, status, errors


def test_a_class_with_every_oddity_gets_its_marks(homework, write, cli, tmp_path):
    assert cli("set/solutions/shine.yaml", "--screenshot", "target.png")[0] == 0
    copied = (
        "canvas: {size: [48, 48]}\nstate: {turn: 0}\ngeometry: quad\ntextures: {t: target.png}\n"
        "shaders: {fragment: textured.frag}\nuniforms: {u_image: t}\n"
    )
    secret = write("SECRET TEXT", "private.frag")
    work = {  # Of shine's 7 points and tint's 1:
        "plain": ({"shine.yaml": shine(), "tint.yaml": tint()}, 7, 1),
        "endings": ({"Shine.YML": shine(), "tint.yaml.txt": tint()}, 7, 1),
        "numbered": ({"2024001_shine (1).yaml": shine(), "tint-final.yaml": tint()}, 7, 1),
        "学生甲": ({"作业.zip": zipped({"作业/shine.yaml": shine(), "作业/tint.yaml": tint()}, "gbk")}, 7, 1),
        "half": ({"tint.yaml": tint()}, 0, 1),
        "nothing": ({"essay.docx": "PK"}, 0, 0),
        "twice": ({"shine.yaml": shine(), "shine (1).yaml": shine("0.9"), "tint.yaml": tint()}, 0, 1),
        "returner": (
            {"shine.yaml": shine("0.1"), "solutions/shine.yaml": shine(), "solutions/tint.yaml": tint()},
            0,
            0,
        ),
        "nearly": ({"shine.yaml": shine("0.52"), "tint.yaml": tint("blue")}, 5, 0),  # 5 levels off: within 8, not 1.
        "screenshot": ({"shine.yaml": copied, "target.png": (tmp_path / "target.png").read_bytes()}, 3, 0),
        "renamer": ({"shine.yaml": shine(name="angle")}, 3, 0),
        "radians": ({"shine.yaml": shine(turn="radians(turn)")}, 3, 0),
        "broken": ({"shine.yaml": "geometry: [", "tint.yaml": tint()}, 0, 1),
        "torn": ({"all.zip": "not a zip"}, 0, 0),
        "reader": ({"tint.yaml": f"geometry: quad\nshaders: {{fragment: '{secret}'}}"}, 0, 0),
        "=1+1": ({"tint.yaml": tint()}, 0, 1),
    }
    write(
        zipped({f"{who}{MOODLE}/{name}": text for who, own in work.items() for name, text in own[0].items()}), "c.zip"
    )

    rows, status, errors = sheet(cli, "c.zip")
    expected = {who.replace("=", "'="): (first, second, first + second) for who, (_, first, second) in work.items()}
    assert ({who: row[:3] for who, row in rows.items()}, status) == (expected, 1)
    assert "unclear which is meant" in rows["twice"][3]
    assert all(name in errors for name in ("essay.docx", "all.zip", "solutions/tint.yaml", "shine (1).yaml"))

    _, out, _ = cli("--check", "c.zip", "--against", "set", "--format", "json", "--out", "marks")
    marks = {(each["student"], each["exercise"]): each for each in json.loads(out)["exercises"]}
    assert len(marks) == 2 * len(work)
    assert (marks["radians", "shine"]["advice"], marks["radians", "shine"]["points"]) == ("Give degrees.", 3)
    (renamed,) = marks["renamer", "shine"]["diagnostics"]
    assert ('"turn"' in renamed["message"], "renamer" in renamed["file"], renamed["line"]) == (True, True, 3)
    assert "作业" in marks["学生甲", "shine"]["file"]
    assert "SECRET" not in out

    pages = {path: path.read_text(encoding="utf-8") for path in (tmp_path / "marks").rglob("*.html")}
    assert len(pages) == len(work) + 1
    (own,) = (text for path, text in pages.items() if "nearly" in path.name)
    assert (own.count("<img"), "screenshot" in own) == (6, False)  # Three pictures of each of two failures.
    assert sum("nearly" in text and "screenshot" in text for text in pages.values()) == 1


def test_marks_in_chinese_have_the_authors_translations_and_json_does_not(homework, write, cli, tmp_path):
    translations = "translations: {zh: {words: {Give degrees.: 请用度数。, unseen: 转动}}}"
    write(shine("0.1") + SHINE.replace("hidden: true, ", "") + translations, "set/shine.yaml")
    write(shine(turn="radians(turn)"), "class/a/shine.yaml")
    check = "--check", "class", "--against", "set/shine.yaml", "--lang", "zh"

    table, page = cli(*check, "--out", "marks")[1], (tmp_path / "marks/feedback/a.html").read_text(encoding="utf-8")
    for shown in (table, page):
        assert ("请用度数。" in shown, "转动" in shown, "Give degrees." in shown) == (True, True, False)
    assert "转动" in cli(*check, "--format", "csv")[1]
    (mark,) = json.loads(cli(*check, "--format", "json")[1])["exercises"]
    assert (mark["advice"], mark["parts"][2]["name"]) == ("Give degrees.", "unseen")


def test_flat_files_carry_their_students_names(homework, write, cli):
    for name, text in {"学生乙_shine.yaml": shine(), "学生乙_tint.yaml": tint(), "tint-b17.yml": tint()}.items():
        write(text, f"class/{name}")
    assert {who: row[2] for who, row in sheet(cli, "class")[0].items()} == {"学生乙": 8, "b17": 1}


def test_a_flat_file_may_read_what_carries_no_other_students_name(homework, write, tmp_path):
    for name in ("a17_tint.yaml", "b42_tint.yaml", "a17.frag", "b42.frag", "common.frag"):
        write(tint(), f"class/{name}")
    roll = take_roll([tmp_path / "class"], homework / "tint.yaml", tmp_path)
    assert {each.student: {path.name for path in each.may_read[0].iterdir()} for each in roll.submissions} == {
        "a17": {"a17_tint.yaml", "a17.frag", "common.frag"},
        "b42": {"b42_tint.yaml", "b42.frag", "common.frag"},
    }


@pytest.mark.parametrize(
    ("folders", "students"),
    [
        (["monday/a", "monday/b", "friday/c", "friday/d"], {"a", "b", "c", "d"}),
        (["monday/a", "monday/b", "monday/c", "late"], {"a", "b", "c", "late"}),
        (["a/first", "a/second", "b"], {"a", "b"}),  # Two versions of one student's work.
        ([f"download/a{MOODLE}"], {"a"}),
        (["Team", "team"], {"Team", "team"}),
        (["friday/a", "friday/b", "monday/a", "monday/c"], {"a", "b", "class.zip/monday/a", "c"}),
    ],
)
def test_a_section_is_told_from_a_student(homework, write, tmp_path, folders, students):
    write(zipped({f"{folder}/tint.yaml": tint() for folder in folders}), "class.zip")
    roll = take_roll([tmp_path / "class.zip"], homework / "tint.yaml", tmp_path)
    assert sorted(each.student for each in roll.submissions) == sorted(students)


def test_a_link_leads_nowhere(homework, write, cli, tmp_path):
    write(tint(), "class/a/tint.yaml")
    write(shine(), "class/b/shine.yaml")
    (tmp_path / "class/b/tint.yaml").symlink_to(homework / "solutions/tint.yaml")
    (tmp_path / "class/a/shine.yaml").symlink_to(tmp_path / "class/b/shine.yaml")
    assert {who: row[:2] for who, row in sheet(cli, "class")[0].items()} == {"a": (0, 1), "b": (7, 0)}


def test_a_zip_stays_in_its_place_and_within_limits(homework, write, cli, tmp_path):
    deep = zipped({"tint.yaml": tint()})
    for _ in range(limits.ZIP_DEPTH):
        deep = zipped({"more.zip": deep})
    many = zipped({f"{at}.txt": "" for at in range(int(limits.ZIP_FILES * limits.STUDENT_SHARE) + 1)})
    out = zipped({"../" * 20 + str(tmp_path / "escaped.yaml").lstrip("/"): tint()})
    write(zipped({"a/tint.yaml": tint(), "b/deep.zip": deep, "c/many.zip": many, "d/out.zip": out}), "c.zip")
    rows, _, errors = sheet(cli, "c.zip")
    assert {who: row[2] for who, row in rows.items()} == {"a": 1, "b": 0, "c": 0, "d": 0}
    assert all(name in errors for name in ("more.zip", "many.zip", "out.zip"))
    assert not (tmp_path / "escaped.yaml").exists()


def test_an_unwritable_out_costs_no_marks(homework, write, cli):
    write(tint("red"), "class/a/tint.yaml")
    write(tint(), "class/b/tint.yaml")
    write("", "file")
    rows, status, errors = sheet(cli, "class", "--out", "file/marks")
    assert (rows["b"][2], status, "file" in errors) == (1, 2, True)


def test_a_handout_gives_a_verdict_and_holds_no_answer(homework, cli, tmp_path):
    assert cli("set", "--handout", "out")[0] == 0
    texts = "".join(path.read_text(encoding="utf-8") for path in (tmp_path / "out").rglob("*.yaml"))
    assert [word for word in ("solution", "unseen", "77", "0.5", "lime", "radians") if word in texts] == []
    assert all(word in texts for word in ("Halfway.", "Make it mid grey.", "exactly"))
    assert Image.open(next((tmp_path / "out/targets/tint").glob("1-*"))).getpixel((9, 9))[:3] == (0, 255, 0)

    homework.rename(tmp_path / "away")
    own = tmp_path / "out/shine.yaml"
    assert cli("--check", own)[0] == 1
    own.write_text(own.read_text(encoding="utf-8").replace("0.1, 0.1, 0.1", "0.5, 0.5, 0.5"), encoding="utf-8")
    assert cli("--check", own)[0] == 0
    assert json.loads(cli("--check", "out", "--against", "away", "--format", "json")[1])["summary"]["solved"] == 1


def test_a_handout_allows_for_another_computers_edges_and_no_more(homework, cli, tmp_path):
    assert cli("set", "--handout", "out")[0] == 0
    own, target = tmp_path / "out/shine.yaml", tmp_path / "out/targets/shine/2-0.png"
    own.write_text(own.read_text(encoding="utf-8").replace("0.1, 0.1, 0.1", "0.5, 0.5, 0.5"), encoding="utf-8")
    picture = np.array(Image.open(target).convert("RGB"))
    top = np.flatnonzero(picture[:, 24, 0])[0]
    for row, status in [(top, 0), (24, 1)]:
        shaded = picture.copy()
        shaded[row, 8:40] -= 3
        Image.fromarray(shaded).save(target)
        assert cli("--check", own)[0] == status


def test_a_handout_refuses_a_tolerance_finer_than_rounding(homework, cli, write):
    write(shine("0.1") + SHINE.replace("0.004", "0"), "set/shine.yaml")
    status, _, errors = cli("set", "--handout", "out")
    assert (status, "give 0.004 or more" in errors) == (1, True)


def test_piped_marks_stay_english_on_a_chinese_system(homework):
    assert "0 of 2 exercises solved" in run("--check", homework, env={"LANG": "zh_CN.UTF-8", "LANGUAGE": "zh"}).stdout


def test_a_part_can_tell_a_specular_exponent_of_28_from_32(cli, write):
    exercise = bundled.EXERCISES / "add-a-highlight.yaml"
    answer = write((bundled.EXERCISES / "solutions" / exercise.name).read_text().replace("32.0", "28.0"), exercise.name)
    (marked,) = json.loads(cli("--check", answer, "--against", exercise, "--format", "json")[1])["exercises"]
    assert marked["parts"][1]["points"] == 0
