"""The part of validation that needs OpenGL."""

from collections.abc import Callable

from runner.advice import advise
from runner.headless.expectations import Expectations
from runner.headless.session import Session
from runner.plan.plan import Plan
from runner.render.driver import Driver
from runner.render.stage import Stage
from runner.source.diagnostic import GraphicsError, Report, fault
from runner.validation.browser import check_as_a_browser
from runner.validation.grading import first_difference
from runner.validation.results import Options


def check_by_drawing(
    driver: Driver, plan: Plan, solution: Plan | None, options: Options, report: Report, on_progress: Callable[[], None]
) -> None:
    on_progress()
    stage = Stage(driver, plan, report, on_progress)
    check_as_a_browser(plan, report)
    try:
        Session(plan, stage, on_progress=on_progress).picture()
        advise(stage, report, on_progress)
        for check in plan.checks:
            expectations = Expectations(check.name, options.out, options.updates_images)
            with report:
                Session(plan, stage, on_progress=on_progress, expectations=expectations).run(check.steps)
        if solution and plan.spec.exercise:
            _check_exercise(driver, plan, solution, report, on_progress)
    except GraphicsError as error:
        raise fault(plan.spec.at("canvas"), str(error), "make the canvas and the targets smaller") from None


def _check_exercise(
    driver: Driver, plan: Plan, solution: Plan, report: Report, on_progress: Callable[[], None]
) -> None:
    stage = Stage(driver, solution, Report(), on_progress)
    for check in solution.checks:
        with report:
            Session(solution, stage, on_progress=on_progress, expectations=Expectations(check.name)).run(check.steps)
    if first_difference(driver, plan, plan, solution, on_progress) is None:
        message = "this starter already draws what its solution draws"
        report.warn("starter-passes", plan.spec.at("exercise"), message, "take out what the learner should write")
