"""A message is a template with arguments. It becomes English or Chinese only where it is shown."""

from collections.abc import Iterable
from functools import partial
from typing import Self


class Message(str):
    """As a string it is the English, which is what JSON and the Python API give.

    The template is a literal in `str.format`'s syntax, which Babel extracts; one with no arguments is taken as it is.
    An argument is translated only if it is a Message itself, so a learner's own names never are. Any operation on the
    string gives plain English, so put messages together with other messages, or with the functions below.
    """

    template: str
    arguments: dict[str, object]

    def __new__(cls, template: str, /, **arguments: object) -> Self:
        message = super().__new__(cls, template.format_map(arguments) if arguments else template)
        message.template, message.arguments = template, arguments
        return message

    def __reduce__(self) -> tuple[object, ...]:
        return partial(Message, self.template, **self.arguments), ()


def plural(one: str, many: str, count: float, /, **arguments: object) -> Message:
    """The message in the form that suits the count. Both templates can use `{count}`."""
    return Message(one if count == 1 else many, count=count, **arguments)


def verbatim(text: str) -> Message:
    """Words from outside, such as a driver's or a lesson's own, where a message is wanted."""
    return Message("{text}", text=text)


def cause_of(error: Exception) -> object:
    """What to say of an exception: the Message that it was raised with, or else the system's words."""
    ours = next((each for each in error.args if isinstance(each, Message)), None)
    return ours or getattr(error, "strerror", None) or error


def lines(*parts: Message | None) -> Message:
    """One message with each part that is not empty on a line of its own."""
    named = {f"line{at}": part for at, part in enumerate(parts) if part}
    template = "\n".join(f"{{{name}}}" for name in named)
    return Message(template, **named)


def _joined(template: Message, parts: Iterable[str | None]) -> Message:
    kept = [part if isinstance(part, Message) else verbatim(part) for part in parts if part] or [verbatim("")]
    if len(kept) == 1:
        return kept[0]
    half = len(kept) // 2  # Joined one by one, a long list would be nested too deep to translate.
    return Message(template, first=_joined(template, kept[:half]), second=_joined(template, kept[half:]))


def series(parts: Iterable[str | None]) -> Message:
    return _joined(Message("{first}, {second}"), parts)


def all_of(parts: Iterable[str | None]) -> Message:
    return _joined(Message("{first} and {second}"), parts)


def any_of(parts: Iterable[str | None]) -> Message:
    return _joined(Message("{first} or {second}"), parts)


def clauses(parts: Iterable[str | None]) -> Message:
    return _joined(Message("{first}; {second}"), parts)
