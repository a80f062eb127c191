"""A uniform's value as what GL is given."""

import numpy as np

from runner.program.graph import Array
from runner.program.picture import Binding
from runner.runtime.state import not_finite
from runner.runtime.values import is_finite
from runner.source.diagnostic import fault

_WHOLE = {"i": np.int32, "b": np.int32, "u": np.uint32}


def packed(binding: Binding, copies: int, rows: Array, is_shown: Array) -> list[bytes] | list[int]:
    """One entry, or one for each copy: a texture's number, or bytes."""
    if len(rows) not in (1, copies):
        rows = rows.repeat(copies // len(rows), axis=0)
    if binding.type[0] == "s":
        numbers: list[int] = rows[:, 0].astype(int).tolist()
        return numbers
    whole = _WHOLE.get(binding.type[0])
    data = rows.astype(whole or np.float32, order="C")
    if not (np.array_equal(data, rows) if whole else is_finite(data)):
        _refuse_if_shown(binding, rows, data, is_shown.repeat(copies // len(is_shown), axis=0))
    entries: list[bytes] = [data.tobytes()] if len(data) == 1 else data.view(f"V{data[0].nbytes}")[:, 0].tolist()
    return entries


def _refuse_if_shown(binding: Binding, rows: Array, data: Array, is_shown: Array) -> None:
    is_whole = data.dtype != np.float32
    if (is_shown * ~np.isfinite(rows if is_whole else data)).any():
        raise not_finite(binding.path.removeprefix("lesson_"), binding.place)
    if is_whole and (is_shown * (data != rows)).any():
        wrong = rows[data != rows][0]
        message = f'"{binding.path}" is of type {binding.type} in the shader, and {wrong:g} does not fit that'
        raise fault(binding.place, message, "give a whole number, or use round(...) or int(...)")
