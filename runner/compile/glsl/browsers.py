"""What WebGL 2 cannot do, as far as a shader's text tells."""

import re
from collections.abc import Iterator

from runner.compile.glsl.tokens import directives_in, statements_in, tokens_of
from runner.compile.glsl.words import EXTENSIONS
from runner.compile.shaders import Shader
from runner.source.place import Place


def obstacles(shader: Shader) -> Iterator[tuple[Place, str, str]]:
    """Each with its place, what it is and the fix."""
    if shader.version not in ("100", "300 es"):
        yield shader.place_of("version"), f"WebGL 2 has no #version {shader.version}", 'write it in "#version 300 es"'
        return
    tokens = tokens_of(shader.code + "\n")
    offered = EXTENSIONS if shader.version == "100" else set()
    for line in directives_in(tokens, "extension"):
        if len(line) == 5 and line[4].text == "require" and line[2].text not in offered and not line[2].is_conditional:
            yield shader.place_of(line[2].text, line[2].line), f"WebGL 2 has no {line[2].text}", "do without it"
    for token in (token for token in statements_in(tokens) if not token.is_conditional):
        if shader.version == "100" and re.fullmatch(r"[\d.][\d.eE+-]*[fF]", token.text):
            yield shader.place_of(token.text, token.line), f'a browser refuses "{token.text}"', 'drop the "f"'
        if re.match("_?webgl_", token.text):
            yield shader.place_of(token.text, token.line), 'WebGL keeps names that start with "webgl_"', "rename it"
