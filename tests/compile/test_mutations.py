import re
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import runner
from runner.source import bundled

WORDS = [
    "", "0", "-1", "1e999", ".nan", "true", "null", "[]", "{}", "[0, 0]", "[[1]]", "{a: 1}", "red", "time", "index",
    "mvp", "cube", "none", "'", "*a", "&a", "!", "1 / 0", "，", "\t", "\n", "\x00", "\ud7ff", "..", "canvas", "2.5",
]  # fmt: skip


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return shutil.copytree(bundled.LESSONS, tmp_path_factory.mktemp("course"), dirs_exist_ok=True)


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(name=st.sampled_from(list(bundled.lessons())), random=st.randoms(use_true_random=True))
def test_any_mutation_of_a_lesson_gives_a_picture_or_a_diagnostic(course, name, random):
    text = re.sub(r"description: \|\n(  .*\n|\n)+", "", bundled.lessons()[name].read_text(encoding="utf-8"))
    parts = list(re.finditer(random.choice([r"[\w.-]+", r"\[[^][]*\]|\{[^{}]*\}", r".+\n", r"(?<=: ).+", r"\S"]), text))
    victim, other = random.choice(parts), random.choice(parts)
    mutated = text[: victim.start()] + random.choice([other[0], random.choice(WORDS)]) + text[victim.end() :]
    path = (course / name).with_name("mutated.yaml")
    path.write_text(mutated, encoding="utf-8")
    try:
        steps = [{"drag": {"from": [16, 16], "to": [20, 9]}}, {"wait": 0.02}, {"key": "Up"}, {"wheel": 1}]
        assert runner.play(runner.load(path, size=(32, 32)), steps).picture().size == (32, 32)
    except runner.LessonError as error:
        assert any(each.severity == "error" for each in error.diagnostics), mutated
