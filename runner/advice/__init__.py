"""Warnings about a lesson that runs, but probably not as its author meant."""

from collections.abc import Callable

from runner.advice.blank import explain_blanks
from runner.advice.effects import find_what_affects_nothing
from runner.player import Player
from runner.render.stage import Stage
from runner.source.diagnostic import Report

_LONGEST_SIDE = 2048  # A larger canvas is looked at with fewer pixels.


def advise(stage: Stage, report: Report, on_progress: Callable[[], None] = lambda: None) -> None:
    """This draws first frames, so the stage's targets are left empty."""
    plan = stage.renderer.plan
    report.silenced = frozenset(plan.spec.silence)
    if not plan.spec.exercise:  # A starter is unfinished on purpose.
        player = Player(plan)
        player.resize(plan.size, min(1, _LONGEST_SIDE / max(plan.size)))
        explain_blanks(stage, player.state, report, on_progress)
        find_what_affects_nothing(plan, stage.renderer, report)
