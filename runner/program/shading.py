"""A pair of shaders, and what a driver says of it."""

from collections.abc import Mapping
from typing import NamedTuple

RENAMED = "lesson_es_"  # This goes before a name of the author's that the driver's GLSL has reserved.


def prefix_of(type: str) -> str:
    """Gives "i" for a GLSL type of signed whole numbers, "u" for one of unsigned ones, and else nothing."""
    return type[0] if type[0] in "iu" else ""


class Pipeline(NamedTuple):
    """GLSL, exactly as one kind of driver gets it."""

    vertex: str
    fragment: str
    captured: tuple[str, ...] = ()  # Transform feedback stores these outputs of the vertex shader.


class Interface(NamedTuple):
    """The GLSL type of all that the linked shaders use, under the author's names."""

    uniforms: dict[str, str]  # Each is a single value, such as `lights[0].color`.
    attributes: dict[str, str]
    initial: Mapping[str, tuple[float, ...]] = {}  # Desktop GLSL can declare a uniform with a value.


class Refusal(NamedTuple):
    """The driver's logs, for the steps that failed."""

    vertex: str | None = None
    fragment: str | None = None
    link: str | None = None
