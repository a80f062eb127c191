"""A trace as the JSON that `--trace` and `Playback.trace` give, which is a lasting interface."""

import json
from typing import Any

from runner.program.program import Program
from runner.program.tracing import Corner, Execution, Fragment, Trace, TracedShaders, Tracing
from runner.source.diagnostic import UsageError
from runner.source.hints import choices
from runner.source.messages import Message, lines

Json = dict[str, Any]


def target_named(program: Program, name: str | None) -> int | None:
    """Gives the number of a target's texture. With no name it gives None, which stands for the screen."""
    targets = {texture.name: number for number, texture in enumerate(program.textures) if texture.size}
    if name is not None and name not in targets:
        raise UsageError(lines(Message('this lesson has no target "{name}"', name=name), choices(name, targets)))
    return None if name is None else targets[name]


def check_inside(point: tuple[int, int], size: tuple[int, int]) -> None:
    if not all(0 <= along < side for along, side in zip(point, size, strict=True)):
        raise UsageError(
            Message(
                "pixel {x},{y} is outside the picture, whose last is {right},{bottom}",
                x=point[0],
                y=point[1],
                right=size[0] - 1,
                bottom=size[1] - 1,
            )
        )


def trace_from(sent: Json, tracing: Tracing) -> Trace:
    """Builds a trace from the JSON that the page's tracer sends."""

    def fragment_from(own: Json) -> Fragment:
        sites = tracing.shaders_of(own["within"], own["draw"]).sites

        def execution_in(holder: Json) -> Json:
            told = [(at, _typed(value, json.loads(sites[at].shape))) for at, value in holder["execution"]["values"]]
            return {**holder, "execution": Execution(told, holder["execution"]["is_truncated"])}

        return Fragment(**execution_in(own))._replace(corners=[Corner(**execution_in(it)) for it in own["corners"]])

    return Trace(sent["colour"] and _typed(sent["colour"], ["float"] * 4), list(map(fragment_from, sent["fragments"])))


def _typed(value: Any, shape: Any) -> Any:
    """JavaScript does not tell a whole float from an integer."""
    if isinstance(shape, list):
        return list(map(_typed, value, shape))
    if isinstance(shape, dict):
        return {name: _typed(value[name], each) for name, each in shape.items()}
    return float(value) if shape == "float" and not isinstance(value, str) else value


def as_json(trace: Trace, tracing: Tracing, point: tuple[int, int]) -> Json:
    return {
        "pixel": list(point),
        "color": trace.colour,
        "fragments": [_fragment(it, tracing) for it in trace.fragments],
    }


def _fragment(fragment: Fragment, tracing: Tracing) -> Json:
    within = tracing.passes[fragment.within]
    drawn = within.objects[fragment.draw]
    shaders = tracing.shaders[drawn.shaders]
    nan = shaders.first_nan(fragment.execution, *(corner.execution for corner in fragment.corners))
    return {
        "pass": within.number,
        **({"object": drawn.name} if drawn.name else {}),
        "copy": fragment.copy // drawn.parts % drawn.repeat,
        **({"part": fragment.copy % drawn.parts} if drawn.parts > 1 else {}),
        **({"instance": fragment.instance} if within.drawn.draws[fragment.draw].instances else {}),
        "outcome": fragment.outcome,
        **_execution(fragment.execution, shaders),
        "corners": [
            {"vertex": each.vertex, "weight": each.weight, **_execution(each.execution, shaders)}
            for each in fragment.corners
        ],
        "first_nan": None if nan is None else _step(nan, shaders),
        "problem": tracing.problem_of(fragment),
    }


def _execution(execution: Execution, shaders: TracedShaders) -> Json:
    def having(role: str) -> list[tuple[int, Any]]:
        return [(site, value) for site, value in execution.values if shaders.sites[site].role == role]

    return {
        "inputs": {shaders.sites[site].name: value for site, value in having("input")},
        "steps": [{**_step(site, shaders), "value": value} for site, value in having("step")],
        "discard": next((_step(site, shaders) for site, _ in having("discard")), None),
        "outputs": {shaders.sites[site].name: value for site, value in having("output")},
        "truncated": execution.is_truncated,
    }


def _step(number: int, shaders: TracedShaders) -> Json:
    site = shaders.sites[number]
    return {"file": str(shaders.texts[site.text].source.path), "line": site.line, "name": site.name}
