"""What lies among solutions, and so is given to no student."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from runner.compile.plan import Plan
from runner.compile.solution import load_solution
from runner.jobs.courses.copying import files_needed_by
from runner.jobs.courses.course import Course, load_course
from runner.jobs.courses.discovery import Entry, entry_for, lessons_in
from runner.source.diagnostic import fault
from runner.source.files import is_inside
from runner.source.messages import Message
from runner.source.place import start_of


def is_solutions_folder(name: str) -> bool:
    return name.lower() in ("solution", "solutions")


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


class Solutions:
    """The solutions that some exercises name, and all else in their folders, such as spares and old ones."""

    def __init__(self, entries: Iterable[Entry], home: Path) -> None:
        self._home = home
        named = {_real(each.path): _real(each.solution) for each in entries if each.solution}
        self.files = {solution for exercise, solution in named.items() if solution != exercise}
        exercises = [path for path in named if path not in self.files and not self._is_named_so(path)]
        shared = {folder for path in exercises for folder in path.parents} | {_real(home), *_real(home).parents}
        self._folders = {folder for file in self.files for folder in file.parents} - shared

    def _is_named_so(self, path: Path) -> bool:
        """Whether it lies in a folder called `solutions`. A link counts both where it lies and where it leads."""
        ways = os.path.relpath(path, self._home), os.path.relpath(_real(path), _real(self._home))
        return any(is_solutions_folder(folder) for way in ways for folder in Path(way).parts[:-1])

    def has_in_a_folder(self, path: Path) -> bool:
        """Whether it lies in a folder that is only for solutions."""
        return not self._folders.isdisjoint(_real(path).parents) or self._is_named_so(path)

    def holds(self, path: Path) -> bool:
        return _real(path) in self.files or self.has_in_a_folder(path)


def without_answers(folder: Path, is_handout: bool, out: Path) -> tuple[Course, dict[Path, Message]]:
    """Gives the course that students get, and why each other lesson is left out.

    A plain site has whatever `course.yaml` lists. A handout has no solution even then.
    """
    course, solutions = load_course(folder), Solutions(map(entry_for, lessons_in(folder)), folder)
    mixed_folders = {file.parent for file in solutions.files}

    def why_not(entry: Entry) -> Message | None:
        is_listed = entry in course.listed
        if is_inside(entry.path, out) and not is_inside(folder, out):
            return Message("it lies in the folder that is being written")
        if solutions.holds(entry.path) and (is_handout or not is_listed):
            return Message("it lies among solutions")
        if is_handout and not os.path.lexists(entry.path):
            return Message("course.yaml lists it, but there is no such file")
        may_be_spare = entry.is_readable and not entry.is_exercise and _real(entry.path).parent in mixed_folders
        if is_handout and may_be_spare and not is_listed:
            return Message("it lies beside a solution; if it is no answer, list it in course.yaml")
        return None

    left_out = {entry.path: reason for entry in course.entries if (reason := why_not(entry))}
    kept = {title: [each for each in own if each.path not in left_out] for title, own in course.chapters.items()}
    if not any(kept.values()):
        raise fault(
            "no-lesson",
            start_of(folder),
            Message("there is no lesson here, other than solutions"),
            Message("add an exercise"),
        )
    return replace(course, chapters={title: own for title, own in kept.items() if own}), left_out


def refuse_to_give_away(plan: Plan) -> None:
    """A lesson must not need its solution's files, as an article that quotes one does."""
    solutions = Solutions([entry_for(plan.path)], plan.path.parent)
    only_the_solutions = {*load_solution(plan, plan).inputs} if plan.solution else set()
    secrets = {*map(_real, only_the_solutions)} - {*map(_real, plan.inputs)}
    for file in files_needed_by(plan):
        if solutions.holds(file) or (_real(file) in secrets and _real(file).is_relative_to(_real(plan.path.parent))):
            message = Message(
                'this lesson uses "{name}", which lies among solutions and is given to no student', name=file.name
            )
            raise fault(
                "exercise",
                start_of(plan.path),
                message,
                Message("if it is no answer, give the lesson a copy in another folder"),
            )
