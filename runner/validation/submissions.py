"""Which files `--check` grades, and against what."""

from pathlib import Path

from runner.discovery import entry_for, lessons_in, without_solutions
from runner.source.diagnostic import UsageError


def find_submissions(paths: list[Path], against: Path | None) -> list[tuple[Path, Path | None]]:
    """Each with the teacher's exercise, if one is named. A file that should be there is listed even if it is not."""
    named = [path for path in paths if not path.is_dir()]
    entries = without_solutions([entry_for(file) for path in paths if path.is_dir() for file in lessons_in(path)])
    if against is None:
        return [
            (file, None)
            for file in [*named, *(entry.path for entry in entries if entry.solution or not entry.is_readable)]
        ]

    teachers = [entry for entry in map(entry_for, lessons_in(against)) if entry.solution]
    exercises = {entry.path.name: entry.path for entry in teachers}
    if not exercises:
        raise UsageError(f'--against: there is no exercise in "{against}"; check it with --validate')
    not_submitted = {file.resolve() for entry in teachers for file in (entry.path, entry.solution) if file}
    solution_folders = {
        entry.solution.parent.name
        for entry in teachers
        if entry.solution and entry.solution.parent != entry.path.parent
    }
    files = [
        entry.path
        for entry in entries
        if entry.path.resolve() not in not_submitted and entry.path.parent.name not in solution_folders
    ]
    folders = dict.fromkeys(file.parent for file in files if file.name in exercises)
    found: list[tuple[Path, Path | None]] = [
        (folder / name, exercise) for folder in folders for name, exercise in exercises.items()
    ]
    only = next(iter(exercises.values())) if len(exercises) == 1 else None
    # With one exercise, a class may just as well hand in one file each, named after its author.
    for file in named + [file for file in files if only and file.parent not in folders]:
        if not (exercise := exercises.get(file.name, only)):
            raise UsageError(f'--against: no exercise in "{against}" is named "{file.name}"')
        found.append((file, exercise))
    return found
