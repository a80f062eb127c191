"""A draw's state as calls. Only what differs from the draw before is written."""

from collections.abc import Callable

from runner.compile import draw_state
from runner.compile.expr.build import FALSE, take
from runner.compile.expr.operators import either, negation, truth
from runner.compile.listing.pen import Pen, Piece, named_constant
from runner.program.graph import Call, Const, Expr
from runner.program.listing import Hole

_BOOLS = {"0": "false", "1": "true"}
# Each call's first column and its number of them; the words for them; and the switch that it matters under.
_CALLS = {
    "depthFunc": (1, 1, draw_state.COMPARISONS, "DEPTH_TEST", (0x201,)),
    "depthMask": (2, 1, None, "", (1,)),
    "cullFace": (3, 1, draw_state.CULLS, "CULL_FACE", (0x405,)),
    "polygonOffset": (4, 2, {}, "POLYGON_OFFSET_FILL", (0, 0)),
    "blendFuncSeparate": (7, 4, draw_state.FACTORS, "BLEND", (1, 0, 1, 0)),
    "blendEquationSeparate": (11, 2, draw_state.EQUATIONS, "BLEND", (0x8006, 0x8006)),
    "blendColor": (13, 4, {}, "BLEND", (0, 0, 0, 0)),
    "stencilFunc": (18, 3, draw_state.COMPARISONS, "STENCIL_TEST", (0x207, 0, 255)),
    "stencilOp": (21, 3, draw_state.OPERATIONS, "STENCIL_TEST", (0x1E00,) * 3),
    "stencilMask": (24, 1, {}, "STENCIL_TEST", (255,)),
    "colorMask": (25, 4, None, "", (1, 1, 1, 1)),
}


def _columns(value: Expr) -> list[Expr]:
    """Those that are constants can be seen to be."""
    if isinstance(value, Call) and value.operation == "join":
        return [column for part in value.args for column in _columns(part)]
    return [value] if value.width == 1 else [take(value, at) for at in range(value.width)]


def _known(*values: Expr) -> object:
    """Equal for values that surely are."""
    return tuple(each.value.item() if isinstance(each, Const) and each.copies == 1 else object() for each in values)


class States:
    def __init__(self, pen: Pen) -> None:
        self._pen = pen
        self._last: dict[str, object] = {}  # Empty at first, as the frame before has left its own.

    def lift_masks(self) -> None:
        """For a clear."""
        for name, given in {"depthMask": "true", "colorMask": "true, true, true, true", "stencilMask": "255"}.items():
            if name in self._last and self._last[name] != _CALLS[name][4]:
                self._pen.write(f"gl.{name}({given});")
                self._last[name] = _CALLS[name][4]

    def restore(self) -> None:
        """At the frame's end, so that the next starts as this one did."""
        self.lift_masks()
        for name, last in self._last.items():
            if name.isupper() and last != (0,) and name != "DEPTH_TEST":
                self._pen.write(f"gl.disable(gl.{name});")

    def write(self, state: Expr, of_copy: Callable[[Expr, str], str], pen: Pen) -> None:
        columns = _columns(state)
        switches = {
            "DEPTH_TEST": columns[0], "CULL_FACE": truth(columns[3]), "POLYGON_OFFSET_FILL": either(*columns[4:6]),
            "BLEND": columns[6], "STENCIL_TEST": columns[17],
        }  # fmt: skip
        for name, switched in switches.items():
            if _known(switched) != self._last.get(name, () if name == "DEPTH_TEST" else (0,)):
                self._last[name] = _known(switched)
                if switched.copies > 1:
                    pen.write(f'gl[{of_copy(switched, name.lower())} ? "enable" : "disable"](gl.{name});')
                else:
                    pen.write(f"gl.enable(gl.{name});", shown=switched)
                    pen.write(f"gl.disable(gl.{name});", shown=negation(switched))
        for name, (first, count, words, switch, usual) in _CALLS.items():
            own, is_on = columns[first : first + count], switches.get(switch)
            is_news = _known(*own) != self._last.get(
                name, usual if not switch or name in ("blendColor", "stencilMask") else ()
            )
            if is_news and _known(is_on or FALSE) != ((0,) if is_on else ()):
                is_sure = is_on is None or isinstance(is_on, Const)
                self._last[name], pieces = _known(*own) if is_sure else object(), list[Piece]()
                for at, each in enumerate(own):
                    is_named = words and not (name == "stencilFunc" and at)
                    hole = (
                        named_constant(each, words)
                        if words and is_named
                        else Hole(each, _BOOLS if words is None else {})
                    )
                    pieces += [", ", of_copy(each, name) if each.copies > 1 else hole]
                pen.write(f"gl.{name}(", *pieces[1:], ");", shown=is_on if is_on and is_on.copies == 1 else None)
