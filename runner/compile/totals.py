"""Limits on a lesson's totals, applied before anything is built."""

from runner import limits
from runner.source.budget import Budget
from runner.source.diagnostic import Report
from runner.source.files import Folder
from runner.source.nodes import words_in
from runner.spec.lesson import Lesson
from runner.spec.objects import Body, Drawn, Object

_TARGET_BYTES = {"rgba8": 8, "rgba16f": 12, "rgba32f": 20}  # a pixel, with its depth


def refuse_too_much_memory(lesson: Lesson, canvas: tuple[int, int], folder: Folder, report: Report) -> None:
    """By the images' headers."""
    memory = Budget(limits.TEXTURE_MEGABYTES, "megabytes of textures", "use fewer or smaller images and targets")
    for spec in lesson.textures.values():
        if spec.size:
            width, height = canvas if spec.size == "canvas" else spec.size
            memory.spend(width * height * _TARGET_BYTES[spec.format] / 1e6, spec.place)
        for file in [spec.file] if spec.file else spec.cube:
            from runner.images.reading import decoded_bytes  # Pillow is slow to import.

            size = 0
            with report:
                size = decoded_bytes(folder.find(file), file.place)
            memory.spend(size / 1e6, file.place)


def _uniform_values(layer: Drawn) -> int:
    return sum(1 for _ in words_in(layer.uniforms)) - len(layer.uniforms)


def refuse_too_many_draws(lesson: Lesson) -> None:
    """Each pass compiles each of its objects anew, with all the uniforms that the object inherits."""
    draws = Budget(limits.DRAWS, "objects to draw, counting each pass", 'use "repeat", or name each pass\'s "objects"')
    values = Budget(limits.UNIFORM_VALUES, "uniform values, counting each object and pass", "set them on fewer objects")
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
    for spec in lesson.passes or ():
        for count, size in (
            [whole] if spec.objects is None else [by_name.get(name.text, (0, 0)) for name in spec.objects]
        ):
            draws.spend(count, spec.place)
            values.spend(size + count * _uniform_values(spec), spec.place)
