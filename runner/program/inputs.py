"""The variables that only a player writes."""

from runner.program.graph import Type, Variable
from runner.source.keys import KEYS

INPUTS: dict[str, Variable] = {}


def _input(name: str, type: Type = Type.NUMBER) -> Variable:
    variable = Variable(name, type, owner="(player)")
    return INPUTS.setdefault(variable.key, variable)


TIME, FRAME = _input("time"), _input("frame")
RESOLUTION = _input("resolution", Type.VEC2)
PIXEL_RATIO = _input("pixel_ratio")
MOUSE = _input("mouse", Type.VEC2)
MOUSE_LAST = _input("mouse_last", Type.VEC2)
MOUSE_DOWN = _input("mouse_down", Type.BOOL)
SEED = _input("seed")  # It is zero in steps, which must repeat exactly.

# What the event being handled brings: seconds, notches, and what was entered in a widget.
DT = _input("dt")
WHEEL = _input("wheel")
ENTERED = _input("entered", Type.VEC4)
# What is under the pointer. The object is -1 where there is none.
HIT_OBJECT, HIT_COPY, HIT_FACE, HIT_DEPTH, HIT_VIEW = HIT = tuple(
    _input(f"hit {part}") for part in ("object", "copy", "face", "depth", "view")
)

HELD = {key: _input(f"held {key}", Type.BOOL) for key in KEYS}
