"""A folder of lessons, in chapters."""

import os
from dataclasses import dataclass
from pathlib import Path

from runner.assets.texts.wording import Catalogue, translation_in, words_of
from runner.jobs.courses.discovery import COURSE, Entry, entry_for, lessons_in, without_diagrams, without_solutions
from runner.source.diagnostic import Report, fault
from runner.source.document import parse_document
from runner.source.files import Folder, read_source
from runner.source.language import translated
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.source.place import start_of
from runner.spec import course
from runner.spec.translations import Translations


@dataclass(frozen=True)
class Course:
    title: str
    chapters: dict[str, list[Entry]]
    folder: Path
    translations: Translations | None = None
    listed: frozenset[Entry] = frozenset()  # These are the lessons that its course.yaml names.

    def wording(self, language: str) -> tuple[str, Catalogue]:
        """Gives the course's title in that language, and a function that translates its chapters' titles."""
        own = translation_in(self.translations, language)
        usual = {str(name): translated(name, language) for name in (Message("Lessons"), Message("More lessons"))}
        return own.title or self.title, Catalogue({**usual, **words_of(own).entries})

    @property
    def entries(self) -> list[Entry]:
        return [entry for chapter in self.chapters.values() for entry in chapter]


def load_course(folder: Path) -> Course:
    """Reads a folder as a course. Without a `course.yaml` it goes by file name, and subfolders are its chapters."""
    found = {os.path.normpath(path): entry_for(path) for path in lessons_in(folder)}
    chapters: dict[str, list[Entry]] = {}
    title, rest, translations = folder.resolve().name, Message("Lessons"), None
    if (folder / COURSE).is_file():
        spec = _read(folder / COURSE)
        title = spec.title or title
        rest = Message("More lessons")
        translations = spec.translations
        for chapter in spec.chapters:
            # One that is missing says so when it is opened, and does not stop the others.
            paths = [Folder(folder).resolve(_with_ending(name)) for name in chapter.lessons]
            entries = [found.get(os.path.normpath(path)) or entry_for(path) for path in paths]
            chapters.setdefault(chapter.title, []).extend(entries)
    listed = {entry for chapter in chapters.values() for entry in chapter}
    for entry in without_solutions(without_diagrams(list(found.values()))):
        if entry not in listed:
            chapters.setdefault("/".join(entry.path.relative_to(folder).parts[:-1]) or rest, []).append(entry)
    if not any(chapters.values()):
        raise fault(
            "no-lesson",
            start_of(folder),
            Message("there is no lesson in this folder"),
            Message("start one with: lesson-run --new first.yaml"),
        )
    return Course(title, chapters, folder, translations, frozenset(listed))


def _with_ending(name: Scalar) -> Scalar:
    return name if name.text.endswith((".yaml", ".yml")) else name.spelt(f"{name.text}.yaml")


def _read(path: Path) -> course.Course:
    report = Report()
    with report:
        spec = course.Course.read(parse_document(read_source(path), report), report)
    report.stop_if_failed()
    return spec
