"""What to do about a driver's error. A page is given these patterns too, so they keep to what JavaScript has."""

import re

from runner.compile.glsl.overloads import BUILT_IN_FUNCTIONS
from runner.source.messages import Message

BUILT_INS = sorted(
    BUILT_IN_FUNCTIONS.union(
        ["texture2D", "textureCube", "gl_Position", "gl_PointSize", "gl_VertexID", "gl_InstanceID", "gl_FragCoord"],
        ["gl_FragColor", "gl_FragData", "gl_FragDepth", "gl_FrontFacing", "gl_PointCoord"],
    )
)


def _unknown(name: str) -> str:
    """A pattern for how drivers call the name unknown: Mesa, ANGLE and glslang, then Apple, AMD and NVIDIA."""
    return (
        rf"[`']({name})'[ :]+(?:undeclared|no matching overloaded)"
        rf"|(?:undeclared identifier|undefined variable|function found|function with name):? ['\x22]?({name})\b"
    )


UNKNOWN_NAME = _unknown(r"\w+")
_FLOATS = r"'(float|vec\d|mat\d)'"
INT_FOR_FLOAT = Message("GLSL ES never turns an int into a float: write 1.0 for 1, and float(n) for n")
ADD_PRECISION = Message('start the shader with "precision mediump float;"')
ADVICE = {
    r"no precision|declaration of default precision": ADD_PRECISION,
    r"type int cannot be|implicitly convert|implicit cast|from:? ['\x22][^'\x22]*\bint['\x22]": INT_FOR_FLOAT,
    r"operand.* of type '[^']*\bint'|incompatible types \(float and int\)": INT_FOR_FLOAT,
    rf"does not operate on ({_FLOATS} and 'int'|'int' and {_FLOATS})": INT_FOR_FLOAT,
    r"syntax error": Message('look just before this for a missing ";" or bracket'),
    _unknown("dFd[xy]|fwidth"): Message('add "#extension GL_OES_standard_derivatives : enable" at the top'),
    _unknown(r"texture\w+EXT"): Message('add "#extension GL_EXT_shader_texture_lod : enable" at the top'),
    _unknown("texture|inverse|transpose|round"): Message('that needs "#version 300 es"; in 1.00, write texture2D'),
    r"(3\.00 ES|'300') is not supported": Message("this machine's OpenGL has no WebGL 2 shaders; write GLSL ES 1.00"),
    _unknown("gl_FragColor|gl_FragData"): Message(
        'only a fragment shader has it; under 300 es, declare "out vec4 color;"'
    ),
    _unknown("gl_Position"): Message('only a vertex shader has it: are "vertex" and "fragment" swapped?'),
    r"cannot initialize (uniform|this type)": Message('in GLSL ES only the lesson gives it a value, under "uniforms"'),
    r"mismatching precision|precisions? .*differ": Message("give it one precision in both shaders, such as highp"),
    r"same shading language version": Message('give both shaders the same "#version"'),
}
# The first group of the first of these to match a line is the whole number that should be a float.
_WHOLE = r"(?:^|[^\w.])(\d+)(?![\w.])"
WHOLE_NUMBERS = [
    r"[*/] *-?(\d+)(?![\w.])",
    rf"{_WHOLE} *[-+*/]",
    r"(?:[-+=<>?:]|return) *(\d+)(?![\w.])",
]
RIGHTLY_WHOLE = r"\[[^\]]*\]|\bfor *\( *int\b[^)]*|\bint +\w+[^;]*|\d\.?[eE][-+]?\d+"  # These are taken out first.
_BRACKETED = r"\((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*\)"
# Two lines of code, of which the first should end in a semicolon. The head of a branch, a loop or a function need not.
UNFINISHED = (
    rf"^(?![ }}]*(?:else\b *)?(?:(?:if|for|while|layout) *{_BRACKETED}|do|void|float|vec\d)? *\n)"
    r".*(?:[\w)\]]|\+\+|--|\d\.)\n *[\w}]"
)


def advice_on(error: str) -> Message | None:
    return next((advice for pattern, advice in ADVICE.items() if re.search(pattern, error, re.IGNORECASE)), None)


def advice_on_ints(line: str, call: str = "") -> Message:
    """The advice names the int, if the line shows which it is. `call` is a function that is known to be given it."""
    code = re.sub(RIGHTLY_WHOLE, "x", line[line.find(call) :] if call in line else line)
    matches = (re.search(pattern, code) for pattern in [*WHOLE_NUMBERS, *([_WHOLE] if call else [])])
    number = next((found[1] for found in matches if found), None)
    return (
        Message("GLSL ES never turns an int into a float: write {number}.0 for {number}", number=number)
        if number
        else INT_FOR_FLOAT
    )
