import numpy as np

from runner.expr import matrices
from runner.expr.functions import random
from runner.expr.graph import FALSE, Array, Const, Expr, Type, call, constant
from runner.expr.operators import product
from runner.interactions.offset import OffsetMode, OffsetOptions
from runner.scene.builtins import DT, SEED
from runner.scene.camera import plane_from_device
from runner.scene.node import Node, in_tree_order
from runner.source.nodes import Scalar
from runner.spec.base import key, live
from runner.spec.values import Live

_CANVAS_CORNERS = np.array([[-1, 1, 1, -1], [-1, -1, 1, 1], [1, 1, 1, 1]])


class BounceOptions(OffsetOptions, name="bounce"):
    """Moves the object in a straight line, mirrored off the edges of what the camera sees at z = 0.

    Gives `offset`, shared with `drag-move`; it rests while held. What bounces is the box of the geometry after
    `transform`, so the path is the same at any frame rate. Along an axis where it does not fit, it holds still.
    """

    speed: Live | None = key(None, "Scene units a second; by default a quarter of the visible height.")
    direction: Live = live("random", "Degrees from +x toward +y, or `random`; evaluated once for each copy.")

    @property
    def is_random(self) -> bool:
        return isinstance(self.direction, Scalar) and self.direction.text == "random"


def _walls(to_clip: Array) -> Array:
    """Low x and y, then high x and y, of an upright rectangle that the camera sees whole at z = 0."""
    corners = plane_from_device(to_clip) @ _CANVAS_CORNERS
    # A corner above the horizon is as good as very far away.
    weights = np.maximum(corners[:, 2:], 1e-3 * np.abs(corners[:, 2:]).max())
    inner = np.sort(corners[:, :2] / weights)[:, :, 1:3]
    return np.nan_to_num(matrices.transpose(inner).reshape(-1, 4))


def _box(placement: Array, points: Array) -> Array:
    """Low x and y, then high x and y, of the placed points."""
    batches = np.array_split(placement[:, :2], 1 + len(placement) * points.size // 2**24)
    placed = (batch @ points.T for batch in batches)
    return np.concatenate([np.c_[each.min(axis=2), each.max(axis=2)] for each in placed])


def _room(walls: Array, box: Array, parent: Array, position: Array) -> Array:
    """The same for how far the offset can carry the box, in world units."""
    moved = matrices.apply(parent[:, :2, :3], position)
    room: Array = walls - box - np.tile(moved, 2)
    return room


def _moved(offset: Array, heading: Array, room: Array, parent: Array, speed: Array, dt: Array, held: Array) -> Array:
    """The new offset, and then the new heading."""
    low, span = room[:, :2], room[:, 2:] - room[:, :2]
    here = matrices.apply(parent[:, :2, :3], offset)
    # On a line with mirrors at both ends, a path repeats after twice the length.
    unfolded = (np.clip(here - low, 0, span) + heading * speed * dt) % (2 * span)
    is_free = (span > 0) & (held == 0)
    step = np.where(is_free, low + span - np.abs(unfolded - span) - here, 0)
    from_world = np.nan_to_num(matrices.inverse(parent[:, :2, :2]))
    heading = np.where(is_free & (unfolded > span), -heading, heading)
    return np.hstack([offset[:, :2] + matrices.apply(from_world, step), offset[:, 2:], heading])


def _random_degrees(turn: Array, seed: Array) -> Array:
    return np.where(seed == 0, 30 + 137.5 * turn, 360 * random(seed + turn))


def _heading(degrees: Array) -> Array:
    heading: Array = np.c_[np.cos(np.radians(degrees)), np.sin(np.radians(degrees))]
    return heading


def _random_turns(root: Node) -> dict[Node, Array]:
    """For each copy that has a random direction, how many such copies come before it."""
    turns = {
        node: np.empty((node.copies, 1))
        for node in root.subtree()
        if any(isinstance(mode, Bounce) and mode.options.is_random for mode in node.modes)
    }
    so_far = 0
    for node, first, end in in_tree_order(root, turns):
        turns[node][first:end, 0] = range(so_far, so_far := so_far + end - first)
    return turns


class Bounce(OffsetMode):
    Options = BounceOptions
    options: BounceOptions

    def __init__(self, options: BounceOptions, node: Node) -> None:
        super().__init__(options, node)
        self._heading = node.declare("(heading)", Type.VEC2)

    def compile(self) -> None:
        super().compile()
        node, parent = self.node, self.node.parent_model
        self.start(self._heading, call("heading", _heading, Type.VEC2, self._direction()), "direction")
        points = node.mesh.points if node.mesh and node.mesh.vertex_count else np.array([[0, 0, 0, 1]])
        box = call("box", lambda placement: _box(placement, points), Type.VEC4, product(parent, node.transform))
        walls = call("walls", _walls, Type.VEC4, node.camera.to_clip)
        room = call("room", _room, Type.VEC4, walls, box, parent, node.position)
        usual_speed = call("quarter_height", lambda sides: (sides[:, 3:] - sides[:, 1:2]) / 4, Type.NUMBER, walls)
        speed = self.option("speed", Type.NUMBER, usual_speed)
        for assignments, seconds, held in [(self.on_tick, DT, self.held), (self.on_resize, constant(0), FALSE)]:
            moved = call("bounce", _moved, Type.OPAQUE, self.offset, self._heading, room, parent, speed, seconds, held)
            assignments += [
                self.assign(self.offset, call("[:3]", lambda rows: rows[:, :3], Type.VEC3, moved), "speed"),
                self.assign(self._heading, call("[3:]", lambda rows: rows[:, 3:], Type.VEC2, moved), "speed"),
            ]

    def _direction(self) -> Expr:
        if not self.options.is_random:
            return self.option("direction", Type.NUMBER)
        node = self.node
        turns = node.names.once(_random_turns, "random", self.options.place, lambda: _random_turns(node.lineage[-1]))
        return call(
            "random_direction", _random_degrees, Type.NUMBER, Const(Type.NUMBER, turns[node], node.copies), SEED
        )
