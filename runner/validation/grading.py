"""Grades an attempt at an exercise: it must draw what the solution draws, at the start and after each step."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from runner.expr.graph import Array
from runner.headless.output import save_beside_others
from runner.headless.session import Session
from runner.pictures import Comparison, compare
from runner.plan.load import load
from runner.plan.plan import Plan
from runner.plan.solution import load_solution
from runner.plan.steps import Step, compile_steps
from runner.render.driver import Driver
from runner.render.stage import Stage
from runner.source.diagnostic import GraphicsError, Report, fault
from runner.source.files import Folder
from runner.source.place import Place
from runner.spec import steps
from runner.validation.results import Grade, Options

_USUAL_STEPS = tuple(steps.Step.model_construct(wait=seconds) for seconds in (0.7, 1.2))


@dataclass(frozen=True)
class Difference:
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
        found = first_difference(driver, exercise, attempt, solution, on_progress)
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
    driver: Driver, exercise: Plan, attempt: Plan, solution: Plan, on_progress: Callable[[], None]
) -> Difference | None:
    """The attempt is drawn on the solution's canvas, so that it cannot choose how closely it is looked at."""
    assert exercise.spec.exercise
    specs = exercise.spec.exercise.steps if exercise.spec.exercise.has("steps") else _USUAL_STEPS
    on_progress()
    runs: list[tuple[Session, tuple[Step, ...]]] = []
    for plan in (replace(attempt, size=solution.size, antialias=solution.antialias), solution):
        script = compile_steps(specs, plan.root.scope, plan.controls, Folder(exercise.path.parent))
        runs.append((Session(plan, Stage(driver, plan, Report(), on_progress), on_progress=on_progress), script))
    for number in range(len(specs) + 1):
        for session, script in runs:
            session.run(script[number - 1 : number] if number else ())
        actual, target = (session.picture() for session, _ in runs)
        if (comparison := compare(actual, target)).complaint:
            when = f"after step {number} ({_describe(specs[number - 1])})" if number else "at the start"
            return Difference(number, when, actual, target, comparison)
    return None


def _describe(step: steps.Step) -> str:
    return step.verb if step.wait is None else f"wait {step.wait:g}"
