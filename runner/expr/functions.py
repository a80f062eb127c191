"""The functions that expressions can call. To add one, add a row to FUNCTIONS."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

import numpy as np

from runner.expr import matrices
from runner.expr.graph import MATRICES, OF_WIDTH, SCALARS, WIDTHS, Array, Expr, Type, call
from runner.expr.operators import Mismatch, choose, componentwise, listed, matrix_of, vector_of

Builder = Callable[..., Expr | None]  # None if the arguments' types do not fit


@dataclass(frozen=True)
class Function:
    usage: str
    counts: Collection[int]
    build: Builder

    def __call__(self, *args: Expr) -> Expr:
        result = self.build(*args) if len(args) in self.counts else None
        if result is None:
            raise Mismatch(f'"{self.name}" does not take ({listed(*args)})', f"write {self.usage}")
        return result

    @property
    def name(self) -> str:
        return self.usage.partition("(")[0]


def _each(usage: str, function: Callable[..., Array], counts: Collection[int] = ()) -> Function:
    name = usage.partition("(")[0]
    return Function(usage, counts or [usage.count(",") + 1], partial(componentwise, name, function))


def _typed(usage: str, function: Callable[..., Array], takes: Collection[Type], gives: Type | None) -> Function:
    """All arguments have one type, out of `takes`. The result has that type too, unless `gives` says."""

    def build(*args: Expr) -> Expr | None:
        types = {Type.NUMBER if arg.type == Type.BOOL else arg.type for arg in args}
        fits = len(types) == 1 and types <= set(takes)
        return call(usage.partition("(")[0], function, gives or types.pop(), *args) if fits else None

    return Function(usage, [usage.count(",") + 1], build)


def _vector(width: int, *args: Expr) -> Expr | None:
    if any(arg.type not in WIDTHS for arg in args):
        return None
    given = sum(WIDTHS[arg.type] for arg in args)
    if given == 1:
        return vector_of(*args * width)
    if given == width:
        return vector_of(*args)
    if given - WIDTHS[args[-1].type] < width < given:  # As in GLSL, only the last may be cut short.
        return call("cut", lambda rows: rows[:, :width], OF_WIDTH[width], vector_of(*args))
    return None


def _matrix(side: int, *args: Expr) -> Expr | None:
    def resized(rows: Array) -> Array:
        shared = min(side, rows.shape[1])
        result = np.tile(np.eye(side), (len(rows), 1, 1))
        result[:, :shared, :shared] = rows[:, :shared, :shared]
        return result

    result = Type(f"mat{side}")
    if len(args) == 1 and args[0].type in MATRICES:
        return call(result, resized, result, *args)
    if len(args) == 1 and args[0].type in SCALARS:
        return call(result, lambda rows: rows[:, :, None] * np.eye(side), result, *args)
    fits = all(arg.type in WIDTHS for arg in args) and sum(WIDTHS[arg.type] for arg in args) == side * side
    return matrix_of(side, *args) if fits else None


def _xyz(*args: Expr) -> Expr | None:
    if len(args) == 3 and all(arg.type in SCALARS for arg in args):
        return vector_of(*args)
    return args[0] if len(args) == 1 and args[0].type == Type.VEC3 else None


def translation(by: Expr) -> Expr:
    return call("translate", matrices.translate, Type.MAT4, by)


def rotation(degrees: Expr, axis: Expr) -> Expr:
    terms = call("rotation_terms", matrices.rotation_terms, Type.OPAQUE, axis)
    return call("rotate", matrices.rotate, Type.MAT4, degrees, terms)


def _translate(*args: Expr) -> Expr | None:
    by = _xyz(*args)
    return by and translation(by)


def _scale(*args: Expr) -> Expr | None:
    by = args[0] if len(args) == 1 and args[0].type in SCALARS else _xyz(*args)
    return by and call("scale", matrices.scale, Type.MAT4, by)


def _rotate(degrees: Expr, *args: Expr) -> Expr | None:
    axis = _xyz(*args)
    return rotation(degrees, axis) if axis and degrees.type in SCALARS else None


def _smoothstep(low: Array, high: Array, x: Array) -> Array:
    t = np.clip((x - low) / (high - low), 0, 1)
    eased: Array = t * t * (3 - 2 * t)
    return eased


def random(seed: Array) -> Array:
    """SplitMix64 on the seed's bits: the same number in 0..1 on every machine."""
    bits = (seed + 0.0).view(np.uint64) + np.uint64(0x9E3779B97F4A7C15)  # Adding zero turns -0 into 0.
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
        bits = (bits ^ (bits >> np.uint64(shift))) * np.uint64(factor)
    return (bits >> np.uint64(11)) / 2.0**53


_NUMBER, _VEC3 = [Type.NUMBER], [Type.VEC3]
FUNCTIONS = {
    function.name: function
    for function in [
        Function("vec2(x, y)", [1, 2], partial(_vector, 2)),
        Function("vec3(x, y, z)", [1, 2, 3], partial(_vector, 3)),
        Function("vec4(x, y, z, w)", [1, 2, 3, 4], partial(_vector, 4)),
        Function("mat3(column, column, column)", range(1, 10), partial(_matrix, 3)),
        Function("mat4(column, column, column, column)", range(1, 17), partial(_matrix, 4)),
        _typed("float(x)", np.positive, _NUMBER, None),
        _typed("int(x)", np.trunc, _NUMBER, None),
        _each("sin(radians)", np.sin),
        _each("cos(radians)", np.cos),
        _each("tan(radians)", np.tan),
        _each("asin(x)", np.arcsin),
        _each("acos(x)", np.arccos),
        _each("atan(y, x) or atan(slope)", lambda y, x=1.0: np.arctan2(y, x), [1, 2]),
        _each("radians(degrees)", np.radians),
        _each("degrees(radians)", np.degrees),
        _each("sqrt(x)", np.sqrt),
        _each("pow(x, y)", np.power),
        _each("exp(x)", np.exp),
        _each("log(x)", np.log),
        _each("abs(x)", np.abs),
        _each("sign(x)", np.sign),
        _each("floor(x)", np.floor),
        _each("ceil(x)", np.ceil),
        _each("round(x)", lambda x: np.floor(x + 0.5)),
        _each("fract(x)", lambda x: x - np.floor(x)),
        _each("mod(x, y)", np.mod),
        _each("min(x, y)", np.minimum),
        _each("max(x, y)", np.maximum),
        _each("clamp(x, low, high)", lambda x, low, high: np.minimum(np.maximum(x, low), high)),
        _each("mix(a, b, t)", lambda a, b, t: a * (1 - t) + b * t),
        _each("step(edge, x)", lambda edge, x: np.where(x < edge, 0.0, 1.0)),
        _each("smoothstep(low, high, x)", _smoothstep),
        _each("random(seed)", random),
        _typed("length(v)", matrices.length, WIDTHS, Type.NUMBER),
        _typed("distance(a, b)", lambda a, b: matrices.length(a - b), WIDTHS, Type.NUMBER),
        _typed("dot(a, b)", lambda a, b: (a * b).sum(axis=1, keepdims=True), WIDTHS, Type.NUMBER),
        _typed("cross(a, b)", np.cross, _VEC3, None),
        _typed("normalize(v)", matrices.normalize, WIDTHS, None),
        _typed("inverse(matrix)", matrices.inverse, MATRICES, None),
        _typed("transpose(matrix)", matrices.transpose, MATRICES, None),
        Function("translate(x, y, z) or translate(vec3)", [1, 3], _translate),
        Function("scale(x, y, z), scale(vec3) or scale(s)", [1, 3], _scale),
        Function("rotate(degrees, x, y, z) or rotate(degrees, vec3)", [2, 4], _rotate),
        _typed("perspective(fov, aspect, near, far)", matrices.perspective, _NUMBER, Type.MAT4),
        _typed("ortho(left, right, bottom, top, near, far)", matrices.ortho, _NUMBER, Type.MAT4),
        _typed("look_at(eye, target, up)", matrices.look_at, _VEC3, Type.MAT4),
        Function("choose(i, a, b, ...)", range(2, 2**31), choose),
    ]
}
