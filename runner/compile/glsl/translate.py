"""One stage's code, in the GLSL that a driver takes."""

import itertools
import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from runner import limits
from runner.compile.glsl import words
from runner.compile.glsl.dialects import LEGACY, is_es
from runner.compile.glsl.outline import PRECISIONS, outline_of
from runner.compile.glsl.starts import Starts
from runner.compile.glsl.tokens import (
    Token,
    directives_in,
    erase,
    start_of_code,
    statements_in,
    text_and_lines,
    tokens_of,
)
from runner.program.shading import RENAMED

EXTENSION_LINE = rf"^[ \t]*#[ \t]*extension[ \t]+({'|'.join(sorted(words.EXTENSIONS))})"


@dataclass(frozen=True)
class Addition:
    """Our own GLSL ES 1.00, run after `main` unless that discards."""

    declarations: str = ""
    statements: str = ""
    colour: str = ""  # in place of the fragment's own


@dataclass(frozen=True)
class Glsl:
    stage: str
    version: str
    code: str  # without comments
    is_ours: bool = False
    head: str = ""  # ours, in its version, before and after the code
    tail: str = ""
    addition: Addition = Addition()

    @cached_property
    def extensions(self) -> set[str]:
        """Those of WebGL 1 that it asks for."""
        asked = re.findall(r"(?m)^\s*#\s*extension\s+(\w+)", self.code) if self.version == "100" else []
        return words.EXTENSIONS.intersection(asked)


class Frame(NamedTuple):
    """A translation as data, for text that is not known yet: what to put round it, and what to change in it."""

    before: str
    after: str
    words: dict[str, str]
    taken: str  # a pattern of words to rename
    dropped: str  # a pattern of lines to leave out


class Translation(NamedTuple):
    text: str
    lines: tuple[int, ...]  # for each of its lines, the author's; 0 for ours


@lru_cache(maxsize=256)
def for_checking(glsl: Glsl, version: str) -> Translation:
    """As near to what is written as can be, for a browser's errors."""
    translator = _Translator(glsl, version)
    if version == "100" and glsl.stage == "fragment":
        translator.stand_in_for_extensions()
    translator.starts.rewrite(defers_globals=glsl.version == "100", zeroes=False)
    return translator.finished([])


@lru_cache(maxsize=256)
def for_running(glsl: Glsl, version: str, mends_driver: bool = True, zeroes: bool = True) -> Translation:
    translator = _Translator(glsl, version)
    zeroes = zeroes and mends_driver and is_es(glsl.version) and not glsl.is_ours
    if mends_driver and is_es(version):
        translator.raise_precision()
    translator.starts.rewrite(defers_globals=glsl.version == "100", zeroes=zeroes)
    return translator.finished([*(translator.zeroed_built_ins() if zeroes else []), *translator.starts.calls])


def for_editing(glsl: Glsl, version: str) -> Frame:
    """For a browser, which starts variables by itself."""
    # These make the frame fit any edit, and not only the words that the shader has now.
    foreseen = " ".join([*words.EXTENSIONS, "gl_FragColor"]) if version != glsl.version else ""
    translator = _Translator(replace(glsl, code=f"{glsl.code}\n{foreseen}"), version)
    before, after = translator.surroundings()
    dropped = f"^[ \t]*#[ \t]*version.*|{EXTENSION_LINE}.*"
    return Frame(before, after, translator.renamed, words.taken_words(glsl.version, version).pattern, dropped)


class _Translator:
    def __init__(self, glsl: Glsl, version: str) -> None:
        self._glsl, self._version = glsl, version
        self._tokens = tokens = tokens_of(glsl.code + "\n")
        if re.match(r"\s*#\s*version", glsl.code):  # One that comes too late stays, for the driver to refuse.
            erase(directives_in(tokens, "version")[0])
        self._opening = tokens_of("\n", is_authors=False)[0]  # It takes our own declarations.
        start = start_of_code(tokens)
        self._head, self._tail = (tokens_of(text + "\n", is_authors=False) for text in (glsl.head, glsl.tail))
        tokens[start:start] = [self._opening, *self._head]
        tokens += self._tail
        self.renamed: dict[str, str] = {}
        self._used = {token.text for token in tokens}
        self._outline = outline_of(tokens)
        # Mesa's cache goes by the text alone, and would pass a fragment shader that is given as a vertex shader.
        self._header = [f"#version {version}", f"#define lesson_is_{glsl.stage}"]
        self._words = words.replacements(glsl.stage, version)
        self.starts = Starts(self._outline, glsl.stage)
        if glsl.version != version:
            self._change_version()

    def _rename(self, names: dict[str, str]) -> None:
        self.renamed |= names
        for token in self._tokens:
            token.out = names.get(token.text, token.out) if token.out else ""

    def _pretend(self, macros: dict[str, str]) -> None:
        """A shader cannot define these names itself."""
        own = {name: RENAMED + name.strip("_") for name in macros if name in self._used}
        self._rename(own)
        self._header += [f"#define {own[name]} {macros[name]}" for name in own]

    def _drop_extensions(self, names: set[str]) -> None:
        for line in directives_in(self._tokens, "extension"):
            erase(line if names.intersection(token.text for token in line) else [])
        self._pretend(dict.fromkeys(sorted(names), "1"))

    def _change_version(self) -> None:
        glsl, version = self._glsl, self._version
        taken = words.taken_words(glsl.version, version)
        self._rename({word: RENAMED + word for word in self._used if taken.fullmatch(word) and not glsl.is_ours})
        self._pretend({"__VERSION__": glsl.version.split()[0]})
        if glsl.version in LEGACY:
            self._rename(self._words)
            self._drop_extensions(words.EXTENSIONS)
        if version in LEGACY and "GL_EXT_shader_texture_lod" in glsl.extensions:
            self._header.append("#extension GL_ARB_shader_texture_lod : enable")
        if is_es(glsl.version) and not is_es(version):
            self._pretend({"GL_ES": "1", "GL_FRAGMENT_PRECISION_HIGH": "1"})
            self._drop_precision()
            if any(re.fullmatch(r"(un)?pack(Half|Snorm)2x16", word) for word in self._used):
                self._header.append("#extension GL_ARB_shading_language_packing : enable")

    def _drop_precision(self) -> None:
        code = statements_in(self._tokens)
        for at, token in enumerate(code):
            if token.text == "precision" and [each.text for each in code[at + 3 : at + 4]] == [";"]:
                erase(code[at : at + 4])
        self._rename(dict.fromkeys(PRECISIONS, ""))

    def stand_in_for_extensions(self) -> None:
        self._drop_extensions(words.EXTENSIONS)
        for name in sorted(self._glsl.extensions):
            self._opening.out += words.STAND_INS[name].replace("@", RENAMED) + "\n"
            self._rename({word: RENAMED + word for word in re.findall(r"@(\w+)", words.STAND_INS[name])})

    def raise_precision(self) -> None:
        """Some drivers honour `mediump` with 16 bits, which no desktop browser does."""
        self._rename({"lowp": "highp", "mediump": "highp"})
        self._opening.out += "precision highp int; precision highp sampler2D; precision highp samplerCube;\n"
        code = statements_in(self._tokens)
        declared = {token for before, token in itertools.pairwise(code) if before.text == "invariant"}
        for name, type in [("gl_FragCoord", "vec4"), ("gl_PointCoord", "vec2")]:
            if name in self._used and self._glsl.stage == "fragment":
                self._opening.out += f"highp {type} lesson_{name}() {{ highp {type} copy = {name}; return copy; }}\n"
                for token in self._tokens:
                    token.out = f"lesson_{name}()" if token.text == name and token not in declared else token.out

    def zeroed_built_ins(self) -> list[str]:
        if self._glsl.stage == "vertex":
            return ["gl_Position = vec4(0);"] if "gl_Position" in self._used else []
        if self._glsl.version != "100" or len(self._used & {"gl_FragColor", "gl_FragData"}) != 1:
            return []
        outputs = (
            [f"gl_FragData[{at}]" for at in range(self._output_count)]
            if "gl_FragData" in self._used
            else ["gl_FragColor"]
        )
        return [self._in_its_words(f"{output} = vec4(0);") for output in outputs]

    @property
    def _output_count(self) -> int:
        return limits.OUTPUTS if "GL_EXT_draw_buffers" in self._glsl.extensions else 1

    def _in_its_words(self, ours: str) -> str:
        return re.sub(
            r"\w+",
            lambda word: self._words.get(word[0], word[0]),
            ours if is_es(self._version) else ours.replace("highp ", ""),
        )

    def _first_output(self) -> tuple[str, str] | None:
        """Its name and type, if the author declares it."""
        outputs = sorted(self._outline.globals_with("out"), key=lambda each: each.location)
        return next(((each.name.out + "[0]" * (each.length is not None), each.type) for each in outputs), None)

    def finished(self, before: list[str]) -> Translation:
        header, ending = self._ends(before)
        return Translation(*text_and_lines([*header, *self._tokens, *ending]))

    def surroundings(self) -> tuple[str, str]:
        """All of our own code before the author's, and all after it."""
        header, ending = self._ends([])
        return text_and_lines([*header, self._opening, *self._head])[0], text_and_lines([*self._tail, *ending])[0]

    def _ends(self, before: list[str]) -> tuple[list[Token], list[Token]]:
        glsl = self._glsl
        addition = glsl.addition
        output = self._first_output()
        after = self._in_its_words(addition.statements)
        if glsl.stage == "fragment":
            is_written = addition.colour or (glsl.version in LEGACY and self._used & {"gl_FragColor", "gl_FragData"})
            if self._version not in LEGACY and is_written and not output:
                self._opening.out += self._in_its_words(f"out highp vec4 lesson_out[{self._output_count}];\n")
            name, type = output or (
                self._in_its_words("gl_FragData[0]" if "gl_FragData" in self._used else "gl_FragColor"),
                "vec4",
            )
            after += f"{name} = {type}({addition.colour});" if addition.colour else ""
        ending = ""
        if before or after:
            self._rename({"main": "lesson_main"})
            body = f"{''.join(before)} lesson_main(); {after}"
            ending = f"\n{self._in_its_words(addition.declarations)}\nvoid main() {{ {body} }}\n"
        return tokens_of("\n".join([*self._header, ""]), is_authors=False), tokens_of(ending, is_authors=False)
