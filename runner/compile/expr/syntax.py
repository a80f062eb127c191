"""Text to a syntax tree. Python's parser supplies it; none of it is ever run."""

import ast
import re
import warnings
from functools import lru_cache
from itertools import accumulate

from runner.compile.expr.lists import Mismatch
from runner.source import limits
from runner.source.codes import ErrorCode
from runner.source.hints import look_alike
from runner.source.messages import Message
from runner.source.outside import recognised

_HABITS = [
    (r"\?", Message('write "a if condition else b"')),
    (r"&&", Message('write "and"')),
    (r"\|\|", Message('write "or"')),
    (r"===|!==", Message('write "==" or "!="')),
    (r"!(?!=)", Message('write "not"')),
    (r"(?<![=<>!])=(?!=)", Message('to compare, write "=="')),
    (r"(?<=[\d.])f\b", Message('drop the "f"')),
    (r";", Message('drop the ";"')),
    (r"(?<=[\d.])\s+(?=[\d.])", Message("a comma or an operator is missing here")),
    (r"(?<=\d)(deg|px|°)", Message("drop the unit: angles are degrees, and lengths are plain numbers")),
]
_PYTHON_PHRASES = [
    Message("invalid syntax"),
    Message("invalid syntax. Perhaps you forgot a comma?"),
    Message("invalid decimal literal"),
    Message("'{bracket}' was never closed"),
    Message("unmatched '{bracket}'"),
    Message("closing parenthesis '{closing}' does not match opening parenthesis '{opening}'"),
    Message("expected 'else' after 'if' expression"),
    Message("unterminated string literal (detected at line {line})"),
    Message("leading zeros in decimal integer literals are not permitted; use an 0o prefix for octal integers"),
]
_INSTEAD: dict[type, Message] = {
    ast.BitXor: Message('for a power, write "**"'),
    ast.FloorDiv: Message('write floor(a / b); a comment starts with "#"'),
    ast.MatMult: Message('matrices multiply with "*"'),
    ast.BitAnd: Message('write "and"'),
    ast.BitOr: Message('write "or"'),
    ast.List: Message("write a vector as vec3(x, y, z)"),
    ast.Tuple: Message("write a vector as vec3(x, y, z), or as a YAML list"),
    ast.Constant: Message("names, colours and textures take no quotes inside an expression"),
}


class Misread(Exception):
    """A fault at an offset in an expression's text."""

    def __init__(
        self, offset: int, length: int, message: Message, hint: Message | None = None, code: ErrorCode = "expression"
    ) -> None:
        self.offset = offset
        self.length = max(length, 1)
        self.message = message
        self.hint = hint
        self.code = code


def too_deep() -> Misread:
    message = Message("this expression is nested too deep: the limit is {limit} levels", limit=limits.NESTING)
    return Misread(0, 1, message, Message("name its parts under derived"), "limit")


def unsupported(node: ast.AST) -> Mismatch:
    hint = Message("they have numbers, names, calls, + - * / % **, comparisons, and, or, not, and a if c else b")
    return Mismatch(Message("expressions do not have this"), _INSTEAD.get(type(node), hint), code="expression")


@lru_cache(maxsize=1024)
def syntax_tree(text: str) -> ast.expr:
    if "#" in text:
        hint = Message('a hex colour stands alone, as in "#ff8800" or "#f80"; name it under derived to reuse it')
        raise Misread(text.index("#"), 1, Message('"#" cannot be part of an expression'), hint)
    if max(accumulate((each in "([") - (each in ")]") for each in text), default=0) > limits.NESTING:
        raise too_deep()
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(re.sub(r"[\n\r]", " ", text), mode="eval").body
    except (SyntaxError, ValueError) as error:
        raise _explained(text, error) from None


def _explained(text: str, error: Exception) -> Misread:
    if not text:
        return Misread(0, 1, Message("this expression is empty"))
    for offset, character in enumerate(text):
        if hint := look_alike(character):
            return Misread(offset, 1, Message("this character cannot be part of an expression"), hint)
    for pattern, hint in _HABITS:
        if found := re.search(pattern, text):
            message = Message('an expression cannot have "{found}" here', found=found[0])
            return Misread(found.start(), len(found[0]), message, hint)
    offset = min(getattr(error, "offset", 0) or len(text), len(text)) - 1
    hint = Message("expressions look like: sin(time) * 2, or: red if picked else blue")
    cause = recognised(str(getattr(error, "msg", error)), _PYTHON_PHRASES)
    return Misread(offset, 1, Message("cannot read this expression: {cause}", cause=cause), hint)
