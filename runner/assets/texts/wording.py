"""A lesson's texts in one language. Whatever has no translation is shown as the lesson has it."""

import re
from collections.abc import Mapping
from pathlib import Path

from runner.program.behaviour import Template
from runner.source.nodes import Scalar
from runner.spec.lesson import Lesson
from runner.spec.translations import Translation, Translations

_FIELD_OR_BRACE = re.compile(r"(\{\{|\}\}|\{[^{}]*\})")
_BRACES = {"{{": "{", "}}": "}"}


class Catalogue:
    """An author's translations, each under the text as the lesson writes it."""

    def __init__(self, entries: Mapping[str, str]) -> None:
        self.entries = entries

    def __call__(self, text: str) -> str:
        return self.entries.get(text, text)

    def template(self, original: Template) -> Template:
        """A translation names fields as its original writes them, so it can put them in another order."""
        written = (re.sub("[{}]", r"\g<0>\g<0>", each) if isinstance(each, str) else each.written for each in original)
        if (translation := self.entries.get("".join(written))) is None:
            return original
        fields = {each.written: each for each in original if not isinstance(each, str)}
        return tuple(fields.get(each) or _BRACES.get(each, each) for each in _FIELD_OR_BRACE.split(translation) if each)


def translation_in(translations: Translations | None, language: str) -> Translation:
    return getattr(translations, language, None) or Translation.model_construct()


def fields_in(text: str) -> list[str]:
    return [each for each in _FIELD_OR_BRACE.findall(text) if each not in _BRACES]


def words_of(translation: Translation) -> Catalogue:
    return Catalogue({text: own.text for text, own in translation.words.items() if isinstance(own, Scalar)})


class Wording:
    def __init__(self, lesson: Lesson, path: Path, language: str) -> None:
        own = translation_in(lesson.translations, language)
        exercise = lesson.exercise
        self.title = own.title or (path.stem if lesson.title is None else lesson.title)
        self.description = own.description or lesson.description
        self.article = own.article or lesson.article
        self.task = own.task or (exercise.task if exercise else "")
        hints = exercise.hints if exercise else ()
        self.hints = own.hints[: len(hints)] + hints[len(own.hints) :]
        self.words = words_of(own)
