"""The top level of a lesson file."""

from typing import Annotated, Literal

from pydantic import Field

from runner.source import limits
from runner.source.codes import NoteName, WarningName
from runner.source.diagnostic import Report, fault
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node, Scalar, Sequence
from runner.spec.base import Section, key, live
from runner.spec.cameras import Camera
from runner.spec.controls import Control
from runner.spec.exercises import Exercise
from runner.spec.functions import Function
from runner.spec.objects import Body, Object  # noqa: F401  (pydantic looks here for the name that Body quotes)
from runner.spec.passes import Pass
from runner.spec.steps import Check
from runner.spec.textures import Texture
from runner.spec.translations import Translations
from runner.spec.values import Flag, Holds, Live, Reads, Size, Text, Word, list_of, one_of, whole

FORMAT = 1


class Canvas(Section):
    """The picture. It is always opaque."""

    size: Size = key((640, 480), "[width, height] in logical pixels.")
    background: Live = live([0, 0, 0], "A live colour.")
    antialias: Flag = key(True, "Smooth the edges.")


class Lesson(Body):
    """The lesson is also the root object."""

    format: Annotated[int, Reads(whole(1, FORMAT, Message("formats")), {"enum": [FORMAT]})] = key(
        FORMAT, "The format's version."
    )
    title: Text | None = key(None, "Plain text; by default the file's stem.")
    description: Text = key("", "Markdown, shown beside the canvas.")
    article: Word | None = key(None, "A Markdown file with formulas, pictures and quoted code, shown after that.")
    translations: Annotated[Translations | None, Holds(lambda: Translations)] = key(
        None, "Its texts in other languages."
    )
    canvas: Annotated[Canvas, Holds(lambda: Canvas)] = Field(
        default_factory=Canvas.model_construct, description="The picture's size and background."
    )
    camera: Annotated[Camera | None, Holds(lambda: Camera)] = key(None, "What gives `view` and `projection`.")
    textures: Annotated[dict[Scalar, Texture], Holds(lambda: Texture, "named")] = key(
        {}, "name: texture. The name is a value for a sampler uniform."
    )
    functions: Annotated[dict[Scalar, Function], Holds(lambda: Function, "named")] = key(
        {}, "name: function. They may call each other, but not in a cycle."
    )
    substeps: Annotated[
        int, Reads(whole(1, limits.SUBSTEPS, Message("substeps")), {"type": "integer", "minimum": 1})
    ] = key(1, "Each tick runs the `update`s this many times, with `dt` divided by it.")
    passes: Annotated[tuple[Pass, ...] | None, Holds(lambda: Pass, "list")] = key(
        None, "The complete list, run in order. Without it, one pass draws everything to the screen."
    )
    controls: Annotated[tuple[Control, ...], Holds(lambda: Control, "list")] = key((), "Widgets and keys.")
    checks: Annotated[tuple[Check, ...], Holds(lambda: Check, "list")] = key((), "Tests for `--validate`.")
    exercise: Annotated[Exercise | None, Holds(lambda: Exercise)] = key(None, "Makes the lesson a task.")
    silence: Annotated[tuple[str, ...], list_of(one_of(Literal[WarningName, NoteName], Message("warning")))] = key(
        (), "Names of warnings and notes that this lesson does not want."
    )


def read_lesson(root: Node, report: Report) -> Lesson:
    if isinstance(root, Sequence):
        hint = Message("a list of steps is a script: give it to --script")
        raise fault("no-lesson", root.place, Message('a lesson is "key: value" lines, not a list'), hint)
    if isinstance(root, Mapping):
        _refuse_later_format(root.get("format"))
        _count_objects(root, 1, 0)
    return Lesson.read(root, report)


def _refuse_later_format(version: Node | None) -> None:
    """Comes first and alone: a later format's keys are not this one's to judge."""
    if isinstance(version, Scalar) and (version.number or 0) > FORMAT:
        message = Message(
            "this lesson is in format {version}, and this lesson-run reads only format {limit}",
            version=version.text,
            limit=FORMAT,
        )
        raise fault("format", version.place, message, Message("upgrade lesson-run"))


def _count_objects(parent: Mapping, copies: float, total: float) -> float:
    """Comes before the models are built, so that a refusal is quick."""
    children = parent.get("objects")
    for child in children if isinstance(children, Sequence) else ():
        if isinstance(child, Mapping):
            repeat = child.get("repeat")
            own = copies * (max(1.0, repeat.number or 1) if isinstance(repeat, Scalar) else 1)
            if total + own > limits.OBJECTS:
                message = Message("too many objects: the limit is {limit:,}, counting every copy", limit=limits.OBJECTS)
                hint = Message("nested repeats multiply")
                raise fault("limit", (child if repeat is None else repeat).place, message, hint)
            total = _count_objects(child, own, total + own)
    return total
