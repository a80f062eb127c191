"""Preprocessed GLSL, as tokens that can be rewritten and that remember their lines."""

from collections.abc import Iterable
from dataclasses import dataclass

from runner.compile.preprocessor.lexer import LEXEME, Lexeme


@dataclass(eq=False, slots=True)
class Token:
    """A token of GLSL. A shader is rewritten by changing its tokens' `out`."""

    text: str
    out: str
    gap: str
    line: int  # The shader's `Texts` turn it into a file and a line. It is 0 in our own code.

    @property
    def is_word(self) -> bool:
        return self.text.isidentifier()


class TokenWalker:
    """Moves through tokens by their positions, and takes what is in brackets in one step."""

    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens

    def _text(self, at: int) -> str:
        return self._tokens[at].text if 0 <= at < len(self._tokens) else ""

    def _past(self, at: int) -> int:
        """Gives the position after this token, or after its partner if it is an opening bracket."""
        depth = 0
        while at < len(self._tokens):
            text = self._tokens[at].text
            depth += (text in ("(", "[", "{")) - (text in (")", "]", "}"))
            at += 1
            if depth <= 0:
                break
        return at

    def _until(self, at: int, *stops: str) -> int:
        while self._text(at) not in ("", *stops):
            at = self._past(at)
        return at


def tokens_of(code: Iterable[Lexeme]) -> list[Token]:
    return [Token(each.text, each.text, each.gap, each.line) for each in code]


def ours(text: str) -> Token:
    """Makes one token of any amount of our own code, which gets lines of its own."""
    return Token("", text, "\n", 0)


def erase(tokens: list[Token]) -> None:
    for token in tokens:
        token.out = ""


def text_and_lines(tokens: list[Token]) -> tuple[str, tuple[int, ...]]:
    """Gives the text that the driver gets, and for each of its lines the number of the author's."""
    pieces, lines, last = list[str](), list[int](), ours("")
    for token in tokens:
        if not lines or "\n" in token.gap or token.line != last.line:
            pieces.append("\n" * bool(lines) + token.gap.lstrip("\n"))
            lines.append(token.line)
        else:
            pieces.append(token.gap or " " * _would_join(last.text, token.text))
        pieces.append(token.out)
        lines += [token.line] * token.out.count("\n")
        last = token
    return "".join(pieces) + "\n", tuple(lines)


def _would_join(left: str, right: str) -> bool:
    """A macro can put side by side what would be read as one, such as two minus signs."""
    found = LEXEME.match(left + right)
    return (found and found[0]) != left
