"""The reader's language. The code says everything once, in English, and it is translated as it is shown.

So what programs see (JSON, `push`, `expect: {message}`) never depends on the language, and the window can switch.
"""

import os
import re
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path

NAMES = {"en": "English", "zh": "简体中文"}
CATALOGUES = Path(__file__).parent / "locale"
_JOINTS = ("\n", "; ", ": ", ", but ", " and ")  # at which messages are put together from others
_LONGEST = 2000
_chosen = "en"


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


@cache
def catalogue(language: str) -> Catalogue:
    if language == "en":
        return Catalogue({})
    from babel.messages.pofile import read_po

    with (CATALOGUES / f"{language}.po").open("rb") as file:
        return Catalogue({str(each.id): str(each.string) for each in read_po(file) if each.id and each.string})


def tr(text: str) -> str:
    return text if _chosen == "en" else catalogue(_chosen)(text)


def choose(language: str) -> None:
    global _chosen
    _chosen = language


def chosen() -> str:
    return _chosen


def of_locale(name: str) -> str:
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def of_the_terminal() -> str:
    import locale

    asked = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return of_locale(next(filter(None, asked), None) or locale.getlocale()[0] or "")
