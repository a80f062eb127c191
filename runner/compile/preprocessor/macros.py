"""What `#define` has defined, and code with those names replaced."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from runner.compile.preprocessor.lexer import LEXEME, Lexeme, Line, spelt
from runner.source import limits
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.place import Place

PlaceOf = Callable[[Lexeme], Place]
_PARAMETERS = re.compile(r"\(\s*((?:[A-Za-z_]\w*\s*,\s*)*[A-Za-z_]\w*)?\s*\)")


class Macro(NamedTuple):
    parameters: tuple[str, ...] | None
    body: Line

    @property
    def meaning(self) -> object:
        return self.parameters, [each.text for each in self.body]


class Macros:
    def __init__(self, predefined: dict[str, str], place_of: PlaceOf) -> None:
        self.defined = {name: Macro(None, (Lexeme(text, "", 0),)) for name, text in predefined.items()}
        self.defined["__LINE__"] = Macro(None, ())
        self.changes = 0
        self.line_shift = 0  # `__LINE__` adds this to a lexeme's line.
        self._own: set[str] = set()
        self._place_of = place_of
        self._open: set[str] = set()  # The replacements of these macros are being read.
        self._growth = 0

    def define(self, name: Lexeme, rest: Line) -> None:
        macro = Macro(None, rest)
        if rest and rest[0].text == "(" and not rest[0].gap:
            end = next((at + 1 for at, each in enumerate(rest) if each.text == ")"), 0)
            if not (found := _PARAMETERS.fullmatch(spelt(rest[:end]))):
                message = Message('the parameters of "{name}" must be names, with commas between them', name=name.text)
                hint = Message('if the "(" starts its value, put a space before it')
                raise fault("shader", self._place_of(name), message, hint)
            macro = Macro(tuple(re.findall(r"\w+", found[1] or "")), rest[end:])
        if name.text not in self._own:
            self.defined[name.text] = macro
            self._own.add(name.text)
            self.changes += 1
        elif self.defined[name.text].meaning != macro.meaning:
            message = Message('the macro "{name}" is already defined as something else', name=name.text)
            hint = Message('rename it, or write "#undef {name}" before this', name=name.text)
            raise fault("shader", self._place_of(name), message, hint)

    def undefine(self, name: Lexeme) -> None:
        self._own.discard(name.text)
        self.changes += self.defined.pop(name.text, None) is not None

    def grow(self, characters: int, cause: Lexeme) -> None:
        self._growth += characters
        if self._growth > limits.SHADER_GROWTH:
            message = Message(
                "macros and repeated includes add more than the limit of {limit:,} characters",
                limit=limits.SHADER_GROWTH,
            )
            hint = Message("write a function in place of a macro that repeats others")
            raise fault("limit", self._place_of(cause), message, hint)

    def expand(self, code: Sequence[Lexeme], depth: int = 0) -> list[Lexeme]:
        """What a macro puts in has the line where it is used. Its arguments keep their own."""
        done: list[Lexeme] = []
        ahead: list[Lexeme | str] = [*reversed(code)]  # A macro's bare name marks where its replacement ends.
        while each := self._take(ahead):
            macro = None if each.is_final else self.defined.get(each.text)
            if macro is None or (macro.parameters is not None and not _is_call(ahead)):
                done.append(each)
            elif each.text == "__LINE__":
                done.append(each._replace(text=str(each.line + self.line_shift)))
            else:
                replacement = self._replacement(each, macro, self._arguments(each, macro, ahead), depth)
                self._open.add(each.text)
                ahead += [each.text, *reversed(replacement)]
        return done

    def _take(self, ahead: list[Lexeme | str]) -> Lexeme | None:
        while ahead:
            if not isinstance(each := ahead.pop(), str):
                return each._replace(is_final=True) if each.text in self._open else each
            self._open.remove(each)
        return None

    def _arguments(self, name: Lexeme, macro: Macro, ahead: list[Lexeme | str]) -> dict[str, list[Lexeme]]:
        if macro.parameters is None:
            return {}
        self._take(ahead)
        arguments: list[list[Lexeme]] = [[]]
        brackets = 0
        while (each := self._take(ahead)) and (brackets or each.text != ")"):
            brackets += (each.text == "(") - (each.text == ")")
            if each.text == "," and not brackets:
                arguments.append([])
            else:
                arguments[-1].append(each)
        if not each:
            message = Message('the arguments of the macro "{name}" never end', name=name.text)
            raise fault("shader", self._place_of(name), message, Message('add a ")"'))
        wanted, given = len(macro.parameters), len(arguments) if macro.parameters or arguments != [[]] else 0
        if wanted != given:
            message = Message(
                'the macro "{name}" has {wanted} parameters, and is given {given}',
                name=name.text,
                wanted=wanted,
                given=given,
            )
            hint = Message("it is {name}({parameters})", name=name.text, parameters=", ".join(macro.parameters))
            raise fault("shader", self._place_of(name), message, hint)
        return dict(zip(macro.parameters, arguments, strict=False))

    def _replacement(self, name: Lexeme, macro: Macro, arguments: dict[str, list[Lexeme]], depth: int) -> list[Lexeme]:
        if depth >= limits.SHADER_NESTING:
            message = Message("macros are nested deeper than the limit of {limit} levels", limit=limits.SHADER_NESTING)
            raise fault("limit", self._place_of(name), message, Message("keep a part in a variable"))
        made: list[Lexeme] = []
        expanded: dict[str, list[Lexeme]] = {}
        texts, end_of_last = ["", *(each.text for each in macro.body), ""], 0
        for before, each, after in zip(texts, macro.body, texts[2:], strict=False):
            if each.text == "##":
                continue
            if each.text not in arguments:
                part = [Lexeme(each.text, each.gap, name.line)]
            elif "##" in (before, after):
                part = arguments[each.text]
            else:
                if each.text not in expanded:
                    expanded[each.text] = self.expand(arguments[each.text], depth + 1)
                part = expanded[each.text]
            self.grow(sum(len(it.text) for it in part) or 1, name)
            if before != "##":
                end_of_last = len(made)
            elif part and len(made) > end_of_last:
                part = [self._pasted(made.pop(), part[0]), *part[1:]]
            made += part
        return [Lexeme(made[0].text, name.gap, *made[0][2:]), *made[1:]] if made else []

    def _pasted(self, left: Lexeme, right: Lexeme) -> Lexeme:
        if not LEXEME.fullmatch(text := left.text + right.text):
            message = Message('"##" cannot join "{left}" and "{right}" into one word', left=left.text, right=right.text)
            raise fault("shader", self._place_of(left), message, Message('take the "##" out of the macro'))
        return Lexeme(text, left.gap, left.line)


def _is_call(ahead: list[Lexeme | str]) -> bool:
    return next((each.text for each in reversed(ahead) if not isinstance(each, str)), "") == "("
