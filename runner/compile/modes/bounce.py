"""`bounce` moves an object until it meets an edge of the picture."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from runner.compile.expr.build import call, constant, numbered
from runner.compile.expr.operators import product
from runner.compile.expr.parser import Formulas, formula
from runner.compile.modes.offset import OffsetMode, OffsetOptions
from runner.compile.scene.camera import Camera
from runner.compile.scene.objects import SceneObject, in_tree_order
from runner.compile.scene.pointer import Pointer, plane_from_device
from runner.compile.scene.rules import Rule
from runner.program.behaviour import Trigger
from runner.program.graph import Array, Expr, Type
from runner.program.inputs import DT, SEED
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.spec.base import key, live
from runner.spec.values import Live

# The largest upright rectangle that the camera sees whole at z = 0 lies between the middle two of the canvas's corners.
# A corner above the horizon is as good as very far away.
_WALLS = """
a = back * vec3(-1, -1, 1)
b = back * vec3(1, -1, 1)
c = back * vec3(1, 1, 1)
d = back * vec3(-1, 1, 1)
least = 1e-3 * max(abs(vec4(a.z, b.z, c.z, d.z)))
a = a.xy / max(a.z, least)
b = b.xy / max(b.z, least)
c = c.xy / max(c.z, least)
d = d.xy / max(d.z, least)
second = max(min(a, b), min(c, d))
third = min(max(a, b), max(c, d))
walls = vec4(min(second, third), max(second, third))
walls if walls - walls == vec4(0) else vec4(0)
"""
# In world units, with the offset between `low` and `low + span`. Between two mirrors a path repeats after twice that.
_STEP = """
low = walls.xy - box.xy - (parent * vec4(position, 0)).xy
span = (walls.zw - box.zw) - (walls.xy - box.xy)
fits = sign(max(span, 0))
span = span * fits + (1 - fits)
is_free = fits * (not (is_held and dt > 0))
here = (parent * vec4(offset, 0)).xy
unfolded = (clamp(here - low, 0, span) + heading * speed * dt) % (2 * span)
stride = is_free * (low + span - abs(unfolded - span) - here)
is_mirrored = is_free * sign(max(unfolded - span, 0))
m = vec4(parent[0].xy, parent[1].xy)
determinant = m.x * m.w - m.y * m.z
to_parent = vec4(m.w, -m.z, -m.y, m.x) / determinant if determinant != 0 else vec4(0)
"""


class BounceOptions(OffsetOptions, name="bounce"):
    """Moves the object in a straight line, and bounces it off the edges of what the camera sees at z = 0.

    It gives `offset`, which `drag-move` shares, and the object rests while it is held. What bounces is the bounding box
    of the geometry after `transform`. The path is the same at any frame rate. Along an axis where the box does not fit,
    the object holds still.
    """

    speed: Live | None = key(None, "Its speed in scene units a second, by default a quarter of the visible height.")
    direction: Live = live(
        "random", "Its first direction, in degrees from +x toward +y, or `random`. It is evaluated once for each copy."
    )

    @property
    def is_random(self) -> bool:
        return isinstance(self.direction, Scalar) and self.direction.text == "random"


class Bounce(OffsetMode):
    Options = BounceOptions
    options: BounceOptions

    def rules(self, pointer: Pointer) -> Iterator[Rule]:
        self.start_offset()
        scene, heading = self.scene, self.keep("heading", Type.VEC2)
        self.start(heading, formula("vec2(cos(radians(a)), sin(radians(a)))", a=self._direction()), "direction")
        parent = scene.parent_model(self.object)
        walls = self._walls(pointer.last_sight_of(self.object).camera)
        mesh = self.object.mesh
        if mesh and mesh.live.keys() & set(mesh.matching("position")):
            message = Message("bounce needs vertices that keep their positions")
            raise fault("interaction", self.options.place, message, Message('use "transform"'))
        points = constant(mesh.points if mesh and mesh.vertex_count else [0, 0, 0, 1], Type.ROW)
        let = Formulas(
            walls=walls,
            box=call("bounds", Type.VEC4, product(parent, scene.transform(self.object)), points),
            parent=parent,
            position=scene.position(self.object),
            offset=self.offset,
            heading=heading,
            speed=self.option("speed", Type.NUMBER, formula("(walls.w - walls.y) / 4", walls=walls)),
            is_held=self.held_copies(pointer),
            dt=DT,
        ).define(_STEP)
        moved = let("offset + vec3(dot(to_parent.xy, stride), dot(to_parent.zw, stride), 0)")
        stores = [
            self.store(self.offset, moved, "speed"),
            self.store(heading, let("heading * (1 - 2 * is_mirrored)"), "speed"),
        ]
        yield Rule((Trigger.TICK, Trigger.RESIZE), stores)  # A resize is a tick of no length.

    def _walls(self, camera: Camera) -> Expr:
        def make() -> Expr:
            return formula(_WALLS, back=plane_from_device(camera.to_clip))

        return self.scene.names.once((_WALLS, camera), "walls", self.options.place, make)

    def _direction(self) -> Expr:
        if not self.options.is_random:
            return self.option("direction", Type.NUMBER)
        turns = self.scene.names.once(
            _random_turns, "random", self.options.place, partial(_random_turns, self.scene.root)
        )
        text = "30 + 137.5 * turn if seed == 0 else 360 * random(seed + turn)"
        return formula(text, turn=numbered(turns[self.object]), seed=SEED)


def _random_turns(root: SceneObject) -> dict[SceneObject, Array]:
    """For each copy that has a random direction, how many such copies come before it."""
    turns = {
        each: np.empty(each.copies)
        for each in root.subtree()
        if any(isinstance(options, BounceOptions) and options.is_random for options in each.spec.interaction)
    }
    so_far = 0
    for each, first, end in in_tree_order(root, turns):
        turns[each][first:end] = range(so_far, so_far := so_far + end - first)
    return turns
