"""Phrases from outside, such as a driver's or a parser's, as messages that can be translated."""

import re
from collections.abc import Iterable

from runner.source.messages import Message, verbatim


def recognised(text: str, phrases: Iterable[Message]) -> Message:
    """The first phrase that spells the whole text, with its fields filled in; or else the text as it is.

    Its English is still the original, word for word, so that a learner can search for it.
    """
    if isinstance(text, Message):
        return text
    for phrase in phrases:
        pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.+?)", re.escape(phrase.template))
        if found := re.fullmatch(pattern, text):
            return Message(phrase.template, **found.groupdict())
    return verbatim(text)
