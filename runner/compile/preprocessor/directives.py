"""Follows a shader's directives. web/src/glsl/ is the twin, for shaders that are edited on a page."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from runner.compile.preprocessor.conditions import Condition
from runner.compile.preprocessor.lexer import Lexeme, Line, lines_of, spelt
from runner.compile.preprocessor.macros import Macros
from runner.compile.preprocessor.predefined import predefined
from runner.compile.preprocessor.texts import Origin, Texts
from runner.source import limits
from runner.source.diagnostic import Report, fault
from runner.source.hints import choices, describe_character, look_alike
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.source.place import Place, Source

Include = Callable[[Scalar, Origin], Source]  # It finds a file by its name and the text that names it.
_BRANCHING = ("if", "ifdef", "ifndef", "elif", "else", "endif")
_OTHERS = ("define", "undef", "include", "pragma", "extension", "version", "line", "error")


class Expansion(NamedTuple):
    code: Line  # It has no directive and no macro left.
    passed_on: tuple[Line, ...]  # A driver gets each `#extension` and `#pragma` before any code.
    macros: frozenset[str]  # These are defined at the end.
    texts: Texts


class _Branch:
    """An `#if` whose `#endif` has not come yet. Once it is decided, no later branch of it can be on."""

    def __init__(self, opening: Lexeme, is_decided: bool) -> None:
        self.opening, self.is_decided = opening, is_decided
        self.is_on = self.has_else = False


def preprocess(own: Origin, parts: Sequence[Origin | str], version: str, include: Include) -> Expansion:
    """`own` is one of the parts, whose lines keep their numbers. A plain string is our own code."""
    reader = _Reader(version, include)
    reader.texts.add(own)
    with reader.report:
        for part in parts:
            reader.read(part)
    reader.report.stop_if_failed()
    return Expansion(tuple(reader.code), tuple(reader.passed_on), frozenset(reader.macros.defined), reader.texts)


class _Reader:
    def __init__(self, version: str, include: Include) -> None:
        self.texts, self.report = Texts(), Report()
        self.macros = Macros(predefined(version), self._place_of)
        self.code: list[Lexeme] = []
        self.passed_on: list[Line] = []
        self._version, self._find = version, include
        self._unexpanded: list[Lexeme] = []  # A macro's arguments can run over many lines.
        self._once: set[Origin] = set()
        self._open: list[tuple[Origin, int, int]] = []  # Each included file has the state that it was entered in.

    def _place_of(self, lexeme: Lexeme) -> Place:
        return self.texts.place_of(lexeme.text, lexeme.line or 1)

    def read(self, part: Origin | str) -> None:
        before = None if isinstance(part, str) else self.texts.add(part)
        outer_shift, self.macros.line_shift = self.macros.line_shift, -(before or 0)
        branches: list[_Branch] = []
        for line in lines_of(part if isinstance(part, str) else part.text):
            directive = line[1].text if line[0].text == "#" and len(line) > 1 else ""
            if branches and not branches[-1].is_on and directive not in _BRANCHING:
                continue
            if before != 0:
                line = tuple(Lexeme(it.text, it.gap, 0 if before is None else before + it.line) for it in line)
            if directive in _BRANCHING:
                self._branch(line[1], line[2:], branches)
            elif line[0].text != "#":
                self._unexpanded += line if self._is_ascii(line) else ()
            elif directive:
                self._expand()
                self._obey(line)
        if branches:
            opening = branches[-1].opening
            message = Message('this "#{opening}" never ends', opening=opening.text)
            raise fault("shader", self._place_of(opening), message, Message('add "#endif" in the same file'))
        self._expand()
        self.macros.line_shift = outer_shift

    def _expand(self) -> None:
        self.code += self.macros.expand(self._unexpanded)
        self._unexpanded = []

    def _is_ascii(self, line: Line) -> bool:
        """Drivers report any other character badly, so it is reported here."""
        if stray := next((each for each in line if not "!" <= each.text[0] <= "~"), None):
            hint = look_alike(stray.text) or Message('outside comments GLSL is ASCII; a comment starts with "//"')
            message = Message("GLSL has no {character}", character=describe_character(stray.text))
            self.report.error("shader", self._place_of(stray), message, hint)
        return not stray

    def _name_after(self, directive: Lexeme, rest: Line) -> Lexeme:
        if not rest or not rest[0].text.isidentifier():
            message = Message('"#{directive}" needs the name of a macro', directive=directive.text)
            raise fault("shader", self._place_of(directive), message)
        return rest[0]

    def _branch(self, directive: Lexeme, rest: Line, branches: list[_Branch]) -> None:
        if directive.text.startswith("if"):
            branches.append(_Branch(directive, bool(branches) and not branches[-1].is_on))
        elif not branches or (branches[-1].has_else and directive.text != "endif"):
            message = Message('this "#{directive}" has no "#if" to belong to', directive=directive.text)
            hint = Message('look above for one "#else" or "#endif" too many')
            raise fault("shader", self._place_of(directive), message, hint)
        if directive.text == "endif":
            branches.pop()
            return
        branch = branches[-1]
        branch.has_else = directive.text == "else"
        branch.is_on = not branch.is_decided and (branch.has_else or self._holds(directive, rest))
        branch.is_decided |= branch.is_on

    def _holds(self, directive: Lexeme, rest: Line) -> bool:
        if not self._is_ascii(rest):
            return False
        if directive.text.endswith("def"):
            return (self._name_after(directive, rest).text in self.macros.defined) == (directive.text == "ifdef")
        return bool(Condition(directive, rest, self.macros, self._place_of).value())

    def _obey(self, line: Line) -> None:
        directive, rest = line[1], line[2:]
        match directive.text:
            case "include":
                self._include(directive, spelt(rest))
            case "error":
                message = Message('the shader stops at "{spelt}"', spelt=spelt(line))
                raise fault("shader", self._place_of(directive), message)
            case _ if not self._is_ascii(line):
                pass
            case "define":
                self.macros.define(self._name_after(directive, rest), rest[1:])
            case "undef":
                self.macros.undefine(self._name_after(directive, rest))
            case "pragma" if spelt(rest) == "once":
                self._once.add(self.texts.locate(directive.line)[0])
            case "pragma" | "extension":
                self.passed_on.append(line)
                if rest and rest[-1].text == "require" and rest[0].text not in self.macros.defined:
                    self.macros.define(rest[0], (Lexeme("1", " ", 0),))
            case "line":  # Only `__LINE__` heeds it. Errors stay on the lines that an editor shows.
                number = Condition(directive, tuple(self.macros.expand(rest)[:1]), self.macros, self._place_of).value()
                self.macros.line_shift = number - directive.line - 1
            case "version":
                if " ".join(each.text for each in rest) != self._version:
                    hint = Message("move it to the top of the vertex or fragment shader")
                    message = Message('"#version" must be the first line of a shader')
                    raise fault("shader", self._place_of(directive), message, hint)
            case _:
                hint = choices(directive.text, [*_OTHERS, *_BRANCHING])
                message = Message('GLSL has no directive "#{directive}"', directive=directive.text)
                raise fault("shader", self._place_of(directive), message, hint)

    def _include(self, directive: Lexeme, written: str) -> None:
        if not (found := re.fullmatch(r'(?:"([^"]+)"|<([^>]+)>)\s*;?', written)):
            hint = look_alike(written) or Message('write #include "file.glsl"')
            message = Message('"#include" needs the name of a file, in quotes')
            raise fault("shader", self._place_of(directive), message, hint)
        name = found[1] or found[2]
        place = self.texts.place_of(name, directive.line)
        file = self._find(Scalar(name, place.source, place.line, place.column), self.texts.locate(directive.line)[0])
        if file in self._once:
            return
        # A file may be entered again from within itself, if a macro has changed since, as a guard's does.
        entry = file, self.macros.changes, len(self._once)
        if entry in self._open:
            message = Message('"{name}" includes itself, in a cycle', name=name)
            raise fault("cycle", place, message, Message('start it with "#pragma once"'))
        if len(self._open) >= limits.SHADER_NESTING:
            message = Message(
                "includes are nested deeper than the limit of {limit} levels", limit=limits.SHADER_NESTING
            )
            raise fault("limit", place, message)
        self._open.append(entry)
        is_repeat, start = file in self.texts, len(self.code)
        self.read(file)
        self._open.pop()
        if is_repeat:
            self.macros.grow(len(lines_of(file.text)) + sum(len(each.text) for each in self.code[start:]), directive)
