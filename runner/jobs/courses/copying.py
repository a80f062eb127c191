"""A lesson with all that it uses, as files for another folder."""

import os
import re
from contextlib import suppress
from pathlib import Path

from runner.assets.texts.article import files_of_articles
from runner.compile.load import load
from runner.compile.plan import Plan
from runner.compile.solution import load_solution
from runner.source import bundled
from runner.source.diagnostic import LessonError
from runner.source.files import is_inside, is_yaml

Files = dict[Path, bytes]


def files_needed_by(plan: Plan) -> list[Path]:
    """Gives the files that its picture, texts and checks read. Its solution is one only if an article quotes it."""
    left_out = {shader.file for shader in plan.shaders if shader.is_default} | {plan.path}
    if plan.solution:
        left_out |= {plan.path.parent / plan.solution.text} - {*files_of_articles(plan.spec, plan.source)}
    return sorted(filter(os.path.isfile, {*plan.files, *_files_of_diagrams(plan)} - left_out))


def _files_of_diagrams(plan: Plan) -> set[Path]:
    """A diagram may have an article with diagrams of its own. Bundled shaders are found from anywhere."""
    files, seen, waiting = set[Path](), {plan.path.resolve()}, [plan]
    while waiting:
        shows = waiting.pop()
        for path in filter(is_yaml, files_of_articles(shows.spec, shows.source)):
            if path.resolve() not in seen and is_inside(path, plan.path.parent):
                seen.add(path.resolve())
                with suppress(LessonError):  # What an article quotes need not be a lesson.
                    if not (diagram := load(path)).spec.exercise:
                        waiting.append(diagram)
                        files |= {Path(os.path.normpath(file)) for file in diagram.files}
    return {file for file in files if not is_inside(file, bundled.SHADERS) and file.resolve() != plan.path.resolve()}


def files_of(plan: Plan, destination: Path, text: bytes | None = None) -> Files:
    """Gives the lesson, or that text in its place, and the files that it needs, which keep their places beside it."""
    places = {}
    for used in files_needed_by(plan):
        beside = used.name if used.parent == bundled.SHADERS else os.path.relpath(used, plan.path.parent)
        places[used] = Path(os.path.normpath(destination.parent / beside))
    contents = {place: used.read_bytes() for used, place in places.items()}
    contents[destination] = plan.path.read_bytes() if text is None else text
    return {place: with_relative_names(data, place.parent, places) for place, data in contents.items()}


def with_relative_names(data: bytes, folder: Path, places: dict[Path, Path]) -> bytes:
    """Makes the paths in a text relative, as an absolute one tells of the author's computer and fails on another."""
    if b"\0" in data:  # Offsets in a binary file would no longer hold.
        return data
    for used in filter(Path.is_absolute, places):
        steps = (re.escape(os.fsencode(step)) for step in used.as_posix().split("/"))
        relative = Path(os.path.relpath(places[used], folder)).as_posix()
        data = os.fsencode(relative).join(re.split(rb"(?<![\w.])" + rb"[/\\]+".join(steps), data))
    return data


def _unlinked(article: bytes, folder: Path, copied: Files) -> bytes:
    """A link to a lesson that is not copied would lead nowhere, so only its words stay."""

    def kept(link: re.Match[bytes]) -> bytes:
        return link[0] if Path(os.path.normpath(folder / os.fsdecode(link[2]))) in copied else link[1]

    return re.sub(rb"\[([^][]+)\]\(([^():#]+\.yaml)(?:#[^()]*)?\)", kept, article)


def copy_of(source: Path, destination: Path) -> Files:
    plan = load(source)
    files = files_of(plan, destination)
    files |= {path: _unlinked(data, path.parent, files) for path, data in files.items() if path.suffix == ".md"}
    if plan.solution:
        solution = load_solution(plan, plan).path
        files |= copy_of(solution, destination.parent / solution.relative_to(source.parent))
    return files
