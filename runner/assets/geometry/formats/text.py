"""Numbers in text, a million at a time. Only they need be ASCII, so names and comments may be in any encoding."""

import warnings
from functools import cached_property

import numpy as np

from runner.assets.geometry.mesh import Rows
from runner.assets.geometry.spans import starts_of
from runner.source.messages import Message

_SPACE, _NEWLINE = ord(" "), ord("\n")


def numbers_in(text: bytes, dtype: type = float) -> Rows:
    """Raises ValueError at a word that is no number."""
    with warnings.catch_warnings(action="error"):  # Before 2.3, numpy only warns.
        try:
            return np.fromstring(text, dtype, sep=" ") if text and not text.isspace() else np.empty(0, dtype)
        except (DeprecationWarning, ValueError):
            raise ValueError(Message("a word stands where a number should")) from None


class Lines:
    """Text whose every line ends in a newline."""

    def __init__(self, text: bytes) -> None:
        self.text, self.characters = text, np.frombuffer(text, np.uint8)
        self.ends = np.flatnonzero(self.characters == _NEWLINE) + 1
        self.starts = np.r_[0, self.ends][:-1]

    @cached_property
    def word_starts(self) -> Rows:
        is_ink = np.r_[False, self.characters > _SPACE]
        return np.flatnonzero(is_ink[1:] > is_ink[:-1])

    @cached_property
    def word_counts(self) -> Rows:
        return np.diff(np.searchsorted(self.word_starts, self.ends), prepend=0)

    @cached_property
    def _first_words(self) -> Rows:
        first = np.r_[self.word_starts, 0][starts_of(self.word_counts)]
        return np.where(self.word_counts > 0, first, self.ends - 1)

    def starting_with(self, *keywords: bytes) -> Rows:
        """The numbers of the lines whose first word is one of these."""
        found = []
        for keyword in keywords:
            lines = np.flatnonzero(self.characters[self._first_words] == keyword[0])
            for at, letter in enumerate(keyword[1:], 1):
                lines = lines[self.characters[self._first_words[lines] + at] == letter]
            found.append(lines[self.characters[self._first_words[lines] + len(keyword)] <= _SPACE])
        return np.sort(np.concatenate(found), kind="stable")

    def arguments(self, lines: Rows, keyword_length: int) -> bytes:
        """The text of those lines, without their first words."""
        if not len(lines):
            return b""
        edges = np.c_[self._first_words[lines] + keyword_length, self.ends[lines]].ravel()
        is_kept = np.repeat(np.arange(len(edges) - 1) % 2 == 0, np.diff(edges))
        return bytes(self.characters[edges[0] : edges[-1]][is_kept])
