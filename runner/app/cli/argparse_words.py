"""Puts argparse's own headings and errors in the reader's language."""

import argparse

from runner.source.language import translated
from runner.source.messages import Message

# These are argparse's texts, letter for letter, of which it fills in the % fields after looking them up.
_WORDS = {
    str(message): message
    for message in (
        Message("usage: "),
        Message("positional arguments"),
        Message("options"),
        Message("show this help message and exit"),
        Message("%(prog)s: error: %(message)s\n"),
        Message("argument %(argument_name)s: %(message)s"),
        Message("unrecognized arguments: %s"),
        Message("expected one argument"),
        Message("ignored explicit argument %r"),
        Message("invalid %(type)s value: %(value)r"),
        Message("invalid choice: %(value)r (choose from %(choices)s)"),
    )
}


def translate_argparse() -> None:
    """argparse asks gettext, which knows neither `--lang` nor our catalogue, so our look-up takes its place."""
    vars(argparse)["_"] = lambda text: translated(_WORDS[text]) if text in _WORDS else text
