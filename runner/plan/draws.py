"""One object as one pass draws it: its shaders, its uniforms and its draw state, after inheritance."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from runner import limits
from runner.expr import matrices
from runner.expr.graph import FALSE, TRUE, Expr, Type, call, constant
from runner.expr.live import compile_as, compile_colour, compile_live
from runner.expr.operators import arithmetic, product
from runner.plan.draw_state import compile_draw_state
from runner.plan.shaders import Shader, Shaders
from runner.scene.builtins import PIXEL_RATIO
from runner.scene.camera import Camera
from runner.scene.node import Node
from runner.scene.scope import Scope
from runner.source import nodes
from runner.source.budget import Budget
from runner.source.diagnostic import Report
from runner.source.hints import did_you_mean, nearest
from runner.source.nodes import Mapping
from runner.source.place import Place
from runner.spec.lesson import Lesson
from runner.spec.objects import Body, Drawn
from runner.spec.passes import Pass

_WHITE, _ZERO = constant([1, 1, 1, 1]), constant(0)
_POINT_SIZE = arithmetic("*", constant(10), PIXEL_RATIO)
_LIGHT_IN_VIEW = [0.35, 0.55, 0.76]  # from over the viewer's right shoulder


@dataclass(frozen=True, slots=True)
class Uniform:
    value: Expr
    place: Place


@dataclass(frozen=True, eq=False)
class Draw:
    node: Node
    vertex: Shader
    fragment: Shader
    uniforms: dict[str, Uniform]
    state: Expr
    builtins: dict[str, Expr]  # those that its uniforms read, such as `mvp`
    place: Place  # where a uniform that it lacks belongs


class Draws:
    """Compiles draws, and afterwards knows which of the lesson's uniforms no shader names."""

    def __init__(self, shaders: Shaders, report: Report) -> None:
        self._shaders, self._report = shaders, report
        self._under: defaultdict[int, set[Shader]] = defaultdict(set)  # by the identity of a `uniforms` table
        self._unreadable: set[int] = set()
        self.is_incomplete = False
        self._light = cache(_light_for)

    def shaders_for(self, layers: list[Drawn], tables: list[Mapping]) -> tuple[Shader, Shader]:
        """Later layers win."""
        report, pair = Report(), []
        for stage in ("vertex", "fragment"):
            given = (getattr(layer.shaders, stage, None) for layer in reversed(layers))
            with report:
                pair.append(self._shaders.get(stage, next(filter(None, given), None)))
        for table in filter(None, tables):
            self._under[id(table)].update(pair)
            self._unreadable.update([id(table)] if report.failed else [])
        report.stop_if_failed()
        return pair[0], pair[1]

    def compile(self, node: Node, above: Drawn, overlay: Mapping, camera: Camera, viewport: Expr) -> Draw:
        layers = [*(each.spec for each in reversed(node.lineage)), above]
        tables = [*(layer.uniforms for layer in layers), overlay]
        vertex, fragment = self.shaders_for(layers, tables)
        builtins: dict[str, Expr] = {}
        scope = Scope(node, _uniform_builtins(node, camera, viewport, builtins))
        uniforms = {}
        for name, written in {name: value for table in tables for name, value in table.items()}.items():
            if name in vertex.words or name in fragment.words:
                with self._report:
                    uniforms[name] = Uniform(compile_live(written, scope), written.place)
                    continue
                self._report.lose(nodes.Scalar(name))
        needed = _for_default_vertex(node, scope) if vertex.is_default else {}
        if fragment.is_default:
            needed |= _for_default_fragment(node, self._light(camera), vertex.is_default)
        place = node.spec.at(next(filter(node.spec.has, ["transform", "position"]), "geometry"))
        uniforms |= {f"lesson_{name}": Uniform(value, place) for name, value in needed.items()}
        state = compile_draw_state([layer.draw for layer in layers if layer.draw], node)
        homes = (layer.at(key) for key in ("uniforms", "shaders") for layer in reversed(layers) if layer.has(key))
        return Draw(node, vertex, fragment, uniforms, state, builtins, next(homes, node.place))

    def refuse_unnamed(self, table: Mapping) -> None:
        if id(table) in self._unreadable or self.is_incomplete:
            return
        shaders = self._under[id(table)]
        words = {word for shader in shaders if not shader.is_default for word in shader.words}
        for name in table.keys() - words:
            hint = "remove it, or declare it in a shader"
            if not words:
                hint = 'the default shaders need no uniforms; for a colour, write "color"'
            if not name.isidentifier():
                hint = "give an array whole, as a list, and a struct as a mapping"
            if meant := nearest(name, words):
                self._report.lose(nodes.Scalar(meant))  # That it is left unset is the same mistake.
            hint = did_you_mean(name, words, hint)
            self._report.error(table.names[name].place, f'no shader here names the uniform "{name}"', hint)


def refuse_too_many_draws(lesson: Lesson) -> None:
    """Each pass compiles each of its objects anew, with all the uniforms that the object inherits."""
    draws = Budget(limits.DRAWS, "objects to draw, counting each pass", 'use "repeat", or name each pass\'s "objects"')
    values = Budget(limits.UNIFORM_VALUES, "uniform values, counting each object and pass", "set them on fewer objects")

    def size_of(layer: Drawn) -> int:
        return sum(1 for _ in nodes.words_in(layer.uniforms)) - len(layer.uniforms)

    def tally(body: Body, inherited: int) -> tuple[int, int]:
        own = inherited + size_of(body)
        below = [(1, own) if body.geometry else (0, 0), *(tally(child, own) for child in body.objects)]
        total = tallies[name.text if (name := getattr(body, "name", None)) else ""] = tuple(
            map(sum, zip(*below, strict=True))
        )
        return total

    tallies: dict[str, Any] = {}
    whole = tally(lesson, 0)
    for spec in lesson.passes or [lesson]:
        chosen = spec.objects if isinstance(spec, Pass) else None
        for count, size in [whole] if chosen is None else [tallies.get(name.text, (0, 0)) for name in chosen]:
            draws.spend(count, spec.place)
            values.spend(size + count * size_of(spec) * (spec is not lesson), spec.place)


def _uniform_builtins(
    node: Node, camera: Camera, viewport: Expr, used: dict[str, Expr]
) -> dict[str, Callable[[], Expr]]:
    makers: dict[str, Callable[[], Expr]] = {
        "model": lambda: node.model,
        "view": lambda: camera.view,
        "projection": lambda: camera.projection,
        "mvp": lambda: product(camera.to_clip, node.model),
        "eye": lambda: camera.eye,
        "normal_matrix": lambda: call("normal_matrix", matrices.normal_matrix, Type.MAT4, node.model),
        "viewport": lambda: viewport,
        "pixel_ratio": lambda: PIXEL_RATIO,
    }

    def shared(name: str) -> Callable[[], Expr]:
        return lambda: used.get(name) or used.setdefault(name, makers[name]())

    return {name: shared(name) for name in makers}


def _inherited(node: Node, key: str) -> nodes.Node | None:
    return next((getattr(each.spec, key) for each in node.lineage if getattr(each.spec, key) is not None), None)


def _colour_of(node: Node) -> Expr:
    written = _inherited(node, "color")
    return _WHITE if written is None else compile_colour(written, node.scope, '"color"')


def _is_lit(node: Node) -> Expr:
    if (written := _inherited(node, "lit")) is not None:
        return compile_as(Type.BOOL, written, node.scope, '"lit"')
    return TRUE if node.spec.geometry and node.spec.geometry.is_solid else FALSE


def _for_default_vertex(node: Node, scope: Scope) -> dict[str, Expr]:
    matrices = {name: scope.extras[name]() for name in ("mvp", "model", "normal_matrix")}
    return {**matrices, "color": _colour_of(node), "point_size": _POINT_SIZE}


def _for_default_fragment(node: Node, light: Expr, is_already_tinted: bool) -> dict[str, Expr]:
    return {
        "tint": _WHITE if is_already_tinted else _colour_of(node),
        "lit": _is_lit(node),
        "light": light,
        "picked": node.variable("picked") or FALSE,
        "picked_face": node.variable("face") or _ZERO,
    }


def _light_for(camera: Camera) -> Expr:
    return call("light", lambda view: _LIGHT_IN_VIEW @ view[:, :3, :3], Type.VEC3, camera.view)
