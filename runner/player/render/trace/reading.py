"""A trace as people read it. web/src/trace/reading.ts is the twin."""

from collections import Counter
from typing import Any, NamedTuple

import numpy as np

from runner.program.graph import Array
from runner.program.tracing import Execution, TracedShaders


class Note(NamedTuple):
    """A site's latest value, and which of its turns that is."""

    site: int
    value: Any
    turn: int
    turns: int


class Row(NamedTuple):
    line: int
    code: str
    notes: list[Note]
    is_dimmed: bool


def numbers_in(value: Any) -> list[float]:
    parts = value.values() if isinstance(value, dict) else value
    return [it for part in parts for it in numbers_in(part)] if isinstance(value, dict | list) else [float(value or 0)]


def swatch_of(value: Any, type: str = "vec4") -> str | None:
    """Gives a value as #rrggbb, if it could be a colour."""
    levels = numbers_in(value)[:3]
    is_colour = type in ("vec3", "vec4") and len(levels) == 3 and all(0 <= level <= 1 for level in levels)
    return "#" + bytes(round(255 * level) for level in levels).hex() if is_colour else None


def steps_of(shaders: TracedShaders, execution: Execution) -> list[int]:
    """The positions of the values that one steps through."""
    return [at for at, (site, _) in enumerate(execution.values) if shaders.sites[site].role in ("step", "discard")]


def annotated(shaders: TracedShaders, execution: Execution, stage: str, cursor: int) -> list[tuple[str, list[Row]]]:
    """Each text that took part, under its file's name, as it stands after the value at `cursor`."""
    told = execution.values[: cursor + 1]
    turns, turn, latest = Counter(it for it, _ in execution.values), Counter(it for it, _ in told), dict(told)
    shown = list[tuple[str, list[Row]]]()
    for number, text in enumerate(shaders.texts):
        here = {at: it for at, it in enumerate(shaders.sites) if it.text == number and it.line and it.role != "output"}
        spans = {at: range(site.rows[0], site.rows[1] + 1) for at, site in here.items()}
        ran = {row for at, span in spans.items() if at in turns for row in span}
        dimmed = set(text.off_rows).union(*spans.values()) - ran
        rows = [
            Row(text.first_line + at, code, [], at + 1 in dimmed)
            for at, code in enumerate(text.text.rstrip().split("\n"))
        ]
        for at in (at for at in here if at in latest):
            rows[here[at].rows[1] - 1].notes.append(Note(at, latest[at], turn[at], turns[at]))
        if text.stage == stage and (ran or not shown):
            shown.append((text.name, rows))
    return shown


def most_different(own: Array, other: Array) -> tuple[int, int] | None:
    """Finds the pixel where two pictures of one size differ most. Its neighbours count too, to avoid an edge."""
    gaps = np.abs(own.astype(int) - other).max(axis=2)
    wide = np.pad(gaps, 1, "edge")
    scores = gaps + 256 * np.minimum.reduce([gaps, wide[:-2, 1:-1], wide[2:, 1:-1], wide[1:-1, :-2], wide[1:-1, 2:]])
    y, x = np.unravel_index(scores.argmax(), scores.shape)
    return (int(x), int(y)) if scores.any() else None
