"""YAML values that know where they were written."""

import re
from collections.abc import Iterator
from typing import TypeAlias

from runner.source.messages import Message, verbatim
from runner.source.place import NOWHERE, Place, Source

# The YAML 1.2 core schema.
_DECIMAL = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_OTHER_BASE = re.compile(r"0x[0-9a-fA-F]{1,64}|0o[0-7]{1,64}")
_NOT_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)")
_BOOLS = {spelling: spelling[0] in "tT" for spelling in ("true", "True", "TRUE", "false", "False", "FALSE")}


class Scalar:
    """A single value, kept as typed: the field that takes it decides whether `1` is text or a number."""

    __slots__ = ("_column", "_line", "source", "style", "text")

    def __init__(
        self, text: str, source: Source = NOWHERE.source, line: int = 1, column: int = 1, style: str = ""
    ) -> None:
        self.text, self.source, self._line, self._column, self.style = text, source, line, column, style

    @property
    def number(self) -> float | None:
        if _DECIMAL.fullmatch(self.text):
            return float(self.text)
        if _OTHER_BASE.fullmatch(self.text):
            return float(int(self.text, 0))
        return float(self.text.replace(".", "")) if _NOT_FINITE.fullmatch(self.text) else None

    @property
    def flag(self) -> bool | None:
        return _BOOLS.get(self.text)

    @property
    def place(self) -> Place:
        length = 1 if self.style in ("|", ">") else len(self.text) + 2 * len(self.style)
        return Place(self.source, self._line, self._column, max(length, 1))

    def place_at(self, offset: int, length: int = 1) -> Place:
        """Where `text[offset]` is in the file. YAML only drops or folds white space, so the rest lines up."""
        is_block = self.style in ("|", ">")
        cursor = sum(len(line) + 1 for line in self.source.lines[: self._line - 1 + is_block])
        cursor += 0 if is_block else self._column - 1 + len(self.style)
        found = -1
        for character in "".join(self.text[:offset].split()) + self.text[offset:].lstrip()[:1]:
            found = self.source.text.find(character, cursor)
            if found < 0:
                break
            cursor = found + 1
        return self.place if found < 0 else self.source.place_at(found, length)

    def spelt(self, text: str) -> "Scalar":
        """A scalar with other text, in the same place as this one."""
        return Scalar(text, self.source, self._line, self._column, self.style)


class Sequence(list["Node"]):
    __slots__ = ("place",)

    def __init__(self, place: Place = NOWHERE) -> None:
        self.place = place


class Mapping(dict[str, "Node"]):
    __slots__ = ("names", "place")

    def __init__(self, place: Place = NOWHERE) -> None:
        self.place = place
        self.names: dict[str, Scalar] = {}

    def put(self, name: Scalar, value: "Node") -> None:
        self[name.text], self.names[name.text] = value, name

    def entries(self) -> Iterator[tuple[Scalar, "Node"]]:
        return ((self.names[name], value) for name, value in self.items())


Node: TypeAlias = Scalar | Sequence | Mapping


def node_of(value: object) -> Node:
    """Makes a node of a model's default, as if the lesson had written it."""
    if isinstance(value, list):
        sequence = Sequence()
        sequence.extend(map(node_of, value))
        return sequence
    return Scalar(str(value))


def words_in(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield node.text
        return
    if isinstance(node, Mapping):
        yield from node
    for child in node.values() if isinstance(node, Mapping) else node:
        yield from words_in(child)


def describe(node: Node) -> Message:
    if isinstance(node, Scalar):
        return verbatim(f'"{node.text[:40]}"')
    return Message("a list of {count}", count=len(node)) if isinstance(node, Sequence) else Message("a mapping")
