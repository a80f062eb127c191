"""What WebGL 2 cannot do, as far as a shader's text tells."""

import re
from collections.abc import Iterator

from runner.compile.glsl.dialects import NEAR_300_ES
from runner.compile.glsl.faults.strictness import refusals
from runner.compile.glsl.pairs import as_glsl
from runner.compile.glsl.shaders import Shader
from runner.compile.preprocessor.predefined import EXTENSIONS
from runner.source.messages import Message
from runner.source.place import Place


def obstacles(shader: Shader) -> Iterator[tuple[Place, Message, Message]]:
    """Yields what keeps a shader from running in a browser, each as a place, a message and a fix."""
    is_near = shader.version in NEAR_300_ES and not refusals(as_glsl(shader))
    if shader.version not in ("100", "300 es") and not is_near:
        yield (
            shader.place_of("version"),
            Message("WebGL 2 has no #version {version}", version=shader.version),
            Message('write it in "#version 300 es"'),
        )
        return
    offered = EXTENSIONS if shader.version == "100" else set()
    for line in shader.expansion.passed_on:
        if len(line) == 5 and line[4].text == "require" and line[2].text not in offered:
            yield (
                shader.place_of(line[2].text, line[2].line),
                Message("WebGL 2 has no {extension}", extension=line[2].text),
                Message("do without it"),
            )
    for token in shader.expansion.code:
        if shader.version == "100" and re.fullmatch(r"[\d.][\d.eE+-]*[fF]", token.text):
            yield (
                shader.place_of(token.text, token.line),
                Message('a browser refuses "{token}"', token=token.text),
                Message('drop the "f"'),
            )
        if re.match("_?webgl_", token.text):
            yield (
                shader.place_of(token.text, token.line),
                Message('WebGL keeps names that start with "webgl_"'),
                Message("rename it"),
            )
