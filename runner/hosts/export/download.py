"""What an exercise's Download button gives: one lesson file, or a zip if the lesson reads other files too."""

import base64
import os
from pathlib import Path

from runner import bundled
from runner.compile.plan import Plan
from runner.program.wire import Json
from runner.source.files import Folder
from runner.source.nodes import Scalar
from runner.source.place import Source
from runner.texts.rewriting import with_shaders_marked


def download_of(plan: Plan, editors: dict[Scalar | Source, int]) -> Json:
    """`editors` has the number of each text that the page lets a learner change."""
    home = plan.path.parent
    inline = {origin.text: number for origin, number in editors.items() if isinstance(origin, Scalar)}
    editable = {_plain(origin.path): number for origin, number in editors.items() if isinstance(origin, Source)}
    places = {file: place for file in plan.inputs if file != plan.path and (place := _place_of(file, home))}
    is_one_file = set(map(_plain, places)) <= {_plain(shader.file) for shader in plan.shaders if shader.file}

    def mark_for(written: str) -> str | None:
        number = inline.get(written)
        if number is None and is_one_file:
            beside = Folder(home).resolve(Scalar(written))
            number = editable.get(_plain(beside), editable.get(bundled.SHADERS / written))
        return None if number is None else f"lesson-run-file-{number}"

    # A lesson that names "../images/a.png" lies in a folder of the zip, so that the name still leads there.
    top = os.path.commonpath([_plain(home), *(place.parent for place in places.values())])
    others = {
        place.relative_to(top).as_posix(): editable.get(_plain(file), base64.b64encode(file.read_bytes()).decode())
        for file, place in places.items()
        if not is_one_file
    }
    return {
        "path": _plain(plan.path).relative_to(top).as_posix(),
        "text": with_shaders_marked(plan.source, mark_for),
        "others": others,
    }


def _plain(path: Path) -> Path:
    """Links are not followed, as the zip must have each file where the lesson says that it is."""
    return Path(os.path.normpath(path.absolute()))


def _place_of(file: Path, home: Path) -> Path | None:
    """Where a copy of the lesson would look for it. A file that is named by an absolute path has no such place."""
    if not os.path.isfile(file):
        return None
    if file.is_relative_to(home):
        return _plain(file)
    if file.is_relative_to(bundled.SHADERS):
        return _plain(home / file.relative_to(bundled.SHADERS))
    return None
