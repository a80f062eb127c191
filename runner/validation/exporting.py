"""Exports a lesson that has no errors."""

from collections.abc import Callable
from pathlib import Path

from runner.compile.load import load
from runner.compile.plan import Plan
from runner.compile.solution import files_read_by, load_solution
from runner.hosts.export.lesson import export
from runner.render.driver import Driver
from runner.source.diagnostic import LessonError, Report
from runner.staging import stage
from runner.validation.grading import first_difference
from runner.validation.results import Export, Options
from runner.validation.validate import validate


def export_if_valid(driver: Driver, path: Path, options: Options, on_progress: Callable[[], None]) -> Export:
    outcome, report, settings = validate(path, options, on_progress), Report(), options.settings
    report.add(each for each in outcome.diagnostics if each.name != "no-export")  # Those come again, as errors.
    if not report.failed:
        with report:
            plan = load(path, settings)
            solution = load_solution(plan, plan, settings) if plan.spec.exercise else None
            report.silenced = frozenset(plan.spec.silence)
            is_graded = solution is not None and _lies_in_shaders(driver, plan, solution, on_progress)
            exported = export(driver, plan, solution, is_graded, report, on_progress)
            return Export(tuple(report.diagnostics), exported, tuple(files_read_by(plan)))
    return Export(tuple(report.diagnostics))


def _lies_in_shaders(driver: Driver, exercise: Plan, solution: Plan, on_progress: Callable[[], None]) -> bool:
    """Whether the exercise is solved by giving each of its own shaders the text of the solution's."""
    draws = [[draw for each in plan.passes for draw in each.draws.values()] for plan in (exercise, solution)]
    answers = {
        own: wanted
        for ours, theirs in zip(*draws, strict=False)
        for own, wanted in [(ours.vertex, theirs.vertex), (ours.fragment, theirs.fragment)]
        if not own.is_default and own.code != wanted.code
    }
    if not answers or any(
        step.expectation and step.expectation.kind == "image" for step in exercise.steps_of(exercise)
    ):
        return False
    try:
        mended = exercise.with_shaders(answers)
        own, wanted = ((plan, stage(driver, plan, Report(), on_progress)) for plan in (mended, solution))
        return first_difference(exercise, own, wanted, on_progress) is None
    except LessonError:
        return False
