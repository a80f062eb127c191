"""An exercise's solution."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from runner import bundled
from runner.compile.load import load
from runner.compile.plan import Plan
from runner.settings import Settings
from runner.source.diagnostic import LessonError, Report
from runner.source.files import Folder


def load_solution(
    exercise: Plan, attempt: Plan, settings: Settings | None = None, folder: Folder | None = None
) -> Plan:
    """It is refused if editing `attempt`, which may be the exercise itself, would change the target too."""
    assert exercise.spec.exercise
    named = exercise.spec.exercise.solution
    solution = load(
        (folder or Folder(exercise.path.parent)).find(named), settings and replace(settings, is_for_many=True)
    )
    report, theirs = Report(), _editable_files(solution)
    for file in sorted(_editable_files(attempt) & theirs):
        message = f'the exercise shares "{file.name}" with its solution, so editing it would change the target'
        report.error(named.place, message, "give the solution a copy of its own")
    report.stop_if_failed()
    return solution


def _editable_files(plan: Plan) -> set[Path]:
    files = {file.resolve() for file in [plan.path, *(shader.file for shader in plan.shaders)] if file}
    return {file for file in files if file.parent != bundled.SHADERS}


def files_read_by(plan: Plan) -> list[Path]:
    with suppress(LessonError):
        return plan.files + (load_solution(plan, plan).files if plan.spec.exercise else [])
    return plan.files


def on_canvas_of(plan: Plan, other: Plan) -> Plan:
    return replace(plan, program=replace(plan.program, size=other.program.size, antialias=other.program.antialias))
