"""An exercise's solution."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from runner.compile.load import load
from runner.compile.plan import Plan
from runner.program.program import Program
from runner.source import bundled
from runner.source.diagnostic import LessonError, Report
from runner.source.files import Folder
from runner.source.messages import Message
from runner.source.settings import Settings


def load_solution(
    exercise: Plan, attempt: Plan, settings: Settings | None = None, folder: Folder | None = None
) -> Plan:
    assert exercise.solution
    path = (folder or Folder(exercise.path.parent)).find(exercise.solution)
    solution = load(path, settings and settings._replace(is_for_many=True))
    refuse_shared_files(exercise, attempt, solution)
    return solution


def refuse_shared_files(exercise: Plan, attempt: Plan, solution: Plan) -> None:
    """Editing `attempt`, which may be the exercise itself, must not change the target too."""
    assert exercise.solution
    report = Report()
    for file in sorted(_editable_files(attempt) & _editable_files(solution)):
        message = Message(
            'the exercise shares "{name}" with its solution, so editing it would change the target', name=file.name
        )
        report.error("exercise", exercise.solution.place, message, Message("give the solution a copy of its own"))
    report.stop_if_failed()


def _editable_files(plan: Plan) -> set[Path]:
    files = {file.resolve() for file in [plan.path, *(shader.file for shader in plan.shaders)] if file}
    return {file for file in files if file.parent != bundled.SHADERS}


def files_read_by(plan: Plan) -> list[Path]:
    with suppress(LessonError):
        return plan.files + (load_solution(plan, plan).files if plan.solution else [])
    return plan.files


def on_canvas(plan: Plan, other: Program) -> Plan:
    return replace(plan, program=replace(plan.program, size=other.size, antialias=other.antialias))
