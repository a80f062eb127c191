"""How many colours a fragment shader writes."""

import re

from runner.compile.glsl.outline import outline_of
from runner.compile.glsl.tokens import tokens_of
from runner.compile.shaders import Shader


def count_outputs(shader: Shader) -> int | None:
    """None where the text leaves it in doubt."""
    if "gl_FragData" in shader.words:
        indices = re.findall(r"gl_FragData\s*\[\s*(.*?)\s*\]", shader.code)
        return 1 + max(map(int, indices)) if indices and all(map(str.isdecimal, indices)) else None
    if shader.is_default or shader.is_shadertoy or "out" not in shader.words:
        return 1
    ends = []
    for each in outline_of(tokens_of(shader.code + "\n")).globals_with("out"):
        length = "".join(token.text for token in each.length or ()) or "1"
        if each.name.is_conditional or not length.isdecimal():
            return None
        ends.append(each.location + int(length))
    return max(*ends, len(ends)) if ends else 1
