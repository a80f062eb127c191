"""Checks a lesson's articles and translations. A fault in them never stops the lesson from running."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from runner.assets.texts.article import articles_of, read_article, without_quotes
from runner.assets.texts.formulas import Unreadable
from runner.assets.texts.markdown import Document, Link
from runner.assets.texts.wording import fields_in
from runner.compile.plan import Plan
from runner.compile.variants import Variants, control_for, control_named
from runner.source import language
from runner.source.diagnostic import LessonError, Report
from runner.source.document import parse_document
from runner.source.files import Folder, is_yaml, read_source
from runner.source.hints import did_you_mean
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node, Scalar, words_in
from runner.source.place import Place
from runner.source.settings import Settings
from runner.spec.articles import Figure, Variation


class Articles(NamedTuple):
    """There is a document for each language, and they share their variants."""

    documents: list[Document]
    variants: Variants


def check_texts(plan: Plan, settings: Settings, report: Report, on_progress: Callable[[], None]) -> Articles:
    variants, articles, can_vary = Variants(plan, settings), list[Document](), not report.failed
    for name in articles_of(plan.spec):
        with report:
            path, text = read_article(name, plan.source, report)
            if text:
                articles.append(Document(without_quotes(read_source(path, name.place).text), plan.path.parent, path))
                _proofread(articles[-1], report)
                if can_vary:
                    _compile(articles[-1], variants, report, on_progress)
    if plan.spec.translations:
        _check_translations(plan, report)
    return Articles(articles, variants)


def _compile(article: Document, variants: Variants, report: Report, on_progress: Callable[[], None]) -> None:
    for spec in (each for each in article.directives if isinstance(each, Variation)):
        on_progress()
        with report:
            plan = variants.of(spec).plan
            for label in spec.controls if isinstance(spec, Figure) else ():
                with report:
                    control_named(label, plan)
    for role in article.roles:
        with report:
            control_for(role, variants.of(role.figure).plan if role.figure else variants.plan)


def _proofread(document: Document, report: Report) -> None:
    source = document.source
    report.add(each for each in document.report.diagnostics if each.name not in report.silenced)

    def warn(line: int, words: str, message: Message, hint: Message | None) -> None:
        words = words.strip().partition("\n")[0]
        column = Place(source, line + 1).excerpt.find(words)
        place = Place(source, line + 1) if column < 0 else Place(source, line + 1, column + 1, max(len(words), 1))
        report.warn("stale-text", place, message, hint)

    for line, token, result in document.formulas():
        if isinstance(result, Unreadable):
            command = re.search(r"\\[A-Za-z]+", result.message)
            words = command[0] if command and command[0] in token.content else token.content.strip()
            below = token.content[: token.content.find(words)].count("\n") + (token.tag == "code")
            warn(line + below, words, result.message, result.hint)
    for line, token in document.find("image"):
        if not token.meta["path"]:
            address = unquote(str(token.attrs["src"]))
            hint = Message("pictures lie in the lesson's folder or below it, and paths start from the article")
            warn(line, address, Message('there is no picture "{address}"', address=address), hint)
    for line, token in document.find("link_open"):
        if token.meta.get("is_download"):
            if not token.meta["link"]:
                address = unquote(str(token.attrs["href"]))
                hint = Message(
                    "a file to save lies in the lesson's folder or below it, and paths start from the article"
                )
                warn(line, address, Message('the link to "{address}" leads nowhere', address=address), hint)
        elif (link := token.meta["link"]) and (cure := _cure_for(link, document)):
            address = unquote(link.address)
            warn(line, address, Message('the link to "{address}" leads nowhere', address=address), cure)
    for line, token in document.find("text"):
        stray = re.search(r"\$\$|\\(begin|end)\{|\$[^$]*\\[A-Za-z]{2}", token.content)
        if stray and stray[0] in Place(source, line + 1).excerpt.replace("\\$", ""):
            warn(
                line, stray[0], Message("this formula has no end, or no start"), Message("for a dollar sign, write \\$")
            )
        for note in re.findall(r"\[\^[^\s\]]+\]", token.content):
            warn(
                line,
                note,
                Message("the footnote {note} has no text", note=note),
                Message('add a line that starts with "{note}:"', note=note),
            )
    for note in (f"[^{label}]" for label in document.unused_footnotes):
        line = source.place_at(max(source.text.find(f"{note}:"), 0)).line - 1
        warn(
            line,
            note,
            Message("nothing refers to the footnote {note}, so it is not shown", note=note),
            Message("refer to it, or remove it"),
        )


def _cure_for(link: Link, document: Document) -> Message | None:
    """Says how to mend a link that leads nowhere. What a server has beside the site is unknown, and left alone."""
    if link.file is None:
        anchors = document.anchors
    elif link.file.suffix.lower() in (".md", ".markdown"):
        return Message("link to the lesson's .yaml file, rather than to its article")
    elif link.address.startswith("/") or link.file.suffix.lower() in ("", ".html", ".htm"):
        return None
    elif not os.path.isfile(link.file):
        return Message("paths start from the article")
    elif is_yaml(link.file) and link.anchor:
        anchors = _anchors_in(link.file)
    else:
        return None
    is_found = not link.anchor or link.anchor in anchors
    return (
        None
        if is_found
        else did_you_mean(link.anchor, anchors, Message("name a heading, with a hyphen for each space"))
    )


def _anchors_in(lesson: Path) -> set[str]:
    """Gives the headings of another lesson, in any language. It is not loaded, as its faults are its own."""

    def anchors(node: Node | None) -> set[str]:
        found: set[str] = set()
        for key, value in node.items() if isinstance(node, Mapping) else ():
            if key == "article" and isinstance(value, Scalar):
                article = read_source(Folder(lesson.parent).find(value))
                found |= Document(article.text, lesson.parent, article.path).anchors
            elif key == "description" and isinstance(value, Scalar):
                found |= Document(value.text, lesson.parent).anchors
            elif key in ("translations", *language.NAMES):
                found |= anchors(value)
        return found

    with suppress(LessonError):
        return anchors(parse_document(read_source(lesson), Report()))
    return set()


def _check_translations(plan: Plan, report: Report) -> None:
    document = parse_document(plan.source, Report())
    exercise = plan.spec.exercise
    assert isinstance(document, Mapping)
    known = {word for name, value in document.items() if name != "translations" for word in words_in(value)}
    for own in (own for _, own in plan.spec.translations or () if own):
        for text, translated in own.words.entries():
            if text.text not in known:
                report.warn(
                    "stale-text",
                    text.place,
                    Message("the lesson has no such text"),
                    did_you_mean(text.text, known, Message("remove it")),
                )
            elif isinstance(translated, Scalar) and not set(fields_in(translated.text)) <= set(fields_in(text.text)):
                report.warn(
                    "stale-text",
                    translated.place,
                    Message("this has a field that its original lacks"),
                    Message("copy each as it is"),
                )
        for name in (name for name in ("task", "hints") if own.has(name)):
            if not exercise or len(own.hints) > len(exercise.hints):
                report.warn("stale-text", own.at(name), Message("the lesson has no such text"), Message("remove it"))
