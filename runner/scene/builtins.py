"""The variables that every lesson has. The player writes them."""

import math

from runner.expr.functions import FUNCTIONS
from runner.expr.graph import Expr, Type, Variable, constant
from runner.expr.operators import arithmetic

TIME = Variable("time", Type.NUMBER, owner="(player)")
RESOLUTION = Variable("resolution", Type.VEC2, owner="(player)")
PIXEL_RATIO = Variable("pixel_ratio", Type.NUMBER, owner="(player)")
MOUSE = Variable("mouse", Type.VEC2, owner="(player)")
MOUSE_DOWN = Variable("mouse_down", Type.BOOL, owner="(player)")
# What the event being handled brings: seconds, logical pixels and notches.
DT = Variable("dt", Type.NUMBER, owner="(player)")
DRAGGED = Variable("dragged", Type.VEC2, owner="(player)")
WHEEL = Variable("wheel", Type.NUMBER, owner="(player)")
# Zero in steps, which must repeat exactly.
SEED = Variable("seed", Type.NUMBER, owner="(player)")

DEVICE_SIZE = FUNCTIONS["round"](arithmetic("*", RESOLUTION, PIXEL_RATIO))

ANYWHERE: dict[str, Expr] = {
    "time": TIME,
    "resolution": RESOLUTION,
    "mouse": MOUSE,
    "mouse_down": MOUSE_DOWN,
    "pi": constant(math.pi),
}
ELSEWHERE = {
    **dict.fromkeys(
        ["model", "view", "projection", "mvp", "eye", "normal_matrix", "viewport", "pixel_ratio"],
        'it is known only in "uniforms"',
    ),
    "dt": 'it is known only in "update"',
    "pixel": 'it is known only in a pick\'s "read"',
    "index": 'it needs "repeat" on this object or on an ancestor',
}
