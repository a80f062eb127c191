"""Exports a lesson that has no errors."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from runner.compile.plan import Plan
from runner.compile.solution import files_read_by, on_canvas
from runner.compile.variants import Variants
from runner.jobs.export.lesson import Answer, export, thumbnail_of
from runner.jobs.grading.marking import Audience, mark
from runner.jobs.grading.solutions import refuse_to_give_away
from runner.jobs.grading.targets import Targets
from runner.jobs.playground.project import sources_of
from runner.jobs.staging import stage
from runner.jobs.validation.results import Export, Options
from runner.jobs.validation.validate import validated
from runner.player.render.driver import Driver
from runner.source.diagnostic import LessonError, Report
from runner.source.footprint import note, recorded


def export_if_valid(
    driver: Driver, path: Path, options: Options, is_for_site: bool, on_progress: Callable[[], None]
) -> Export:
    with recorded() as footprint:
        return replace(_export(driver, path, options, is_for_site, on_progress), footprint=footprint)


def _export(driver: Driver, path: Path, options: Options, is_for_site: bool, on_progress: Callable[[], None]) -> Export:
    outcome, plan, articles = validated(path, options, on_progress)
    report = Report()
    report.add(each for each in outcome.diagnostics if each.name != "no-export")  # Those come again, as errors.
    if plan and not report.failed:
        with report:
            report.silenced = frozenset(plan.spec.silence)
            if not _may_hold_solution(plan, options):
                refuse_to_give_away(plan)
            targets = Targets(driver, plan, options.settings) if plan.spec.exercise else None
            answer = _answer(driver, targets, options, on_progress) if targets else None
            variants = articles.variants if articles else Variants(plan, options.settings)
            is_graded = bool(answer and answer.is_graded)
            sources = sources_of(plan, options.settings, is_graded) if options.has_playground else None
            exported = export(driver, variants, answer, report, on_progress, sources)
            if is_for_site:
                pictured = (targets and targets.solution) or plan
                exported = replace(exported, thumbnail=thumbnail_of(driver, pictured, on_progress))
            return Export(tuple(report.diagnostics), exported, tuple(map(note, files_read_by(plan))))
    return Export(tuple(report.diagnostics))


def _may_hold_solution(plan: Plan, options: Options) -> bool:
    """Whether the lesson's page may hold its solution."""
    return not options.is_for_learner and (not plan.spec.exercise or plan.spec.exercise.practice)


def _answer(driver: Driver, targets: Targets, options: Options, on_progress: Callable[[], None]) -> Answer:
    exercise, solution = targets.exercise, targets.solution
    shown = [number for number, part in enumerate(exercise.parts) if not part.hidden]
    has_own_shaders = not all(shader.is_default for shader in exercise.shaders)
    is_in_shaders = _lies_in_shaders(driver, targets, solution, on_progress) if solution else has_own_shaders
    return Answer(
        is_in_shaders,
        is_in_shaders or (options.has_playground and not _expects_images(exercise)),
        [solution, *map(targets.mistaken, targets.spec.mistakes)]
        if solution and _may_hold_solution(exercise, options)
        else [],
        [[each.picture for each in targets.of(number, on_progress)] for number in shown],
        frozenset(it.text for each in solution.shaders for it in each.expansion.texts.origins)
        if solution
        else frozenset(),
    )


def _expects_images(exercise: Plan) -> bool:
    """Whether a step expects an image, which a page cannot check."""
    return any(step.expect and step.expect.image for part in exercise.parts for step in part.steps)


def _lies_in_shaders(driver: Driver, targets: Targets, solution: Plan, on_progress: Callable[[], None]) -> bool:
    """Whether the exercise is solved by giving each of its own shaders the text of the solution's."""
    exercise = targets.exercise
    draws = [[draw for each in plan.passes for draw in each.draws.values()] for plan in (exercise, solution)]
    answers = {
        own: wanted
        for ours, theirs in zip(*draws, strict=False)
        for own, wanted in [(ours.vertex, theirs.vertex), (ours.fragment, theirs.fragment)]
        if not own.is_default and own.code != wanted.code
    }
    if not answers or _expects_images(exercise):
        return False
    try:
        mended = on_canvas(exercise.with_shaders(answers), targets.canvas)
        grade = mark(
            mended, stage(driver, mended, Report(), on_progress), targets, Audience(is_learner=True), on_progress
        )
    except LessonError:
        return False
    return grade.status == "solved"
