"""Values as text."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from runner.program.behaviour import Template, fields_of
from runner.program.graph import MATRICES, Array, Expr, Type
from runner.program.picture import Label

Read = Callable[[Expr], Array]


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


def filled(template: Template, read: Read) -> str:
    """The template's text with its fields filled in. A matrix is written as its columns, one after another."""
    return "".join(
        piece if isinstance(piece, str) else format_value(read(piece.value), piece.value.type, piece.decimals)
        for piece in template
    )


class Notice(NamedTuple):
    """A handler's message, with its values as they were when it was said."""

    template: Template
    values: dict[Expr, Array]

    def text(self, reworded: Callable[[Template], Template] = tuple) -> str:
        return filled(reworded(self.template), self.values.__getitem__)


NO_NOTICE = Notice((), {})


def has_matrix(template: Template) -> bool:
    """A text that has a matrix needs letters of one width."""
    return any(field.type in MATRICES for field in fields_of(template))


def cells_of(text: str) -> int:
    """How many cells a text takes, with two for a Chinese character. The page's player counts in the same way."""
    return len(text) + sum(character >= "\u2e80" for character in text)


def _matrix_rows(value: Array, side: int, decimals: int | None) -> list[str]:
    columns = [[format_number(number, decimals) for number in column] for column in value.reshape(side, side)]
    aligned = [[cell.rjust(max(map(len, column))) for cell in column] for column in columns]
    return [f"[ {'  '.join(row)} ]" for row in zip(*aligned, strict=True)]


def laid_out(template: Template, read: Read) -> str:
    """Like `filled`, but a matrix is written as aligned rows, with the rest of its line beside the middle one."""
    lines: list[list[list[str]]] = [[]]  # Each is blocks side by side, and a block is rows of one width.
    for piece in template:
        if not isinstance(piece, str) and piece.value.type in MATRICES:
            lines[-1].append(_matrix_rows(read(piece.value), MATRICES[piece.value.type], piece.decimals))
        else:
            first, *others = filled((piece,), read).split("\n")
            lines[-1].append([first])
            lines += [[[text]] for text in others]
    return "\n".join(row for blocks in lines for row in _side_by_side(blocks))


def _side_by_side(blocks: list[list[str]]) -> Iterator[str]:
    height = max(map(len, blocks), default=1)
    for number in range(height):
        rows = ((block, number - (height - len(block)) // 2) for block in blocks)
        yield "".join(block[at] if 0 <= at < len(block) else " " * cells_of(block[0]) for block, at in rows)


class Caption(NamedTuple):
    """One copy of a label, as it reads now."""

    text: str
    centre: tuple[float, float]  # It is in logical pixels, as the size is.
    size: float
    colour: tuple[int, ...]  # It is RGBA, in bytes.
    is_grid: bool


def captions(
    labels: tuple[Label, ...], read: Callable[[Expr, int, int], Array], reworded: Callable[[Template], Template] = tuple
) -> Iterator[Caption]:
    """Yields each copy of each label that shows. `read` gives a value as one of so many copies sees it."""

    def seen_by(copy: int, of: int, expr: Expr) -> Array:
        return read(expr, copy, of)

    for label in labels:
        for copy in range(label.copies):
            own = partial(seen_by, copy, label.copies)
            if own(label.visible)[0] and (size := own(label.size).item()) >= 1:
                colour = (np.nan_to_num(own(label.colour)).clip(0, 1) * 255).round().astype(int).tolist()
                x, y = own(label.centre).tolist()
                yield Caption(
                    laid_out(reworded(label.text), own).rstrip("\n"),
                    (x, y),
                    size,
                    tuple(colour),
                    has_matrix(label.text),
                )
