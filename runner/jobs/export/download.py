"""What an exercise's Download button gives: one lesson file, or a zip if the lesson reads other files too."""

import base64
import os
from pathlib import Path

from runner.assets.texts.rewriting import for_download
from runner.compile.plan import Plan
from runner.jobs.courses.copying import with_relative_names
from runner.program.wire import Json
from runner.source import bundled
from runner.source.files import Folder
from runner.source.nodes import Scalar
from runner.source.place import Source


def download_of(plan: Plan, editors: dict[Scalar | Source, int], pictures: list[str]) -> Json:
    """`editors` has the number of each text that the page lets a learner change. With `pictures`, it can be checked."""
    home = plan.path.parent
    inline = {origin.text: number for origin, number in editors.items() if isinstance(origin, Scalar)}
    editable = {plain_path(origin.path): number for origin, number in editors.items() if isinstance(origin, Source)}
    places = {file: place for file, place in places_of(plan).items() if file in plan.inputs}
    is_one_file = set(map(plain_path, places)) <= {plain_path(shader.file) for shader in plan.shaders if shader.file}

    def mark_for(written: str) -> str | None:
        number = inline.get(written)
        if number is None and is_one_file:
            beside = Folder(home).resolve(Scalar(written))
            number = editable.get(plain_path(beside), editable.get(bundled.SHADERS / written))
        return None if number is None else f"lesson-run-file-{number}"

    # A lesson that names "../images/a.png" lies in a folder of the zip, so that the name still leads there.
    top = os.path.commonpath([plain_path(home), *(place.parent for place in places.values())])
    others = {
        place.relative_to(top).as_posix(): editable.get(plain_path(file), base64.b64encode(file.read_bytes()).decode())
        for file, place in places.items()
        if not is_one_file
    }
    size = plan.program.size if plan.program.size != plan.spec.canvas.size else None
    return {
        "path": plain_path(plan.path).relative_to(top).as_posix(),
        "text": as_elsewhere(for_download(plan.source, pictures, size, mark_for), plan),
        "others": others,
    }


def plain_path(path: Path) -> Path:
    """Makes a path absolute without following links, as the zip must have each file where the lesson says it is."""
    return Path(os.path.normpath(path.absolute()))


def as_elsewhere(text: str, plan: Plan) -> str:
    """A lesson's text with no absolute path: it names each file by its place in a download."""
    return with_relative_names(text.encode(), plain_path(plan.path.parent), places_of(plan)).decode()


def places_of(plan: Plan) -> dict[Path, Path]:
    """Where a copy of the lesson would look for each file. One from elsewhere on the disk comes to lie beside it."""
    home = plain_path(plan.path.parent)

    def place_of(file: Path) -> Path:
        if file.is_absolute() and not file.is_relative_to(home) and not file.is_relative_to(plan.path.parent):
            return home / (file.relative_to(bundled.SHADERS) if file.is_relative_to(bundled.SHADERS) else file.name)
        return plain_path(file)

    return {file: place_of(file) for file in plan.files if file != plan.path and os.path.isfile(file)}
