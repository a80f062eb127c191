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

    size: Size = key((640, 480), "Its [width, height], in logical pixels.")
    background: Live = live([0, 0, 0], "The live colour behind everything.")
    antialias: Flag = key(True, "Whether the edges of shapes are smoothed.")


class Lesson(Body):
    """The lesson is also the root object."""

    format: Annotated[int, Reads(whole(1, FORMAT, Message("formats")), {"enum": [FORMAT]})] = key(
        FORMAT, "The version of the format that the file is written in."
    )
    title: Text | None = key(
        None, "The lesson's title, in plain text. By default it is the file's name, without its suffix."
    )
    description: Text = key("", "A text in Markdown, which is shown beside the canvas.")
    article: Word | None = key(
        None, "A Markdown file with formulas, pictures and quoted code, which is shown after the description."
    )
    translations: Annotated[Translations | None, Holds(lambda: Translations)] = key(
        None, "The lesson's texts in other languages."
    )
    canvas: Annotated[Canvas, Holds(lambda: Canvas)] = Field(
        default_factory=Canvas.model_construct, description=Message("The picture's size and background.")
    )
    camera: Annotated[Camera | None, Holds(lambda: Camera)] = key(
        None, "The camera, which gives shaders their `view` and `projection`."
    )
    textures: Annotated[dict[Scalar, Texture], Holds(lambda: Texture, "named")] = key(
        {}, "Maps names to textures. A name can then be the value of a sampler uniform."
    )
    functions: Annotated[dict[Scalar, Function], Holds(lambda: Function, "named")] = key(
        {}, "Maps names to functions. They may call each other, but not in a cycle."
    )
    substeps: Annotated[
        int, Reads(whole(1, limits.SUBSTEPS, Message("substeps")), {"type": "integer", "minimum": 1})
    ] = key(1, "Each tick runs the `update`s this many times, with `dt` divided by it.")
    passes: Annotated[tuple[Pass, ...] | None, Holds(lambda: Pass, "list")] = key(
        None, "All the passes, which run in order. Without this key, one pass draws everything to the screen."
    )
    controls: Annotated[tuple[Control, ...], Holds(lambda: Control, "list")] = key(
        (), "The widgets beside the canvas, and the keys that the lesson answers."
    )
    checks: Annotated[tuple[Check, ...], Holds(lambda: Check, "list")] = key(
        (), "Tests of the lesson, which `--validate` runs."
    )
    exercise: Annotated[Exercise | None, Holds(lambda: Exercise)] = key(
        None, "Makes the lesson a task for the learner to solve."
    )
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
    """This fault is reported first and alone, as a later format's keys are not this one's to judge."""
    if isinstance(version, Scalar) and (version.number or 0) > FORMAT:
        message = Message(
            "this lesson is in format {version}, and this lesson-run reads only format {limit}",
            version=version.text,
            limit=FORMAT,
        )
        raise fault("format", version.place, message, Message("upgrade lesson-run"))


def _count_objects(parent: Mapping, copies: float, total: float) -> float:
    """Objects are counted before their models are built, so that a refusal is quick."""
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
