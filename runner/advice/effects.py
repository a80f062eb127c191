"""Warns of an interaction or a control whose variables reach nothing that anyone sees."""

from collections import defaultdict

from runner.expr.graph import Expr, Variable, variables_in
from runner.plan.plan import Plan, drawn_from
from runner.render.renderer import Renderer
from runner.source.diagnostic import Report

_SILENCE = "if that is meant, write silence: [no-effect]"


def find_what_affects_nothing(plan: Plan, renderer: Renderer, report: Report) -> None:
    felt = _variables_that_matter(plan, renderer)
    for mode in plan.modes:
        written = [*mode.variables, *(each.variable for each in mode.on_hit)]
        if felt.isdisjoint(written):
            names = " or ".join(dict.fromkeys(variable.name for variable in mode.variables))
            hint = f"nothing that is drawn or shown reads {names}; a vertex shader of your own needs mvp or model"
            report.warn(
                "no-effect", mode.options.place, f"{mode.options.variant} affects nothing", f"{hint}\n{_SILENCE}"
            )
    for control in plan.controls:
        written = [*filter(None, [control.variable]), *(each.variable for each in control.assignments)]
        if not control.text and felt.isdisjoint(written):
            names = " or ".join(dict.fromkeys(variable.key for variable in written)) or "it"
            hint = f"nothing that is drawn or shown reads {names}: use it in a uniform, a transform or a readout"
            report.warn(
                "no-effect", control.spec.place, f"this {control.spec.variant} affects nothing", f"{hint}\n{_SILENCE}"
            )


def _variables_that_matter(plan: Plan, renderer: Renderer) -> set[Variable]:
    """Those that reach the picture or a text, directly or by way of what is stored in others."""
    seen: list[Expr] = [each.background for each in plan.passes]
    seen += [expr for draw in plan.draws for expr in drawn_from(draw)]
    seen += [
        each.value
        for batches in renderer.batches.values()
        for batch in batches.values()
        for each in batch.uniforms.values()
    ]
    seen += plan.readout_fields
    seen += [expr for mode in plan.modes for expr in mode.said]
    feeds: defaultdict[Variable, list[Expr]] = defaultdict(list)
    stores = [*plan.on_tick, *(each for control in plan.controls for each in control.assignments)]
    for each in stores + [each for mode in plan.modes for each in (*mode.on_drag, *mode.on_wheel, *mode.on_hit)]:
        feeds[each.variable].append(each.value)
    for mode in plan.modes:
        for variable in mode.variables:
            feeds[variable] += mode.consulted
    felt: set[Variable] = set()
    while fresh := variables_in(*seen) - felt:
        felt |= fresh
        seen = [value for variable in fresh for value in feeds[variable]]
    return felt
