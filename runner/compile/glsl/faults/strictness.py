"""The commonest mistakes that GLSL ES refuses and desktop GLSL lets through, for drivers that have only the latter."""

import re
from collections.abc import Iterator

from runner.compile.glsl.dialects import is_es
from runner.compile.glsl.faults.log import faults_in
from runner.compile.glsl.outline import PRECISIONS, Outline, outline_of
from runner.compile.glsl.shaders import Shader
from runner.compile.glsl.tokens import Token, tokens_of
from runner.compile.glsl.translate import Glsl
from runner.source.diagnostic import Diagnostic
from runner.source.messages import Message

_FLOATS = re.compile(r"float|vec[234]|mat[234](x[234])?")
_FLOAT_LITERAL = re.compile(r"(?!0[xX])(\d+\.|\.\d|\d+[eE]).*")
_ARITHMETIC = ("+", "-", "*", "/")
_LOOSER = ("=", "+=", "-=", "*=", "/=", "<", ">", "<=", ">=", "==", "!=")


def faults_let_through(shader: Shader, glsl: Glsl) -> list[Diagnostic]:
    return faults_in(shader, refusals(glsl))


def refusals(glsl: Glsl) -> list[tuple[int, Message]]:
    """Gives each error with its line, in a driver's words. Where a type is in doubt, it says nothing."""
    code = tokens_of(glsl.code)
    outline = outline_of(code)
    found = [
        (token.line, Message("'{token}': cannot implicitly convert an int to a float", token=token.text))
        for token in _ints_for_floats(code, outline)
    ]
    texts = " ".join(token.text for token in code)
    if is_es(glsl.version) and glsl.stage == "fragment" and not re.search(r"\bprecision \w+ float\b", texts):
        unqualified = (
            each
            for each in outline.variables
            if _FLOATS.fullmatch(each.type) and each.qualifiers.isdisjoint(PRECISIONS)
        )
        found += [
            (each.name.line, Message("no precision specified for '{type}'", type=each.type)) for each in unqualified
        ]
    return found


def _ints_for_floats(code: list[Token], outline: Outline) -> Iterator[Token]:
    others = {each.name.text for each in outline.variables if not _FLOATS.fullmatch(each.type)}
    floats = {each.name.text for each in outline.variables if each.length is None} - others

    def text(at: int) -> str:
        return code[at].text if 0 <= at < len(code) else ""

    def is_float(at: int) -> bool:
        """Whether a float's name or a float literal is there, or a swizzle of one ends there."""
        start = at - 2 if text(at - 1) == "." and re.fullmatch("[xyzwrgba]{1,4}", text(at)) else at
        return text(start - 1) != "." and (text(start) in floats or bool(_FLOAT_LITERAL.fullmatch(text(start))))

    for at, token in enumerate(code):
        if token.text.isdigit():
            before = at - 2 if text(at - 1) == "-" and text(at - 2) in _LOOSER else at - 1
            is_right_side = text(before) in _ARITHMETIC or (text(before) in _LOOSER and text(at + 1) in (";", ")", ","))
            is_left_side = text(at + 1) in _ARITHMETIC and is_float(at + 2) and text(at + 4) != "length"
            if (is_right_side and is_float(before - 1)) or is_left_side:
                yield token
