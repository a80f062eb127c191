import re
import statistics

import pytest

import runner
from runner.app.cli.arguments import build_parser
from runner.source import bundled
from runner.source.codes import NoteName, WarningName
from tests.helpers import ROOT
from tools.write_docs import PAGES, course_of_exercises, lengths, refreshed

TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}


def blocks(language):
    return [block for text in TEXTS.values() for block in re.findall(rf"```{language}\n(.*?)```", text, re.S)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_generated_text_is_fresh_and_links_lead_somewhere(page):
    assert refreshed(TEXTS[page]) == TEXTS[page], "run: make docs"
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", TEXTS[page]):
        target = (page.parent / path).resolve() if path else page
        assert target.exists()
        if anchor:
            assert anchor in [
                re.sub("[`',]", "", each).replace(" ", "-").lower() for each in re.findall("#+ (.*)", TEXTS[target])
            ]


def test_every_lesson_shown_is_valid(write, tmp_path):
    write((ROOT / "lessons/models/walker.glb").read_bytes(), "models/walker.glb")
    for number, block in enumerate(blocks("yaml")):
        write(block, f"{number}.yaml")
    assert runner.validate(tmp_path) == []


def test_every_command_shown_parses():
    commands = [re.split("[#>]", line)[0].split() for block in blocks("sh") for line in block.splitlines()]
    parsed = [build_parser().parse_intermixed_args(words[1:]) for words in commands if words[0] == "lesson-run"]
    assert len(parsed) > 5


def test_every_view_shown_is_one_that_its_lesson_has(cli):
    commands = [line.split()[1:] for block in blocks("sh") for line in block.splitlines() if "--view" in line]
    assert commands
    assert [words for words in commands if cli(*words)[0] != 0] == []


@pytest.mark.parametrize("english", ["README.md", "docs/tutorial.md"])
def test_the_chinese_has_each_section_paragraph_and_row_of_the_english(english):
    def outline(page):
        prose = re.sub(r"(?ms)^(`{3,}).*?^\1$", "code", TEXTS[page])
        return [(section.count("\n\n"), section.count("\n|")) for section in prose.split("\n## ")]

    page = ROOT / english
    for ours, theirs in zip(outline(page.with_suffix(".zh.md")), outline(page), strict=True):
        assert ours[0] >= theirs[0]
        assert ours[1] == theirs[1]


def test_the_python_example_runs():
    (example,) = blocks("python")
    exec(example, names := {})
    assert names["playback"].value("speed") == 112.5


def test_every_warning_is_explained():
    assert all(
        f"| `{name}` |" in TEXTS[ROOT / "docs" / "validating.md"] for name in WarningName.__args__ + NoteName.__args__
    )


def test_the_exercises_are_listed_as_the_course_lists_them():
    assert (bundled.EXERCISES / "course.yaml").read_text(encoding="utf-8") == course_of_exercises(), "run: make docs"


def test_the_readme_counts_the_course():
    exercises = sum("/" in name for name in bundled.lessons())
    lessons = len(bundled.lessons()) - exercises
    assert f"{lessons} lessons and {exercises} exercises" in TEXTS[ROOT / "README.md"]
    assert f"{lessons} 节课、{exercises} 道练习" in TEXTS[ROOT / "README.zh.md"]


@pytest.mark.parametrize("originals", ["original-lines.tsv", "original-lines-webgl2.tsv"])
def test_the_median_lesson_is_at_most_a_fifth_of_its_original(originals):
    assert statistics.median(own / original for own, original in lengths(originals)) <= 0.2


@pytest.mark.parametrize("name", ["tutorial.md", "tutorial.zh.md"])
def test_the_tutorials_article_fits_its_lesson(write, name):
    text = TEXTS[ROOT / "docs" / name]
    write(re.search(r"````markdown\n(.*?)````", text, re.S)[1], "flag.md")
    lesson = re.findall(r"```yaml\n(.*?)```", text, re.S)[-1]
    assert runner.validate(write(f"{lesson}article: flag.md\n", "flag.yaml")) == []


def test_every_file_that_the_architecture_names_is_there():
    named = re.findall(r"`([\w/]+/[\w.]*)`", TEXTS[ROOT / "docs" / "architecture.md"])
    folders = [ROOT, *(path for top in ("runner", "web/src") for path in (ROOT / top).glob("**/"))]
    assert [name for name in named if not any((folder / name).exists() for folder in folders)] == []
