"""The object tree."""

from collections.abc import Iterator
from typing import Annotated

from runner.source import limits
from runner.source.messages import Message
from runner.source.nodes import Mapping, Scalar, Sequence
from runner.spec.animation import Animation
from runner.spec.base import Section, key, live
from runner.spec.drawing import DrawState
from runner.spec.events import Events
from runner.spec.geometry import Geometry
from runner.spec.values import TEXT, Holds, Live, Reads, Table, Word, identifier, mapping, whole
from runner.spec.variants import Variants

_UPDATES = Reads(
    lambda node: tuple(map(mapping, node if isinstance(node, Sequence) else [node])),
    {"anyOf": [{"type": "object"}, {"type": "array", "items": {"type": "object"}}]},
)


class Shaders(Section):
    """WebGL shaders: each is a file name, or the source itself (any text with a `{`, a `;` or a directive)."""

    vertex: Word | None = key(None, "The vertex shader. If it is left out, it is inherited, or else the default one.")
    fragment: Word | None = key(
        None, "The fragment shader. If it is left out, it is inherited, or else the default one."
    )
    common: Word | None = key(None, "GLSL that goes before each shader of your own. If left out, it is inherited.")


class Interaction(Variants, tag="mode"):
    """A bare name is short for `mode`. The variants are in `runner.compile.modes`."""

    shorthand = "mode"


class Drawn(Section):
    """The keys that an object inherits, and that a pass lays over its objects."""

    shaders: Annotated[Shaders | None, Holds(lambda: Shaders)] = key(
        None, "The shaders that draw it. The vertex and fragment shaders are inherited separately."
    )
    uniforms: Table = key(
        Mapping(),
        "Maps uniforms' names to live values. They are merged over the parent's, and evaluated for each object.",
    )
    draw: Annotated[DrawState | None, Holds(lambda: DrawState)] = key(
        None, "The draw state, such as depth, blending and culling. It is merged over the parent's."
    )


class Body(Drawn):
    """The keys that the lesson, as the root object, shares with the others."""

    geometry: Annotated[Geometry | None, Holds(lambda: Geometry)] = key(
        None, "The vertices that are drawn. Without them the object is only a group."
    )
    animation: Annotated[tuple[Animation, ...], Holds(lambda: Animation, "one or list")] = key(
        (), "The clip that its model plays, or a list of clips to blend. Without it the model keeps its rest pose."
    )
    color: Live | None = key(
        None, "A live colour, which is inherited. The default shaders multiply the geometry's colour by it."
    )
    lit: Live | None = key(
        None,
        "Whether the default fragment shader lights it. It is live and inherited. By default only solids and models "
        "are lit.",
    )
    texture: Live | None = key(
        None,
        "An image's file or a live texture, which is inherited. The default fragment shader draws it, and your own "
        "can read it as `color_map`.",
    )
    text: Word | None = key(None, "Text with `{expression}` fields, drawn over the picture at the object's origin.")
    text_size: Live | None = key(None, "The size of `text` in logical pixels, by default 16. It is live and inherited.")
    position: Live = live([0, 0, 0], "Where it is within its parent: two or three live numbers.")
    transform: Live | None = key(None, "A live mat4 that moves, turns or scales it.")
    visible: Live = live(True, "Whether it and its children are drawn. It is live.")
    interaction: Annotated[tuple[Interaction, ...], Holds(lambda: Interaction, "one or list")] = key(
        (),
        "How it moves or answers the pointer: a mode's name, a mapping with `mode`, or a list of them with each mode "
        "at most once.",
    )
    state: Table = key(
        Mapping(),
        "Maps variables' names to their first values: numbers, bools, vectors, matrices or colours. Each copy has its"
        " own.",
    )
    derived: Table = key(
        Mapping(), "Maps names to live values. They may use each other in any order, but not in a cycle."
    )
    update: Annotated[tuple[Mapping, ...], _UPDATES] = key(
        (),
        "Maps variables to the values that are stored on every tick, whose length is `dt`. A list of such mappings "
        "runs in order.",
    )
    on: Annotated[Events | None, Holds(lambda: Events)] = key(None, "What the pointer and the wheel do.")
    objects: Annotated[tuple["Object", ...], Holds(lambda: Object, "list")] = key(
        (), "Its children, which are drawn after it, in order."
    )

    def bodies(self) -> Iterator["Body"]:
        """This one and all its descendants."""
        yield self
        for child in self.objects:
            yield from child.bodies()


class Object(Body):
    """Something to draw, or a group of such things."""

    name: Annotated[Scalar | None, Reads(identifier, TEXT)] = key(
        None, "Lets passes, controls and expressions refer to it."
    )
    repeat: Annotated[int, Reads(whole(1, limits.OBJECTS, Message("copies")), {"type": "integer", "minimum": 1})] = key(
        1, "Makes that many copies, each with its own `index` (from 0) and its own variables."
    )
