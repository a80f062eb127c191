"""Guesses at what the author meant."""

import difflib
import unicodedata
from collections.abc import Iterable

_MOST_LISTED = 32
_TYPOGRAPHIC = str.maketrans("。、“”‘’【】−–—×÷", ".,\"\"''[]---*/")


def nearest(word: str, known: Iterable[str], at_least: float | None = None) -> str | None:
    spellings = {name.lower(): name for name in known}
    close = difflib.get_close_matches(word.lower(), spellings, n=1, cutoff=at_least or (0.7 if len(word) > 3 else 0.6))
    return spellings[close[0]] if close else None


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    guess = nearest(word, known)
    return f'did you mean "{guess}"?' if guess else otherwise


def choices(word: str, allowed: Iterable[str], heading: str = "allowed here") -> str:
    """The nearest spelling, if there is one, and then what is allowed."""
    names = list(allowed)
    listed = ", ".join(names[:_MOST_LISTED]) + (", ..." if len(names) > _MOST_LISTED else "")
    guess = look_alike(word) or did_you_mean(word, names)
    return "\n".join(filter(None, [guess, listed and f"{heading}: {listed}"]))


def describe_character(character: str) -> str:
    name = unicodedata.name(character, "control character").lower().replace("fullwidth", "full-width")
    shown = f' "{character}"' if character.isprintable() else ""
    return f"{name}{shown} (U+{ord(character):04X})"


def ascii_twin(character: str) -> str | None:
    """What a character from an input method, a web page or a word processor stands for."""
    if character.isascii():
        return None
    if unicodedata.category(character) == "Cf":
        return ""
    twin = unicodedata.normalize("NFKC", character).translate(_TYPOGRAPHIC)
    return twin if twin.isascii() else None


def look_alike(text: str) -> str:
    """Advice on the first character that only looks like ASCII; empty if there is none."""
    for character in text:
        twin = ascii_twin(character)
        if twin is not None:
            cure = {"": "delete it", " ": "type an ordinary space"}.get(twin, f'type the ASCII "{twin}"')
            return f"this has a {describe_character(character)}: {cure}"
    return ""
