"""Warns of an interaction, a handler or a control whose variables reach nothing that anyone sees."""

from collections import defaultdict

from runner.compile.scene.rules import Intent
from runner.program.behaviour import Control
from runner.program.graph import Expr, Variable, variables_in, walk
from runner.program.inputs import HELD
from runner.program.program import Program
from runner.source.diagnostic import Report
from runner.source.messages import Message, any_of, lines

_SILENCE = Message("if that is meant, write silence: [no-effect]")


def find_what_affects_nothing(intents: tuple[Intent, ...], program: Program, report: Report) -> None:
    felt = _variables_that_matter(program)
    hint = Message("use it in a uniform, a transform or a readout")
    controls = (each for each in program.controls if each.text is None)
    written = [
        Intent(Message("this {kind}", kind=each.kind), each.place, _variables_of(each), hint) for each in controls
    ]
    for intent in (each for each in [*intents, *written] if felt.isdisjoint(each.variables)):
        names = any_of(dict.fromkeys(variable.name for variable in intent.variables)) or Message("it")
        advice = Message("nothing that is drawn or shown reads {names}: {advice}", names=names, advice=intent.hint)
        report.warn(
            "no-effect", intent.place, Message("{title} affects nothing", title=intent.title), lines(advice, _SILENCE)
        )


def _variables_of(control: Control) -> list[Variable]:
    """A key that sets nothing is there to give a label to a key that is held."""
    return [stored.variable for stored in control.assignments] or [HELD[key] for key in control.keys]


def _variables_that_matter(program: Program) -> set[Variable]:
    """Gives the variables that reach the picture or a text, directly or by way of what is stored in others."""
    seen = program.picture_reads
    seen += [expr for control in program.controls for expr in control.reads]
    feeds: defaultdict[Expr, list[Expr]] = defaultdict(list)
    for handler in program.handlers:
        guard = list(filter(None, [handler.guard]))
        seen += [*guard, *handler.fields] if handler.message is not None else []
        for stored in handler.action:
            feeds[stored.variable] += [*guard, stored.value]
    for stored in (each for control in program.controls for each in control.assignments):
        feeds[stored.variable].append(stored.value)
    for probe in program.probes:
        if probe.pixel:
            feeds[probe.pixel] += [expr for each in probe.passes for expr in each.reads]
    reached: set[Expr] = set()
    while fresh := list(walk(*seen, known=reached)):
        reached.update(fresh)
        seen = [value for expr in fresh for value in feeds.get(expr, ())]
    return variables_in(*reached)
