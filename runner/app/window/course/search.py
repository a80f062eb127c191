"""Finds lessons by the words of their titles, their files and their articles."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from runner.jobs.courses.discovery import Entry
from runner.source import language
from runner.source.diagnostic import LessonError, Report
from runner.source.document import parse_document
from runner.source.files import Folder, read_source
from runner.source.nodes import Mapping, Node, Scalar


def is_in_title(words: list[str], entry: Entry, chapter: str) -> bool:
    titles = " ".join([chapter, entry.path.stem, entry.title, *(title for _, title in entry.titles)]).casefold()
    return all(word in titles for word in words)


def is_in_text(words: list[str], entry: Entry) -> bool:
    return all(word in _text_of(entry.path, language.chosen()) for word in words)


@cache
def _text_of(lesson: Path, code: str) -> str:
    """The lesson's file and its article, as far as they can be read."""
    texts = []
    with suppress(LessonError):
        texts.append((source := read_source(lesson)).text)
        document = parse_document(source, Report())
        name = _at(document, "translations", code, "article") or _at(document, "article")
        if isinstance(name, Scalar):
            texts.append(read_source(Folder(lesson.parent).find(name)).text)
    return "\n".join(texts).casefold()


def _at(node: Node | None, *keys: str) -> Node | None:
    for key in keys:
        node = node.get(key) if isinstance(node, Mapping) else None
    return node
