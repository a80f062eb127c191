"""What a shader declares, and where. It is lenient: what it cannot read is left for the driver to judge."""

import re
from typing import NamedTuple

from runner.compile.glsl.tokens import Token, TokenWalker

BASIC = re.compile(r"float|u?int|bool|[biu]?vec[234]|mat[234](x[234])?")
PRECISIONS = ("lowp", "mediump", "highp")
_QUALIFIERS = {
    "const",
    "uniform",
    "attribute",
    "varying",
    "in",
    "out",
    "inout",
    "flat",
    "smooth",
    "centroid",
    "invariant",
    *PRECISIONS,
}


class Declared(NamedTuple):
    scope: str  # It is "global", "local", "loop", "parameter" or "member".
    qualifiers: set[str]
    type: str
    name: Token
    length: list[Token] | None  # Only an array has a length.
    value: list[Token]  # This is its initialiser, starting at the "=".
    end: Token  # It is the ";" of its statement or prototype, or for a parameter the "{" of its function.
    location: int = 0

    @property
    def storage(self) -> set[str]:
        return self.qualifiers - set(PRECISIONS)


class Outline:
    def __init__(self) -> None:
        self.variables: list[Declared] = []
        self.structs: dict[str, list[Declared]] = {}  # One whose name is declared twice has no members here.
        self.functions: set[str] = set()

    def initialised_uniforms(self) -> list[Declared]:
        return [each for each in self.globals_with("uniform") if each.value]

    def globals_with(self, *qualifiers: str) -> list[Declared]:
        return [each for each in self.variables if each.scope == "global" and each.qualifiers & set(qualifiers)]


def outline_of(tokens: list[Token]) -> Outline:
    outline = Outline()
    _Scanner(tokens, outline).scan()
    return outline


class _Scanner(TokenWalker):
    def __init__(self, tokens: list[Token], outline: Outline) -> None:
        super().__init__(tokens)
        self._outline = outline
        self._types: set[str] = set()

    def scan(self) -> None:
        at, depth = 0, 0
        while at < len(self._tokens):
            is_loop = (self._text(at - 2), self._text(at - 1)) == ("for", "(")
            if is_loop or self._text(at - 1) in ("", ";", "{", "}", ":"):
                end = self._declaration(
                    at, "loop" if is_loop else "local" if depth else "global", self._outline.variables
                )
                if end > at:
                    at = end
                    continue
            depth = max(depth + (self._text(at) == "{") - (self._text(at) == "}"), 0)
            at += 1

    def _head(self, at: int) -> tuple[int, set[str], int]:
        """Gives the position after a declaration's qualifiers, then those qualifiers, and its `location`."""
        qualifiers, location = set(), 0
        while self._text(at) in _QUALIFIERS or (self._text(at), self._text(at + 1)) == ("layout", "("):
            if self._text(at) == "layout":
                layout = "".join(map(self._text, range(at, at := self._past(at + 1))))
                location = int("".join(re.findall(r"location=(\d+)", layout)[:1]) or 0)
            else:
                qualifiers.add(self._text(at))
                at += 1
        return at, qualifiers, location

    def _length(self, at: int) -> tuple[int, list[Token] | None]:
        return (end := self._past(at), self._tokens[at + 1 : end - 1]) if self._text(at) == "[" else (at, None)

    def _declaration(self, start: int, scope: str, into: list[Declared]) -> int:
        """Returns where it ends, or `start` if there is none."""
        at, qualifiers, location = self._head(start)
        type = self._text(at)
        if type == "struct" and self._text(at + 2) == "{":
            type, at = self._text(at + 1), self._struct(at + 1) - 1
        elif qualifiers and self._text(at + 1) == "{":  # a block of uniforms
            return self._past(at + 1)
        elif not (BASIC.fullmatch(type) or type in self._types or type == "void" or "sampler" in type):
            return start
        at, shared_length = self._length(at + 1)
        if self._text(at + 1) == "(" and self._text(at).isidentifier():
            return self._function(at)
        end = self._until(at, ";", ")", "}")
        while self._text(end) == ";" and at < end and self._tokens[at].is_word:
            (after, length), stop = self._length(at + 1), self._until(at, ",", ";")
            if after < stop and self._text(after) != "=":
                break
            length = shared_length if length is None else length
            into.append(
                Declared(
                    scope,
                    qualifiers,
                    type,
                    self._tokens[at],
                    length,
                    self._tokens[after:stop],
                    self._tokens[end],
                    location,
                )
            )
            at = stop + 1
        return max(end, start + 1)

    def _struct(self, at: int) -> int:
        name = self._text(at)
        end = self._past(at + 1)
        members = list[Declared]()
        position = at + 2
        while position < end - 1:
            position = self._declaration(position, "member", members) + 1
        self._outline.structs[name] = [] if name in self._types else members
        self._types.add(name)
        return end

    def _function(self, at: int) -> int:
        self._outline.functions.add(self._text(at))
        end, position = self._past(at + 1), at + 2
        while position < end - 1 < len(self._tokens) - 1:
            position, qualifiers, _ = self._head(position)
            name, shared_length = self._length(position + 1)
            if self._text(name).isidentifier():
                length = self._length(name + 1)[1] or shared_length
                self._outline.variables.append(
                    Declared(
                        "parameter", qualifiers, self._text(position), self._tokens[name], length, [], self._tokens[end]
                    )
                )
            position = self._until(position, ",", ")") + 1
        return end
