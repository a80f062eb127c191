"""Finds the lessons in folders, without loading them."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import yaml

from runner import bundled
from runner.source.diagnostic import LessonError, Report
from runner.source.document import parse_document
from runner.source.files import Folder, read_source
from runner.source.nodes import Mapping, Scalar

COURSE = "course.yaml"


@dataclass(frozen=True)
class Entry:
    """What a list of lessons shows of one. A broken lesson has an entry too."""

    path: Path
    title: str
    solution: Path | None = None  # if it is an exercise
    is_readable: bool = True


def locate(name: str) -> Path:
    """A file or folder; failing that, a bundled lesson's name."""
    named = {**bundled.lessons(), "exercises": bundled.EXERCISES} if not os.path.lexists(name) else {}
    return named.get(name, Path(name))


def lessons_in(path: Path) -> Iterator[Path]:
    """In the order of their names, with 2 before 10."""
    if not os.path.isdir(path):  # noqa: PTH112  (pathlib's raises for a name that is too long)
        yield from filter(_is_lesson, [path])
        return
    for folder, subfolders, files in os.walk(path):
        # An environment may hold this very program, with its lessons.
        subfolders[:] = sorted((name for name in subfolders if not _is_foreign(Path(folder, name))), key=_in_order)
        names = (name for name in files if name.lower().endswith((".yaml", ".yml")) and not name.startswith("."))
        yield from filter(_is_lesson, (Path(folder, name) for name in sorted(names, key=_in_order)))


def _in_order(name: str) -> list[str | int]:
    return [int(part) if number % 2 else part.lower() for number, part in enumerate(re.split(r"([0-9]+)", name))]


def _is_foreign(folder: Path) -> bool:
    return folder.name.startswith(".") or folder.name in ("node_modules", "site-packages", "__MACOSX")


def _is_lesson(path: Path) -> bool:
    with suppress(LessonError, yaml.YAMLError):  # Whatever cannot be read is a lesson with a fault.
        events = yaml.parse(read_source(path).text, yaml.CSafeLoader)
        if isinstance(
            next((event for event in events if isinstance(event, yaml.NodeEvent)), None), yaml.SequenceStartEvent
        ):
            return False
    return path.name != COURSE


def entry_for(path: Path) -> Entry:
    with suppress(LessonError):
        document = parse_document(read_source(path), Report())
        if isinstance(document, Mapping):
            title, exercise = document.get("title"), document.get("exercise")
            named = exercise.get("solution") if isinstance(exercise, Mapping) else None
            solution = Folder(path.parent).resolve(named) if isinstance(named, Scalar) else None
            return Entry(
                path,
                title.text if isinstance(title, Scalar) else path.stem,
                solution,
                exercise is None or bool(solution),
            )
    return Entry(path, path.stem, is_readable=False)


def without_solutions(entries: list[Entry]) -> list[Entry]:
    solutions = {os.path.realpath(entry.solution) for entry in entries if entry.solution}
    return [entry for entry in entries if entry.solution or os.path.realpath(entry.path) not in solutions]
