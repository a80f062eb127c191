"""A lesson with all that it uses, as files for another folder."""

import os
from pathlib import Path

from runner import bundled
from runner.compile.load import load
from runner.compile.plan import Plan
from runner.compile.solution import load_solution

Files = dict[Path, bytes]


def files_used_by(plan: Plan, destination: Path) -> Files:
    """Shaders too. They keep their places relative to the lesson, which is not among them, and nor is its solution."""
    left_out = {shader.file for shader in plan.shaders if shader.is_default} | {plan.path}
    left_out |= {plan.path.parent / plan.solution.text} if plan.solution else set()
    files = {}
    for used in filter(Path.is_file, {*plan.files} - left_out):
        beside = used.name if used.parent == bundled.SHADERS else os.path.relpath(used, plan.path.parent)
        files[Path(os.path.normpath(destination.parent / beside))] = used.read_bytes()
    return files


def copy_of(source: Path, destination: Path) -> Files:
    plan = load(source)
    files = {destination: source.read_bytes(), **files_used_by(plan, destination)}
    if plan.solution:
        solution = load_solution(plan, plan).path
        files |= copy_of(solution, destination.parent / solution.relative_to(source.parent))
    return files
