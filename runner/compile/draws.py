"""One object as one pass draws it: its shaders, its uniforms and its draw state, after inheritance."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from runner.compile.draw_state import compile_draw_state
from runner.compile.expr.build import FALSE, IDENTITY, TRUE, ZERO, call, constant
from runner.compile.expr.live import compile_as, compile_colour, compile_live
from runner.compile.expr.operators import product, transposed
from runner.compile.expr.parser import formula
from runner.compile.scene.camera import Camera
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.scene import Scene
from runner.compile.shaders import Shader, Shaders
from runner.compile.shadertoy import Shadertoy
from runner.program.graph import Expr, Type
from runner.program.inputs import PIXEL_RATIO
from runner.source.nodes import Mapping, Node, Scalar
from runner.source.place import Place
from runner.spec.objects import Drawn

_WHITE = constant([1, 1, 1, 1])
_POINT_SIZE = formula("10 * ratio", ratio=PIXEL_RATIO)


@dataclass(frozen=True, slots=True)
class Uniform:
    value: Expr
    place: Place


@dataclass(frozen=True, eq=False)
class DrawPlan:
    object: SceneObject
    layers: list[Drawn]  # that it inherits from; later ones win
    vertex: Shader
    fragment: Shader
    uniforms: dict[str, Uniform]
    state: Expr
    builtins: dict[str, Expr]  # those that its uniforms read, such as `mvp`

    @property
    def place(self) -> Place:
        """Where a uniform that it lacks belongs."""
        homes = (layer.at(key) for key in ("uniforms", "shaders") for layer in reversed(self.layers) if layer.has(key))
        return next(homes, self.object.place)


class Draws:
    def __init__(self, scene: Scene, shaders: Shaders, shadertoy: Shadertoy) -> None:
        self._scene, self._shaders, self._shadertoy = scene, shaders, shadertoy
        self._light = cache(_light_for)

    def compile(self, drawn: SceneObject, above: Drawn, overlay: Mapping, camera: Camera, viewport: Expr) -> DrawPlan:
        layers, report = [*(each.spec for each in reversed(drawn.lineage)), above], self._scene.report
        vertex, fragment = self._shaders.pair_for(layers)
        used: dict[str, Expr] = {}
        builtins = self._builtins(drawn, camera, viewport, used)
        scope, uniforms = self._scene.scope(drawn).knowing(**builtins), {}
        tables = [*(layer.uniforms for layer in layers), overlay]
        for name, written in {name: value for table in tables for name, value in table.items()}.items():
            if name in vertex.words or name in fragment.words:
                with report:
                    uniforms[name] = Uniform(compile_live(written, scope), written.place)
                    continue
                report.lose(Scalar(name))
        ours = self._for_default_vertex(drawn, builtins) if vertex.is_default else {}
        if fragment.is_default:
            ours |= self._for_default_fragment(drawn, camera, vertex.is_default)
        if fragment.is_shadertoy:
            fragment, provided = self._shadertoy.complete(
                fragment, {name: each.value for name, each in uniforms.items()}, viewport
            )
            ours |= provided
        place = drawn.spec.at(next(filter(drawn.spec.has, ["transform", "position"]), "geometry"))
        uniforms |= {name: Uniform(value, place) for name, value in ours.items()}
        state = compile_draw_state([layer.draw for layer in layers if layer.draw], self._scene.scope(drawn))
        return DrawPlan(drawn, layers, vertex, fragment, uniforms, state, used)

    def _builtins(
        self, drawn: SceneObject, camera: Camera, viewport: Expr, used: dict[str, Expr]
    ) -> dict[str, Callable[[], Expr]]:
        model = partial(self._scene.model, drawn)
        makers: dict[str, Callable[[], Expr]] = {
            "model": model,
            "view": lambda: camera.view,
            "projection": lambda: camera.projection,
            "mvp": lambda: product(camera.to_clip, model()),
            "eye": lambda: camera.eye,
            "normal_matrix": lambda: transposed(call("loose_inverse", Type.MAT4, model())),
            "viewport": lambda: viewport,
            "pixel_ratio": lambda: PIXEL_RATIO,
        }

        def shared(name: str) -> Expr:
            return used.get(name) or used.setdefault(name, makers[name]())

        return {name: partial(shared, name) for name in makers}

    def _colour_of(self, drawn: SceneObject) -> Expr:
        written = _inherited(drawn, "color")
        return _WHITE if written is None else compile_colour(written, self._scene.scope(drawn), '"color"')

    def _for_default_vertex(self, drawn: SceneObject, builtins: dict[str, Callable[[], Expr]]) -> dict[str, Expr]:
        matrices = {f"lesson_{name}": builtins[name]() for name in ("mvp", "model", "normal_matrix")}
        filling = {} if drawn.spec.geometry else {"lesson_mvp": IDENTITY}  # It is a backdrop, whatever the camera does.
        return {**matrices, **filling, "lesson_color": self._colour_of(drawn), "lesson_point_size": _POINT_SIZE}

    def _for_default_fragment(self, drawn: SceneObject, camera: Camera, is_already_tinted: bool) -> dict[str, Expr]:
        influence, written = self._scene.influences[drawn], _inherited(drawn, "lit")
        usually_lit = TRUE if drawn.spec.geometry and drawn.spec.geometry.is_solid else FALSE
        return {
            "lesson_tint": _WHITE if is_already_tinted else self._colour_of(drawn),
            "lesson_lit": usually_lit
            if written is None
            else compile_as(Type.BOOL, written, self._scene.scope(drawn), '"lit"'),
            "lesson_light": self._light(camera),
            "lesson_picked": influence.is_highlighted or FALSE,
            "lesson_picked_face": influence.highlighted_face or ZERO,
        }


def _inherited(drawn: SceneObject, key: str) -> Node | None:
    return next((getattr(each.spec, key) for each in drawn.lineage if getattr(each.spec, key) is not None), None)


def _light_for(camera: Camera) -> Expr:
    """From over the viewer's right shoulder."""
    return formula("vec3(0.35, 0.55, 0.76) * mat3(view)", view=camera.view)
