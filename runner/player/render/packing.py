"""A uniform's value, or a stream's, as what GL is given."""

import ctypes
from collections.abc import Sequence

import numpy as np

from runner.player.runtime.values import is_finite
from runner.program.graph import Array
from runner.program.picture import Binding, Filling
from runner.source.diagnostic import fault, not_finite
from runner.source.messages import Message

_WHOLE = {"i": np.int32, "b": np.int32, "u": np.uint32}


def packed(bindings: Sequence[Binding], copies: int, rows: Array, is_shown: Array) -> list[bytes] | list[int]:
    """A texture's number or a uniform's bytes: one entry for all copies or one for each, as with the bindings."""
    kind = bindings[0].type[0]
    if len(rows) not in (1, copies):
        rows = rows.repeat(copies // len(rows), axis=0)
    if "sampler" in bindings[0].type:
        numbers: list[int] = rows[:, 0].astype(int).tolist()
        return numbers
    whole = _WHOLE.get(kind)
    data = rows.astype(whole or np.float32, order="C")
    if not (np.array_equal(data, rows) if whole else is_finite(data)):
        _refuse_if_shown(bindings, rows, data, is_shown.repeat(copies // len(is_shown), axis=0) != 0)
    entries: list[bytes] = [data.tobytes()] if len(data) == 1 else data.view(f"V{data[0].nbytes}")[:, 0].tolist()
    return entries


def packed_stream(binding: Binding, rows: Array) -> list[ctypes.c_void_p]:
    """One entry for all copies: the address of their rows, which keeps its array alive."""
    if not is_finite(data := rows.astype(np.float32, order="C")):
        raise not_finite(binding.path.removeprefix("lesson_"), binding.place)
    return [data.ctypes.data_as(ctypes.c_void_p)]


def packed_texels(filling: Filling, rows: Array) -> list[bytes]:
    if not is_finite(data := rows.astype(np.float32)):
        raise not_finite("animation", filling.place)
    return [data.tobytes()]


def _refuse_if_shown(bindings: Sequence[Binding], rows: Array, data: Array, is_shown: Array) -> None:
    is_whole = data.dtype != np.float32
    for copy, column in np.argwhere(is_shown & (data != rows if is_whole else ~np.isfinite(data)))[:1]:
        binding = bindings[copy % len(bindings)]
        wrong = rows[copy % len(rows), column]
        if not (is_whole and np.isfinite(wrong)):
            raise not_finite(binding.path.removeprefix("lesson_"), binding.place)
        message = Message(
            '"{path}" is of type {type} in the shader, and {wrong:g} does not fit that',
            path=binding.path,
            type=binding.type,
            wrong=wrong,
        )
        raise fault("uniform", binding.place, message, Message("give a whole number, or use round(...) or int(...)"))
