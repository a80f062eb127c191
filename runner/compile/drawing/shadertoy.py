"""A fragment shader in Shadertoy's form: `mainImage`, and the uniforms whose names start with an `i`."""

import re
from dataclasses import replace
from functools import cache

from runner.compile.drawing.textures import Textures
from runner.compile.expr.build import call, constant
from runner.compile.expr.lists import Group
from runner.compile.expr.parser import Formulas
from runner.compile.glsl.outline import outline_of
from runner.compile.glsl.shaders import CHANNELS, Shader
from runner.compile.glsl.tokens import tokens_of
from runner.compile.scene.actions import Store
from runner.compile.scene.rules import Rule
from runner.compile.scene.scene import Scene
from runner.program import inputs
from runner.program.behaviour import Trigger
from runner.program.graph import SAMPLERS, Expr, Type, Variable
from runner.source.messages import Message
from runner.source.place import NOWHERE

# Each uniform has its declaration, and its value. The date is fixed, so that pictures repeat.
_UNIFORMS = {
    "iResolution": ("vec3 iResolution", "vec3(viewport, 1)"),
    "iTime": ("float iTime", "time"),
    "iGlobalTime": ("float iGlobalTime", "time"),
    "iTimeDelta": ("float iTimeDelta", "dt if dt > 0 else 1 / 60"),
    "iFrameRate": ("float iFrameRate", "1 / dt if dt > 0 else 60"),
    "iFrame": ("int iFrame", "frame"),
    "iDate": ("vec4 iDate", "vec4(2000, 0, 1, time)"),
    "iSampleRate": ("float iSampleRate", "44100"),
    "iMouse": ("vec4 iMouse", ""),
    "iChannelTime": ("float iChannelTime[4]", ""),
    "iChannelResolution": ("vec3 iChannelResolution[4]", ""),
}
_HEAD = "precision highp float; precision highp int; precision highp sampler3D;\n"
_TAIL = """out vec4 lesson_color;
void main() {
  vec4 lesson_own = vec4(0, 0, 0, 1);
  mainImage(lesson_own, gl_FragCoord.xy);
  lesson_color = lesson_own;
}"""
# x and y follow a drag. z and w are where it began; z is positive until the release, and w until the next tick.
_MOUSE = {
    Trigger.PRESS: "vec4(at, at)",
    Trigger.DRAG: "vec4(at, old.zw)",
    Trigger.RELEASE: "vec4(old.xy, -abs(old.zw))",
    Trigger.TICK: "vec4(old.xyz, -abs(old.w))",
}


class Shadertoy:
    def __init__(self, scene: Scene, textures: Textures) -> None:
        self._scene, self._textures = scene, textures
        self._mouse: Variable | None = None
        self._completed = cache(_completed)

    def complete(
        self, shader: Shader, given: dict[str, Expr], viewport: Expr, runs: Expr | None, period: Expr | None
    ) -> tuple[Shader, dict[str, Expr]]:
        """The whole shader, and the values that the lesson does not give. A pass's `runs` are its frames."""
        frame = Formulas(runs=runs)("max(runs - 1, 0)") if runs else inputs.FRAME
        let = Formulas(viewport=viewport, time=inputs.TIME, dt=period or inputs.DT, frame=frame)
        values = {name: let(text) for name, (_, text) in _UNIFORMS.items() if text}
        for name in (name for name in CHANNELS if name not in given):
            values[name] = constant(self._textures.plain((0, 0, 0)), Type.TEXTURE)
            if name in shader.used:
                hint = Message('under "uniforms", write {name}: and the name of a texture', name=name)
                message = Message("{name} has no image, so it is black", name=name)
                self._scene.report.warn("no-channel", shader.place_of(name), message, hint)
        self._mouse = values["iMouse"] = self._mouse or self._scene.names.variable(
            self._scene.root, "(iMouse)", Type.VEC4
        )
        values["iChannelTime"] = Group((inputs.TIME,) * 4, (NOWHERE,) * 4, None)
        values["iChannelResolution"] = Group(
            tuple(self._size(given.get(name)) for name in CHANNELS), (NOWHERE,) * 4, None
        )
        types = tuple(SAMPLERS.get(given[name].type, "") if name in given else "" for name in CHANNELS)
        return self._completed(shader, types), {name: value for name, value in values.items() if name not in given}

    def _size(self, texture: Expr | None) -> Expr:
        if texture is None or texture.type not in SAMPLERS:
            return constant([0, 0, 0])
        return Formulas(size=call("choose", Type.VEC2, texture, *self._textures.sizes()))("vec3(size, 1)")

    def rules(self) -> list[Rule]:
        if (mouse := self._mouse) is None:
            return []
        let = Formulas(old=mouse, mouse=inputs.MOUSE, size=inputs.RESOLUTION, ratio=inputs.PIXEL_RATIO)
        let.define("at = floor(vec2(mouse.x, size.y - mouse.y) * ratio)")
        return [Rule((on,), [Store(mouse, let(text), self._scene.root.spec.place)]) for on, text in _MOUSE.items()]


def _completed(shader: Shader, types: tuple[str, ...]) -> Shader:
    samplers = {name: f"highp {type or 'sampler2D'} {name}" for name, type in zip(CHANNELS, types, strict=True)}
    declarations = {name: declaration for name, (declaration, _) in _UNIFORMS.items()} | samplers
    code = " ".join(each.text for each in shader.expansion.code)
    own = " ".join(re.findall(r"\buniform\b[^;]*", code)).split()
    own += [each.name.text for each in outline_of(tokens_of(shader.expansion.code)).variables if each.scope == "global"]
    needed = (declaration for name, declaration in declarations.items() if name not in own)
    return replace(shader, head=_HEAD + " ".join(f"uniform {each};" for each in needed), tail=_TAIL)
