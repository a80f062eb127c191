"""Limits on a lesson's totals, applied before anything is built."""

import math

from runner.assets.reading import Assets
from runner.source import limits
from runner.source.budget import Budget
from runner.source.diagnostic import Report
from runner.source.files import Folder
from runner.source.messages import Message
from runner.source.nodes import words_in
from runner.spec.lesson import Lesson
from runner.spec.objects import Body, Drawn, Object

_PIXEL_BYTES = {
    "rgba8": 4,
    "srgb8": 4,
    "rgba8ui": 4,
    "rgba16f": 8,
    "rgba32f": 16,
    "rgba32ui": 16,
    "rgba32i": 16,
    "depth": 0,
}
_DEPTH_BYTES = 4


def refuse_too_much_memory(
    lesson: Lesson, canvas: tuple[int, int], folder: Folder, assets: Assets, report: Report
) -> Budget:
    """Counts the textures by their images' headers, and returns the budget left for those that objects bring."""
    memory = Budget(
        limits.TEXTURE_MEGABYTES, Message("megabytes of textures"), Message("use fewer or smaller images and targets")
    )
    for spec in lesson.textures.values():
        if spec.size:
            pixels = math.prod(canvas if spec.size == "canvas" else spec.size) * (6 if spec.kind == "cube" else 1)
            memory.spend(pixels * (_PIXEL_BYTES[spec.format] + _DEPTH_BYTES * spec.is_empty) / 1e6, spec.place)
        for file in spec.files:
            size = 0
            with report:
                size = assets.decoded_bytes(folder.find(file), file.place)
            memory.spend(size * (4 if _PIXEL_BYTES[spec.format] > 4 else 1) / 1e6, file.place)
    return memory


def _uniform_values(layer: Drawn) -> int:
    return sum(1 for _ in words_in(layer.uniforms)) - len(layer.uniforms)


def refuse_too_many_draws(lesson: Lesson) -> None:
    """Each pass compiles each of its objects anew, with all the uniforms that the object inherits."""
    draws = Budget(
        limits.DRAWS,
        Message("objects to draw, counting each pass"),
        Message('use "repeat", or name each pass\'s "objects"'),
    )
    values = Budget(
        limits.UNIFORM_VALUES,
        Message("uniform values, counting each object and pass"),
        Message("set them on fewer objects"),
    )
    by_name: dict[str, tuple[int, int]] = {}

    def tally(body: Body, inherited: int) -> tuple[int, int]:
        own = inherited + _uniform_values(body)
        counts, sizes = zip(
            (1, own) if body.geometry else (0, 0), *(tally(child, own) for child in body.objects), strict=True
        )
        by_name[body.name.text if isinstance(body, Object) and body.name else ""] = sum(counts), sum(sizes)
        return sum(counts), sum(sizes)

    whole = tally(lesson, 0)
    if lesson.passes is None:
        values.spend(whole[1], lesson.place)
    cubes = {name.text for name, texture in lesson.textures.items() if texture.kind == "cube"}
    for spec in lesson.passes or ():
        faces = 6 if any(name.text in cubes for name in spec.target) else 1
        for count, size in (
            [whole] if spec.objects is None else [by_name.get(name.text, (0, 0)) for name in spec.objects]
        ):
            draws.spend(faces * count, spec.place)
            values.spend(faces * (size + count * _uniform_values(spec)), spec.place)
