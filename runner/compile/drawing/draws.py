"""One object as one pass draws it: its shaders, its uniforms and its draw state, after inheritance."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from runner.compile.drawing.animation import joint_matrices
from runner.compile.drawing.defaults import Builtins, Defaults
from runner.compile.drawing.draw_state import compile_draw_state
from runner.compile.drawing.feedback import capturing
from runner.compile.drawing.maps import FACTORS, ROLES, Maps
from runner.compile.drawing.shadertoy import Shadertoy
from runner.compile.drawing.textures import Textures
from runner.compile.expr.build import call, constant
from runner.compile.expr.live import compile_as, compile_live
from runner.compile.expr.operators import product, transposed
from runner.compile.expr.parser import formula
from runner.compile.glsl.shaders import Shader, Shaders
from runner.compile.scene.camera import Camera
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.scene import Scene
from runner.compile.scene.scope import Scope
from runner.program.graph import Const, Expr, Type
from runner.program.inputs import PIXEL_RATIO
from runner.program.picture import Binding, Captured, DrawState, Filling
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node, Scalar
from runner.source.place import Place
from runner.spec.drawing import Blend
from runner.spec.objects import Drawn
from runner.spec.passes import Pass


class Uniform(NamedTuple):
    value: Expr
    place: Place


class DrawPlan(NamedTuple):
    object: SceneObject
    layers: list[Drawn]  # It inherits from these, and later ones win.
    vertex: Shader
    fragment: Shader
    uniforms: dict[str, Uniform]
    state: DrawState[Expr]
    builtins: dict[str, Expr]  # These are the built-ins that its uniforms read, such as `mvp`.
    parts: int  # One copy takes this many draws.
    range: Expr | None
    instances: Expr | None
    has_wide_lines: bool
    visible: Expr
    streams: tuple[Binding, ...] = ()
    fillings: tuple[Filling, ...] = ()
    feedback: tuple[Captured, ...] = ()

    @property
    def place(self) -> Place:
        """Gives the place where the author should add a uniform that this draw lacks."""
        homes = (layer.at(key) for key in ("uniforms", "shaders") for layer in reversed(self.layers) if layer.has(key))
        return next(homes, self.object.place)

    @property
    def is_masked(self) -> bool:
        """Whether it may show in only some of the pixels that it covers."""
        return any(layer.draw and (layer.draw.stencil or layer.draw.has("color_write")) for layer in self.layers)


def normal_matrix(model: Expr) -> Expr:
    return transposed(call("loose_inverse", Type.MAT4, model))


def counting(scope: Scope, runs: Expr | None) -> Scope:
    """The scope as it is within a pass, which may count its runs."""
    return scope.knowing(runs=lambda: runs) if runs else scope


def _named_uniforms(tables: list[Mapping], vertex: Shader, fragment: Shader, scope: Scope) -> dict[str, Uniform]:
    """Compiles those of the inherited uniforms that one of the shaders names. Later tables win."""
    report, uniforms = scope.names.report, {}
    for name, written in {name: value for table in tables for name, value in table.items()}.items():
        if name in vertex.words or name in fragment.words:
            with report:
                uniforms[name] = Uniform(compile_live(written, scope), written.place)
                continue
            report.lose(Scalar(name))
    return uniforms


def _draw_keys(layers: list[Drawn]) -> dict[str, Any]:
    """The keys of `draw` that the layers have written, less the faulty ones. Later layers win."""
    states = filter(None, (layer.draw for layer in layers))
    return {name: value for state in states for name, value in state if state.has(name) and value is not None}


class Draws:
    def __init__(self, scene: Scene, shaders: Shaders, shadertoy: Shadertoy, textures: Textures) -> None:
        self._scene, self._shaders, self._shadertoy, self._textures = scene, shaders, shadertoy, textures
        self._defaults = Defaults(scene)
        # Some keys suit only some objects. This has the id of each such value that an object has had a use for.
        self.values_used: set[int] = set()

    def compile(
        self, drawn: SceneObject, above: Pass, overlay: Mapping, camera: Camera, viewport: Expr, runs: Expr | None
    ) -> DrawPlan:
        layers = [*(each.spec for each in reversed(drawn.lineage)), above]
        report = self._scene.report
        vertex, fragment = self._shaders.pair_for(layers)
        feedback: tuple[Captured, ...] = ()
        if above.feedback:
            (vertex, feedback), fragment = capturing(vertex, drawn, above), self._shaders.get("fragment", None)
        own_scope, used = self._scene.scope(drawn), dict[str, Expr]()
        maps = Maps(drawn, self._textures, own_scope)
        builtins = self._builtins(drawn, camera, viewport, maps, used)
        own_scope = counting(own_scope, runs)
        tables = [*(layer.uniforms for layer in layers), overlay]
        uniforms = _named_uniforms(tables, vertex, fragment, own_scope.knowing(**builtins))
        keys = {} if feedback else _draw_keys(layers)

        ours = dict[str, Expr]()
        line_width = self._line_width(drawn, keys, vertex)
        if vertex.is_default:
            vertex, ours = self._defaults.vertex(vertex, fragment, drawn, builtins, line_width)
        fillings: tuple[Filling, ...] = ()
        if vertex.is_default and drawn.pose:
            filling, size = self._textures.table(drawn.pose.joints, "joints", drawn.spec.at("animation"))
            vertex, provided = self._defaults.skinning(vertex, filling, size)
            ours, fillings = ours | provided, (filling,)
        elif drawn.pose and not drawn.pose.is_still and "joint_matrices" not in used:
            hint = Message('give a mat4 array the value joint_matrices, and read the attributes "joints" and "weights"')
            message = Message("this vertex shader does not skin, so the model's joints do not move it")
            report.warn("no-effect", drawn.spec.at("animation"), message, hint)
        shades_by_default = fragment.is_default and not feedback
        if (shades_by_default or "alpha_blend" in used) and maps.blends and "blend" not in keys:
            keys["blend"] = Blend.read(Scalar("alpha"), report)
        if shades_by_default:
            fragment, provided = self._defaults.fragment(fragment, vertex, drawn, camera, maps)
            ours |= provided
        if fragment.is_shadertoy:
            given = {name: each.value for name, each in uniforms.items()}
            period = (
                None if above.every is None else compile_as(Type.NUMBER, above.every, self._scene.scope(), '"every"')
            )
            fragment, provided = self._shadertoy.complete(fragment, given, viewport, runs, period)
            ours |= provided
        place = drawn.spec.at(next(filter(drawn.spec.has, ["transform", "position"]), "geometry"))
        uniforms |= {name: Uniform(value, place) for name, value in ours.items()}
        if "color" in maps.used:
            self.values_used |= {id(maps.written), id(drawn.spec.geometry)}
        if line_width:
            keys.pop("cull", None)  # The lines have become triangles.
        if feedback and len(maps.parts) > 1:
            message = Message("this model is drawn part by part, so a pass cannot read its maps and store attributes")
            raise fault("pass", above.at("feedback"), message)
        state = compile_draw_state(keys, own_scope)
        return DrawPlan(
            drawn,
            layers,
            vertex,
            fragment,
            uniforms,
            state,
            builtins=used,
            parts=len(maps.parts) or 1,
            range=self._range(drawn, keys, maps.parts),
            instances=self._instances(drawn, keys),
            has_wide_lines=bool(line_width),
            visible=self._scene.visible(drawn),
            fillings=fillings,
            feedback=feedback,
        )

    def _builtins(
        self, drawn: SceneObject, camera: Camera, viewport: Expr, maps: Maps, used: dict[str, Expr]
    ) -> Builtins:
        model = partial(self._scene.model, drawn)
        makers: dict[str, Callable[[], Expr]] = {
            "model": model,
            "view": lambda: camera.view,
            "projection": lambda: camera.projection,
            "mvp": lambda: product(camera.to_clip, model()),
            "eye": lambda: camera.eye,
            "normal_matrix": lambda: normal_matrix(model()),
            "viewport": lambda: viewport,
            "pixel_ratio": lambda: PIXEL_RATIO,
            **{f"{role}_map": partial(maps.texture, role) for role in ROLES},
            **{name: partial(maps.factor, name) for name in FACTORS},
        }
        if drawn.pose:
            makers["joint_matrices"] = partial(joint_matrices, drawn.pose, drawn.place)

        def shared(name: str) -> Expr:
            return used.get(name) or used.setdefault(name, makers[name]())

        return {name: partial(shared, name) for name in makers}

    def _heed(self, drawn: SceneObject, written: Node, type: Type, name: str) -> Expr:
        self.values_used.add(id(written))
        return compile_as(type, written, self._scene.scope(drawn), f'"{name}"')

    def _line_width(self, drawn: SceneObject, keys: dict[str, Any], vertex: Shader) -> Expr | None:
        runs = drawn.mesh.vertices.runs if drawn.mesh and "line_width" in keys else ()
        if not runs or not all(run.primitive.startswith("line") for run in runs):
            return None
        if not vertex.is_default:
            hint = Message("drivers draw only thin lines, so that shader widens them; or draw triangles")
            message = Message('"line_width" needs the default vertex shader')
            raise fault("wrong-value", keys["line_width"].place, message, hint)
        if drawn.mesh and not drawn.mesh.captured.isdisjoint(drawn.mesh.attributes):
            message = Message('"line_width" cannot widen lines that "feedback" moves')
            raise fault("wrong-value", keys["line_width"].place, message, Message("remove it"))
        return self._heed(drawn, keys["line_width"], Type.NUMBER, "line_width")

    def _range(self, drawn: SceneObject, keys: dict[str, Any], parts: list[tuple[int, int]]) -> Expr | None:
        """The range of vertices that the key `vertices`, an interaction and a model's parts all allow."""
        ranges = [self._heed(drawn, keys["vertices"], Type.VEC2, "vertices")] if "vertices" in keys else []
        if count := self._scene.influences[drawn].vertex_count:
            ranges.append(formula("vec2(0, count)", count=count))
        if span := drawn.span:
            ranges = [span, *(formula("vec2(span.x + own.x, own.y)", span=span, own=each) for each in ranges)]
        if parts:
            ranges.append(Const(Type.VEC2, np.tile(np.array(parts, float), (drawn.copies, 1))))
        while len(ranges) > 1:
            shared = "first = max(a.x, b.x) \n vec2(first, min(a.x + a.y, b.x + b.y) - first)"
            ranges.append(formula(shared, a=ranges.pop(), b=ranges.pop()))
        return ranges[0] if ranges else None

    def _instances(self, drawn: SceneObject, keys: dict[str, Any]) -> Expr | None:
        if not (geometry := drawn.spec.geometry) or not geometry.instances:
            return None
        most = constant(geometry.instances)
        wanted = self._heed(drawn, keys["instances"], Type.NUMBER, "instances") if "instances" in keys else most
        return formula("clamp(floor(wanted), 0, most)", wanted=wanted, most=most)
