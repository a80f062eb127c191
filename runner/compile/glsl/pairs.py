"""Each pair of a lesson's shaders: checked by the driver, and in the forms that drawing and picking need."""

import itertools
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from runner.compile.glsl.dialects import Dialect, is_es
from runner.compile.glsl.outline import outline_of
from runner.compile.glsl.shaders import Shader
from runner.compile.glsl.tokens import tokens_of
from runner.compile.glsl.translate import Addition, Glsl, Translation, for_checking, for_running
from runner.compile.preprocessor.lexer import Lexeme
from runner.program.shading import RENAMED, Interface, Pipeline, Refusal
from runner.source.diagnostic import Diagnostic, LessonError
from runner.source.messages import Message

Ask = Callable[[Pipeline], Interface | Refusal]  # It asks a driver what a pair of shaders declares.
FACE_ATTRIBUTE, ID_UNIFORM = "lesson_a_face", "lesson_id"
_OFFERS = {
    "v_color": ("LESSON_COLOR", ["varying vec4", "varying vec3", "flat varying vec4", "flat varying vec3"]),
    "v_normal": ("LESSON_NORMAL", ["varying vec3", "varying vec4", "flat varying vec3"]),
}
_DOING_NOTHING = tuple(Lexeme(word, " ", 1) for word in ("void", "main", "(", ")", "{", "}"))


class Form(Enum):
    PLAIN = auto()
    FACES = auto()  # The default fragment shader highlights the picked face.
    IDENTITY = auto()  # It writes the copy's number, the face and the depth.
    BLANK = auto()  # It writes 0, 0, 0, 0.


# Interpolation would blur the last digits of a large number, so each travels as two small ones.
_IDENTIFIED = Addition(
    f"uniform float {ID_UNIFORM}; attribute float {FACE_ATTRIBUTE}; varying vec4 lesson_digits;",
    f"vec2 both = vec2({ID_UNIFORM}, {FACE_ATTRIBUTE}); lesson_digits = vec4(floor(both / 512.0), mod(both, 512.0));",
)
_COPIES_IDENTIFIED = _IDENTIFIED._replace(declarations=_IDENTIFIED.declarations.replace("uniform", "attribute"))
_NUMBERS = "vec4(floor(lesson_digits.xy + 0.5) * 512.0 + floor(lesson_digits.zw + 0.5), gl_FragCoord.z, 1.0)"
_IDENTITY = Addition("varying highp vec4 lesson_digits;", colour=_NUMBERS)
# A phone may be unable to draw floats, so a page asks for one of the three at a time, as bytes.
_IDENTITY_IN_BYTES = Addition(
    "varying highp vec4 lesson_digits; uniform highp vec3 lesson_part;",
    f"highp float number = min(floor(dot({_NUMBERS}.xyz, lesson_part)), 16777215.0);",
    "mod(floor(number / vec3(65536.0, 256.0, 1.0)), 256.0) / 255.0, 1.0",
)
_FACED = Addition(f"attribute float {FACE_ATTRIBUTE}; varying float lesson_face;", f"lesson_face = {FACE_ATTRIBUTE};")


@dataclass(frozen=True)
class Pair:
    shaders: tuple[Shader, Shader]
    zeroes: bool = True

    @cached_property
    def vertex(self) -> Glsl:
        return as_glsl(self.shaders[0])

    @cached_property
    def fragment(self) -> Glsl:
        glsl = as_glsl(self.shaders[1])
        return glsl._replace(code=_DOING_NOTHING) if self.shaders[0].captured else glsl

    @property
    def written_version(self) -> str:
        """The author's version of GLSL. A default shader takes the version of the other stage."""
        return (self.fragment if self.vertex.is_ours else self.vertex).version

    def version_in(self, dialect: Dialect) -> str:
        return dialect.version_for(self.written_version, self.vertex.extensions | self.fragment.extensions)

    def stages(self, form: Form, dialect: Dialect) -> tuple[Glsl, Glsl]:
        vertex, fragment = self.vertex, self.fragment
        if form is Form.FACES:
            return vertex._replace(addition=_FACED), as_glsl(_defining(self.shaders[1], "LESSON_FACES"))
        if form is Form.IDENTITY:
            written = _IDENTITY_IN_BYTES if dialect.is_browser else _IDENTITY
            has_copies = "LESSON_COPIES" in self.shaders[0].expansion.macros
            numbered = _COPIES_IDENTIFIED if has_copies else _IDENTIFIED
            return vertex._replace(addition=numbered), fragment._replace(addition=written)
        return vertex, fragment._replace(addition=Addition(colour="0.0")) if form is Form.BLANK else fragment

    def translations(self, form: Form, dialect: Dialect) -> list[Translation]:
        version, zeroes = self.version_in(dialect), self.zeroes and not dialect.is_browser
        return [for_running(each, version, zeroes) for each in self.stages(form, dialect)]

    def pipeline(self, form: Form, dialect: Dialect) -> Pipeline:
        vertex, fragment = (each.text for each in self.translations(form, dialect))
        words = set(re.findall(r"\w+", vertex)) if self.shaders[0].captured else ()
        names = (RENAMED + name if RENAMED + name in words else name for name in self.shaders[0].captured)
        return Pipeline(vertex, fragment, tuple(names))

    def initial_among(self, values: Mapping[str, tuple[float, ...]]) -> dict[str, tuple[float, ...]]:
        """Those of `values` whose uniforms the shaders declare with an initialiser."""
        outlines = [outline_of(tokens_of(each.code)) for each in (self.vertex, self.fragment) if values]
        names = {each.name.text for outline in outlines for each in outline.initialised_uniforms()}
        return {path: value for path, value in values.items() if re.split(r"\W", path)[0] in names}

    def without_unused(self, interface: Interface) -> Interface:
        """A browser lists uniforms that a driver would drop, and a lesson need not set those."""
        from runner.compile.glsl.liveness import unused_among

        unused = unused_among(list(interface.uniforms), tokens_of(self.vertex.code), tokens_of(self.fragment.code))
        return interface._replace(uniforms={path: it for path, it in interface.uniforms.items() if path not in unused})

    def faults(self, refusal: Refusal, translations: list[Translation]) -> list[Diagnostic]:
        from runner.compile.glsl.faults.log import compile_faults, link_faults  # Sound shaders never load it.

        logs = zip((refusal.vertex, refusal.fragment), self.shaders, translations, strict=True)
        found = [
            each for log, shader, text in logs if log is not None for each in compile_faults(log, shader, text.lines)
        ]
        return found or link_faults(refusal.link or "", *self.shaders)


class Pairs:
    def __init__(self, dialect: Dialect, ask: Ask) -> None:
        self.dialect, self.ask = dialect, ask
        self._known: dict[tuple[Shader, Shader, Form], tuple[Pair, Interface] | list[Diagnostic]] = {}

    def linked(self, vertex: Shader, fragment: Shader, form: Form) -> tuple[Pair, Interface]:
        if (vertex, fragment, form) not in self._known:
            self._known[vertex, fragment, form] = self._first_that_links(vertex, fragment, form)
        if isinstance(known := self._known[vertex, fragment, form], list):
            raise LessonError(known)
        return known

    def refusal_in(self, dialect: Dialect, pair: Pair) -> list[Diagnostic]:
        """What this driver finds wrong with the pair in another's dialect, if it has that version too."""
        if pair.version_in(dialect) not in self.dialect.native:
            return []
        answer = self.ask(pair.pipeline(Form.PLAIN, dialect))
        return pair.faults(answer, pair.translations(Form.PLAIN, dialect)) if isinstance(answer, Refusal) else []

    def _first_that_links(
        self, vertex: Shader, fragment: Shader, form: Form
    ) -> tuple[Pair, Interface] | list[Diagnostic]:
        """Linking tells what a vertex shader offers the default fragment shader."""
        for pair in candidates(vertex, fragment):
            faults = self._check(pair)
            # A shader whose declarations the outline has misread still runs, with its variables left unset.
            for attempt in () if faults else (pair, replace(pair, zeroes=False)):
                answer = self.ask(attempt.pipeline(form, self.dialect))
                if isinstance(answer, Interface):
                    answer = attempt.without_unused(answer) if self.dialect.is_browser else answer
                    return attempt, answer._replace(initial=attempt.initial_among(answer.initial))
                faults = attempt.faults(answer, attempt.translations(form, self.dialect))
        return faults

    def _check(self, pair: Pair) -> list[Diagnostic]:
        own = [
            (shader, glsl)
            for shader, glsl in zip(pair.shaders, (pair.vertex, pair.fragment), strict=True)
            if not glsl.is_ours
        ]
        written = pair.written_version
        if not own:
            return []
        is_mixed = own[0][1].version != own[-1][1].version and any(is_es(glsl.version) for _, glsl in own)
        if is_mixed:
            from runner.compile.glsl.faults.log import link_fault

            return [link_fault(Message("all shaders must use same shading language version"), *pair.shaders)]
        if (written == "300 es" or pair.shaders[0].captured) and not self.dialect.modern:
            hint = Message("lesson-run --doctor says what it has; an exported page still runs in a browser")
            message = Message("this OpenGL is too old for GLSL ES 3.00")
            if pair.shaders[0].captured:
                message = Message("this OpenGL is too old for transform feedback")
            return [Diagnostic.at("shader", own[0][0].place_of("version"), message, hint)]
        version = written if written in self.dialect.native else pair.version_in(self.dialect)
        translations = [for_checking(each, version) for each in (pair.vertex, pair.fragment)]
        if isinstance(answer := self.ask(Pipeline(translations[0].text, translations[1].text)), Refusal):
            return pair.faults(answer, translations)
        if not is_es(written) or version == written:
            return []
        from runner.compile.glsl.faults.strictness import faults_let_through

        return [fault for shader, glsl in own for fault in faults_let_through(shader, glsl)]


def as_glsl(shader: Shader) -> Glsl:
    return Glsl(shader.stage, shader.version, shader.expansion.code, shader.expansion.passed_on, shader.is_default)


def _defining(shader: Shader, *macros: str) -> Shader:
    defines = "".join(f"\n#define {macro}" for macro in macros if macro)
    return replace(shader, head=shader.head + defines) if defines else shader


def candidates(vertex: Shader, fragment: Shader) -> list[Pair]:
    """The default fragment shader comes in every variant that might fit, plainest last."""
    options = [
        [*(f"{macro} {declaration}" for declaration in declarations), ""]
        for name, (macro, declarations) in _OFFERS.items()
        if fragment.is_default and name in vertex.used
    ]
    return [Pair((vertex, _defining(fragment, *macros))) for macros in itertools.product(*options)]
