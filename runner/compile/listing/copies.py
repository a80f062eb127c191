"""A draw's copies as a loop: what they share is written once, before it."""

from contextlib import ExitStack

from runner.compile.expr.build import TRUE
from runner.compile.listing.pen import LivePart, Pen, Piece, condition
from runner.program.graph import Expr
from runner.program.picture import Draw
from runner.source.messages import Message


class Copies:
    def __init__(self, pen: Pen, draw: Draw, label: str) -> None:
        self.before, self.within = pen, pen.beside()
        self.label = label  # Every name that is made for this draw starts with it.
        self._draw = draw
        self._is_loop = draw.copies > 1 and not draw.streams

    def pen_for(self, *values: Expr) -> Pen:
        return self.within if any(each.copies > 1 for each in values) else self.before

    def table(self, value: Expr, name: str) -> str:
        return self.before.table(value, self._draw.copies, self.label, name)

    def row(self, value: Expr, name: str) -> list[Piece]:
        """The script's text for the current copy's numbers, as an array."""
        return [f"{self.table(value, name)}[i]"] if value.copies > 1 else ["[", value, "]"]

    def number(self, value: Expr, name: str) -> str:
        """The script's text for the current copy's number, where the value differs between copies."""
        return f"{self.table(value, name)}[i][0]"

    def given(self, for_each: LivePart, name: str) -> str:
        """The script's text for the current copy's item of a list that is not spelled out."""
        return f"{self.within.given(for_each, self.label, name)}[{'i' if self._is_loop else 0}]"

    def close(self) -> None:
        """Writes the loop over the copies, around the lines that were written `within` it."""
        pen, count, visible = self.before, self._draw.copies, self._draw.visible
        is_shown = self.number(visible, "visible") if visible.copies > 1 else condition(visible)
        with ExitStack() as blocks:
            if self._is_loop:
                loop = pen.block(f"for (let i = 0; i < {count}; i++) {{", remark=Message("one draw call for each copy"))
                blocks.enter_context(loop)
            if visible is not TRUE:
                blocks.enter_context(pen.block("if (", is_shown, ") {"))
            for line in self.within.lines:
                pen.write(*line.pieces, remark=line.remark, shown=line.shown)
