"""The default shaders: which of their variants an object needs, and their uniforms."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from runner.assets.geometry.mesh import plain_name
from runner.compile.drawing.maps import Maps
from runner.compile.expr.build import FALSE, IDENTITY, TRUE, ZERO, constant, join, numbered, take
from runner.compile.expr.live import compile_as, compile_colour
from runner.compile.expr.parser import formula
from runner.compile.glsl.shaders import Shader
from runner.compile.scene.camera import Camera
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.scene import Scene
from runner.program.graph import Expr, Type
from runner.program.inputs import PIXEL_RATIO
from runner.program.picture import Filling
from runner.source.diagnostic import fault
from runner.source.messages import Message

Builtins = dict[str, Callable[[], Expr]]
WHITE = constant([1, 1, 1, 1])
_POINT_SIZE = formula("10 * ratio", ratio=PIXEL_RATIO)
_PER_INSTANCE = ("transform", "offset", "color", "uv", "normal")
_WHOLLY_CLEAR = constant(0.5 / 255)


def colour_of(drawn: SceneObject, scene: Scene) -> Expr:
    written = drawn.inherited("color")
    return WHITE if written is None else compile_colour(written, scene.scope(drawn), '"color"')


@lru_cache(maxsize=64)
def variant(shader: Shader, *features: str) -> Shader:
    """Objects that need the same one get the same object, and so share their GL program."""
    defines = "".join(f"\n#define LESSON_{each.upper()}" for each in features)
    return replace(shader, head=shader.head + defines) if features else shader


def _light_for(camera: Camera) -> Expr:
    """The default light, which shines from over the viewer's right shoulder."""
    return formula("vec3(0.35, 0.55, 0.76) * mat3(view)", view=camera.view)


class Defaults:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._light = scene, cache(_light_for)

    def vertex(
        self, shader: Shader, fragment: Shader, drawn: SceneObject, builtins: Builtins, line_width: Expr | None
    ) -> tuple[Shader, dict[str, Expr]]:
        uniforms = {f"lesson_{name}": builtins[name]() for name in ("mvp", "model", "normal_matrix")}
        uniforms |= {"lesson_color": colour_of(drawn, self._scene), "lesson_point_size": _POINT_SIZE}
        if not (geometry := drawn.spec.geometry):
            uniforms["lesson_mvp"] = IDENTITY  # It is a backdrop, whatever the camera does.
        features = ["tangent"] if not fragment.words.isdisjoint({"v_tangent", "v_bitangent"}) else []
        has_feedback = drawn.mesh and drawn.mesh.captured  # Its own shader may read any attribute.
        for name, attribute in geometry.attributes.items() if geometry else ():
            if attribute.per == "instance" and not has_feedback and plain_name(name.text) not in _PER_INSTANCE:
                hint = Message('it places an instance by "offset" or by "transform", a mat4; or write a vertex shader')
                message = Message('the default vertex shader has no use for "{name}"', name=name.text)
                raise fault("attribute", name.place, message, hint)
            features += [plain_name(name.text)] if attribute.per == "instance" else []
        if drawn.mesh and any(run.primitive == "points" for run in drawn.mesh.vertices.runs):
            features.append("points")
        if line_width:
            features.append("wide")
            uniforms["lesson_reach"] = formula(
                "max(width, 0) * ratio / size", width=line_width, ratio=PIXEL_RATIO, size=builtins["viewport"]()
            )
        return variant(shader, *features), uniforms

    def skinning(self, shader: Shader, joints: Filling, size: Expr) -> tuple[Shader, dict[str, Expr]]:
        """The matrices are in a texture, since a skin may have more than a device has uniforms for."""
        return variant(shader, "skin"), {
            "lesson_joints": constant(joints.texture, Type.TEXTURE),
            "lesson_joints_size": size,
            "lesson_first_joint": numbered(np.arange(joints.value.copies) * (joints.value.width // 16)),
        }

    def fragment(
        self, shader: Shader, vertex: Shader, drawn: SceneObject, camera: Camera, maps: Maps
    ) -> tuple[Shader, dict[str, Expr]]:
        scene = self._scene
        geometry = drawn.spec.geometry
        lit = drawn.inherited("lit")
        influence = scene.influences[drawn]
        usually_lit = geometry and geometry.is_solid and not geometry.edges
        uniforms = {
            "lesson_tint": WHITE if vertex.is_default else colour_of(drawn, scene),
            "lesson_lit": TRUE if usually_lit else FALSE,
            "lesson_light": self._light(camera),
            "lesson_picked": influence.is_highlighted or FALSE,
            "lesson_picked_face": influence.highlighted_face or ZERO,
        }
        if lit is not None:
            uniforms["lesson_lit"] = compile_as(Type.BOOL, lit, scene.scope(drawn), '"lit"')
        if maps.has_opacity:
            shader = variant(shader, "opacity")
            uniforms |= {"lesson_opacity": maps.opacity(), "lesson_own_alpha": take(colour_of(drawn, scene), 3)}
        has_uv = drawn.mesh and drawn.mesh.matching("uv") if vertex.is_default else "v_uv" in vertex.words
        if maps.glows:
            shader, uniforms["lesson_emissive"] = variant(shader, "glow"), maps.factor("emissive_factor")
            if has_uv and maps.has_map("emissive"):
                shader, uniforms["lesson_emissive_map"] = variant(shader, "glow_map"), maps.texture("emissive")
        if maps.shines and vertex.is_default:
            shader = variant(shader, "shine")
            uniforms["lesson_finish"] = join(maps.factor("metallic_factor"), maps.factor("roughness_factor"))
            uniforms["lesson_eye"] = camera.eye
            if has_uv and maps.has_map("roughness"):
                shader, uniforms["lesson_finish_map"] = variant(shader, "shine_map"), maps.texture("roughness")
        if not maps.has_colour:
            return shader, uniforms
        if not has_uv and maps.written is not None:
            cure = (
                Message('give the geometry a "uv" attribute')
                if vertex.is_default
                else Message("set a varying vec2 v_uv")
            )
            message = Message("nothing says where this texture lies on {title}", title=drawn.title)
            raise fault("attribute", maps.written.place, message, cure)
        if not has_uv:
            return shader, uniforms
        cutoff = ZERO if maps.written is None else _WHOLLY_CLEAR
        return variant(shader, "texture"), uniforms | {
            "lesson_map": maps.texture("color"),
            "lesson_cutoff": cutoff,
        }
