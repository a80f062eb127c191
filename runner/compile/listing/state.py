"""A draw's state as calls. Only what differs from the draw before is written."""

from typing import NamedTuple

from runner.compile import draw_state
from runner.compile.expr.build import constant, take
from runner.compile.expr.operators import either, negation, truth
from runner.compile.listing.copies import Copies
from runner.compile.listing.pen import Pen, Piece, condition, named_constant
from runner.program.graph import Call, Const, Expr

_Argument = type[bool] | type[float] | dict[str, list[int]]  # or one of a table of GL's constants
_OFF = (0,)
_UNKNOWN = ()  # It equals no value, so the call is written.


class _Call(NamedTuple):
    first: int  # its first argument's column in a row of `Draw.state`
    arguments: tuple[_Argument, ...]
    switch: str  # that it matters under, if any
    at_first: tuple[int, ...]  # what a frame can count on as it starts


_CALLS = {
    "depthFunc": _Call(1, (draw_state.COMPARISONS,), "DEPTH_TEST", _UNKNOWN),
    "depthMask": _Call(2, (bool,), "", (1,)),
    "cullFace": _Call(3, (draw_state.CULLS,), "CULL_FACE", _UNKNOWN),
    "polygonOffset": _Call(4, (float, float), "POLYGON_OFFSET_FILL", _UNKNOWN),
    "blendFuncSeparate": _Call(7, (draw_state.FACTORS,) * 4, "BLEND", _UNKNOWN),
    "blendEquationSeparate": _Call(11, (draw_state.EQUATIONS,) * 2, "BLEND", _UNKNOWN),
    "blendColor": _Call(13, (float,) * 4, "BLEND", (0, 0, 0, 0)),
    "stencilFunc": _Call(18, (draw_state.COMPARISONS, float, float), "STENCIL_TEST", _UNKNOWN),
    "stencilOp": _Call(21, (draw_state.OPERATIONS,) * 3, "STENCIL_TEST", _UNKNOWN),
    "stencilMask": _Call(24, (float,), "STENCIL_TEST", (255,)),
    "colorMask": _Call(25, (bool,) * 4, "", (1, 1, 1, 1)),
}


def _columns(value: Expr) -> list[Expr]:
    """Those that are constants can be seen to be, and have one row if all copies agree."""
    if isinstance(value, Call) and value.operation == "join":
        return [column for part in value.args for column in _columns(part)]
    if value.width > 1:
        return [column for at in range(value.width) for column in _columns(take(value, at))]
    if isinstance(value, Const) and (value.value == value.value[0]).all():
        return [constant(value.value[0], value.type)]
    return [value]


def _known(*values: Expr) -> object:
    """Equal for values that surely are."""
    return tuple(each.value.item() if isinstance(each, Const) and each.copies == 1 else object() for each in values)


def _shown(value: Expr, kind: _Argument) -> Piece:
    if isinstance(kind, dict):
        return named_constant(value, kind)
    return condition(value) if kind is bool else value


class States:
    def __init__(self, pen: Pen) -> None:
        self._pen = pen
        self._last: dict[str, object] = {}  # what this frame has given each switch and call

    def lift_masks(self) -> None:
        """For a clear."""
        for name, given in {"depthMask": "true", "colorMask": "true, true, true, true", "stencilMask": "255"}.items():
            if name in self._last and self._last[name] != _CALLS[name].at_first:
                self._pen.write(f"gl.{name}({given});")
                self._last[name] = _CALLS[name].at_first

    def restore(self) -> None:
        """At the frame's end, so that the next starts as this one did."""
        self.lift_masks()
        for name, last in self._last.items():
            if name not in _CALLS and name != "DEPTH_TEST" and last != _OFF:
                self._pen.write(f"gl.disable(gl.{name});")

    def write(self, state: Expr, copies: Copies) -> None:
        columns = _columns(state)
        switches = {
            "DEPTH_TEST": columns[0], "CULL_FACE": truth(columns[3]), "POLYGON_OFFSET_FILL": either(*columns[4:6]),
            "BLEND": columns[6], "STENCIL_TEST": columns[17],
        }  # fmt: skip
        for name, is_on in switches.items():
            self._switch(copies, name, is_on)
        for name, call in _CALLS.items():
            self._call(copies, name, columns[call.first : call.first + len(call.arguments)], switches.get(call.switch))

    def _switch(self, copies: Copies, name: str, is_on: Expr) -> None:
        if _known(is_on) == self._last.get(name, _UNKNOWN if name == "DEPTH_TEST" else _OFF):
            return
        self._last[name] = _known(is_on)
        if is_on.copies > 1:
            copies.within.write(f'gl[{copies.number(is_on, name.lower())} ? "enable" : "disable"](gl.{name});')
        else:
            self._pen.write(f"gl.enable(gl.{name});", shown=is_on)
            self._pen.write(f"gl.disable(gl.{name});", shown=negation(is_on))

    def _call(self, copies: Copies, name: str, values: list[Expr], is_on: Expr | None) -> None:
        if _known(*values) == self._last.get(name, _CALLS[name].at_first) or (is_on and _known(is_on) == _OFF):
            return
        self._last[name] = _known(*values) if is_on is None or isinstance(is_on, Const) else _UNKNOWN
        pieces = list[Piece]()
        for value, kind in zip(values, _CALLS[name].arguments, strict=True):
            pieces += [", ", copies.number(value, name) if value.copies > 1 else _shown(value, kind)]
        start = f"gl.{name}("
        if name == "cullFace" and values[0].copies > 1:  # A copy that culls none has 0, which GL refuses.
            start = f"if ({pieces[1]}) {start}"
        shown = is_on if is_on and is_on.copies == 1 else None
        copies.pen_for(*values).write(start, *pieces[1:], ");", shown=shown)
