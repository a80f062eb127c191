"""Tells, from its text alone, that a shader's loops are short. When in doubt, the answer is no."""

import math
import re

from runner.compile.glsl.loops import LOOP
from runner.compile.glsl.shaders import Shader

_MOST_TURNS = 1000  # The turns of all its loops are multiplied, since any may be inside any other.
_NUMBER = r"(?:- )?(?:[1-9]\d*\.?\d*|0?\.\d+|0\.?)"
_HEAD = re.compile(
    rf"for \( (?:int|float) (?P<name>\w+) = (?P<first>{_NUMBER}) ; (?P=name) <=? (?P<last>{_NUMBER}|\w+) ; "
    r"(?:(?P=name) \+\+|\+\+ (?P=name)) \) "
)
_WRITES = r"(?:\+\+|--) (?:\( )*{0} |\b{0} (?:\) )*(?:\+\+|--|(?:[-+*/%&|^]|<<|>>)?=) "
_WRITES_AN_ARGUMENT = re.compile(r"\b(?:inout|modf|frexp) |[(,] (?:\w+ )*out ")


def has_only_short_loops(shader: Shader) -> bool:
    """A short loop counts up by one to a constant, and its body leaves the counter alone."""
    if shader.used.isdisjoint(LOOP):
        return True
    code = "".join(f"{each.text} " for each in shader.expansion.code)
    heads = list(_HEAD.finditer(code))
    if len(heads) != len(re.findall(r"\b(?:for|while) ", code)) or (heads and _WRITES_AN_ARGUMENT.search(code)):
        return False
    bodies = _HEAD.sub("", code)
    if any(re.search(_WRITES.format(head["name"]), bodies) for head in heads):
        return False
    return math.prod(_turns(head, code) for head in heads) <= _MOST_TURNS


def _turns(head: re.Match[str], code: str) -> float:
    first, last = _value(head["first"], code), _value(head["last"], code)
    return max(last - first + 1, 1) if max(abs(first), abs(last)) <= _MOST_TURNS else math.inf


def _value(word: str, code: str) -> float:
    """A name counts only if it is declared once, as a constant number."""
    if re.fullmatch(_NUMBER, word):
        return float(word.replace(" ", ""))
    constant = re.search(rf"\bconst (?:int|float) (?:\w+ = {_NUMBER} , )*{word} = ({_NUMBER}) [,;]", code)
    declarations = re.findall(rf"(?:\b(?!return )\w+|,) {word} [=,;)]", code)
    return _value(constant[1], code) if constant and len(declarations) == 1 else math.inf
