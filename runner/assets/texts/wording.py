"""A lesson's texts in one language. Whatever has no translation is shown as the lesson has it."""

import re
from pathlib import Path

from runner.source.language import Catalogue, has_words
from runner.source.nodes import Scalar
from runner.spec.lesson import Lesson
from runner.spec.translations import Translation, Translations

_FIELD = r"(?<!\{)\{([^{}]+)\}"


def translation_in(translations: Translations | None, language: str) -> Translation:
    return getattr(translations, language, None) or Translation.model_construct()


def fields_in(text: str) -> list[str]:
    return re.findall(_FIELD, text)


def is_recognisable(text: str) -> bool:
    return has_words(re.sub(_FIELD, "{}", text))


def words_of(translation: Translation) -> Catalogue:
    """A template's fields are matched by their text, so a translation can put them in another order."""

    def entry(text: str, translated: str) -> tuple[str, str]:
        numbers = {field: f"{{{number}}}" for number, field in enumerate(fields_in(text))}
        return re.sub(_FIELD, "{}", text), re.sub(_FIELD, lambda field: numbers.get(field[1], "?"), translated)

    pairs = ((text, own.text) for text, own in translation.words.items() if isinstance(own, Scalar))
    return Catalogue(dict(entry(text, translated) for text, translated in pairs if is_recognisable(text)))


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
