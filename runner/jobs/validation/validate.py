"""Validates one lesson: its keys, files and expressions; then its shaders, a frame and its checks."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from runner.compile.glsl.browsers import obstacles
from runner.compile.load import draft
from runner.compile.plan import Plan
from runner.compile.solution import load_solution
from runner.jobs.headless.script import missing_image
from runner.jobs.machine.offscreen import how_to_get_opengl, offscreen_driver
from runner.jobs.validation.results import Options, Outcome
from runner.player.runtime.player import Player
from runner.source.diagnostic import GraphicsError, Report
from runner.source.messages import Message
from runner.source.place import Place

if TYPE_CHECKING:
    from runner.jobs.validation.texts import Articles


def validate(path: Path, options: Options, on_progress: Callable[[], None]) -> Outcome:
    return validated(path, options, on_progress)[0]


def validated(
    path: Path, options: Options, on_progress: Callable[[], None]
) -> tuple[Outcome, Plan | None, "Articles | None"]:
    """Gives the outcome together with what was compiled on the way, for an export to use."""
    report, plan, articles, was_drawn = Report(), None, None, False
    with report:
        plan = draft(path, options.settings, report)
        solution = _check_statically(plan, options, report)
        articles = _check_texts(plan, options, report, on_progress)
        try:
            driver = offscreen_driver()
        except GraphicsError:
            message = Message("there is no OpenGL here, so the shaders, the picture and the checks were skipped")
            report.silenced = frozenset()
            report.warn("no-opengl", Place(plan.source), message, how_to_get_opengl())
        else:
            from runner.jobs.validation.drawing import check_by_drawing  # It needs vispy, which needs OpenGL.

            check_by_drawing(driver, plan, solution, articles, options, report, on_progress)
            was_drawn = True
    return Outcome(path, tuple(report.diagnostics), was_drawn), plan, articles


def _check_texts(plan: Plan, options: Options, report: Report, on_progress: Callable[[], None]) -> "Articles | None":
    if not (plan.spec.article or plan.spec.translations):
        return None
    from runner.jobs.validation.texts import check_texts  # Markdown and TeX are slow to import.

    return check_texts(plan, options.settings, report, on_progress)


def _check_statically(plan: Plan, options: Options, report: Report) -> Plan | None:
    """Runs the checks that need no OpenGL. Gives the solution, if the lesson is an exercise whose solution loads."""
    if not report.failed:
        with report:
            Player(plan.program)
    for shader in () if options.uses_browser else plan.shaders:
        for place, obstacle, hint in obstacles(shader):
            message = Message("this lesson cannot be exported: {obstacle}", obstacle=obstacle)
            report.warn("no-export", place, message, hint)
    for path, step in plan.expected_images.items():
        if not options.updates_images and not os.path.isfile(path):
            report.add(missing_image(path, step).diagnostics)
    with report:
        return load_solution(plan, plan) if plan.solution else None
    return None
