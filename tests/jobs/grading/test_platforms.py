"""Whose each file is, in each platform's download and where there is none. A file's text says who should get it."""

import json

import pytest

from runner.jobs.grading.roll.class_work import take_roll
from tests.jobs.grading.test_class import zipped

USES = "shaders: {fragment: glsl/paint.frag} # "


@pytest.fixture
def roll_of(write, tmp_path):
    for name in ("paint", "fog"):
        write(f"exercise: {{task: Do., solution: solutions/{name}.yaml}}", f"set/{name}.yaml")
    (tmp_path / "scratch").mkdir()
    return lambda files: take_roll([write(zipped(files), "c.zip")], tmp_path / "set", tmp_path / "scratch")


def work_in(roll):
    """For each student, the texts that would be graded: a lesson's, or that of the shader that it would find."""
    work = {each.student: [] for each in roll.submissions}
    for each in (each for each in roll.submissions if each.path):
        text, shader = each.path.read_text(), each.path.parent / "glsl/paint.frag"
        work[each.student].append(shader.read_text() if text.startswith(USES) else text)
    return work


def notes_in(roll):
    return {(each.student, each.shown.name): each.reason for each in roll.passed_over}


GRADESCOPE = """
submission_1: {":submitters": [{":name": One, ":sid": "007"}, {":name": Two, ":sid": "", ":email": two@example.org}]}
submission_2: {":submitters": , ":results": !ruby/hash:Results {}}
submission_3: {":submitters": [{":name": One, ":sid": 8}]}
"""
DOWNLOADS = {
    "canvas": (
        {
            "学生甲_11_501_paint.yaml": USES,
            "学生甲_11_502_paint-2.frag": "a",
            "学生甲_11_498_paint-1.frag": "older",
            "学生甲_11_503_2026_fog.yaml": "b",
            "छात्र_LATE_12_504_all.zip": zipped({"w/paint.yaml": USES, "w/glsl/paint.frag": "c", "old/paint.frag": "x"}),
            "team_3_113_505_fog.yaml": "d",
            "same_14_506_fog.yaml": "older",
            "same_14_507_fog-1.yaml": "e",
            "same_15_508_report.pdf": "",
            "typed_16_text.html": "",
            "torn_17_509_fog.yaml": "one",
            "torn_17_510_fog_old.yaml": "or the other",
        },
        {"学生甲_11": ["b", "a"], "छात्र_12": ["c"], "team_3_113": ["d"], "same_14": ["e"]}
        | {"same_15": [], "typed_16": [], "torn_17": []},
    ),
    "canvas, anonymous": (
        {"anon_aB3x9_501_fog.yaml": "a", "anon_aB3x9_502_paint.yaml": "b", "LATE_anon_12345_503_fog.yaml": "c"},
        {"anon_aB3x9": ["a", "b"], "anon_12345": ["c"]},
    ),
    "moodle": (
        {
            "One_5_assignsubmission_file_paint.yaml": USES,
            "One_5_assignsubmission_file_paint (1).frag": "a",
            "One_6_assignsubmission_file_/lab_1_2_fog.yaml": "b",
            "One_6_assignsubmission_onlinetext_/onlinetext.html": "",
            "Default group_assignsubmission_file/work.rar": "",
        },
        {"One_5": ["a"], "One_6": ["b"], "Default group": []},
    ),
    "blackboard": (
        {
            "Lab_3 fog_u_1_attempt_2026-03-02-10-15-00.txt": "Name: One (u_1)\n",
            "Lab_3 fog_u_1_attempt_2026-03-02-10-15-00_paint.yaml": USES,
            "Lab_3 fog_u_1_attempt_2026-03-02-10-15-00_paint.frag": "older",
            "Lab_3 fog_u_1_attempt_2026-03-10-09-00-00_paint.frag": "a",
            "Lab_3 fog_u2_attempt_2026-03-02-11-00-00.txt": "Name: Two (u2)\r\nFiles:\r\n"
            "\tOriginal filename: my fog.yaml\r\n\tFilename: Lab_3 fog_u2_attempt_2026-03-02-11-00-00_my20f.yaml\r\n",
            "Lab_3 fog_u2_attempt_2026-03-02-11-00-00_my20f.yaml": "b",
            "Lab_3 fog_u_3_attempt_2026-03-02-12-00-00.txt": "",
        },
        {"u_1": ["a"], "u2": ["b"], "u_3": []},
    ),
    "brightspace": (
        {
            "index.html": "",
            "1-44 - One - Two - Mar 2, 2026 1205 AM/fog.yaml": "oldest",
            "1-44 - One - Two - Mar 2, 2026 1159 AM/fog.yaml": "older",
            "1-44 - One - Two - Mar 2, 2026 101 PM/fog.yaml": "a",
            "2-44 - Three - 30 March 2026 9_26 PM - fog.yaml": "older",
            "2-44 - Three - 1 April 2026 8_00 AM - fog.yaml": "b",
            "3-44 - Four - 03.04.2026 0900/fog.yaml": "March or April",
            "3-44 - Four - 04.03.2026 0900/fog.yaml": "April or March",
        },
        {"One - Two_1": ["a"], "Three_2": ["b"], "Four_3": []},
    ),
    "gradescope": (
        {
            "assignment_9_export/submission_metadata.yml": GRADESCOPE,
            "assignment_9_export/submission_1/fog.yaml": "a",
            "assignment_9_export/submission_2/paint.yaml": "b",
        },
        {"One_007": ["a"], "Two_two@example.org": ["a"], "submission_2": ["b"], "One_8": []},
    ),
}


@pytest.mark.parametrize("wrapper", ["", "week 1/"])
@pytest.mark.parametrize("platform", DOWNLOADS)
def test_a_platforms_students_get_their_own_latest_files(roll_of, platform, wrapper):
    files, expected = DOWNLOADS[platform]
    roll = roll_of({wrapper + name: text for name, text in files.items()} | {"__MACOSX/._a_1_2_fog.yaml": ""})
    assert (work_in(roll), roll.guessed) == (expected, [])


def test_the_platforms_id_is_kept_and_an_earlier_attempt_is_noted(roll_of):
    roll = roll_of(DOWNLOADS["brightspace"][0])
    assert {each.student_id for each in roll.submissions} == {"1", "2", "3"}
    assert notes_in(roll)["One - Two_1", "fog.yaml"] == "a later attempt replaces it"
    assert "unclear which is meant" in notes_in(roll)["Four_3", "fog.yaml"]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"fog.yaml": "a", "fog(1).yaml": "b", "fog (2).yaml": "b"}, None),
        ({"all/fog.yaml": "a", "all/fog(1).yaml": "b"}, None),
        (
            {"paint.yaml": USES, "paint.frag": "a", "paint(1).yaml": USES, "paint(1).frag": "b"},
            {"paint.yaml": ["a"], "paint(1).yaml": ["b"]},
        ),
        ({"a/fog.yaml": "1", "a/fog(1).yaml": "2", "a/fog(2).yaml": "3", "b/fog.yaml": "b"}, {"a": [], "b": ["b"]}),
        ({"Team/fog.yaml": "a", "team/paint.yaml": "b"}, {"Team": ["a"], "team": ["b"]}),
        ({"B7_fog.yaml": "a", "b7_paint.yaml": "b"}, {"B7": ["a", "b"]}),
        ({"B7_fog.yaml": "a", "b7_fog.yaml": "b"}, {"B7": ["a"], "b7": ["b"]}),
        ({"b7_paint.yaml": USES, "b7_paint.frag": "a", "paint.frag": "the starter"}, {"b7": ["a"]}),
        ({"a/paint.yaml": USES, "a/paint (1).frag": "one", "a/paint (2).frag": "or the other"}, {"a": []}),
        # Neither of these is Canvas's, though their names have two numbers.
        ({"a/lab_1_2_fog.yaml": "a", "b/lab_1_2_fog.yaml": "b"}, {"a": ["a"], "b": ["b"]}),
        ({"lab_1_201_fog.yaml": "a", "lab_1_202_fog.yaml": "b"}, {"lab_1_201": ["a"], "lab_1_202": ["b"]}),
    ],
)
def test_a_guess_neither_joins_students_nor_splits_one(roll_of, files, expected):
    roll = roll_of(files)
    expected = expected or {name.removeprefix("all/"): [text] for name, text in files.items()}
    assert (work_in(roll), len(roll.guessed)) == (expected, len(expected))


def test_a_repository_is_no_part_of_the_notes_or_the_limits(roll_of):
    work = {f"w/.git/objects/{number}": "" for number in range(6000)} | {"w/fog.yaml": "a", "w/.gitignore": ""}
    roll = roll_of({"a.zip": zipped(work), "b/.git/HEAD": ""})
    assert (work_in(roll), roll.passed_over) == ({"a": ["a"], "b": []}, [])


def test_a_platforms_files_may_be_named_one_by_one(roll_of, write, tmp_path):
    files = {"a_1_51_paint.yaml": USES, "a_1_52_paint.frag": "a", "b_2_53_paint.yaml": "b", "c_3_54_paint.yaml": "c"}
    paths = [write(text, f"class/{name}") for name, text in files.items()]
    assert work_in(take_roll(paths[0:3:2], tmp_path / "set", tmp_path / "scratch")) == {"a_1": ["a"], "b_2": ["b"]}


@pytest.fixture
def task(write):
    shape = "canvas: {size: [16, 16]}\ngeometry: quad\n"
    for folder in ("set", "class", "class/a", "class/b"):
        write(f"{shape}color: red", f"{folder}/solutions/fog.yaml")
    write(text := f"{shape}exercise: {{task: Red., solution: solutions/fog.yaml, steps: []}}", "set/fog.yaml")
    return text


@pytest.mark.parametrize(
    ("files", "arguments"),
    [
        (["a/fog.yaml"], ["class", "--format", "csv"]),
        (["a.zip"], ["class/a.zip"]),
        (["a/fog.yaml", "b/fog.yaml"], ["class"]),
        (["a/fog.yaml", "b/fog.yaml"], ["class/a/fog.yaml", "class/b"]),
        (["b7_fog.yaml", "b8_fog.yaml"], ["class"]),
        (["a_1_51_one.yaml", "b_2_52_two.yaml"], ["class"]),
        (["a_1_51_one.yaml", "b_2_52_two.yaml"], ["class/a_1_51_one.yaml", "class/b_2_52_two.yaml"]),
        (["b7.yaml", "b8.yaml"], ["class"]),
        (["A_1_assignsubmission_file/fog.yaml"], ["class"]),
        (["A_1_assignsubmission_file/fog.yaml"], ["class/A_1_assignsubmission_file/fog.yaml"]),
    ],
)
def test_a_class_is_not_marked_by_its_own_keys(task, write, cli, files, arguments):
    for name in files:
        write(zipped({"fog.yaml": task}) if name.endswith(".zip") else task, f"class/{name}")
    status, out, errors = cli("--check", *arguments)
    assert (status, out, "needs --against" in errors) == (2, "", True)


def test_one_learners_chapters_need_no_against(task, write, cli):
    write(f"title: One\n{task}", "class/a/fog.yaml")
    write(f"title: Two\n{task}", "class/b/fog.yaml")
    summary = json.loads(cli("--check", "class", "--format", "json")[1])["summary"]
    assert summary == {"exercises": 2, "solved": 0, "students": 1}


@pytest.mark.parametrize("name", ["c.zip", "class"])
def test_a_guess_is_told_and_feedback_names_no_folder_of_the_teachers(task, write, cli, tmp_path, name):
    files = {"a/fog.yaml": "geometry: {file: lost.obj}", "b/fog.yaml": "geometry: quad\nshaders: {fragment: s/b.frag}"}
    files["b/s/b.frag"] = "void main() { mistyped }"
    write(zipped(files), "c.zip")
    for path, text in files.items():
        write(text, f"class/{path}")
    errors = cli("--check", tmp_path / name, "--against", tmp_path / "set", "--out", tmp_path / "marks")[2]
    assert all(words in errors for words in ("guess", "each folder or zip is a student", '"a", "b"'))
    pages = "".join(path.read_text(encoding="utf-8") for path in (tmp_path / "marks/feedback").iterdir())
    assert all(words in pages for words in ("fog.yaml:1:", "lost.obj", "b.frag:1:", "mistyped"))
    assert [words for words in (tmp_path.name, "lesson-run-") if words in pages] == []
