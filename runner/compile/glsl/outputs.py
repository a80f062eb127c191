"""How many colours a fragment shader writes."""

import re

from runner.compile.glsl.outline import outline_of
from runner.compile.glsl.shaders import Shader
from runner.compile.glsl.tokens import tokens_of


def count_outputs(shader: Shader) -> int | None:
    """How many colours the shader writes, or None where its text leaves that in doubt."""
    if "gl_FragData" in shader.used:
        indices = re.findall(r"gl_FragData \[ (.*?) \]", " ".join(each.text for each in shader.expansion.code))
        return 1 + max(map(int, indices)) if indices and all(map(str.isdecimal, indices)) else None
    if shader.is_default or shader.is_shadertoy or "out" not in shader.used:
        return 1
    ends = []
    for each in outline_of(tokens_of(shader.expansion.code)).globals_with("out"):
        length = "".join(token.text for token in each.length or ()) or "1"
        if not length.isdecimal():
            return None
        ends.append(each.location + int(length))
    return max(*ends, len(ends)) if ends else 1
