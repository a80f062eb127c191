"""Gives every kind of advice at once."""

from collections.abc import Callable

from runner.compile.plan import Plan
from runner.jobs.headless.cut_loops import CutLoops
from runner.jobs.validation.advice.blank import explain_blanks
from runner.jobs.validation.advice.effects import find_what_affects_nothing
from runner.jobs.validation.advice.framing import advise_on_sizes
from runner.jobs.validation.advice.points import advise_on_points
from runner.player.render.graphics import Graphics
from runner.player.runtime.player import Player
from runner.source.diagnostic import Report

_LONGEST_SIDE = 2048  # A larger canvas is looked at with fewer pixels.


def advise(plan: Plan, graphics: Graphics, report: Report, on_progress: Callable[[], None] = lambda: None) -> None:
    """Adds every kind of advice to the report. It draws first frames, and so leaves the render targets empty."""
    program = graphics.program
    report.silenced = frozenset(plan.spec.silence)
    player = Player(program)
    player.resize(program.size, min(1, _LONGEST_SIDE / max(program.size)))
    report.add(CutLoops(plan, graphics).look(player.state))
    graphics.renderer.forget()
    if not plan.spec.exercise:  # A starter is unfinished on purpose.
        explain_blanks(plan, graphics, player.state, report, on_progress)
        advise_on_points(plan, graphics.renderer, player.state, report)
        advise_on_sizes(plan, player.state.values, report)
        find_what_affects_nothing(plan.intents, program, report)
