"""What tells a page's lesson, and each of its shaders, from the others that may be exported to the same address.

web/src/page/editing/saved.ts stores these digests with each edit, so a later release must compute the same ones.
"""

import hashlib
import os

from runner.compile.plan import Plan
from runner.program.graph import Array
from runner.program.wire import Json
from runner.source import bundled
from runner.source.nodes import Scalar
from runner.source.place import Source


def _digest(text: str) -> str:
    """Spacing makes no difference, and an empty text has an empty digest."""
    words = " ".join(text.split())
    return words and hashlib.sha256(words.encode(errors="replace")).hexdigest()[:16]


def lesson_identity(plan: Plan, solutions: list[Plan], pictures: list[list[Array]]) -> Json:
    """The target is known by what the page holds anyway: the solution's shaders, or else its pictures."""
    code = [shader.code for each in solutions[:1] for shader in each.shaders if not shader.is_default]
    drawn = [hashlib.sha256(picture.tobytes()).hexdigest() for part in pictures for picture in part]
    return {
        "title": _digest(plan.title),
        "task": _digest(plan.spec.exercise.task if plan.spec.exercise else plan.spec.description),
        "target": _digest(" ".join(code or drawn)),
    }


def shader_identity(plan: Plan, origin: Scalar | Source) -> Json:
    return {"owner": _digest(_owner(plan, origin)), "starter": _digest(origin.text.removeprefix("\ufeff"))}


def text_identity(lesson: str) -> Json:
    """Gives the identity of the lesson's own text, for a page on which that can be edited."""
    return {"owner": _digest("the lesson itself"), "starter": _digest(lesson)}


def _owner(plan: Plan, origin: Scalar | Source) -> str:
    """Names the shader's file, or the object it is written in. A nameless object gives none: its number may change."""
    if isinstance(origin, Source):
        home = bundled.SHADERS if origin.path.is_relative_to(bundled.SHADERS) else plan.path.parent
        return os.path.relpath(origin.path, home).replace(os.sep, "/")
    owners = (
        f"{each.name} {key}"
        for each in plan.scene.objects
        for key, written in each.spec.shaders or ()
        if isinstance(written, Scalar) and written.text == origin.text and (each.name or not each.parent)
    )
    return next(owners, "")
