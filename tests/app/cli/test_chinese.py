"""The command line's own words, in Chinese."""

import re
import sys

import pytest
import yaml

import runner
from runner.source import bundled
from runner.source.language import translated

CHINESE = re.compile("[\u4e00-\u9fff]")


def test_every_flag_is_explained_in_chinese(cli):
    status, out, _ = cli("--help", "--lang", "zh")
    entries = re.split(r"\n(?=\S|  [^ ])", out.strip())
    assert (status, len(entries) > 30, [each for each in entries if not CHINESE.search(each)]) == (0, True, [])
    assert not CHINESE.search(cli("--help")[1])


def test_a_chinese_terminal_needs_no_flag_and_a_pipe_stays_english(cli, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    assert cli("--help")[1].startswith("usage: ")
    for stream in (sys.stdout, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    assert "用法：" in cli("--help")[1]


@pytest.mark.parametrize(
    "wrong",
    [
        "--nope",
        "--size",
        "--size 3",
        "--fps x",
        "--format xml",
        "--strict",
        "--strict=1",
        "--list --schema",
        "a b",
        "nope",
    ],
)
def test_a_usage_error_has_no_english_sentence(cli, wrong):
    status, _, errors = cli("--lang", "zh", *wrong.split())
    complaint = errors[errors.index("lesson-run: ") if "lesson-run: " in errors else errors.index("lesson-run：") :]
    assert (status, bool(CHINESE.search(complaint)), re.findall(r"(?<![-\w])[a-z]+ [a-z]+", complaint)) == (2, True, [])


def test_the_doctor_speaks_chinese(cli, monkeypatch):
    monkeypatch.setattr("runner.jobs.machine.packages.has_display", lambda: False)
    _, *rows = cli("--doctor", "--lang", "zh")[1].splitlines()
    assert (len(rows), [row for row in rows if not CHINESE.search(row)]) == (7, [])


def test_the_chinese_starter_is_the_english_one_in_other_words(cli, tmp_path):
    assert cli("--new", "a.yaml", "--lang", "zh")[0] == 0
    text = (tmp_path / "a.yaml").read_text(encoding="utf-8")
    assert [line for line in text.splitlines() if line.startswith("#") and not CHINESE.search(line)] == []
    assert runner.load(tmp_path / "a.yaml").title == "我的课程"

    def without_words(lesson):
        return yaml.safe_load(re.sub(r"(title|label|name): [^,\n]+|description: \|\n.*", r"words: 0", lesson))

    assert without_words(text) == without_words(bundled.starter("en").read_text(encoding="utf-8"))


def test_a_failed_check_comes_from_the_worker_with_its_code_and_its_template(write):
    (error,) = runner.validate(write("state: {n: 1}\nchecks: [{name: vertex, steps: [{expect: n == 2}]}]"))
    chinese = translated(error.message, "zh")
    assert (error.code, error.message) == ("check-failed", 'the check "vertex" failed: expected n == 2, but n is 1')
    assert re.findall("[a-z]+", chinese) == ["vertex", "n", "n"]
