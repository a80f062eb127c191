"""The texts that one shader is made of. Their lines are numbered as one run, so a number also says which file."""

import re
from bisect import bisect_left

from runner.compile.preprocessor.lexer import without_comments
from runner.source.nodes import Scalar
from runner.source.place import Place, Source

Origin = Scalar | Source  # It is source that is written in a lesson, or else a file.


class Texts:
    def __init__(self) -> None:
        self.origins: list[Origin] = []
        self._lines_before: dict[Origin, int] = {}
        self._ends: list[int] = []

    def __contains__(self, origin: Origin) -> bool:
        return origin in self._lines_before

    def add(self, origin: Origin) -> int:
        """Returns how many lines come before its own."""
        if origin not in self:
            self._lines_before[origin] = before = self._ends[-1] if self._ends else 0
            self.origins.append(origin)
            self._ends.append(before + origin.text.count("\n") + 1)
        return self._lines_before[origin]

    def locate(self, line: int) -> tuple[Origin, int]:
        """Which text has that line, and its number there."""
        origin = self.origins[bisect_left(self._ends, line)]
        return origin, line - self._lines_before[origin]

    def written(self, line: int) -> str:
        """The line with that number as it was written, less its comments."""
        origin, number = self.locate(line)
        return without_comments(origin.text).split("\n")[number - 1]

    def place_of(self, word: str, line: int) -> Place:
        """The word's first place on that line, or else all of the line."""
        (origin, number), text = self.locate(line), self.written(line)
        start = sum(len(each) + 1 for each in origin.text.split("\n")[: number - 1])
        pattern = rf"\b{word}\b" if re.fullmatch(r"\w+", word, re.ASCII) else re.escape(word)
        found = (word and re.search(pattern, text, re.ASCII)) or re.search(r"\S(.*\S)?", text)
        return origin.place_at(start + found.start(), len(found[0])) if found else origin.place_at(start)
