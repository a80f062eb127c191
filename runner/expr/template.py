"""Text with `{expression}` fields."""

import re
from dataclasses import dataclass

from runner.expr.graph import MATRICES, WIDTHS, Array, Expr, Type
from runner.expr.operators import as_value
from runner.expr.parser import Names, parse
from runner.expr.values import Values
from runner.source.diagnostic import fault
from runner.source.nodes import Scalar

_PIECES = re.compile(r"(?P<escaped>\{\{|\}\})|\{(?P<field>[^{}:]*)(?::(?P<format>[^{}]*))?\}|(?P<text>[^{}]+)|.")


def format_number(number: float, decimals: int | None = None) -> str:
    return f"{number:z.3f}".rstrip("0").rstrip(".") if decimals is None else f"{number:z.{decimals}f}"


def format_value(value: Array, type: Type, decimals: int | None = None) -> str:
    if type == Type.BOOL and decimals is None:
        return "true" if value[0] else "false"
    if value.ndim == 2:
        return f"({', '.join(format_value(column, Type.OPAQUE, decimals) for column in value.T)})"
    numbers = ", ".join(format_number(number, decimals) for number in value)
    return numbers if len(value) == 1 else f"({numbers})"


@dataclass(frozen=True)
class Template:
    pieces: tuple[str | tuple[Expr, int | None], ...]

    @property
    def fields(self) -> list[Expr]:
        return [piece[0] for piece in self.pieces if not isinstance(piece, str)]

    def fill(self, values: Values, copy: int = 0, of: int = 1) -> str:
        return "".join(
            piece if isinstance(piece, str) else format_value(values.read(piece[0], copy, of), piece[0].type, piece[1])
            for piece in self.pieces
        )


def compile_template(scalar: Scalar, names: Names) -> Template:
    return Template(tuple(_piece(found, scalar, names) for found in _PIECES.finditer(scalar.text)))


def _piece(found: re.Match[str], scalar: Scalar, names: Names) -> str | tuple[Expr, int | None]:
    def refuse(message: str, hint: str = "") -> Exception:
        return fault(scalar.place_at(found.start(), len(found[0])), message, hint)

    if found["escaped"] or found["text"]:
        return found["text"] or found[0][0]
    if found["field"] is None:
        raise refuse(f'this "{found[0]}" has no partner', "write {name} for a value, and {{ or }} for a brace")
    if found["format"] is not None and not re.fullmatch(r"\.[0-9]{1,2}f", found["format"]):
        raise refuse(f'unknown format "{found["format"]}"', "write {name}, or {name:.2f} for two decimals")
    value = as_value(parse(scalar, names, *found.span("field")))
    if value.type not in WIDTHS and value.type not in MATRICES:
        raise refuse(f"a {value.type} cannot be shown as text")
    return value, int(found["format"][1:-1]) if found["format"] else None
