"""A lesson's texts in one language. Whatever has no translation is shown as the lesson has it."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.spec.lesson import Lesson
from runner.spec.translations import Translation, Translations

_FIELD = r"(?<!\{)\{([^{}]+)\}"
_JOINTS = ("\n", "; ", ": ", Message(", but "), " and ")  # at which messages are put together from others
_LONGEST = 2000


def has_words(template: str) -> bool:
    """One that is only fields would match every text, and then its own values without end."""
    return bool(template.replace("{}", "").strip())


class Catalogue:
    """A text has `{}` where its values go, and its translation has `{0}`, `{1}` and so on."""

    def __init__(self, entries: Mapping[str, str]) -> None:
        self.entries = entries

    @cached_property
    def _patterns(self) -> list[tuple[list[str], str]]:
        """Those with the most words of their own come first."""
        templates = (text for text in self.entries if "{}" in text and has_words(text))
        patterns = [(text.split("{}"), self.entries[text]) for text in templates]
        return sorted(patterns, key=lambda pattern: -sum(map(len, pattern[0])))

    def __call__(self, text: str) -> str:
        if text in self.entries or not text.strip() or len(text) > _LONGEST:
            return self.entries.get(text, text)
        for pieces, translation in self._patterns:
            if all(piece in text for piece in pieces) and (
                found := re.fullmatch("(.*?)".join(map(re.escape, pieces)), text)
            ):
                return self._filled(translation, pieces, found.groups())
        joint = next((each for each in _JOINTS if each in text), None)
        if joint is None:
            return text
        first, _, rest = text.partition(joint)
        parts = self(first), self(rest)
        return text if parts == (first, rest) else self.entries.get(joint, joint).join(parts)

    def _filled(self, translation: str, pieces: list[str], values: tuple[str, ...]) -> str:
        """A value in quotes is the author's own word. Any other may be a phrase of ours."""
        own = [value if before.endswith('"') else self(value) for before, value in zip(pieces, values, strict=False)]
        return re.sub(r"\{(\d+)\}", lambda field: own[int(field[1])], translation)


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
