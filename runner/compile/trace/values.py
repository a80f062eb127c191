"""The variables that a statement can see, and the GLSL that tells their values."""

import json
import re
from collections import ChainMap
from typing import Any, NamedTuple

from runner.compile.glsl.outline import BASIC, Declared, Outline
from runner.compile.glsl.tokens import Token
from runner.compile.preprocessor.conditions import Condition
from runner.compile.preprocessor.lexer import Lexeme
from runner.compile.preprocessor.macros import Macros
from runner.program.tracing import SPLIT
from runner.source import limits
from runner.source.diagnostic import LessonError
from runner.source.place import NOWHERE

_KINDS = {"i": "int", "u": "int", "b": "bool"}


class Told(NamedTuple):
    type: str
    shape: str
    cells: list[str]  # Each is the arguments of one `vec3`.


class Scopes:
    def __init__(self, outline: Outline) -> None:
        self._structs = outline.structs
        self.names = ChainMap[str, Declared]()

    def enter(self) -> None:
        self.names = self.names.new_child()

    def leave(self) -> None:
        self.names = self.names.parents

    def told(self, place: str, type: str, declared: Declared | None = None) -> Told:
        """`place` is the GLSL that reads the value, and `declared` says whether it is an array."""
        numbers, remainders = list[str](), list[str]()

        def whole(place: str, type: str, declared: Declared | None) -> Any:
            if declared is None or declared.length is None:
                return one(place, type)
            length = self._length_of(declared)
            if length is None:
                return None
            return [one(f"{place}[{at}]", type) for at in range(min(length, limits.TRACED_ITEMS))]

        def one(place: str, type: str) -> Any:
            if not BASIC.fullmatch(type):
                members = {each.name.text: each for each in self._structs.get(type, ()) if each.type != type}
                return {name: whole(f"{place}.{name}", each.type, each) for name, each in members.items()} or None
            if sides := re.findall(r"\d", type):
                part = f"vec{sides[-1]}" if "mat" in type else {"i": "int", "u": "uint", "b": "bool"}.get(type[0])
                return [one(f"{place}[{at}]", part or "float") for at in range(int(sides[0]))]
            numbers.append(place)
            if "int" in type:
                remainders.insert(0, f"{place} - {place} / {type}({SPLIT}) * {type}({SPLIT})")
            return _KINDS.get(type[0], "float")

        shape = whole(place, type, declared)
        count = len(numbers) + len(remainders)
        row = [*numbers, *["0"] * (-count % 3 if count else 3), *remainders]
        cells = [",".join(row[at : at + 3]) for at in range(0, len(row), 3)]
        is_array = declared is not None and declared.length is not None
        return Told(type + "[]" * is_array, json.dumps(shape, separators=(",", ":")), cells)

    def _length_of(self, array: Declared) -> int | None:
        if array.length:
            return self._whole_number(array.length, limits.SHADER_NESTING)
        depth, commas = 0, 0  # It is as long as its first value, such as `float[](1.0, 2.0)`.
        for token in array.value:
            depth += (token.text == "(") - (token.text == ")")
            commas += depth == 1 and token.text == ","
        return commas + 1 if any(token.text == "[" for token in array.value[:3]) else None

    def _whole_number(self, tokens: list[Token], depth_left: int) -> int | None:
        """The preprocessor does the arithmetic, once each constant is replaced by its value."""
        texts = []
        for token in tokens:
            constant = self.names.get(token.text)
            if not token.is_word:
                texts.append(token.text)
            elif constant and depth_left and (value := self._whole_number(constant.value[1:], depth_left - 1)):
                texts += ["(", "0", "-" if value < 0 else "+", str(abs(value)), ")"]
            elif token.text not in ("int", "uint"):
                return None
        lexemes = tuple(Lexeme(text, " ", 0) for text in texts)
        try:
            return Condition(Lexeme("if", "", 0), lexemes, Macros({}, lambda _: NOWHERE), lambda _: NOWHERE).value()
        except LessonError:
            return None
