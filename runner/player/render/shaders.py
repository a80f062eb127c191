"""Pipelines, linked. The driver, not a parser of ours, says what they declare."""

import ctypes
import re
from collections.abc import Callable
from functools import partial
from typing import Any

from vispy.gloo import gl

from runner.player.render.blocks import Blocks
from runner.player.render.driver import Driver, ProgramObject, function, info_log
from runner.program.shading import RENAMED, Interface, Pipeline, Refusal
from runner.source.messages import Message

# Each GLSL type's GL constant, and the suffix of the glUniform function that sets it.
_TYPES = {
    0x1406: ("float", "1fv"), 0x8B50: ("vec2", "2fv"), 0x8B51: ("vec3", "3fv"), 0x8B52: ("vec4", "4fv"),
    0x1404: ("int", "1iv"), 0x8B53: ("ivec2", "2iv"), 0x8B54: ("ivec3", "3iv"), 0x8B55: ("ivec4", "4iv"),
    0x8B56: ("bool", "1iv"), 0x8B57: ("bvec2", "2iv"), 0x8B58: ("bvec3", "3iv"), 0x8B59: ("bvec4", "4iv"),
    0x1405: ("uint", "1uiv"), 0x8DC6: ("uvec2", "2uiv"), 0x8DC7: ("uvec3", "3uiv"), 0x8DC8: ("uvec4", "4uiv"),
    0x8B5A: ("mat2", "Matrix2fv"), 0x8B5B: ("mat3", "Matrix3fv"), 0x8B5C: ("mat4", "Matrix4fv"),
    0x8B5E: ("sampler2D", ""), 0x8B60: ("samplerCube", ""), 0x8B5F: ("sampler3D", ""),
    0x8DC1: ("sampler2DArray", ""), 0x8B62: ("sampler2DShadow", ""), 0x8DC5: ("samplerCubeShadow", ""),
    0x8DCA: ("isampler2D", ""), 0x8DCC: ("isamplerCube", ""), 0x8DCB: ("isampler3D", ""),
    0x8DD2: ("usampler2D", ""), 0x8DD4: ("usamplerCube", ""), 0x8DD3: ("usampler3D", ""),
    0x8DCF: ("isampler2DArray", ""), 0x8DD7: ("usampler2DArray", ""),
}  # fmt: skip
_SEPARATE_ATTRIBS = 0x8C8D
_OTHER = Message("type other than a number, a vector, a square matrix or a texture"), ""


class Slot:
    """A piece of GL state, and what it was last set to. Only changes are sent."""

    __slots__ = ("last", "send")

    def __init__(self, send: Callable[[Any], None]) -> None:
        self.send = send
        self.last: Any = None


class LinkedShaders:
    def __init__(self, driver: Driver, pipeline: Pipeline) -> None:
        self._owned = driver.adopt(ProgramObject())
        self.handle = self._owned.handle
        self._initial: dict[str, tuple[float, ...]] = {}
        self._has_initialisers = any(re.search(r"\buniform\b[^;]*=", text) for text in pipeline[:2])
        self.interface = Interface({}, {}, self._initial)
        self.slots: dict[str, Slot] = {}
        self.units: dict[str, int] = {}  # each sampler's texture unit
        self.locations: dict[str, int] = {}  # each attribute's location
        self.refusal = self._link(pipeline)
        self._blocks = Blocks(driver, self.handle) if driver.has_blocks and self.refusal is None else None
        if self.refusal is None:
            self._introspect()

    def use(self) -> None:
        function("glUseProgram")(self.handle)
        if self._blocks:
            self._blocks.bind()

    def _link(self, pipeline: Pipeline) -> Refusal | None:
        logs = []
        for kind, text in [(gl.GL_VERTEX_SHADER, pipeline.vertex), (gl.GL_FRAGMENT_SHADER, pipeline.fragment)]:
            handle = gl.glCreateShader(kind)
            gl.glShaderSource(handle, text)
            gl.glCompileShader(handle)
            logs.append(None if gl.glGetShaderParameter(handle, gl.GL_COMPILE_STATUS) else info_log("Shader", handle))
            gl.glAttachShader(self.handle, handle)
            gl.glDeleteShader(handle)  # It lives for as long as it is attached.
        if logs != [None, None]:
            return Refusal(*logs)
        # Old drivers draw nothing unless attribute 0 is an array.
        gl.glBindAttribLocation(self.handle, 0, "a_position")
        if pipeline.captured:
            names = (ctypes.c_char_p * len(pipeline.captured))(*map(str.encode, pipeline.captured))
            function("glTransformFeedbackVaryings")(self.handle, len(names), names, _SEPARATE_ATTRIBS)
        gl.glLinkProgram(self.handle)
        is_linked = gl.glGetProgramParameter(self.handle, gl.GL_LINK_STATUS)
        return None if is_linked else Refusal(link=info_log("Program", self.handle))

    def _introspect(self) -> None:
        gl.glUseProgram(self.handle)
        for number in range(gl.glGetProgramParameter(self.handle, gl.GL_ACTIVE_UNIFORMS)):
            name, length, type = gl.glGetActiveUniform(self.handle, number)
            is_array = length > 1 or name.endswith("[0]")
            paths = [f"{name.removesuffix('[0]')}[{at}]" for at in range(length)] if is_array else [name]
            for item, path in enumerate(paths):
                if self._blocks and (block := self._blocks.name_of(number)):
                    path = f"{block}.{path.removeprefix(f'{block}.')}".replace(RENAMED, "")
                    self.interface.uniforms[path] = (
                        Message("member of an array of blocks") if "[" in block else _TYPES.get(type, _OTHER)[0]
                    )
                    self.slots[path] = Slot(self._blocks.sender(number, item, self.interface.uniforms[path]))
                elif not path.startswith("gl_"):
                    self._add_uniform(path.replace(RENAMED, ""), gl.glGetUniformLocation(self.handle, path), type)
        for number in range(gl.glGetProgramParameter(self.handle, gl.GL_ACTIVE_ATTRIBUTES)):
            name, _, type = gl.glGetActiveAttrib(self.handle, number)
            if not name.startswith("gl_"):
                self.locations[name.replace(RENAMED, "")] = gl.glGetAttribLocation(self.handle, name)
                self.interface.attributes[name.replace(RENAMED, "")] = _TYPES.get(type, _OTHER)[0]

    def _add_uniform(self, path: str, location: int, constant: int) -> None:
        type, suffix = _TYPES.get(constant, _OTHER)
        self.interface.uniforms[path] = type
        if suffix and self._has_initialisers:
            numbers = (ctypes.c_float * 16)()
            function("glGetUniformfv")(self.handle, location, numbers)
            self._initial[path] = tuple(numbers[: int(suffix[-3]) ** 2 if "Matrix" in suffix else int(suffix[0])])
        if suffix:
            is_transposed = [False] if "Matrix" in suffix else []
            self.slots[path] = Slot(partial(function(f"glUniform{suffix}"), location, 1, *is_transposed))
        elif "sampler" in type:
            self.units[path] = len(self.units)
            gl.glUniform1i(location, self.units[path])


class ShaderCache:
    """Links each pipeline once. The linked programs are deleted when the cache is."""

    def __init__(self, driver: Driver, earlier: "ShaderCache | None" = None) -> None:
        """It takes from `earlier` the programs that it is asked for. An edit leaves most as they were."""
        self.driver = driver
        self._linked: dict[Pipeline, LinkedShaders] = {}
        self._inherited = earlier._linked if earlier and earlier.driver is driver else {}

    def get(self, pipeline: Pipeline) -> LinkedShaders:
        if pipeline not in self._linked:
            self._linked[pipeline] = self._inherited.get(pipeline) or LinkedShaders(self.driver, pipeline)
        return self._linked[pipeline]

    def ask(self, pipeline: Pipeline) -> Interface | Refusal:
        linked = self.get(pipeline)
        return linked.refusal or linked.interface
