"""Prints what `--trace` has found."""

import json
from pathlib import Path

from runner.app.cli.terminal import say
from runner.jobs.headless.traces import Json
from runner.program.tracing import OUTCOMES, PROBLEMS, legend_of, spelt
from runner.source import limits
from runner.source.language import tr, translated


def show_range(range: tuple[float, float] | None) -> None:
    say(translated(legend_of(range)))


def show_trace(trace: Json, format: str | None) -> None:
    if format == "json":
        print(json.dumps(trace))
        return
    x, y = trace["pixel"]
    colour = trace["color"]
    say(tr("pixel {x},{y} is {colour}", x=x, y=y, colour=spelt(colour)) if colour else tr("pixel {x},{y}", x=x, y=y))
    if not trace["fragments"]:
        say(tr("nothing covers it, so it has the background's colour"))
    for fragment in trace["fragments"]:
        print()
        _show_fragment(fragment)


def _show_fragment(fragment: Json) -> None:
    say(
        tr(
            "pass {number}, {object}, copy {copy}: {outcome}",
            number=fragment["pass"],
            object=fragment.get("object") or tr("an object with no name"),
            copy=fragment["copy"],
            outcome=OUTCOMES[fragment["outcome"]],
        )
    )
    if fragment["problem"]:
        say("  " + translated(PROBLEMS[fragment["problem"]]))
    _show_execution(fragment, "  ")
    if nan := fragment["first_nan"]:
        say("  " + tr('the first NaN is made in {file}, line {line}, as "{name}"', **nan))
    for corner in fragment["corners"]:
        say(
            "  " + tr("vertex {vertex}, with the weight {weight:.3f}", vertex=corner["vertex"], weight=corner["weight"])
        )
        _show_execution(corner, "    ")


def _show_execution(execution: Json, indent: str) -> None:
    def place(step: Json) -> str:
        return f"{Path(step['file']).name}:{step['line']}"

    rows = [("in", name, value) for name, value in execution["inputs"].items()]
    rows += [(place(step), step["name"], step["value"]) for step in execution["steps"]]
    width = max((len(where) for where, _, _ in rows), default=0)
    for where, name, value in rows:
        say(f"{indent}{where:{width}}  {name} = {spelt(value)}")
    if execution["discard"]:
        say(f"{indent}{place(execution['discard']):{width}}  discard")
    if execution["truncated"]:
        say(indent + tr("the trace stops here, at the limit of {limit:,} steps", limit=limits.TRACED_STEPS))
