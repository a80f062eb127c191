"""A shader, a Shadertoy project or a model that is opened by itself, as the obvious lesson."""

import json
import re
from contextlib import suppress
from pathlib import Path

from runner.assets.geometry.formats import SUFFIXES
from runner.compile.glsl.shaders import Shaders
from runner.source.diagnostic import LessonError, Report
from runner.source.files import Folder, read_bytes
from runner.source.nodes import Scalar
from runner.source.place import NOWHERE, Source

_SHADERS = (".frag", ".glsl", ".fs")
_BOOK_OF_SHADERS = {
    "u_time": "time",
    "u_resolution": "viewport",
    "u_mouse": "vec2(mouse.x, resolution.y - mouse.y) * pixel_ratio",
}


def _playing(path: Path) -> str:
    """The keys that play a model's first clip, and offer the others."""
    from runner.assets.geometry.formats.gltf_data import clip_names  # Most lessons need no reader of glTF.

    names = []
    with suppress(LessonError, ValueError, AttributeError, TypeError, RecursionError):  # Reading it reports that.
        names = clip_names(read_bytes(path, NOWHERE)) if SUFFIXES[path.suffix.lower()] == "gltf" else []
    if len(names) < 2:
        return ", animation: 0" if names else ""
    labels = [
        name if name.strip() and names.count(name) == 1 else f"{at}. {name}".strip() for at, name in enumerate(names)
    ]
    keys = {
        "state": {"clip": 0},
        "animation": [{"clip": at, "weight": f"clip == {at}"} for at in range(len(names))],
        "controls": [{"type": "choice", "bind": "clip", "options": {label: at for at, label in enumerate(labels)}}],
    }
    return f", {json.dumps(keys, ensure_ascii=False)[1:-1]}"


def lesson_source(path: Path, folder: Folder, report: Report) -> Source:
    suffix = path.suffix.lower()
    name = json.dumps(path.name, ensure_ascii=False)
    if suffix in SUFFIXES:
        return Source(path, f"{{geometry: {{file: {name}, size: 2.4}}, interaction: drag-orbit{_playing(path)}}}")
    source = folder.read(path)
    if suffix == ".json" and re.search(r'"renderpass"\s*:', source.text):  # A lesson too may be written in JSON.
        from runner.compile.shadertoy_project import ProjectLesson

        return Source(path, ProjectLesson(source, folder, report).text)
    if suffix not in _SHADERS:
        return source
    words = frozenset[str]()
    with suppress(LessonError):  # Whoever draws with it reports that.
        words = Shaders(folder).get("fragment", Scalar(path.name)).words
    uniforms = json.dumps({uniform: value for uniform, value in _BOOK_OF_SHADERS.items() if uniform in words})
    return Source(path, f"{{geometry: quad, shaders: {{fragment: {name}}}, uniforms: {uniforms}}}")
