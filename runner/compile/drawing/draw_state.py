"""The `draw` key, as the switches and arguments that GL is given."""

from collections.abc import Callable
from functools import partial
from typing import Any

from runner.compile.expr.build import FALSE, TRUE, call, constant, join, take
from runner.compile.expr.live import compile_as, compile_live, convert
from runner.compile.expr.operators import as_value
from runner.compile.scene.scope import Scope
from runner.program.graph import SCALARS, Const, Expr, Type
from runner.program.picture import DrawState
from runner.source.diagnostic import fault
from runner.source.hints import choices
from runner.source.messages import Message
from runner.source.nodes import Node, Sequence
from runner.spec import drawing
from runner.spec.values import scalar

Words = dict[str, list[int]]
Fields = dict[str, Expr]  # They are some of a DrawState's fields.


def _numbered(words: tuple[str, ...], *constants: int) -> Words:
    return {word: [each] for word, each in zip(words, constants, strict=True)}


# GL's constants for each keyword.
COMPARISONS = _numbered(drawing.COMPARISONS, 0x203, 0x201, 0x204, 0x206, 0x202, 0x205, 0x207, 0x200)
FACTORS = _numbered(
    drawing.FACTORS, 0, 1, 0x308, *range(0x300, 0x304), 0x306, 0x307, 0x304, 0x305, *range(0x8001, 0x8005)
)
EQUATIONS = _numbered(drawing.EQUATIONS, 0x8006, 0x800A, 0x800B, 0x8007, 0x8008)
OPERATIONS = _numbered(drawing.STENCIL_OPERATIONS, 0x1E00, 0, 0x1E01, 0x1E02, 0x1E03, 0x150A, 0x8507, 0x8508)
CULLS = _numbered(drawing.CULLS, 0, 0x405, 0x404)
_PRESETS = {"none": [0, 1, 0], "alpha": [1, 0x302, 0x303], "add": [1, 0x302, 1], "premultiplied": [1, 1, 0x303]}


def _keyword(words: Words, written: Node, scope: Scope, what: str) -> Expr:
    text = scalar(written).text
    if text in words:
        return constant(words[text])
    unknown = fault(
        "wrong-value", written.place, Message('unknown {what} "{text}"', what=what, text=text), choices(text, words)
    )
    if not set(text) & set(" ("):
        raise unknown
    keywords = {word.replace("-", "_"): partial(constant, number, Type.KEYWORD) for number, word in enumerate(words)}
    chosen = compile_live(written, scope.knowing(**keywords))
    if chosen.type != Type.KEYWORD:
        raise unknown
    options = [constant(numbers) for numbers in words.values()]
    return call("choose", options[0].type, chosen, *options)


def _typed(type: Type, written: Node, scope: Scope, name: str) -> Expr:
    return compile_as(type, written, scope, f'"{name}"')


def _blend(spec: drawing.Blend, scope: Scope, _name: str) -> Fields:
    def pair(name: str, words: Words, usual: Expr) -> list[Expr]:
        if not spec.has(name):
            return [usual] * 2
        both = written if isinstance(written := getattr(spec, name), Sequence) else [written] * 2
        if len(both) != 2:
            message = Message('"{name}" takes one word or two', name=name)
            raise fault("wrong-value", written.place, message, Message("write [for the colour, for the alpha]"))
        return [_keyword(words, each, scope, Message("blend factor") if words is FACTORS else name) for each in both]

    preset = constant([1, 1, 0]) if spec.preset is None else _keyword(_PRESETS, spec.preset, scope, Message("blend"))
    sources = pair("src", FACTORS, take(preset, 1))
    destinations = pair("dst", FACTORS, take(preset, 2))
    factors = sources[0], destinations[0], sources[1], destinations[1]
    used = {int(each.value[0, 0]) for each in factors[:2] if isinstance(each, Const)}
    if used & {0x8001, 0x8002} and used & {0x8003, 0x8004}:
        message = Message("WebGL cannot blend by a constant colour and a constant alpha at once")
        raise fault("wrong-value", spec.at("dst"), message)
    equations = pair("equation", EQUATIONS, constant(EQUATIONS["add"]))
    return {
        "blend": take(preset, 0),
        "blend_func_separate": join(*factors),
        "blend_equation_separate": join(*equations),
        "blend_color": _typed(Type.VEC4, spec.color, scope, "color"),
    }


def _stencil(spec: drawing.Stencil, scope: Scope, _name: str) -> Fields:
    def byte(name: str) -> Expr:
        value = _typed(Type.NUMBER, getattr(spec, name), scope, name)
        if isinstance(value, Const) and not set(value.value[:, 0]) <= set(range(256)):
            raise fault("wrong-value", spec.at(name), Message('"{name}" is a whole number from 0 to 255', name=name))
        return value

    test = next(filter(spec.has, ("equal", "not_equal")), "").replace("_", "-")
    func = constant(COMPARISONS[test]) if test else _keyword(COMPARISONS, spec.func, scope, Message("stencil test"))
    operations = [
        _keyword(OPERATIONS, each, scope, Message("operation")) for each in (spec.fail, spec.depth_fail, spec.passed)
    ]
    if spec.has("write"):
        operations[2] = constant(OPERATIONS["replace"])
    ref = byte(next(filter(spec.has, ("write", "equal", "not_equal")), "ref"))
    return {
        "stencil_test": TRUE,
        "stencil_func": join(func, ref, byte("read_mask")),
        "stencil_op": join(*operations),
        "stencil_mask": byte("write_mask"),
    }


def _mask(written: Node, scope: Scope, name: str) -> Expr:
    value = as_value(compile_live(written, scope))
    if value.type not in (*SCALARS, Type.VEC4):
        message = Message('"{name}" takes one bool or four', name=name)
        raise fault("wrong-value", written.place, message, Message("write false, or [true, false, false, true]"))
    return value if value.width == 4 else join(*[convert(value, Type.BOOL, written.place, "")] * 4)


def _into(field: str, compile: Callable[[Any, Scope, str], Expr]) -> Callable[[Any, Scope, str], Fields]:
    return lambda written, scope, name: {field: compile(written, scope, name)}


_KEYS = {
    "depth_test": _into("depth_test", partial(_typed, Type.BOOL)),
    "depth_func": _into("depth_func", partial(_keyword, COMPARISONS)),
    "depth_write": _into("depth_mask", partial(_typed, Type.BOOL)),
    "cull": _into("cull_face", partial(_keyword, CULLS)),
    "polygon_offset": _into("polygon_offset", partial(_typed, Type.VEC2)),
    "blend": _blend,
    "stencil": _stencil,
    "color_write": _into("color_mask", _mask),
}
_USUAL = DrawState[Expr](
    depth_test=TRUE,
    depth_func=constant(COMPARISONS["less-equal"]),
    depth_mask=TRUE,
    cull_face=FALSE,
    polygon_offset=constant([0, 0]),
    blend=FALSE,
    blend_func_separate=constant([1, 0, 1, 0]),
    blend_equation_separate=constant(EQUATIONS["add"] * 2),
    blend_color=constant([0, 0, 0, 0]),
    stencil_test=FALSE,
    stencil_func=constant([*COMPARISONS["always"], 0, 255]),
    stencil_op=constant(OPERATIONS["keep"] * 3),
    stencil_mask=constant(255),
    color_mask=constant([1, 1, 1, 1]),
)


def compile_draw_state(written: dict[str, Any], scope: Scope) -> DrawState[Expr]:
    """`written` has the keys of `draw` that an object has, after inheritance."""
    fields: Fields = {}
    for name in (name for name in written if name in _KEYS):
        with scope.names.report:
            fields |= _KEYS[name](written[name], scope, name)
    return _USUAL._replace(**fields) if fields else _USUAL
