"""One stage's code, in the GLSL that a driver takes."""

import itertools
import re
from functools import lru_cache
from typing import NamedTuple

from runner.compile.glsl import words
from runner.compile.glsl.dialects import LEGACY, is_es
from runner.compile.glsl.outline import PRECISIONS, Declared, outline_of
from runner.compile.glsl.overloads import BUILT_IN_FUNCTIONS, rename_overloads
from runner.compile.glsl.starts import Starts
from runner.compile.glsl.tokens import Token, erase, ours, text_and_lines, tokens_of
from runner.compile.preprocessor.lexer import Lexeme, Line
from runner.compile.preprocessor.predefined import EXTENSIONS
from runner.program.shading import RENAMED
from runner.source import limits

_SAMPLERS_WITH_NO_PRECISION = (
    *("sampler3D", "sampler2DArray", "sampler2DShadow", "samplerCubeShadow"),
    *(f"{prefix}sampler{kind}" for prefix in "iu" for kind in ("2D", "Cube", "3D", "2DArray")),
)


class Addition(NamedTuple):
    """Our own GLSL ES 1.00, run after `main` unless that discards."""

    declarations: str = ""
    statements: str = ""
    colour: str = ""  # It is written in place of the fragment's own colour.


class Glsl(NamedTuple):
    stage: str
    version: str
    code: Line  # It has been preprocessed.
    passed_on: tuple[Line, ...] = ()  # They are each `#extension` and `#pragma`.
    is_ours: bool = False
    addition: Addition = Addition()

    @property
    def extensions(self) -> set[str]:
        """The extensions of WebGL 1 that the shader asks for."""
        asked = (each.text for line in self.passed_on for each in line if self.version == "100")
        return EXTENSIONS.intersection(asked)


class Frame(NamedTuple):
    """A translation as data, for code that is not known yet: what to put round it, and what to change in it."""

    header: str  # The directives that are passed on follow this.
    before: str
    after: str
    words: dict[str, str]
    taken: str  # Words that match this pattern are renamed.
    # Each is a statement that gives a uniform a value, and the same without it.
    initialisers: list[tuple[list[str], str]]


class Translation(NamedTuple):
    text: str
    lines: tuple[int, ...]  # Each of its lines has the number of the author's, or 0 if it is ours.


@lru_cache(maxsize=256)
def for_checking(glsl: Glsl, version: str) -> Translation:
    """Stays as near to what is written as it can, so that the driver finds the errors that a browser would."""
    translator = _Translator(glsl, version)
    if version == "100" and glsl.stage == "fragment":
        translator.stand_in_for_extensions()
    translator.starts.rewrite(defers_globals=glsl.version == "100", zeroes=False)
    return translator.finished([])


@lru_cache(maxsize=256)
def for_running(glsl: Glsl, version: str, zeroes: bool) -> Translation:
    translator = _Translator(glsl, version)
    zeroes = zeroes and is_es(glsl.version) and not glsl.is_ours
    if is_es(version):
        translator.raise_precision()
    translator.starts.rewrite(defers_globals=glsl.version == "100", zeroes=zeroes)
    return translator.finished([*(translator.zeroed_built_ins() if zeroes else []), *translator.starts.calls])


def for_editing(glsl: Glsl, version: str) -> Frame:
    """The frame in which a page puts edited code. A browser starts variables by itself, so this does not."""
    # These make the frame fit any edit, and not only the words that the shader has now.
    foreseen = ["gl_FragCoord", "gl_PointCoord", *(["gl_FragColor"] if version != glsl.version else [])]
    translator = _Translator(glsl._replace(code=(*glsl.code, *(Lexeme(word, " ", 0) for word in foreseen))), version)
    translator.raise_precision()
    return translator.frame()


class _Translator:
    def __init__(self, glsl: Glsl, version: str) -> None:
        self._glsl, self._version = glsl, version
        self._tokens = tokens = tokens_of(glsl.code)
        self._used = {token.text for token in tokens}
        self._outline = outline_of(tokens)
        self._renamed: dict[str, str] = {}
        # Mesa's cache goes by the text alone, and would pass a fragment shader that is given as a vertex shader.
        self._header = [f"#version {version}", f"#define lesson_is_{glsl.stage}"]
        self._passed_on = glsl.passed_on
        self._opening: list[str] = []  # These are our own declarations.
        self._words = words.replacements(glsl.stage, version)
        self.starts = Starts(self._outline, glsl.stage)
        if glsl.version != version:
            self._change_version()
        if glsl.version == "100":
            self._opening += map(self._in_its_words, rename_overloads(tokens, self._outline))

    def _rename(self, names: dict[str, str]) -> None:
        self._renamed |= names
        for token in self._tokens:
            token.out = names.get(token.text, token.out) if token.out else ""

    def _drop_extensions(self) -> None:
        self._passed_on = tuple(line for line in self._passed_on if EXTENSIONS.isdisjoint(it.text for it in line))

    def _change_version(self) -> None:
        glsl, version = self._glsl, self._version
        taken = words.taken_words(glsl.version, version)
        self._rename({word: RENAMED + word for word in self._used if taken.fullmatch(word) and not glsl.is_ours})
        if glsl.version in LEGACY:
            self._rename(self._words)
            self._drop_extensions()
        if version in LEGACY and "GL_EXT_shader_texture_lod" in glsl.extensions:
            self._header.append("#extension GL_ARB_shader_texture_lod : enable")
        if is_es(glsl.version) and not is_es(version):
            self._drop_precision()
            if any(re.fullmatch(r"(un)?pack(Half|Snorm)2x16", word) for word in self._used):
                self._header.append("#extension GL_ARB_shading_language_packing : enable")
        if is_es(version) and glsl.version not in LEGACY:  # Desktop GLSL, for a browser.
            self._opening += [f"precision highp {type};" for type in ("float", *_SAMPLERS_WITH_NO_PRECISION)]
            for each in self._outline.initialised_uniforms():  # The program sets them.
                erase(each.value)

    def _drop_precision(self) -> None:
        code = self._tokens
        for at, token in enumerate(code):
            if token.text == "precision" and [each.text for each in code[at + 3 : at + 4]] == [";"]:
                erase(code[at : at + 4])
        self._rename(dict.fromkeys(PRECISIONS, ""))

    def stand_in_for_extensions(self) -> None:
        self._drop_extensions()
        for name in sorted(self._glsl.extensions):
            self._opening.append(words.STAND_INS[name].replace("@", RENAMED))
            self._rename({word: RENAMED + word for word in re.findall(r"@(\w+)", words.STAND_INS[name])})

    def raise_precision(self) -> None:
        """Phones and some drivers honour `mediump` with 16 bits, which no desktop browser does."""
        self._rename({"lowp": "highp", "mediump": "highp"})
        self._opening.append("precision highp int; precision highp sampler2D; precision highp samplerCube;")
        declared = [token for before, token in itertools.pairwise(self._tokens) if before.text == "invariant"]
        for name, type in [("gl_FragCoord", "vec4"), ("gl_PointCoord", "vec2")]:
            if name in self._used and self._glsl.stage == "fragment":
                self._opening.append(f"highp {type} lesson_{name}() {{ highp {type} copy = {name}; return copy; }}")
                self._rename({name: f"lesson_{name}()"})
        for token in declared:
            token.out = token.text if token.text.startswith("gl_") else token.out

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

    def _in_its_words(self, code: str) -> str:
        return re.sub(
            r"\w+",
            lambda word: self._words.get(word[0], word[0]),
            code if is_es(self._version) else code.replace("highp ", ""),
        )

    def _first_output(self) -> tuple[str, str] | None:
        """Gives the name and the type of the first output, if the author declares any."""
        outputs = sorted(self._outline.globals_with("out"), key=lambda each: each.location)
        return next(((each.name.out + "[0]" * (each.length is not None), each.type) for each in outputs), None)

    def finished(self, before: list[str]) -> Translation:
        ending = self._ending(before)
        directives = [token for line in self._passed_on for token in _on_one_line(line)]
        ends = [*map(ours, self._header), *directives, *map(ours, self._opening)], [ours(ending)] if ending else []
        return Translation(*text_and_lines([*ends[0], *self._tokens, *ends[1]]))

    def frame(self) -> Frame:
        glsl, after = self._glsl, self._ending([])
        overloaded = self._outline.functions & BUILT_IN_FUNCTIONS if glsl.version != self._version else ()
        return Frame(
            "\n".join(self._header),
            "\n".join(self._opening),
            after,
            self._renamed | {name: RENAMED + name for name in overloaded if glsl.version == "100"},
            words.taken_words(glsl.version, self._version).pattern,
            [self._statement_of(each) for each in self._outline.initialised_uniforms()],
        )

    def _statement_of(self, uniform: Declared) -> tuple[list[str], str]:
        earlier = self._tokens[: self._tokens.index(uniform.end) + 1]
        own = earlier[max(at for at, token in enumerate(earlier) if token.text == "uniform") :]
        return [token.text for token in own], " ".join(token.out for token in own)

    def _ending(self, before: list[str]) -> str:
        """Our own `main`, if there is anything to do before the author's or after it."""
        glsl = self._glsl
        addition = glsl.addition
        output = self._first_output()
        after = self._in_its_words(addition.statements)
        if glsl.stage == "fragment":
            is_written = addition.colour or (glsl.version in LEGACY and self._used & {"gl_FragColor", "gl_FragData"})
            if self._version not in LEGACY and is_written and not output:
                self._opening.append(self._in_its_words(f"out highp vec4 lesson_out[{self._output_count}];"))
            name, type = output or (
                self._in_its_words("gl_FragData[0]" if "gl_FragData" in self._used else "gl_FragColor"),
                "vec4",
            )
            after += f"{name} = {type}({addition.colour});" if addition.colour else ""
        if not (before or after):
            return ""
        self._rename({"main": "lesson_main"})
        body = f"{''.join(before)} lesson_main(); {after}"
        return f"{self._in_its_words(addition.declarations)}\nvoid main() {{ {body} }}"


def _on_one_line(directive: Line) -> list[Token]:
    return tokens_of(each._replace(line=directive[0].line) for each in directive)
