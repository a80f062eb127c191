"""Guesses at what the author meant."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from runner.source.messages import Message, lines, series

_MOST_LISTED = 32
_TYPOGRAPHIC = str.maketrans("。、“”‘’【】−–—×÷", ".,\"\"''[]---*/")


class Swap(NamedTuple):
    """What a hint proposes, as data. It rides in the hint as an argument that the template does not show."""

    old: str
    new: str


def swap_in(hint: Message) -> Swap | None:
    """Finds what a hint proposes, however the hint has been joined with others."""
    found = (swap_in(each) if isinstance(each, Message) else each for each in hint.arguments.values())
    return next((each for each in found if isinstance(each, Swap)), None)


def nearest(word: str, known: Iterable[str], at_least: float | None = None) -> str | None:
    from difflib import get_close_matches  # Only a lesson with a fault needs a guess.

    spellings = {name.lower(): name for name in known}
    close = get_close_matches(word.lower(), spellings, n=1, cutoff=at_least or (0.7 if len(word) > 3 else 0.6))
    return spellings[close[0]] if close else None


def did_you_mean(word: str, known: Iterable[str], otherwise: Message | None = None) -> Message | None:
    guess = nearest(word, known)
    return Message('did you mean "{guess}"?', guess=guess, swap=Swap(word, guess)) if guess else otherwise


def choices(word: str, allowed: Iterable[str], heading: Message | None = None) -> Message:
    """The nearest spelling, if there is one, and then what is allowed."""
    names = list(allowed)
    listed = series([*names[:_MOST_LISTED], "..." if len(names) > _MOST_LISTED else None])
    guess = look_alike(word) or did_you_mean(word, names)
    heading = heading or Message("allowed here")
    return lines(guess, Message("{heading}: {names}", heading=heading, names=listed) if names else None)


def describe_character(character: str) -> Message:
    """English names it as Unicode does. Other languages need only show it, and say whether it is full-width."""
    name, number = unicodedata.name(character, "control character").lower(), ord(character)
    known = {"name": name.removeprefix("fullwidth "), "character": character, "number": number}
    if name.startswith("fullwidth "):
        return Message('full-width {name} "{character}" (U+{number:04X})', **known)
    if character.isprintable():
        return Message('{name} "{character}" (U+{number:04X})', **known)
    return Message("{name} (U+{number:04X})", **known)


def ascii_twin(character: str) -> str | None:
    """What a character from an input method, a web page or a word processor stands for."""
    if character.isascii():
        return None
    if unicodedata.category(character) == "Cf":
        return ""
    twin = unicodedata.normalize("NFKC", character).translate(_TYPOGRAPHIC)
    return twin if twin.isascii() else None


def look_alike(text: str) -> Message | None:
    """Advice on the first character that only looks like ASCII, if there is one."""
    for character in text:
        twin = ascii_twin(character)
        if twin is not None:
            cures = {"": Message("delete it"), " ": Message("type an ordinary space")}
            cure = cures.get(twin) or Message('type the ASCII "{twin}"', twin=twin)
            what, swap = describe_character(character), Swap(character, twin)
            return Message("this has a {character}: {cure}", character=what, cure=cure, swap=swap)
    return None
