"""The part of validation that needs OpenGL."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from runner.advice import advise
from runner.compile.plan import Plan
from runner.hosts.headless.script import Playing, Script
from runner.hosts.headless.session import Session
from runner.render.driver import Driver
from runner.render.graphics import Graphics
from runner.source.diagnostic import GraphicsError, Report, fault
from runner.staging import stage
from runner.validation.glslang import check_as_a_browser
from runner.validation.grading import first_difference
from runner.validation.results import Options


def check_by_drawing(
    driver: Driver, plan: Plan, solution: Plan | None, options: Options, report: Report, on_progress: Callable[[], None]
) -> None:
    on_progress()
    try:
        graphics = stage(driver, plan, report, on_progress)
        check_as_a_browser(plan, report)
        Session(graphics, on_progress=on_progress).picture(is_plain=True)
        advise(plan, graphics, report, on_progress)
        _run_checks(plan, graphics, options, report, on_progress)
        if solution and plan.spec.exercise:
            target = stage(driver, solution, Report(), on_progress)
            _run_checks(solution, target, replace(options, out=None, updates_images=False), report, on_progress)
            if first_difference(plan, (plan, graphics), (solution, target), on_progress) is None:
                message = "this starter already draws what its solution draws"
                report.warn(
                    "starter-passes", plan.spec.at("exercise"), message, "take out what the learner should write"
                )
    except GraphicsError as error:
        raise fault(plan.spec.at("canvas"), str(error), "try a smaller canvas, and smaller or fewer textures") from None


def _run_checks(
    plan: Plan, graphics: Graphics, options: Options, report: Report, on_progress: Callable[[], None]
) -> None:
    checks = plan.program.checks if options.runs_checks else ()
    start: Callable[[], Playing] = partial(Session, graphics, on_progress=on_progress)
    if options.uses_browser:
        from runner.hosts.export.browser import BrowserLesson

        steps = (step for check in checks for step in check.steps)
        start = BrowserLesson(graphics.renderer.driver, plan, steps, on_progress).start
        start().picture(is_plain=True)
    for check in checks:
        with report:
            Script(plan, check.name, options.out, options.updates_images).run(check.steps, start())
