"""A draw's state as calls. Only what differs from the draw before is written."""

from typing import NamedTuple

from pydantic.alias_generators import to_camel

from runner.compile.drawing import draw_state
from runner.compile.expr.build import constant, take
from runner.compile.expr.operators import either, negation, truth
from runner.compile.listing.copies import Copies
from runner.compile.listing.pen import Pen, Piece, condition, named_constant
from runner.program.graph import Call, Const, Expr
from runner.program.picture import DrawState

_Argument = type[bool] | type[float] | dict[str, list[int]]  # A table stands for one of GL's constants.
_OFF = (0,)
_UNKNOWN = ()  # It equals no value, so the call is written.


class _Call(NamedTuple):
    arguments: tuple[_Argument, ...]
    switch: str  # The call matters only while this switch is on. It may have none.
    at_first: tuple[int, ...]  # A frame can count on these values as it starts.


# Each is under the name of the field of a DrawState that has its arguments.
_CALLS = {
    "depth_func": _Call((draw_state.COMPARISONS,), "DEPTH_TEST", _UNKNOWN),
    "depth_mask": _Call((bool,), "", (1,)),
    "cull_face": _Call((draw_state.CULLS,), "CULL_FACE", _UNKNOWN),
    "polygon_offset": _Call((float, float), "POLYGON_OFFSET_FILL", _UNKNOWN),
    "blend_func_separate": _Call((draw_state.FACTORS,) * 4, "BLEND", _UNKNOWN),
    "blend_equation_separate": _Call((draw_state.EQUATIONS,) * 2, "BLEND", _UNKNOWN),
    "blend_color": _Call((float,) * 4, "BLEND", (0, 0, 0, 0)),
    "stencil_func": _Call((draw_state.COMPARISONS, float, float), "STENCIL_TEST", _UNKNOWN),
    "stencil_op": _Call((draw_state.OPERATIONS,) * 3, "STENCIL_TEST", _UNKNOWN),
    "stencil_mask": _Call((float,), "STENCIL_TEST", (255,)),
    "color_mask": _Call((bool,) * 4, "", (1, 1, 1, 1)),
}
_LIFTED = {"depth_mask": "true", "color_mask": ", ".join(["true"] * 4), "stencil_mask": "255"}


def _columns(value: Expr) -> list[Expr]:
    """The value's columns apart, so that the constant ones show, with one row if all copies agree."""
    if isinstance(value, Call) and value.operation == "join":
        return [column for part in value.args for column in _columns(part)]
    if value.width > 1:
        return [column for at in range(value.width) for column in _columns(take(value, at))]
    if isinstance(value, Const) and (value.value == value.value[0]).all():
        return [constant(value.value[0], value.type)]
    return [value]


def _known(*values: Expr) -> object:
    """A key that is the same for two values only if they are surely equal."""
    return tuple(each.value.item() if isinstance(each, Const) and each.copies == 1 else object() for each in values)


def _shown(value: Expr, kind: _Argument) -> Piece:
    if isinstance(kind, dict):
        return named_constant(value, kind)
    return condition(value) if kind is bool else value


class States:
    def __init__(self, pen: Pen) -> None:
        self._pen = pen
        self._last: dict[str, object] = {}  # This is what the frame has given each switch and call so far.

    def lift_masks(self) -> None:
        """A clear obeys the write masks, so those that a draw has set are lifted before it."""
        for name, given in _LIFTED.items():
            if name in self._last and self._last[name] != _CALLS[name].at_first:
                self._pen.write(f"gl.{to_camel(name)}({given});")
                self._last[name] = _CALLS[name].at_first

    def restore(self) -> None:
        """Puts the state back at the frame's end, so that the next frame starts as this one did."""
        self.lift_masks()
        for name, last in self._last.items():
            if name not in _CALLS and name != "DEPTH_TEST" and last != _OFF:
                self._pen.write(f"gl.disable(gl.{name});")

    def write(self, state: DrawState[Expr], copies: Copies) -> None:
        columns = DrawState(*map(_columns, state))
        switches = {
            "DEPTH_TEST": columns.depth_test[0],
            "CULL_FACE": truth(*columns.cull_face),
            "POLYGON_OFFSET_FILL": either(*columns.polygon_offset),
            "BLEND": columns.blend[0],
            "STENCIL_TEST": columns.stencil_test[0],
        }
        for name, is_on in switches.items():
            self._switch(copies, name, is_on)
        for name, call in _CALLS.items():
            self._call(copies, name, getattr(columns, name), switches.get(call.switch))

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
        start = f"gl.{to_camel(name)}("
        if name == "cull_face" and values[0].copies > 1:  # A copy that culls none has 0, which GL refuses.
            start = f"if ({pieces[1]}) {start}"
        shown = is_on if is_on and is_on.copies == 1 else None
        copies.pen_for(*values).write(start, *pieces[1:], ");", shown=shown)
