"""Each pair of a lesson's shaders, in the forms that drawing and picking need. Each is linked once."""

import itertools
from dataclasses import replace
from enum import Enum, auto

from runner.plan.shaders import Shader
from runner.render.driver import Driver
from runner.render.glsl import Glsl
from runner.render.program import Program
from runner.source.diagnostic import LessonError

Pair = tuple[Shader, Shader]
_OFFERS = {
    "v_color": ("LESSON_COLOR", ["varying vec4", "varying vec3", "flat varying vec4", "flat varying vec3"]),
    "v_normal": ("LESSON_NORMAL", ["varying vec3", "varying vec4", "flat varying vec3"]),
}


class Form(Enum):
    PLAIN = auto()
    FACES = auto()  # the default fragment shader, highlighting the picked face
    IDENTITY = auto()  # writes the copy's number, the face and the depth
    BLANK = auto()  # writes 0, 0, 0, 0


class Programs:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._checked: dict[Pair, tuple[Glsl, Glsl] | LessonError] = {}
        self._linked: dict[tuple[Pair, Form], Program] = {}

    def get(self, pair: Pair, form: Form) -> Program:
        if (pair, form) not in self._linked:
            vertex, fragment = _in_form(*self._stages(pair), form)
            stages = vertex.in_full_precision(), fragment.in_full_precision()
            self._linked[pair, form] = Program(self._driver, pair, stages).introspected()
        return self._linked[pair, form]

    def _stages(self, pair: Pair) -> tuple[Glsl, Glsl]:
        if pair not in self._checked:
            try:
                self._checked[pair] = self._first_that_links(pair)
            except LessonError as error:
                self._checked[pair] = LessonError(error.diagnostics)
        stages = self._checked[pair]
        if isinstance(stages, LessonError):
            raise LessonError(stages.diagnostics)
        return stages

    def _first_that_links(self, pair: Pair) -> tuple[Glsl, Glsl]:
        """Compile as written, for a browser's errors on the right lines. Linking tells what a vertex shader offers."""
        *hopeful, plainest = candidates(*pair)
        if all(shader.is_default for shader in pair):
            return hopeful[0]
        for stages in hopeful:
            try:
                Program(self._driver, pair, stages)
            except LessonError:
                continue
            return stages
        Program(self._driver, pair, plainest)
        return plainest


def candidates(vertex: Shader, fragment: Shader) -> list[tuple[Glsl, Glsl]]:
    """The stages as written. The default fragment shader comes in every variant that might fit, plainest last."""

    def stage(shader: Shader, other: Shader, defines: tuple[str, ...] = ()) -> Glsl:
        if shader.is_default:
            return Glsl(shader.stage, other.version, shader.code, defines).converted()
        return Glsl(shader.stage, shader.version, shader.code)

    options = [
        [*(f"{macro} {declaration}" for declaration in declarations), ""]
        for name, (macro, declarations) in _OFFERS.items()
        if fragment.is_default and name in vertex.words
    ]
    variants = (tuple(filter(None, defines)) for defines in itertools.product(*options))
    return [(stage(vertex, fragment), stage(fragment, vertex, defines)) for defines in variants]


def _in_form(vertex: Glsl, fragment: Glsl, form: Form) -> tuple[Glsl, Glsl]:
    if form is Form.PLAIN:
        return vertex, fragment
    if form is Form.BLANK:
        return vertex, fragment.writing("", "vec4(0.0)")
    if form is Form.FACES:
        vertex = vertex.followed_by(
            "attribute float lesson_a_face; varying float lesson_face;", "lesson_face = lesson_a_face;"
        )
        return vertex, replace(fragment, defines=(*fragment.defines, "LESSON_FACES"))
    # Interpolation would blur the last digits of a large number, so each travels as two small ones.
    vertex = vertex.followed_by(
        "uniform float lesson_id; attribute float lesson_a_face; varying vec4 lesson_digits;",
        "vec2 both = vec2(lesson_id, lesson_a_face); lesson_digits = vec4(floor(both / 512.0), mod(both, 512.0));",
    )
    both = "floor(lesson_digits.xy + 0.5) * 512.0 + floor(lesson_digits.zw + 0.5)"
    return vertex, fragment.writing("varying highp vec4 lesson_digits;", f"vec4({both}, gl_FragCoord.z, 1.0)")
