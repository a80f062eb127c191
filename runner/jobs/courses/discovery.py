"""Finds the lessons in folders, without loading them."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import yaml

from runner.assets.texts.article import diagrams_in
from runner.source import bundled, language
from runner.source.diagnostic import LessonError, Report
from runner.source.document import parse_document
from runner.source.files import Folder, is_yaml, read_source
from runner.source.hints import look_alike, nearest
from runner.source.nodes import Mapping, Node, Scalar

COURSE = "course.yaml"
DIAGRAMS = "diagrams"
_WELL_KNOWN = (
    "mkdocs",
    "_config",
    "_quarto",
    "_toc",
    "environment",
    "compose",
    "docker-compose",
    "pnpm-lock",
    "codecov",
)
_ANYONES_KEYS = ("title", "description", "format", "on", "update", "checks")


class Entry(NamedTuple):
    """What a list of lessons shows of one. A broken lesson has an entry too."""

    path: Path
    title: str
    is_exercise: bool = False
    solution: Path | None = None
    is_readable: bool = True
    titles: tuple[tuple[str, str], ...] = ()  # Each pair is a language and the title in it.
    targets: Path | None = None
    articles: tuple[Path, ...] = ()
    task: str = ""

    def title_in(self, language: str) -> str:
        return dict(self.titles).get(language, self.title)


def locate(name: str) -> Path:
    """Gives the file or folder of that name or, if there is none, the bundled lesson."""
    named = {**bundled.lessons(), "exercises": bundled.EXERCISES} if not os.path.lexists(name) else {}
    return named.get(name, Path(name))


def lessons_in(
    path: Path, on_foreign: Callable[[Path], object] = lambda _: None, is_mixed: bool = False
) -> Iterator[Path]:
    """Yields the lessons by name, with 2 before 10. YAML files for other programs go to `on_foreign` instead."""
    if not os.path.isdir(path):
        yield from filter(_is_lesson, [path])
        return
    for folder, subfolders, files in os.walk(path):
        # An environment may hold this very program, with its lessons.
        subfolders[:] = sorted((name for name in subfolders if not _is_foreign(Path(folder, name))), key=_in_order)
        yield from lessons_among((Path(folder, name) for name in sorted(files, key=_in_order)), on_foreign, is_mixed)


def lessons_among(files: Iterable[Path], on_foreign: Callable[[Path], object], is_mixed: bool) -> Iterator[Path]:
    """Yields those that are lessons. If `is_mixed`, any may be another program's; else only a well-known one may."""
    for file in files:
        if is_yaml(file) and not file.name.startswith(".") and _is_lesson(file):
            if (is_mixed or file.stem in _WELL_KNOWN) and _is_for_another_program(file):
                on_foreign(file)
            else:
                yield file


def _in_order(name: str) -> list[str | int]:
    return [int(part) if number % 2 else part.lower() for number, part in enumerate(re.split(r"([0-9]+)", name))]


def _is_foreign(folder: Path) -> bool:
    return folder.name.startswith(".") or folder.name in ("node_modules", "site-packages", "__MACOSX")


def _events(path: Path) -> Iterator[yaml.Event]:
    """Yields the file's YAML events as far as they can be read. A file that cannot be is a lesson with a fault."""
    if os.path.isfile(path):  # Reading a pipe might never end.
        with suppress(LessonError, yaml.YAMLError):
            yield from yaml.parse(read_source(path).text, yaml.CSafeLoader)


def _is_lesson(path: Path) -> bool:
    first = next((event for event in _events(path) if isinstance(event, yaml.NodeEvent)), None)
    return path.name != COURSE and not isinstance(first, yaml.SequenceStartEvent)


def _is_for_another_program(path: Path) -> bool:
    """Whether, like `mkdocs.yml`, it has keys that no lesson has, and none that only a lesson has, even misspelt."""
    from runner.spec.lesson import Lesson

    keys = Lesson.keys().keys()
    depth = 0
    position = 0
    has_strange_key = False
    for event in _events(path):
        if depth == 1 and isinstance(event, yaml.NodeEvent):
            if isinstance(event, yaml.ScalarEvent) and position % 2 == 0:
                meant = nearest(event.value, keys, at_least=0.8)
                if (meant and meant not in _ANYONES_KEYS) or look_alike(event.value):
                    return False
                has_strange_key = has_strange_key or not meant
            position += 1
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.StreamEndEvent):
            return has_strange_key
    return False


def entry_for(path: Path) -> Entry:
    with suppress(LessonError):
        document = parse_document(read_source(path), Report()) if os.path.isfile(path) else None
        if isinstance(document, Mapping):
            title = _text_at(document, "title")
            named = _text_at(document, "exercise", "solution")
            targets = _text_at(document, "exercise", "targets")
            is_exercise = bool(named or targets or _node_at(document, "exercise", "pictures"))
            titles = ((each, _text_at(document, "translations", each, "title")) for each in language.NAMES)
            translated = (_text_at(document, "translations", each, "article") for each in language.NAMES)
            articles = filter(None, [_text_at(document, "article"), *translated])
            return Entry(
                path,
                title.text if title else path.stem,
                is_exercise,
                Folder(path.parent).resolve(named) if named else None,
                is_exercise or "exercise" not in document,
                tuple((each, own.text) for each, own in titles if own),
                path.parent / targets.text if targets else None,
                tuple(map(Folder(path.parent).resolve, articles)),
                task.text if (task := _text_at(document, "exercise", "task")) else "",
            )
    return Entry(path, path.stem, is_readable=False)


def _node_at(node: Node | None, *keys: str) -> Node | None:
    for key in keys:
        node = node.get(key) if isinstance(node, Mapping) else None
    return node


def _text_at(node: Node | None, *keys: str) -> Scalar | None:
    return found if isinstance(found := _node_at(node, *keys), Scalar) else None


def without_diagrams(entries: list[Entry]) -> list[Entry]:
    """A diagram lies in a folder called `diagrams`, and is shown by a figure of some article."""
    shown: set[str] = set()
    if any(DIAGRAMS in entry.path.parts for entry in entries):
        for article in (article for entry in entries for article in entry.articles):
            with suppress(LessonError):
                shown.update(map(os.path.realpath, diagrams_in(read_source(article))))
    return [entry for entry in entries if DIAGRAMS not in entry.path.parts or os.path.realpath(entry.path) not in shown]


def without_solutions(entries: list[Entry]) -> list[Entry]:
    solutions = {os.path.realpath(entry.solution) for entry in entries if entry.solution}
    return [entry for entry in entries if entry.is_exercise or os.path.realpath(entry.path) not in solutions]
