import json
import re
import string
from typing import get_args

import pytest

from runner.assets.texts.markdown import Document
from runner.assets.texts.wording import Wording
from runner.compile.glsl.faults.phrases import DRIVER_PHRASES
from runner.compile.load import load
from runner.jobs.courses.course import load_course
from runner.player.runtime.player import Player
from runner.player.runtime.text import filled
from runner.source import bundled, language
from runner.source.codes import Code
from runner.source.keys import name_of_key
from runner.source.outside import recognised
from runner.spec.articles import Question
from tools import words

HAS_CHINESE = re.compile("[\u4e00-\u9fff]")


def fields_of(template):
    """Empty for a template that has braces and no arguments, which is never formatted."""
    try:
        return {field for _, field, _, _ in string.Formatter().parse(template) if field}
    except ValueError:
        return set()


def test_the_catalogue_has_every_template_and_no_other():
    templates = {form for each in words.all_templates() for form in ([each] if isinstance(each, str) else each)}
    assert set(language.catalogue("zh")) == templates, "run: make words, and fill in zh.po"
    assert json.loads(words.PAGE_CATALOGUE.read_text(encoding="utf-8")) == words.page_catalogue()


def test_a_translation_uses_only_its_templates_fields():
    catalogue = language.catalogue("zh")
    for forms in ([each] if isinstance(each, str) else each for each in words.all_templates()):
        known = set().union(*map(fields_of, forms))
        if known and all(map(str.isidentifier, known)):
            assert fields_of(catalogue.get(forms[0], "")) <= known | ({"count"} if forms[1:] else set()), forms


def in_chinese(error):
    return "\n".join(language.translated(each, "zh") for each in (error.message, error.hint))


def with_main(statement):
    return f"geometry: quad\nshaders:\n  fragment: |\n    precision mediump float;\n    void main() {{ {statement} }}"


@pytest.mark.parametrize("name", ["texture", "normals", "vertex", "copies"])
@pytest.mark.parametrize(
    "lesson",
    ["geometry: cube\nposition: [NAME, 0]", "geometry: NAME", with_main("gl_FragColor = NAME(1.0, 2.0);")],
    ids=["expression", "shape", "shader"],
)
def test_a_learners_own_name_is_never_translated(faults, lesson, name):
    message = language.translated(faults(lesson.replace("NAME", name))[0].message, "zh")
    assert name in message
    assert not re.search("[a-z]{3}", message.replace(name, ""))


@pytest.mark.parametrize(
    ("lesson", "code", "english"),
    [
        ("title: a: b", "yaml", "mapping values are not allowed"),
        ("geometry: cube\nposition: [2time, 0]", "expression", "invalid decimal literal"),
        ("geometry: cube\nposition: [tme, 0]", "unknown-name", "unknown name"),
        ("geometry: cube\ntransform: 1", "wrong-type", "number"),
        ("controls: [{type: slider, bind: a, max: 1}]\nstate: {a: 0}", "missing-key", "left end"),
        (with_main("float a = 1.0 float b;"), "shader", "expecting"),
        (with_main("gl_FragColor = colour;"), "shader", "undeclared"),
        (with_main("gl_FragColor = vec4(1.0)；"), "shader", "semicolon"),
    ],
)
def test_where_beginners_get_stuck_there_is_a_code_and_chinese(faults, lesson, code, english):
    error = faults(lesson)[0]
    assert (error.code, english in f"{error.message} {error.hint}") == (code, True)
    assert english not in in_chinese(error)


def test_a_phrase_from_outside_keeps_its_english_and_an_unknown_one_stays_whole():
    for text, chinese in [("'x' : undeclared identifier", "“x”未声明"), ("odd {words}", "odd {words}")]:
        message = recognised(text, DRIVER_PHRASES)
        assert (message, language.translated(message, "zh")) == (text, chinese)


def test_keyboard_keys_have_chinese_names():
    assert [language.translated(name_of_key(key), "zh") for key in ("Left", "A")] == ["左方向键", "A"]


def test_the_manual_explains_every_code():
    page = (words.ROOT / "docs/validating.md").read_text(encoding="utf-8")
    listed = re.findall(r"(?m)^\| `([a-z-]+)` \|", page)
    assert sorted(listed) == sorted(code for kind in get_args(Code) for code in get_args(kind))


def apart_from_words(article, path):
    """Words in a formula's `\\text` may be translated."""

    def gist(spec):
        if isinstance(spec, Question):
            return spec.number, spec.tolerance, [each.right for each in spec.choices]
        return type(spec), spec.identity, [each.text for each in getattr(spec, "controls", ())]

    document = Document(article, path.parent, path)
    formulas = [re.sub(r"\\text\{[^}]*\}|\s", "", each.content) for _, each in document.find("formula") if each.block]
    return list(map(gist, document.directives)), formulas, re.findall(r"(?m)^\{\{.*", article)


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
        first, second = (apart_from_words(each, plan.path) for each in articles)
        assert first == second, "both have the same variants, answers, displayed formulas and quoted code"
    assert [text for text in texts if not HAS_CHINESE.search(text)] == []


def test_the_chapters_are_translated():
    course = load_course(bundled.LESSONS)
    assert all(HAS_CHINESE.search(course.wording("zh")[1](title)) for title in course.chapters)


def test_a_fault_is_chinese_when_asked_and_json_never_is(cli, write):
    path = write("geometry: cub")
    text, data = (cli("--validate", path, "--lang", "zh", *more)[1] for more in ([], ["--format", "json"]))
    assert (bool(HAS_CHINESE.search(text)), '"cube"' in text or "cube" in text) == (True, True)
    assert not HAS_CHINESE.search(json.dumps(json.loads(data), ensure_ascii=False))
    (found,) = json.loads(data)["lessons"][0]["diagnostics"]
    assert (found["code"], found["message"]) == ("wrong-value", 'unknown shape "cub"')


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
    player = Player(plan.program)
    player.press((5, 5))
    player.apply(plan.program.controls[0].action)
    assert (chinese.title, player.notice.text(chinese.words.template)) == ("Plain", "已有 0 个")
    assert chinese.words("2 so far") == "2 so far"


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


@pytest.mark.parametrize(
    ("original", "translation", "wanted"),
    [("{a}", "{a} 度", "1 度"), ("{a} {b:.1f}", "{b:.1f}，{a}", "2.0，1"), ("{{{a}}}", "{{甲 {a}}}", "{甲 1}")],
)
def test_a_template_is_translated_before_it_is_filled(write, original, translation, wanted):
    lesson = write(
        f'geometry: cube\nstate: {{a: 1, b: 2}}\ncontrols: [{{type: readout, text: "{original}"}}]\n'
        f'translations: {{zh: {{words: {{"{original}": "{translation}"}}}}}}'
    )
    plan = load(lesson)
    template = Wording(plan.spec, lesson, "zh").words.template(plan.program.controls[0].text)
    assert filled(template, Player(plan.program).state.values.read) == wanted


def test_every_template_of_the_page_is_a_literal():
    """One with a value already in it would be in no catalogue."""
    for file in (words.ROOT / "web/src").rglob("*.ts"):
        assert not re.findall(r"\b(?:tr|message)\(\s*[^\s\"'].*", file.read_text(encoding="utf-8")), file.name
