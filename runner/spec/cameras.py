"""The `camera` key."""

from runner.spec.base import key, live
from runner.spec.values import Live
from runner.spec.variants import Variants


class Camera(Variants, tag="type"):
    """A bare name is short for `type`. All numbers are live."""

    shorthand = "type"
    default_variant = "perspective"


class Aimed(Camera):
    eye: Live = live([0, 0, 5], "Where the camera is.")
    target: Live = live([0, 0, 0], "The point that the camera looks at.")
    up: Live = live([0, 1, 0], "The direction that points up in the picture.")
    near: Live = live(0.1, "Nothing nearer to the camera than this is drawn.")
    far: Live = live(100, "Nothing farther from the camera than this is drawn.")


class Perspective(Aimed, name="perspective"):
    """The default type, in which far things look smaller. Its aspect follows the canvas, or the pass's target."""

    fov: Live = live(45, "The vertical field of view, in degrees.")


class Orthographic(Aimed, name="orthographic"):
    """A camera in whose picture things do not shrink with distance."""

    bounds: Live | None = key(
        None,
        "What it sees, as [left, right, bottom, top]. By default that is -1..1 high, and as wide as the aspect makes "
        "it.",
    )


class Pixels(Camera, name="pixels"):
    """One unit is one logical pixel; the origin is top-left, y points down, and z is within ±1000."""


class NoCamera(Camera, name="none"):
    """Geometry is in clip space. This is the default, unless the lesson has a solid, a model or `drag-orbit`."""
