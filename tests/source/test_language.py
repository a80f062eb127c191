import json
import re

import pytest

from runner.assets.texts.wording import Wording
from runner.compile.load import load
from runner.jobs.courses.course import load_course
from runner.source import bundled, language
from tools import words

HAS_CHINESE = re.compile("[\u4e00-\u9fff]")


def test_the_catalogue_has_every_text_and_no_other():
    assert set(language.catalogue("zh").entries) == set(words.all_texts()), "run: make words, and fill in zh.po"
    assert set(words.not_for_people()) <= set(words.found_texts())
    assert json.loads(words.PAGE_CATALOGUE.read_text(encoding="utf-8")) == words.page_catalogue()


def test_a_translation_uses_only_values_that_there_are():
    for text, translation in language.catalogue("zh").entries.items():
        assert all(int(number) < text.count("{}") for number in re.findall(r"\{(\d+)\}", translation)), text


@pytest.mark.parametrize("name", bundled.lessons())
def test_a_bundled_lesson_is_whole_in_both_languages(name):
    plan = load(bundled.lessons()[name])
    english, chinese = (Wording(plan.spec, plan.path, code) for code in ("en", "zh"))
    labels = [each.label for each in plan.spec.controls if re.search("[a-z]{2}", each.label or "")]
    texts = [chinese.title, *map(chinese.words, labels)]
    if exercise := plan.spec.exercise:
        texts += [chinese.task, *chinese.hints, *(chinese.words(each.advice) for each in exercise.mistakes)]
    else:
        articles = [(plan.path.parent / each.article.text).read_text(encoding="utf-8") for each in (english, chinese)]
        texts += articles[1:]
        shared = [re.findall(r"(?m)^(?:\{\{.*|\$\$.*|>!|## )", each) for each in articles]
        assert shared[0] == shared[1], "both have the same sections, formulas and quoted code"
        assert {"{{", ">!", "##"} <= {each[:2] for each in shared[0]}
    assert [text for text in texts if not HAS_CHINESE.search(text)] == []


def test_the_chapters_are_translated():
    course = load_course(bundled.LESSONS)
    assert all(HAS_CHINESE.search(course.wording("zh")[1](title)) for title in course.chapters)


def test_a_fault_is_chinese_when_asked_and_json_never_is(cli, write):
    path = write("geometry: cub")
    text, data = (cli("--validate", path, "--lang", "zh", *more)[1] for more in ([], ["--format", "json"]))
    assert (bool(HAS_CHINESE.search(text)), '"cube"' in text or "cube" in text) == (True, True)
    assert not HAS_CHINESE.search(json.dumps(json.loads(data), ensure_ascii=False))


def test_steps_match_the_untranslated_text_and_the_rest_falls_back(play, write):
    lesson = """
        title: Plain
        geometry: quad
        state: {n: 0}
        on: {press: {message: "{n} so far"}}
        controls: [{type: button, label: More, set: {n: 2}}]
        translations: {zh: {words: {More: 更多, "{n} so far": "已有 {n} 个"}}}
    """
    play(lesson, {"push": "More"}, {"click": [5, 5]}, {"expect": {"message": "2 so far"}})
    plan = load(write(lesson))
    chinese = Wording(plan.spec, plan.path, "zh")
    assert (chinese.title, chinese.words("2 so far")) == ("Plain", "已有 2 个")


@pytest.mark.parametrize(
    ("article", "more"),
    [
        ("{{lesson: gone ... too}}", ""),
        ("![a](missing.png)", ""),
        ("$\\frac{1$", ""),
        ("{{../secret.txt: SECRET}}", ""),
        ("Fine.", "translations: {zh: {words: {Gone: 没了}}}"),
    ],
)
def test_a_stale_text_is_reported(cli, write, article, more):
    write("SECRET", "secret.txt")
    write(article, "in/a.md")
    status, out, _ = cli("--validate", "--strict", write(f"geometry: cube\narticle: a.md\n{more}", "in/a.yaml"))
    assert (status, "stale-text" in out) == (1, True)


@pytest.mark.parametrize("template", ["{a}", "{a}{b}", "{a} {b}", "{}", "{a} {}"])
def test_a_text_that_is_only_fields_is_reported_and_takes_no_others_place(cli, write, template):
    lesson = write(
        f'geometry: cube\nstate: {{a: 1}}\ncontrols: [{{type: slider, bind: a, min: 0, max: 2, label: "{template}"}}]\n'
        f'translations: {{zh: {{words: {{"{template}": "{template} 度"}}}}}}'
    )
    status, out, _ = cli("--validate", "--strict", lesson)
    assert (status, "only fields" in out) == (1, True)
    assert Wording(load(lesson).spec, lesson, "zh").words("Light angle") == "Light angle"


def test_a_catalogue_passes_over_an_entry_that_is_only_fields():
    words = language.Catalogue({"{}": "{}", "{} {}": "{1} {0}", "{} left": "剩 {0}"})
    assert [words(text) for text in ("at the start", "3 left")] == ["at the start", "剩 3"]
