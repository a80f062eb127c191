"""The value of what follows `#if`, in whole numbers of 32 bits."""

import operator
import re
from collections.abc import Callable

from runner.compile.preprocessor.lexer import Lexeme, Line
from runner.compile.preprocessor.macros import Macros, PlaceOf
from runner.source import limits
from runner.source.diagnostic import LessonError, fault
from runner.source.messages import Message

_NUMBER = re.compile(r"(?:0[xX]([\da-fA-F]{1,8})|(0[0-7]{0,11})|([1-9]\d{0,9}))[uU]?")
_UNARY: dict[str, Callable[[int], int]] = {"+": int, "-": operator.neg, "~": operator.invert, "!": operator.not_}
_LOOSEST_FIRST: list[dict[str, Callable[[int, int], int]]] = [
    {"||": lambda a, b: bool(a or b)},
    {"&&": lambda a, b: bool(a and b)},
    {"|": operator.or_},
    {"^": operator.xor},
    {"&": operator.and_},
    {"==": operator.eq, "!=": operator.ne},
    {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge},
    {"<<": lambda a, b: a << b % 32, ">>": lambda a, b: a >> b % 32},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": lambda a, b: int(a / b), "%": lambda a, b: a - b * int(a / b)},
]
_BINARY = {sign: (rank, work) for rank, row in enumerate(_LOOSEST_FIRST) for sign, work in row.items()}


class Condition:
    def __init__(self, directive: Lexeme, written: Line, macros: Macros, place_of: PlaceOf) -> None:
        self._directive, self._macros, self._place_of = directive, macros, place_of
        texts = ["", "", *(each.text for each in written)]
        guarded = [
            each._replace(is_final="defined" in (texts[at + 1], texts[at + 1] == "(" and texts[at]))
            for at, each in enumerate(written)
        ]
        self._ahead = [each.text for each in reversed(macros.expand(guarded))]

    def value(self) -> int:
        value = self._binary(0, True, 0)
        if self._ahead:
            raise self._unreadable()
        return value

    def _unreadable(self) -> LessonError:
        hint = Message("it takes whole numbers, macros, defined(NAME), brackets and operators, and no floats")
        message = Message('this "#{directive}" cannot be worked out', directive=self._directive.text)
        return fault("shader", self._place_of(self._directive), message, hint)

    def _take(self, wanted: str = "") -> str:
        if not self._ahead or wanted not in ("", self._ahead[-1]):
            raise self._unreadable()
        return self._ahead.pop()

    def _binary(self, loosest: int, counts: bool, depth: int) -> int:
        """What `&&` or `||` has passed over no longer counts, and so cannot be at fault."""
        left = self._operand(counts, depth)
        while self._ahead and _BINARY.get(self._ahead[-1], (-1,))[0] >= loosest:
            rank, work = _BINARY[sign := self._take()]
            right = self._binary(rank + 1, counts and sign != ("||" if left else "&&"), depth + 1)
            if sign in "/%" and not right and counts:
                raise fault("shader", self._place_of(self._directive), Message("this condition divides by zero"))
            left = (work(left, right or int(sign in "/%")) + 2**31) % 2**32 - 2**31
        return left

    def _operand(self, counts: bool, depth: int) -> int:
        if depth > limits.SHADER_NESTING:
            message = Message(
                "this condition is nested deeper than the limit of {limit} levels", limit=limits.SHADER_NESTING
            )
            raise fault("limit", self._place_of(self._directive), message)
        text = self._take()
        if text in _UNARY:
            return int(_UNARY[text](self._operand(counts, depth + 1)))
        if text == "(":
            value = self._binary(0, counts, depth + 1)
            self._take(")")
            return value
        if text == "defined":
            if (name := self._take()) == "(":
                name, _ = self._take(), self._take(")")
            return int(name in self._macros.defined)
        if found := _NUMBER.fullmatch(text):
            return int(found[1], 16) if found[1] else int(found[2], 8) if found[2] else int(found[3])
        if not text.isidentifier():
            raise self._unreadable()
        if counts and "GL_ES" in self._macros.defined:  # Desktop GLSL takes it for 0.
            place = self._place_of(self._directive._replace(text=text))
            message = Message('"{text}" is not a macro', text=text)
            raise fault("shader", place, message, Message("define it first, or write defined({text})", text=text))
        return 0
