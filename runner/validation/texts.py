"""Checks a lesson's articles and translations. A fault in them never stops the lesson from running."""

from pathlib import Path

from runner.compile.plan import Plan
from runner.source.diagnostic import Report
from runner.source.document import parse_document
from runner.source.files import read_source
from runner.source.hints import did_you_mean
from runner.source.nodes import Mapping, Scalar, words_in
from runner.source.place import Place
from runner.texts.article import articles_of, read_article
from runner.texts.formulas import as_mathml
from runner.texts.markdown import render
from runner.texts.wording import fields_in, is_recognisable


class _Proofreader:
    def __init__(self, article: Path, named_at: Place, report: Report) -> None:
        self._report = report
        self._source = read_source(article, named_at)

    def _warn(self, words: str, message: str, hint: str) -> str:
        place = self._source.place_at(max(self._source.text.find(words.strip()), 0))
        self._report.warn("stale-text", place, message, hint)
        return ""

    def picture(self, path: Path | None, address: str, description: str) -> str:
        hint = "pictures lie in the lesson's folder or below it, and paths start from the article"
        return "" if path else self._warn(address, f'there is no picture "{address}"', hint)

    def formula(self, tex: str, is_block: bool) -> str:
        try:
            return as_mathml(tex, is_block)
        except ValueError as error:
            return self._warn(tex, f"cannot read this formula: {error}", "for a dollar sign, write \\$")

    def answer(self, number: int, html: str) -> str:
        return ""


def check_texts(plan: Plan, report: Report) -> None:
    for name in articles_of(plan.spec):
        with report:
            path, text = read_article(name, plan.source, report)
            render(_Proofreader(path, name.place, report), text, plan.path.parent, path)
    if plan.spec.translations:
        _check_translations(plan, report)


def _check_translations(plan: Plan, report: Report) -> None:
    document = parse_document(plan.source, Report())
    exercise = plan.spec.exercise
    assert isinstance(document, Mapping)
    known = {word for name, value in document.items() if name != "translations" for word in words_in(value)}
    for own in (own for _, own in plan.spec.translations or () if own):
        for text, translated in own.words.entries():
            if text.text not in known:
                report.warn(
                    "stale-text", text.place, "the lesson has no such text", did_you_mean(text.text, known, "remove it")
                )
            elif not is_recognisable(text.text):
                hint = "give the original a word or a unit beside its fields"
                report.warn("stale-text", text.place, "a text that is only fields cannot be translated", hint)
            elif isinstance(translated, Scalar) and not set(fields_in(translated.text)) <= set(fields_in(text.text)):
                report.warn(
                    "stale-text", translated.place, "this has a field that its original lacks", "copy each as it is"
                )
        for name in (name for name in ("task", "hints") if own.has(name)):
            if not exercise or len(own.hints) > len(exercise.hints):
                report.warn("stale-text", own.at(name), "the lesson has no such text", "remove it")
