"""What a page needs to run a shader that is edited there, as web/src/glsl/ reads it."""

import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from runner.compile.glsl.dialects import WEBGL2
from runner.compile.glsl.faults import advice
from runner.compile.glsl.pairs import Form, Pair
from runner.compile.glsl.shaders import Shader
from runner.compile.glsl.translate import for_editing, for_running
from runner.compile.plan import Plan
from runner.compile.preprocessor.predefined import EXTENSIONS, predefined
from runner.compile.preprocessor.texts import Origin
from runner.jobs.export.identity import shader_identity
from runner.program.wire import Json
from runner.source import bundled, limits
from runner.source.language import in_every_language
from runner.source.messages import Message
from runner.source.place import Source

_UNNAMED = {"vertex": Message("vertex shader"), "fragment": Message("fragment shader")}


def shader_files(shaders: Iterable[Shader], plan: Plan) -> dict[Origin, Json]:
    """What the stages share comes first. A page keeps edits under these names, so stages get theirs before it does."""
    folder = plan.path.parent
    ordered = sorted(shaders, key=lambda shader: shader.stage != "vertex")
    stages = {each.origin: each.file.name if each.file else _UNNAMED[each.stage] for each in ordered}
    shared = {
        origin: _path_of(origin, folder).lstrip("/") or "common"
        for each in ordered
        for origin in each.expansion.texts.origins
        if origin not in stages
    }
    files, times = dict[Origin, Json](), Counter[str]()
    for origin, name in (stages | shared).items():
        times[name] += 1
        numbered = Message("{name} {number}", name=name, number=times[name]) if times[name] > 1 else name
        files[origin] = {
            "name": numbered,
            "label": in_every_language(numbered),
            "text": origin.text.removeprefix("\ufeff"),
            "language": "glsl",
            "identity": shader_identity(plan, origin),
            "path": _path_of(origin, folder),
        }
    return {origin: files[origin] for origin in [*shared, *stages]}


def _path_of(origin: Origin, folder: Path) -> str:
    """Gives a shader's path from the lesson's folder. A bundled one is at the root, and an inline one has none."""
    if not isinstance(origin, Source):
        return ""
    if origin.path.parent == bundled.SHADERS:
        return f"/{origin.path.name}"
    return Path(os.path.relpath(origin.path, folder)).as_posix()


def recipe_for(pair: Pair, form: Form, numbers: dict[Origin, int]) -> Json:
    versions = dict.fromkeys([WEBGL2.version_for(pair.written_version, set()), "300 es"])
    return {
        glsl.stage: {"texts": [for_running(glsl, version, False).text for version in versions]}
        if glsl.is_ours
        else {
            "file": numbers[shader.origin],
            "reads": [numbers[each] for each in shader.expansion.texts.origins],
            "parts": [each if isinstance(each, str) else numbers[each] for each in shader.parts],
            "version": shader.version,
            "macros": predefined(shader.version),
            "frames": [for_editing(glsl, version)._asdict() for version in versions],
        }
        for shader, glsl in zip(pair.shaders, pair.stages(form, WEBGL2), strict=True)
    }


def glsl_rules() -> Json:
    return {
        "library": {f"/{file.name}": file.read_text("utf-8") for file in sorted(bundled.SHADERS.glob("*.glsl"))},
        "extensions": sorted(EXTENSIONS),
        "growth": limits.SHADER_GROWTH,
        "nesting": limits.SHADER_NESTING,
        "advice": [(pattern, in_every_language(hint)) for pattern, hint in advice.ADVICE.items()],
        "int_for_float": in_every_language(advice.INT_FOR_FLOAT),
        "whole_numbers": advice.WHOLE_NUMBERS,
        "rightly_whole": advice.RIGHTLY_WHOLE,
        "unfinished": advice.UNFINISHED,
        "unknown_name": advice.UNKNOWN_NAME,
        "built_ins": advice.BUILT_INS,
    }
