"""The reader's language, and messages in it. What programs see, such as JSON, is always English."""

import os
from pathlib import Path

from runner.source.messages import Message

NAMES = {"en": "English", "zh": "简体中文"}
CATALOGUES = Path(__file__).parent / "locale"
_chosen = "en"
_catalogues: dict[str, dict[str, str]] = {"en": {}}


def catalogue(language: str) -> dict[str, str]:
    """Each template's translation. Chinese has no plural, so both forms of a template share one."""
    if language not in _catalogues:
        _catalogues[language] = _read_catalogue(language)
    return _catalogues[language]


def use_catalogues(catalogues: dict[str, dict[str, str]]) -> None:
    """A browser has no Babel, so it is given the catalogues as they were read when its site was exported."""
    _catalogues.update(catalogues)


def _read_catalogue(language: str) -> dict[str, str]:
    from babel.messages.pofile import read_po

    with (CATALOGUES / f"{language}.po").open("rb") as file:
        entries = [(_forms(each.id), _forms(each.string or "")[0]) for each in read_po(file) if each.id]
    return {template: translation for templates, translation in entries if translation for template in templates}


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def translated(text: str, language: str | None = None) -> str:
    """A Message in that language, by default the reader's. Any other text is somebody's own, and stays as it is."""
    language = language or _chosen
    if language == "en" or not isinstance(text, Message):
        return text
    template = catalogue(language).get(text.template, text.template)
    arguments = {
        name: translated(each, language) if isinstance(each, Message) else each for name, each in text.arguments.items()
    }
    return template.format_map(arguments) if arguments else template


def tr(template: str, /, **arguments: object) -> str:
    """Makes a message that is shown at once."""
    return translated(Message(template, **arguments))


def in_every_language(text: str) -> dict[str, str]:
    """Gives a text in each language, for a page whose reader is not known yet."""
    return {language: translated(text, language) for language in NAMES}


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
