"""Grades an attempt at an exercise: it must draw what the solution draws, at the start and after each step."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from runner.compile.load import load
from runner.compile.plan import Plan
from runner.compile.solution import load_solution, on_canvas_of
from runner.hosts.headless.script import Script
from runner.hosts.headless.session import Session
from runner.images.comparing import Comparison, compare
from runner.images.writing import save_beside_others
from runner.program.graph import Array
from runner.render.driver import Driver
from runner.render.graphics import Graphics
from runner.source.diagnostic import GraphicsError, Report, fault
from runner.source.place import Place
from runner.staging import stage
from runner.validation.results import Grade, Options


class Difference(NamedTuple):
    step: int  # 0 is the start
    when: str
    actual: Array
    target: Array
    comparison: Comparison


def grade(driver: Driver, path: Path, options: Options, against: Path | None, on_progress: Callable[[], None]) -> Grade:
    attempt = load(path, replace(options.settings, trusts_exercise=against is None))
    exercise = load(against) if against else attempt
    if not exercise.spec.exercise:
        hint = 'it needs an "exercise" block; or name the exercise with --against'
        raise fault(Place(exercise.source), "this lesson is not an exercise", hint)
    solution = load_solution(exercise, attempt, options.settings)
    try:
        own, wanted = (
            (plan, stage(driver, plan, Report(), on_progress)) for plan in (on_canvas_of(attempt, solution), solution)
        )
        found = first_difference(exercise, own, wanted, on_progress)
    except GraphicsError as error:
        raise fault(attempt.spec.at("textures"), str(error), "make the targets smaller") from None
    if found is None:
        return Grade(path, "solved")
    pictures = {"actual": found.actual, "target": found.target, "difference": found.comparison.difference}
    stem = f"{path.resolve().parent.name}-{path.stem}"
    paths = save_beside_others(pictures, options.out, stem) if options.out else []
    detail = f"{found.when}: {found.comparison.complaint}"
    return Grade(path, "unsolved", detail, found.step, found.comparison.wrong_share, tuple(paths))


def first_difference(
    exercise: Plan, attempt: tuple[Plan, Graphics], solution: tuple[Plan, Graphics], on_progress: Callable[[], None]
) -> Difference | None:
    """The attempt is drawn on the solution's canvas, so that it cannot choose how closely it is looked at."""
    on_progress()
    (own, graphics), wanted = attempt, solution[0].program
    if (own.program.size, own.program.antialias) != (wanted.size, wanted.antialias):
        graphics = stage(graphics.renderer.driver, on_canvas_of(own, solution[0]), Report(), on_progress)
    runs = [
        (Script(plan), plan.steps_of(exercise), Session(drawn, on_progress=on_progress))
        for plan, drawn in [(own, graphics), solution]
    ]
    for number, title in enumerate(["", *(step.title for step in runs[0][1])]):
        for script, steps, session in runs:
            script.run(steps[number - 1 : number] if number else (), session)
        actual, target = (session.picture(is_plain=True) for _, _, session in runs)
        if (comparison := compare(actual, target)).complaint:
            return Difference(
                number, f"after step {number} ({title})" if number else "at the start", actual, target, comparison
            )
    return None
