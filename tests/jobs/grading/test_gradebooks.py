"""The files have the columns that Canvas's gradebook_exporter.rb and Moodle's gradingtable.php write."""

import csv
import io
import json
from pathlib import Path

import pytest

from runner.jobs.grading.gradebooks import read_gradebook
from runner.jobs.grading.gradebooks.filling import fill
from runner.jobs.grading.reports.sheet import Marked
from runner.jobs.grading.results import Grade, PartMark
from runner.jobs.grading.roll.records import Submission
from runner.source.diagnostic import UsageError
from tests.jobs.grading.test_class import homework, shine, tint, zipped  # noqa: F401

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Essay (70),Lights (71),Current Score (2026)
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"A, Student",11,0042,a@example.org,One,4.50,{},90.00
学生乙,12,0043,b,One,,{},
"C, Student",13,0044,c,"One, and ""Two\"\"",EX,{},
"""
MOODLE = """\
Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments
Participant 7,Student A,a@example.org,Submitted,Red,{},100.00,Yes,-,"Two
lines"
Participant 8,Student B,b@example.org,Submitted,Red,{},100.00,Yes,-,
Participant 9,Student C,c@example.org,Submitted,Blue,{},100.00,No,-,
"""  # noqa: E501
EMPTY = "", "", ""


def work(name, id, points, platform=""):
    submission = Submission(f"{name}_{id}", "x", Path(), None, student_id=id, student_name=name, platform=platform)
    return Marked(submission, Grade(Path(), "unsolved", parts=(PartMark("", points, 8, False),)), 8, {})


@pytest.fixture
def filled(tmp_path):
    def filled(text, *marks, column=None):
        (path := tmp_path / "grades.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
        result = fill(read_gradebook(path, column), list(marks), 8)
        return result.data.decode(), "\n".join(result.notes)

    return filled


def saved_again(text, separator=",", line_end="\r\n", tail=(), **options):
    writer = csv.writer(file := io.StringIO(), delimiter=separator, lineterminator=line_end, **options)
    writer.writerows([*row, *tail] for row in csv.reader(io.StringIO(text)))
    return file.getvalue()


def test_a_canvas_download_fills_its_gradebook(homework, write, cli):  # noqa: F811
    uploads = {
        "astudent_11_501_shine.yaml": shine(),
        "astudent_11_502_tint.yaml": tint(),
        "学生乙_LATE_12_503_tint.yaml": tint(),
        "stranger_99_504_tint.yaml": tint(),
    }
    write(zipped(uploads), "class.zip")
    original, earlier = write(CANVAS.format(*EMPTY).encode(), "grades.csv"), write("mine", "grades-filled.csv")
    command = "--check class.zip --against set --gradebook grades.csv --column lights --format json"
    status, out, errors = cli(*command.split())
    # 8 of 8 points and 1 of 8, in a column of 20.
    assert Path("grades-filled-2.csv").read_bytes().decode() == CANVAS.format("20.00", "2.50", "")
    assert (original.read_bytes().decode(), earlier.read_text()) == (CANVAS.format(*EMPTY), "mine")
    assert (status, '"stranger_99"' in errors, '"C, Student" (line 6)' in errors) == (1, True, True)
    assert {each["student_id"] for each in json.loads(out)["exercises"]} == {"11", "12", "99"}


@pytest.mark.parametrize(
    "change",
    [
        saved_again,
        lambda text: saved_again(text, "\t"),
        lambda text: text.replace("\n", "\r"),
        lambda text: saved_again(text, tail=["", ""]),
        lambda text: saved_again(text, quoting=csv.QUOTE_ALL),
        lambda text: f"Marks of the spring term,,\n\n{text},,,,,,,\n\n",
        lambda text: text.replace(",\n", "\n"),
    ],
)
@pytest.mark.parametrize(
    ("book", "column", "mark", "wanted"),
    [
        (CANVAS, "71", work("astudent", "11", 3, "canvas"), "7.50"),
        (MOODLE, None, work("Student A", "7", 3, "moodle"), "37.50"),
    ],
    ids=["canvas", "moodle"],
)
def test_a_file_that_excel_saved_again_gives_the_same(filled, change, book, column, mark, wanted):
    text, _ = filled("\ufeff" + change(book.format(*EMPTY)), mark, column=column)
    assert io.StringIO(text, newline=None).read() == "\ufeff" + book.format(wanted, "", "")


def test_semicolons_stay_for_canvas_and_become_commas_for_moodle(filled):
    european = saved_again(CANVAS, ";").replace(".00", ",00")
    assert filled(european.format(*EMPTY), work("", "12", 3, "canvas"), column="71")[0] == european.format(
        "", "7,50", ""
    )
    text, _ = filled(saved_again(MOODLE.format(*EMPTY), ";", "\n"), work("Student B", "8", 1, "moodle"))
    assert text == MOODLE.format("", "12.50", "")


def test_a_worksheet_is_read_by_its_headings_as_moodle_reads_it(filled):
    book = "Full name,Maximum grade,Identifier,Grade\nStudent A,10,Participant 7,{}\n"
    assert filled(book.format(""), work("Student A", "7", 2, "moodle"))[0] == book.format("2.50")


def test_a_mark_that_is_there_stays(filled):
    marks = [work("", id, 8, "canvas") for id in ("11", "12", "13")]
    text, notes = filled(before := CANVAS.format("15", "20", "EX"), *marks, column="71")
    assert (text, "to get 20.00" in notes, "学生乙" in notes, "excused" in notes) == (before, True, False, True)


def test_a_moodle_group_is_not_taken_for_the_student_who_has_its_id(filled):
    marks = work("Red", "9", 4, "moodle"), work("Blue", "7", 8, "moodle"), work("Green", "8", 1, "moodle")
    text, notes = filled(MOODLE.format(*EMPTY), *marks)
    assert (text, "locked" in notes, '"Green_8"' in notes) == (MOODLE.format("50.00", "50.00", ""), True, True)


def test_an_anonymous_worksheet_in_chinese(filled):
    book = "标识符,状态,成绩,最高分,允许更改成绩\n参与人7,已提交,{},10.00,是\n参与人17,已提交,,10.00,是\n"
    assert filled(book.format(""), work("参与人", "7", 2, "moodle"))[0] == book.format("2.50")


def test_other_work_goes_by_number_or_name_and_never_by_the_platforms_id(filled):
    marks = work("42", "", 8), work("student_c", "", 4), work("Someone", "12", 8, "brightspace")
    text, notes = filled(CANVAS.format(*EMPTY), *marks, column="71")
    assert (text, '"Someone_12"' in notes) == (CANVAS.format("20.00", "", "10.00"), True)


def test_doubt_fills_nothing(filled):
    namesakes = CANVAS.format(*EMPTY).replace("C, Student", "A, Student")
    text, notes = filled(namesakes, work("Student A", "", 8), work("b", "", 8), work("0043", "", 1), column="71")
    assert (text, '"Student A_"' in notes, '"b_" and "0043_"' in notes) == (namesakes, True, True)


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        (CANVAS, None, r"(?s)--column.*Essay \(70\), Lights \(71\)$"),
        (CANVAS, "Light", 'no assignment "Light"'),
        (CANVAS.encode("gbk"), "71", "CSV UTF-8"),
        (CANVAS.replace(",12,", ",1.23457E+16,"), "71", "line 5.*not a student's id"),
        (CANVAS.replace("20.00", '"1,000"'), "71", "line 3.*plain number"),
        (CANVAS.replace("学生乙", '"学生乙'), "71", "line 5.*quotation mark"),
        (CANVAS.replace("90.00", "90.00,late"), "71", "line 4.*no heading"),
        (MOODLE.replace("Maximum Grade", "Scale"), None, "on a scale"),
        (MOODLE.replace(",Grade,", ",Remark,"), None, "Download grading worksheet"),
        (MOODLE, "Lights", "--column is for Canvas"),
        ("First name,Last name,Email address,Course total (Real)\n", None, "Download grading worksheet"),
    ],
    ids=range(11),
)
def test_a_file_that_cannot_be_filled_is_refused_with_the_cause(filled, text, column, words):
    with pytest.raises(UsageError, match=words):
        filled(text, column=column)
