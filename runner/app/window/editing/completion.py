"""The words that the editor offers."""

import re
from functools import cache

from pygments.lexers.graphics import GLShaderLexer

from runner.assets.texts.colouring import shaders_in
from runner.compile.expr.functions import FUNCTIONS

_GLSL = """gl_Position gl_PointSize gl_FragColor gl_FragCoord gl_PointCoord gl_FrontFacing v_position v_normal v_uv
v_color v_tangent texture texture2D textureCube normalize reflect refract smoothstep distance length cross clamp
radians fract floor"""
_BUILT_IN = """time frame resolution mouse mouse_last mouse_down index model view projection mvp eye normal_matrix
viewport true false"""


@cache
def _lesson_words() -> set[str]:
    from runner.jobs.schema import lesson_schema

    words, pending = {*FUNCTIONS, *_BUILT_IN.split()}, [lesson_schema()]
    for part in pending:
        words |= {*part.get("properties", ()), *(each for each in part.get("enum", ()) if isinstance(each, str))}
        pending += [
            each
            for value in part.values()
            for each in (value if isinstance(value, list) else [value])
            if isinstance(each, dict)
        ]
    return words


@cache
def _shader_words() -> set[str]:
    keywords = (getattr(rule[0], "words", ()) for rule in GLShaderLexer.tokens["root"])
    return {word for words in keywords for word in words} | set(_GLSL.split())


def completions(text: str, position: int, language: str) -> tuple[str, list[str]]:
    """The start of the word at that position, and what it may become. A word that is whole gets none."""
    is_glsl = language == "glsl" or any(start <= position <= end for start, end in shaders_in(text))
    word = r"[A-Za-z_]\w*" if is_glsl else r"[A-Za-z_]\w*(?:-[a-z]+)*-?"
    found = re.search(f"{word}$", text[text.rfind("\n", 0, position) + 1 : position])
    if not found or len(found[0]) < 2:
        return "", []
    elsewhere = f"{text[: position - len(found[0])]} {text[position:]}"
    known = (_shader_words() if is_glsl else _lesson_words()) | set(re.findall(r"\b[A-Za-z]\w+", elsewhere))
    return found[0], [] if found[0] in known else sorted(each for each in known if each.startswith(found[0]))[:40]
