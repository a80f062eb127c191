"""Values as text."""

from collections.abc import Callable

from runner.program.behaviour import Template
from runner.program.graph import MATRICES, Array, Expr, Type


def format_number(number: float, decimals: int | None = None) -> str:
    return f"{number:z.3f}".rstrip("0").rstrip(".") if decimals is None else f"{number:z.{decimals}f}"


def format_value(value: Array, type: Type, decimals: int | None = None) -> str:
    if type == Type.BOOL and decimals is None:
        return "true" if value[0] else "false"
    if type in MATRICES:
        columns = value.reshape(-1, MATRICES[type])
        return f"({', '.join(format_value(column, Type.ROW, decimals) for column in columns)})"
    numbers = ", ".join(format_number(number, decimals) for number in value)
    return numbers if len(value) == 1 else f"({numbers})"


def filled(template: Template, read: Callable[[Expr], Array]) -> str:
    return "".join(
        piece if isinstance(piece, str) else format_value(read(piece.value), piece.value.type, piece.decimals)
        for piece in template
    )
