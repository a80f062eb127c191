"""A uniform's value as what GL is given. As part of the graph, it is packed again only when a variable reaches it."""

import numpy as np

from runner.expr.graph import Array, Expr, Type, call, spread
from runner.plan.draws import Uniform
from runner.plan.fitting import SAMPLERS
from runner.scene.state import not_finite
from runner.source.diagnostic import fault

_WHOLE = {"i": np.int32, "b": np.int32, "u": np.uint32}


def _is_surely_finite(floats: bytes) -> bool:
    """Only a float that is huge or not finite ends in one of these bytes. On one matrix this is quicker than numpy."""
    last_bytes = floats[3::4]
    return 0x7F not in last_bytes and 0xFF not in last_bytes


def packed(uniform: Uniform, path: str, type: str, visible: Expr, copies: int) -> Expr:
    """A list with one entry, or one for each copy: a texture's number, or bytes. Matrices go row by row."""
    value = uniform.value if uniform.value.copies == 1 else spread(uniform.value, copies)
    if type in SAMPLERS:
        return call("pack", lambda rows: rows[:, 0].astype(int).tolist(), Type.OPAQUE, value)
    is_whole, dtype = type[0] in _WHOLE, _WHOLE.get(type[0], np.float32)

    def pack(rows: Array, is_shown: Array) -> list[bytes]:
        data = rows.astype(dtype, order="C")
        raw = data.tobytes()
        if not (np.array_equal(data, rows) if is_whole else _is_surely_finite(raw)):
            refuse_if_shown(rows.reshape(len(rows), -1), data.reshape(len(rows), -1), is_shown)
        entries: list[bytes] = [raw] if len(data) == 1 else np.frombuffer(raw, f"V{data[0].nbytes}").tolist()
        return entries

    def refuse_if_shown(rows: Array, data: Array, is_shown: Array) -> None:
        if (is_shown * ~np.isfinite(rows if is_whole else data)).any():
            raise not_finite(path.removeprefix("lesson_"), uniform.place)
        if is_whole and (is_shown * (data != rows)).any():
            message = f'"{path}" is of type {type} in the shader, and {rows[data != rows][0]:g} does not fit that'
            raise fault(uniform.place, message, "give a whole number, or use round(...) or int(...)")

    return call("pack", pack, Type.OPAQUE, value, visible)
