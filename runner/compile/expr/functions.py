"""The functions that expressions can call. Most are written in the language itself. To add one, add a row."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from runner.compile.expr.build import ONE, ZERO, call, constant, join, take
from runner.compile.expr.lists import Mismatch, Series, for_each_item, reduced
from runner.compile.expr.operators import arithmetic, as_value, both, choose, either, shared_type, transposed, truth
from runner.program.graph import MATRICES, SCALARS, WIDTHS, Expr, Type
from runner.source.messages import Message


class Expansion(NamedTuple):
    """A result that is left to the parser: lines of `name = expression`, and then the expression that it is."""

    text: str
    names: dict[str, Expr]


Builder = Callable[..., Expr | Expansion | None]  # It gives None if the arguments' types do not fit.


class Function(NamedTuple):
    usage: str
    counts: Collection[int]
    build: Builder = lambda *_: None
    reduce: Callable[[Expr], Expr] | None = None  # This is what it does when it is given one list.

    @property
    def name(self) -> str:
        return self.usage.partition("(")[0]


def _row(usage: str, body: str, result_type: Callable[..., Type | None]) -> Function:
    """Makes a function whose body is an operation's name, or else text to expand."""
    parameters = usage.partition("(")[2].partition(")")[0].split(", ")

    def build(*args: Expr) -> Expr | Expansion | None:
        if (type := result_type(*args)) is None:
            return None
        return (
            call(body, type, *args)
            if body.isidentifier()
            else Expansion(body, dict(zip(parameters, args, strict=True)))
        )

    return Function(usage, [len(parameters)], build)


def _each(usage: str, body: str = "") -> Function:
    name = usage.partition("(")[0]
    return _row(usage, body or name, partial(shared_type, name))


def _typed(usage: str, takes: Collection[Type], body: str, gives: Type | None = None) -> Function:
    """All arguments have one type, out of `takes`. An operation's result has that type too, unless `gives` says."""

    def result_type(*args: Expr) -> Type | None:
        types = {Type.NUMBER if arg.type == Type.BOOL else arg.type for arg in args}
        return (gives or types.pop()) if len(types) == 1 and types <= set(takes) else None

    return _row(usage, body, result_type)


def _vector(width: int, *args: Expr) -> Expr | None:
    if any(arg.type not in WIDTHS for arg in args):
        return None
    given = sum(arg.width for arg in args)
    if given in (1, width):
        return join(*args * (width // given))
    if given - args[-1].width < width < given:  # As in GLSL, only the last may be cut short.
        return take(join(*args), *range(width))
    return None


def matrix(side: int, *args: Expr) -> Expr | None:
    cells = [(row, column) for column in range(side) for row in range(side)]
    if len(args) == 1 and (old := MATRICES.get(args[0].type)):
        padded, zero = join(*args, ZERO, ONE), old * old
        return take(
            padded, *(column * old + row if max(row, column) < old else zero + (row == column) for row, column in cells)
        )
    if len(args) == 1 and args[0].type in SCALARS:
        return take(join(ZERO, *args), *(int(row == column) for row, column in cells))
    return (
        join(*args) if all(arg.type in WIDTHS for arg in args) and sum(arg.width for arg in args) == side**2 else None
    )


def _by_rows(*args: Expr) -> Expr | None:
    columns = matrix(3, *args) or matrix(4, *args)
    return columns and transposed(columns)


def _xyz(*args: Expr) -> Expr | None:
    if len(args) == 3 and all(arg.type in SCALARS for arg in args):
        return join(*args)
    return args[0] if len(args) == 1 and args[0].type == Type.VEC3 else None


def _translate(*args: Expr) -> Expr | None:
    by = _xyz(*args)
    return by and call("translate", Type.MAT4, by)


def _scale(*args: Expr) -> Expr | None:
    by = _xyz(*args * 3 if len(args) == 1 and args[0].type in SCALARS else args)
    return by and call("scale", Type.MAT4, by)


def _rotate(degrees: Expr, *args: Expr) -> Expr | None:
    axis = _xyz(*args)
    return call("rotate", Type.MAT4, degrees, axis) if axis and degrees.type in SCALARS else None


def _atan(y: Expr, x: Expr = ONE) -> Expr:
    return call("atan", shared_type("atan", y, x), y, x)


def _step(edge: Expr, x: Expr) -> Expr:
    type = shared_type("step", edge, x)
    return call("subtract", type, ONE, call("less", type, x, edge))


def _reducer(
    operation: str, pairwise: Callable[[Expr, Expr], Expr], prepare: Callable[[Expr], Expr]
) -> Callable[[Expr], Expr]:
    """A vector is a list of its components, and a number a list of one."""

    def reduce(value: Expr) -> Expr:
        if isinstance(value, Series):
            prepared = for_each_item(prepare, value)
            assert isinstance(prepared, Series)
            return reduced(operation, pairwise, prepared)
        if value.type != Type.LIST and value.type not in WIDTHS:
            message = Message("expected a list, not a {type}", type=value.type.noun)
            raise Mismatch(message, Message("a repeated object's variable is one, as in cubes.chosen"))
        items = value.args if value.type == Type.LIST else [take(value, column) for column in range(value.width)]
        return reduced(operation, pairwise, [prepare(as_value(item)) for item in items])

    return reduce


def _as_number(value: Expr) -> Expr:
    shared_type(Message("sum, min or max"), value)
    return arithmetic("+", value, constant(0)) if value.type == Type.BOOL else value


def _extreme(name: str, across_copies: str) -> Function:
    def of_two(a: Expr, b: Expr) -> Expr:
        return call(name, shared_type(name, a, b), a, b)

    return Function(f"{name}(x, y) or {name}(list)", [2], of_two, _reducer(across_copies, of_two, _as_number))


_PERSPECTIVE = """
focal = 1 / tan(radians(fov) / 2)
depth = near - far
mat4(focal / aspect, 0, 0, 0,  0, focal, 0, 0,  0, 0, (far + near) / depth, -1,  0, 0, 2 * far * near / depth, 0)
"""
_ORTHO = """
low = vec3(left, bottom, -near)
high = vec3(right, top, -far)
size = 2 / (high - low)
mat4(size.x, 0, 0, 0,  0, size.y, 0, 0,  0, 0, size.z, 0,  (low + high) / (low - high), 1)
"""
_LOOK_AT = """
back = normalize(eye - target)
right = normalize(cross(up, back))
above = cross(back, right)
transpose(mat4(right, -dot(right, eye), above, -dot(above, eye), back, -dot(back, eye), 0, 0, 0, 1))
"""
_NUMBER, _VEC3 = [Type.NUMBER], [Type.VEC3]
FUNCTIONS = {
    function.name: function
    for function in [
        Function("vec2(x, y)", [1, 2], partial(_vector, 2)),
        Function("vec3(x, y, z)", [1, 2, 3], partial(_vector, 3)),
        Function("vec4(x, y, z, w)", [1, 2, 3, 4], partial(_vector, 4)),
        Function("mat3(column, column, column)", range(1, 10), partial(matrix, 3)),
        Function("mat4(column, column, column, column)", range(1, 17), partial(matrix, 4)),
        Function("rows(row, row, row, ...)", range(3, 17), _by_rows),
        _typed("float(x)", _NUMBER, "x * 1"),
        _typed("int(x)", _NUMBER, "sign(x) * floor(abs(x))"),
        *map(_each, ["sin(radians)", "cos(radians)", "tan(radians)", "asin(x)", "acos(x)"]),
        Function("atan(y, x) or atan(slope)", [1, 2], _atan),
        _each("radians(degrees)", "degrees * (pi / 180)"),
        _each("degrees(radians)", "radians * (180 / pi)"),
        *map(_each, ["sqrt(x)", "pow(x, y)", "exp(x)", "log(x)", "abs(x)", "sign(x)", "floor(x)"]),
        _each("ceil(x)", "-floor(-x)"),
        _each("round(x)", "floor(x + 0.5)"),
        _each("fract(x)", "x - floor(x)"),
        _each("mod(x, y)"),
        _extreme("min", "least"),
        _extreme("max", "greatest"),
        _each("clamp(x, low, high)", "min(max(x, low), high)"),
        _each("mix(a, b, t)", "a * (1 - t) + b * t"),
        Function("step(edge, x)", [2], _step),
        _each("smoothstep(low, high, x)", "t = clamp((x - low) / (high - low), 0, 1) \n t * t * (3 - 2 * t)"),
        _each("random(seed)"),
        _typed("length(v)", WIDTHS, "sqrt(dot(v, v))"),
        _typed("distance(a, b)", WIDTHS, "length(b - a)"),
        _typed("dot(a, b)", WIDTHS, "dot", Type.NUMBER),
        _typed("cross(a, b)", _VEC3, "a.yzx * b.zxy - a.zxy * b.yzx"),
        _typed("normalize(v)", WIDTHS, "v / length(v)"),
        _typed("inverse(matrix)", MATRICES, "inverse"),
        Function("transpose(matrix)", [1], lambda given: transposed(given) if given.type in MATRICES else None),
        Function("translate(x, y, z) or translate(vec3)", [1, 3], _translate),
        Function("scale(x, y, z), scale(vec3) or scale(s)", [1, 3], _scale),
        Function("rotate(degrees, x, y, z) or rotate(degrees, vec3)", [2, 4], _rotate),
        _typed("perspective(fov, aspect, near, far)", _NUMBER, _PERSPECTIVE),
        _typed("ortho(left, right, bottom, top, near, far)", _NUMBER, _ORTHO),
        _typed("look_at(eye, target, up)", _VEC3, _LOOK_AT),
        Function("choose(i, a, b, ...)", range(2, 2**31), choose),
        Function("sum(list)", [], reduce=_reducer("total", partial(arithmetic, "+"), _as_number)),
        Function("any(list)", [], reduce=_reducer("greatest", either, truth)),
        Function("all(list)", [], reduce=_reducer("least", both, truth)),
        Function("held(key)", []),  # The parser reads it, as a key is no value.
    ]
}
