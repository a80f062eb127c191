"""A linked program. The driver, not a parser of ours, says what it declares."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from vispy.gloo import gl

from runner.plan.shaders import Shader
from runner.render.driver import Driver, ProgramObject
from runner.render.glsl import RENAMED, Glsl
from runner.render.shader_log import compile_faults, link_faults
from runner.source.diagnostic import LessonError, Report

_STAGES = {"vertex": gl.GL_VERTEX_SHADER, "fragment": gl.GL_FRAGMENT_SHADER}
# Each GLSL type's GL constant, and the suffix of the glUniform function that sets it.
_TYPES = {
    0x1406: ("float", "1fv"), 0x8B50: ("vec2", "2fv"), 0x8B51: ("vec3", "3fv"), 0x8B52: ("vec4", "4fv"),
    0x1404: ("int", "1iv"), 0x8B53: ("ivec2", "2iv"), 0x8B54: ("ivec3", "3iv"), 0x8B55: ("ivec4", "4iv"),
    0x8B56: ("bool", "1iv"), 0x8B57: ("bvec2", "2iv"), 0x8B58: ("bvec3", "3iv"), 0x8B59: ("bvec4", "4iv"),
    0x1405: ("uint", "1uiv"), 0x8DC6: ("uvec2", "2uiv"), 0x8DC7: ("uvec3", "3uiv"), 0x8DC8: ("uvec4", "4uiv"),
    0x8B5A: ("mat2", "Matrix2fv"), 0x8B5B: ("mat3", "Matrix3fv"), 0x8B5C: ("mat4", "Matrix4fv"),
    0x8B5E: ("sampler2D", ""), 0x8B60: ("samplerCube", ""),
}  # fmt: skip
_OTHER = "type other than a number, a vector, a square matrix, sampler2D or samplerCube", ""


class Slot:
    """A piece of GL state, and what it was last set to. Only changes are sent."""

    __slots__ = ("last", "send")

    def __init__(self, send: Callable[[Any], None]) -> None:
        self.send = send
        self.last: Any = None


class Attribute(NamedTuple):
    location: int
    type: str


class Program:
    def __init__(self, driver: Driver, shaders: tuple[Shader, Shader], stages: tuple[Glsl, Glsl]) -> None:
        """Raises LessonError, with places in `shaders`, if `stages` do not compile and link."""
        self._driver = driver
        self._owned = driver.adopt(ProgramObject())
        self.handle = self._owned.handle
        self.uniforms: dict[str, str] = {}  # the type of each single value, such as `lights[0].color`
        self.slots: dict[str, Slot] = {}
        self.units: dict[str, int] = {}  # of the samplers
        self.attributes: dict[str, Attribute] = {}
        self._link(shaders, stages)

    def _link(self, shaders: tuple[Shader, Shader], stages: tuple[Glsl, Glsl]) -> None:
        report = Report()
        for shader, glsl in zip(shaders, stages, strict=True):
            text, added_lines = glsl.text(self._driver.has_es_100)
            handle = gl.glCreateShader(_STAGES[glsl.stage])
            gl.glShaderSource(handle, text)
            gl.glCompileShader(handle)
            if not gl.glGetShaderParameter(handle, gl.GL_COMPILE_STATUS):
                report.add(compile_faults(gl.glGetShaderInfoLog(handle), shader, added_lines))
            gl.glAttachShader(self.handle, handle)
            gl.glDeleteShader(handle)  # It lives for as long as it is attached.
        report.stop_if_failed()
        if shaders[0].is_default:  # Old drivers draw nothing unless attribute 0 is an array.
            gl.glBindAttribLocation(self.handle, 0, "a_position")
        gl.glLinkProgram(self.handle)
        if not gl.glGetProgramParameter(self.handle, gl.GL_LINK_STATUS):
            raise LessonError(link_faults(gl.glGetProgramInfoLog(self.handle), *shaders))

    def introspected(self) -> "Program":
        gl.glUseProgram(self.handle)
        for number in range(gl.glGetProgramParameter(self.handle, gl.GL_ACTIVE_UNIFORMS)):
            name, length, type = gl.glGetActiveUniform(self.handle, number)
            is_array = length > 1 or name.endswith("[0]")
            for path in [f"{name.removesuffix('[0]')}[{at}]" for at in range(length)] if is_array else [name]:
                if not path.startswith("gl_"):
                    self._add_uniform(path.replace(RENAMED, ""), gl.glGetUniformLocation(self.handle, path), type)
        for number in range(gl.glGetProgramParameter(self.handle, gl.GL_ACTIVE_ATTRIBUTES)):
            name, _, type = gl.glGetActiveAttrib(self.handle, number)
            if not name.startswith("gl_"):
                location = gl.glGetAttribLocation(self.handle, name)
                self.attributes[name.replace(RENAMED, "")] = Attribute(location, _TYPES.get(type, _OTHER)[0])
        return self

    def _add_uniform(self, path: str, location: int, constant: int) -> None:
        type, suffix = _TYPES.get(constant, _OTHER) if location >= 0 else ("member of a uniform block", "")
        self.uniforms[path] = type
        if suffix:
            transposed = [True] if "Matrix" in suffix else []
            self.slots[path] = Slot(partial(self._driver.uniform_function(suffix), location, 1, *transposed))
        elif type.startswith("sampler"):
            self.units[path] = len(self.units)
            gl.glUniform1i(location, self.units[path])
