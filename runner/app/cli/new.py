"""`--new`: a starter, or an editable copy of what is bundled, or of a Shadertoy project."""

import os
import re
import sys
from argparse import Namespace
from pathlib import Path

from runner.app.cli.terminal import show_diagnostics
from runner.jobs.courses.copying import Files, copy_of
from runner.source import bundled, language
from runner.source.diagnostic import Report, UsageError
from runner.source.files import Folder, read_bytes, read_source
from runner.source.hints import did_you_mean
from runner.source.language import tr
from runner.source.messages import Message
from runner.source.output import write_new_files
from runner.source.place import start_of


def new(options: Namespace) -> bool:
    path: Path = options.new
    name = options.source and options.source.removeprefix("lessons/").removesuffix(".yaml")
    if name == "exercises":
        files = _exercises(path)
    else:
        path = path / f"{Path(name or 'lesson').name.removesuffix('.json')}.yaml" if os.path.isdir(path) else path
        path = path if path.suffix in (".yaml", ".yml") else path.with_name(f"{path.name}.yaml")
        if name and name.lower().endswith(".json"):
            files = _from_shadertoy(Path(options.source), path)
        else:
            files = _copy(_bundled(name), path) if name else {path: bundled.starter(language.chosen()).read_bytes()}
    _write(files, path)
    print(tr("open it with: lesson-run {path}", path=path))
    return True


def _bundled(name: str) -> Path:
    lessons = bundled.lessons()
    if name not in lessons:
        hint = did_you_mean(name, [*lessons, "exercises"], Message("see --list"))
        raise UsageError(Message('there is no bundled lesson "{name}"; {hint}', name=name, hint=hint))
    return lessons[name]


def _copy(source: Path, destination: Path) -> Files:
    """A copy may be set as homework, so it no longer says that it is for practice."""
    files = copy_of(source, destination)
    return files | {destination: re.sub(rb"(?m)^  practice: true\r?\n", b"", files[destination])}


def _from_shadertoy(export: Path, destination: Path) -> Files:
    from runner.compile.shadertoy_project import ProjectLesson

    lesson = ProjectLesson(read_source(export), Folder(export.parent), report := Report())
    show_diagnostics(report.diagnostics, sys.stderr)
    images = {destination.parent / file.name: read_bytes(file, start_of(export)) for file in lesson.files}
    return {destination: lesson.text.encode(), **images}


def _exercises(folder: Path) -> Files:
    files = {folder / "course.yaml": (bundled.EXERCISES / "course.yaml").read_bytes()}
    for name, source in bundled.lessons().items():
        if name.startswith("exercises/"):
            files |= _copy(source, folder / source.name)
    return files


def _write(files: Files, asked_for: Path) -> None:
    """Writes every file or none. A shader or an image that is already there, byte for byte, is simply shared."""
    fresh = {path: data for path, data in sorted(files.items()) if path == asked_for or not _already_holds(path, data)}
    if taken := [path for path in fresh or files if os.path.lexists(path)]:
        raise UsageError(
            Message('"{file}" already exists, and --new never overwrites; choose another name or folder', file=taken[0])
        )
    write_new_files(fresh)
    print("\n".join(tr("wrote {file}", file=path) for path in fresh))


def _already_holds(path: Path, data: bytes) -> bool:
    return os.path.isfile(path) and os.access(path, os.R_OK) and path.read_bytes() == data
