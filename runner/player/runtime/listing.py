"""A listing, with its values as they are now."""

from collections.abc import Callable, Iterable

from runner.player.runtime.values import Values
from runner.program.listing import Hole, Line


def _filled(hole: Hole, values: Values) -> str:
    numbers = (f"{round(number, 7):z.{5 if number % 1 else 12}g}" for number in values.read(hole.value))
    return ", ".join(hole.names.get(number, number) for number in numbers)


def listed(lines: Iterable[Line], values: Values, translate: Callable[[str], str] = str) -> str:
    def written(line: Line) -> str:
        code = "".join(piece if isinstance(piece, str) else _filled(piece, values) for piece in line.pieces)
        return f"{code}{'  ' * bool(code.strip())}// {translate(line.remark)}" if line.remark else code

    return "\n".join(written(line) for line in lines if line.shown is None or values.number(line.shown))
