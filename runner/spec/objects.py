"""The object tree."""

from collections.abc import Iterator
from typing import Annotated

from runner.source import limits
from runner.source.messages import Message
from runner.source.nodes import Mapping, Scalar, Sequence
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

    vertex: Word | None = key(None, "Left out, it is inherited, or else the default one.")
    fragment: Word | None = key(None, "Left out, it is inherited, or else the default one.")
    common: Word | None = key(None, "GLSL that goes before each stage of your own. It is inherited as they are.")


class Interaction(Variants, tag="mode"):
    """A bare name is short for `mode`. The variants are in `runner.compile.modes`."""

    shorthand = "mode"


class Drawn(Section):
    """The keys that an object inherits, and that a pass lays over its objects."""

    shaders: Annotated[Shaders | None, Holds(lambda: Shaders)] = key(None, "Each stage is inherited by itself.")
    uniforms: Table = key(Mapping(), "name: live value. Merged over the parent's, and evaluated for each object.")
    draw: Annotated[DrawState | None, Holds(lambda: DrawState)] = key(None, "Merged over the parent's.")


class Body(Drawn):
    """The keys that the lesson, as the root object, shares with the others."""

    geometry: Annotated[Geometry | None, Holds(lambda: Geometry)] = key(None, "Without it the object is a group.")
    color: Live | None = key(None, "Live, inherited. The default shaders multiply the geometry's colour by it.")
    lit: Live | None = key(
        None, "Live, inherited. Whether the default fragment shader lights it; by default, only solids and models."
    )
    texture: Live | None = key(
        None, "Inherited. An image's file, or a live texture, for the default fragment shader; it is `color_map` too."
    )
    text: Word | None = key(None, "Text with `{expression}` fields, drawn over the picture at the object's origin.")
    text_size: Live | None = key(None, "Live, inherited. In logical pixels; by default 16.")
    position: Live = live([0, 0, 0], "Live; two or three numbers.")
    transform: Live | None = key(None, "A live mat4.")
    visible: Live = live(True, "Live; it hides the children too.")
    interaction: Annotated[tuple[Interaction, ...], Holds(lambda: Interaction, "one or list")] = key(
        (), "A mode's name, a mapping with `mode`, or a list of them; each mode at most once."
    )
    state: Table = key(Mapping(), "name: initial value, for each copy. A number, bool, vector, matrix or colour.")
    derived: Table = key(Mapping(), "name: live value. They may use each other in any order, but not in a cycle.")
    update: Annotated[tuple[Mapping, ...], _UPDATES] = key(
        (), "variable: value, stored on every tick, whose length is `dt`. A list of such mappings runs in order."
    )
    on: Annotated[Events | None, Holds(lambda: Events)] = key(None, "What the pointer and the wheel do.")
    objects: Annotated[tuple["Object", ...], Holds(lambda: Object, "list")] = key(
        (), "Children, drawn after their parent, in order."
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
        1, "That many copies, each with its own `index` (from 0) and variables."
    )
