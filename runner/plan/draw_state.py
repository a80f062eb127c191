"""The `draw` key."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import numpy as np

from runner.expr.graph import TRUE, Array, Expr, Type, call, constant, spread
from runner.expr.live import compile_as, compile_live
from runner.expr.operators import join
from runner.scene.node import Node
from runner.scene.scope import Scope
from runner.source import nodes
from runner.source.diagnostic import fault
from runner.source.hints import choices
from runner.spec import objects
from runner.spec.values import scalar

_KEYWORDS = {"depth_func": objects.DEPTH_FUNCS, "blend": objects.BLENDS, "cull": objects.CULLS}
_TYPES = {"depth_test": Type.BOOL, "depth_write": Type.BOOL, "polygon_offset": Type.VEC2}


class DrawState(NamedTuple):
    depth_test: bool
    depth_func: str
    depth_write: bool
    blend: str
    cull: str
    polygon_offset: tuple[float, float]


def _states(*parts: Array) -> list[DrawState]:
    return [
        DrawState(
            bool(test), objects.DEPTH_FUNCS[int(func)], bool(write), objects.BLENDS[int(blend)],
            objects.CULLS[int(cull)], (factor, units),
        )
        for test, func, write, blend, cull, factor, units in np.nan_to_num(join(*parts)).tolist()
    ]  # fmt: skip


_FIRST = constant(0, Type.KEYWORD)
_DEFAULTS = dict(zip(DrawState._fields, [TRUE, _FIRST, TRUE, _FIRST, _FIRST, constant([0, 0])], strict=True))
_DEFAULT = call("draw_state", _states, Type.OPAQUE, *_DEFAULTS.values())


def compile_draw_state(layers: Iterable[objects.DrawState], node: Node) -> Expr:
    """A list of DrawStates: one, or one for each copy. Later layers win."""
    written = {name: value for layer in layers for name, value in layer if layer.has(name)}
    if not written:
        return _DEFAULT
    parts: dict[str, Expr] = dict(_DEFAULTS)
    for name, value in written.items():
        with node.names.report:
            part = (
                _keyword(name, value, node)
                if name in _KEYWORDS
                else compile_as(_TYPES[name], value, node.scope, f'"{name}"')
            )
            parts[name] = part if part.copies == 1 else spread(part, node.copies)
    return call("draw_state", _states, Type.OPAQUE, *parts.values())


def _keyword(name: str, written: nodes.Node, node: Node) -> Expr:
    words, text = _KEYWORDS[name], scalar(written).text
    if text in words:
        return constant(words.index(text), Type.KEYWORD)
    unknown = fault(written.place, f'unknown {name} "{text}"', choices(text, words))
    if not set(text) & set(" ("):
        raise unknown
    keywords = {word.replace("-", "_"): partial(constant, number, Type.KEYWORD) for number, word in enumerate(words)}
    value = compile_live(written, Scope(node, keywords))
    if value.type != Type.KEYWORD:
        raise unknown
    return value
