"""GLSL as tokens that remember their lines. Macros are left to the driver, so every branch of an `#if` is seen."""

import re
from dataclasses import dataclass

_TOKEN = re.compile(
    r"\\\n|\n|[^\S\n]+|0[xX]\w+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?\w*|\w+|[-+*/<>=!&|^]=|\+\+|--|&&|\|\||."
)


@dataclass(eq=False, slots=True)
class Token:
    """It is rewritten by changing `out`, which may have several lines."""

    text: str
    out: str
    line: int  # in the author's text; 0 in ours
    directive: str  # such as "define", on a line that starts with "#"
    is_conditional: bool  # between `#if` and `#endif`

    @property
    def is_word(self) -> bool:
        return self.text.isidentifier()


def tokens_of(code: str, is_authors: bool = True) -> list[Token]:
    """The code has no comments."""
    tokens, line, directive, open_ifs, is_line_start = [], 1, "", 0, True
    for found in _TOKEN.finditer(code):
        text = found[0]
        if text == "#" and is_line_start:
            directive = "".join(re.findall(r"^\s*(\w+)", code[found.end() : found.end() + 40])) or "#"
            open_ifs += directive.startswith("if") - (directive == "endif")
        tokens.append(Token(text, text, line * is_authors, directive, open_ifs > 0))
        line += text.endswith("\n")
        is_line_start = text == "\n" or (is_line_start and text.isspace())
        directive = "" if text == "\n" else directive
    return tokens


def statements_in(tokens: list[Token]) -> list[Token]:
    """Without white space and directives."""
    return [token for token in tokens if not token.directive and token.text.strip("\\ \t\n\r\v\f")]


def directives_in(tokens: list[Token], name: str) -> list[list[Token]]:
    """Each such line's tokens, from its "#", without white space."""
    lines: list[list[Token]] = [[]]
    for token in tokens:
        if token.directive == name and token.text == "\n":
            lines.append([])
        elif token.directive == name and not token.text.isspace():
            lines[-1].append(token)
    return list(filter(None, lines))


def start_of_code(tokens: list[Token]) -> int:
    """The first position where a declaration may go: past `#version` and `#extension`, and outside any `#if`."""
    start, is_pending = 0, False
    for position, token in enumerate(tokens):
        is_pending |= token.directive in ("version", "extension")
        if is_pending and token.text == "\n" and not token.is_conditional:
            start, is_pending = position + 1, False
    return start


def erase(tokens: list[Token]) -> None:
    for token in tokens:
        token.out = ""


def text_and_lines(tokens: list[Token]) -> tuple[str, tuple[int, ...]]:
    """What the driver gets; and for each of its lines, the author's."""
    lines = [0]
    for token in tokens:
        lines[-1] = lines[-1] or token.line
        lines += [0] * token.out.count("\n")
    return "".join(token.out for token in tokens), tuple(lines)
