"""A program as the WebGL calls that one would write by hand, with holes for its live values."""

from typing import NamedTuple

from runner.program.graph import Expr

# The constants that a hole can stand for. In these places 0 and 1 are factors or operations.
CONSTANTS = {
    0: "ZERO", 1: "ONE", 0x150A: "INVERT", 0x404: "FRONT", 0x405: "BACK", 0x8507: "INCR_WRAP", 0x8508: "DECR_WRAP",
    0x812F: "CLAMP_TO_EDGE", 0x8370: "MIRRORED_REPEAT", 0x2901: "REPEAT", 0x884E: "COMPARE_REF_TO_TEXTURE",
    **{
        first + at: name
        for first, names in {
            0x200: "NEVER LESS EQUAL LEQUAL GREATER NOTEQUAL GEQUAL ALWAYS",
            0x300: "SRC_COLOR ONE_MINUS_SRC_COLOR SRC_ALPHA ONE_MINUS_SRC_ALPHA DST_ALPHA ONE_MINUS_DST_ALPHA",
            0x306: "DST_COLOR ONE_MINUS_DST_COLOR SRC_ALPHA_SATURATE",
            0x1E00: "KEEP REPLACE INCR DECR",
            0x2600: "NEAREST LINEAR",
            0x2700: "NEAREST_MIPMAP_NEAREST LINEAR_MIPMAP_NEAREST NEAREST_MIPMAP_LINEAR LINEAR_MIPMAP_LINEAR",
            0x8001: "CONSTANT_COLOR ONE_MINUS_CONSTANT_COLOR CONSTANT_ALPHA ONE_MINUS_CONSTANT_ALPHA",
            0x8006: "FUNC_ADD MIN MAX",
            0x800A: "FUNC_SUBTRACT FUNC_REVERSE_SUBTRACT",
        }.items()
        for at, name in enumerate(names.split())
    },
}  # fmt: skip


class Hole(NamedTuple):
    value: Expr  # It has one row.
    names: dict[str, str]  # A whole number that is listed here is written as its name.


class Line(NamedTuple):
    pieces: tuple[str | Hole, ...]
    remark: str  # It is a Message, or else empty.
    shown: Expr | None
