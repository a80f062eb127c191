"""The `draw` key, as the row of numbers that `program.picture.DrawState` names."""

from collections.abc import Iterable
from functools import cache, partial

from runner.compile.expr.build import TRUE, call, constant, join
from runner.compile.expr.live import compile_as, compile_live
from runner.compile.scene.scope import Scope
from runner.program.graph import Expr, Type
from runner.source.diagnostic import fault
from runner.source.hints import choices
from runner.source.nodes import Node
from runner.spec import objects
from runner.spec.values import scalar

_ONE, _ALPHA, _ONE_MINUS_ALPHA = 1, 0x302, 0x303
# GL's constants for each keyword, the default first.
_KEYWORDS: dict[str, dict[str, list[int]]] = {
    "depth_func": {
        "less-equal": [0x203], "less": [0x201], "greater": [0x204], "greater-equal": [0x206], "equal": [0x202],
        "not-equal": [0x205], "always": [0x207], "never": [0x200],
    },
    "blend": {
        "none": [0, _ONE, 0], "alpha": [1, _ALPHA, _ONE_MINUS_ALPHA], "add": [1, _ALPHA, _ONE],
        "premultiplied": [1, _ONE, _ONE_MINUS_ALPHA],
    },
    "cull": {"none": [0], "back": [0x405], "front": [0x404]},
}  # fmt: skip
_TYPES = {"depth_test": Type.BOOL, "depth_write": Type.BOOL, "polygon_offset": Type.VEC2}


@cache
def _defaults() -> tuple[dict[str, Expr], Expr]:
    first = {name: constant(next(iter(words.values()))) for name, words in _KEYWORDS.items()}
    parts = {
        "depth_test": TRUE,
        "depth_func": first["depth_func"],
        "depth_write": TRUE,
        **first,
        "polygon_offset": constant([0, 0]),
    }
    return {**parts}, join(*parts.values())


def compile_draw_state(layers: Iterable[objects.DrawState], scope: Scope) -> Expr:
    """Later layers win."""
    (defaults, joined), parts = _defaults(), {}
    for name, value in {name: value for layer in layers for name, value in layer if layer.has(name)}.items():
        with scope.names.report:
            parts[name] = (
                _keyword(name, value, scope)
                if name in _KEYWORDS
                else compile_as(_TYPES[name], value, scope, f'"{name}"')
            )
    return join(*(defaults | parts).values()) if parts else joined


def _keyword(name: str, written: Node, scope: Scope) -> Expr:
    words, text = _KEYWORDS[name], scalar(written).text
    if text in words:
        return constant(words[text])
    unknown = fault(written.place, f'unknown {name} "{text}"', choices(text, words))
    if not set(text) & set(" ("):
        raise unknown
    keywords = {word.replace("-", "_"): partial(constant, number, Type.KEYWORD) for number, word in enumerate(words)}
    chosen = compile_live(written, scope.knowing(**keywords))
    if chosen.type != Type.KEYWORD:
        raise unknown
    options = [constant(numbers) for numbers in words.values()]
    return call("choose", options[0].type, chosen, *options)
