"""The numbers and colours in a line that can be changed in place. web/src/editor/literals.ts is its twin."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from runner.compile.expr.colour_names import COLOUR_NAMES
from runner.jobs.assistance.patterns import PATTERNS


class Number(NamedTuple):
    start: int
    text: str
    follows_minus: bool

    def moved(self, steps: int) -> str:
        """A step is one in its last digit. A float stays a float, since GLSL ES never takes an int for one."""
        decimals = max(len(self.text.partition(".")[2]), int("." in self.text))
        moved = f"{(round(float(self.text) * 10**decimals) + steps) / 10**decimals:.{decimals}f}"
        return f" {moved}" if self.follows_minus and moved.startswith("-") else moved


def number_at(line: str, column: int) -> Number | None:
    for found in re.finditer(PATTERNS.number, line, re.ASCII):
        if found[1] and not found[2] and len(found[1]) < 16:
            start = found.start() - bool(re.search(PATTERNS.ends_in_sign, line[: found.start()]))
            if start <= column <= found.end():
                return Number(start, line[start : found.end()], line[:start].endswith("-"))
    return None


class Colour(NamedTuple):
    start: int
    text: str
    digits: str  # There are six, in hexadecimal.

    def changed(self, digits: str) -> str:
        """It is written as it was, except that a name gives way to digits."""
        if "," in self.text:
            return ", ".join(str(round(byte / 255, 3)) for byte in bytes.fromhex(digits))
        return f"#{digits}" if self.text.startswith("#") else f'"#{digits}"'


def colours_in(line: str) -> Iterator[Colour]:
    for found in re.finditer(PATTERNS.colour, line, re.ASCII):
        hexadecimal, numbers, name = found.groups()
        if hexadecimal:
            digits = hexadecimal[1:] if len(hexadecimal) == 7 else "".join(2 * each for each in hexadecimal[1:])
        elif not re.search(PATTERNS.about_colour, line[: found.start()]):
            continue
        elif numbers:
            digits = bytes(int(float(each) * 255 + 0.5) for each in numbers.split(",")).hex()
        else:
            digits = COLOUR_NAMES.get(name, "")
        if digits:
            text = hexadecimal or numbers or name
            yield Colour(found.end() - len(text), text, digits.lower())
