"""The files that a page's compiler needs to make its lesson again, as web/src/compiler/jobs.ts has them."""

import hashlib
import io
import os
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from runner.assets.reading import LocalAssets
from runner.assets.texts.rewriting import exercise_alone, lesson_alone
from runner.compile.load import load
from runner.compile.plan import Plan
from runner.jobs.courses.copying import with_relative_names
from runner.jobs.export.download import as_elsewhere, places_of, plain_path
from runner.jobs.export.page import Sources
from runner.jobs.playground.inside.images import is_for_browsers, stored_name
from runner.source import bundled
from runner.source.files import is_inside, is_yaml
from runner.source.place import Place
from runner.source.settings import Settings


class _Recorder(LocalAssets):
    """Keeps the pixels of the images that a browser cannot decode."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def pixels(self, image: Path | bytes, place: Place, *, keeps_depth: bool, is_raw: bool) -> NDArray[Any]:
        pixels = super().pixels(image, place, keeps_depth=keeps_depth, is_raw=is_raw)
        data = image.read_bytes() if isinstance(image, Path) else image
        if not is_for_browsers(data, keeps_depth) and not data.startswith(b"#?"):  # Radiance needs no Pillow.
            np.save(file := io.BytesIO(), pixels)
            self.files[stored_name(data, keeps_depth, is_raw)] = file.getvalue()
        return pixels


def stored_as(data: bytes) -> str:
    """Lessons that read the same file share it, and the Worker checks it by this name."""
    return hashlib.sha256(data).hexdigest()[:20]


def sources_of(plan: Plan, settings: Settings, is_graded: bool) -> Sources:
    """Gives only what its picture and checks read, so no solution is among them. The page has the lesson's text."""
    home, needed = plain_path(plan.path.parent), {*plan.inputs, *plan.expected_images}
    everywhere = places_of(plan)
    places = {file: at for file, at in everywhere.items() if file in needed and not is_inside(file, bundled.SHADERS)}
    top = os.path.commonpath([home, *(place.parent for place in places.values())])
    lesson = plain_path(plan.path).relative_to(top).as_posix()
    files = {
        place.relative_to(top).as_posix(): with_relative_names(file.read_bytes(), place.parent, everywhere)
        for file, place in places.items()
    }
    if not is_yaml(plan.path):
        files[lesson] = plan.path.read_bytes()
    if any(texture.images is not None for texture in plan.program.textures):
        load(plan.path, settings, recorder := _Recorder())
        files |= recorder.files
    stored = {path: stored_as(data) for path, data in files.items()}
    project = {
        "lesson": lesson,
        "files": {path: {"stored": name} for path, name in stored.items()},
        "settings": {"size": settings.size, "antialias": settings.antialias, "values": dict(settings.values)},
        "exercise": {"text": exercise_alone(plan.source), "is_graded": is_graded} if plan.spec.exercise else None,
    }
    shaders = {shader.file for shader in plan.shaders if shader.file and not shader.is_default}
    return Sources(
        project,
        {stored[path]: data for path, data in files.items()},
        as_elsewhere(lesson_alone(plan.source), plan),
        {file.name: file.read_text("utf-8") for file in shaders if is_inside(file, bundled.SHADERS)},
    )
