"""A shader or a model that is opened by itself, as the obvious lesson."""

import json
from contextlib import suppress
from pathlib import Path

from runner.assets.geometry.formats import SUFFIXES
from runner.compile.glsl.shaders import Shaders
from runner.source.diagnostic import LessonError
from runner.source.files import Folder
from runner.source.nodes import Scalar
from runner.source.place import Source

_SHADERS = (".frag", ".glsl", ".fs")
_BOOK_OF_SHADERS = {
    "u_time": "time",
    "u_resolution": "viewport",
    "u_mouse": "vec2(mouse.x, resolution.y - mouse.y) * pixel_ratio",
}


def lesson_source(path: Path, folder: Folder) -> Source:
    suffix = path.suffix.lower()
    name = json.dumps(path.name, ensure_ascii=False)
    if suffix in SUFFIXES:
        return Source(path, f"{{geometry: {{file: {name}, size: 2.4}}, interaction: drag-orbit}}")
    source = folder.read(path)
    if suffix not in _SHADERS:
        return source
    words = frozenset[str]()
    with suppress(LessonError):  # Whoever draws with it reports that.
        words = Shaders(folder).get("fragment", Scalar(path.name)).words
    uniforms = json.dumps({uniform: value for uniform, value in _BOOK_OF_SHADERS.items() if uniform in words})
    return Source(path, f"{{geometry: quad, shaders: {{fragment: {name}}}, uniforms: {uniforms}}}")
