"""Which files `--check` grades, and against what."""

import glob
import os
from pathlib import Path

from runner.discovery import Entry, entry_for, lessons_in, without_solutions
from runner.source.diagnostic import UsageError

Submission = tuple[Path, Path | None]  # a file, and the teacher's exercise if one is named


def find_submissions(paths: list[Path], against: Path | None) -> list[Submission]:
    named = [path for path in paths if not path.is_dir()]
    found = [entry_for(file) for path in paths if path.is_dir() for file in lessons_in(path)]
    if against:
        return _matched(named, found, against)
    exercises = [entry.path for entry in without_solutions(found) if entry.solution or not entry.is_readable]
    return [(file, None) for file in named + exercises]


def _matched(named: list[Path], found: list[Entry], against: Path) -> list[Submission]:
    """By file name. A folder that has one of the exercises owes them all, so its missing files are listed too."""
    teachers = {entry.path: entry.solution for entry in map(entry_for, lessons_in(against)) if entry.solution}
    if not teachers:
        raise UsageError(f'--against: there is no exercise in "{against}"; check it with --validate')
    exercises = {path.name: path for path in teachers}
    files = [entry.path for entry in found if not _is_teaching_material(entry.path, teachers)]
    folders = dict.fromkeys(file.parent for file in files if file.name in exercises)
    submissions: list[Submission] = [(folder / name, path) for folder in folders for name, path in exercises.items()]

    # With one exercise, a class may just as well hand in one file each, named after its author.
    only = next(iter(teachers)) if len(teachers) == 1 else None
    for file in named + [file for file in files if only and file.parent not in folders]:
        if not (exercise := exercises.get(file.name, only)):
            raise UsageError(f'--against: no exercise in "{against}" is named "{file.name}"')
        submissions.append((file, exercise))
    return submissions


def _is_teaching_material(file: Path, teachers: dict[Path, Path]) -> bool:
    """The teacher's own files, and the copies of their solutions that learners were handed."""
    return any(
        file.resolve() in (exercise.resolve(), solution.resolve())
        or file.match(glob.escape(os.path.relpath(solution, exercise.parent)))
        for exercise, solution in teachers.items()
    )
