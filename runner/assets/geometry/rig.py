"""What lets a model move: its skeleton, its morph targets, and the clips that drive them."""

from typing import NamedTuple

import numpy as np

from runner.assets.geometry.mesh import Rows
from runner.program.posing import Curve

VERTEX_NUMBER = "lesson_vertex"  # This attribute follows a model's vertices while its mesh is built.


class Clip(NamedTuple):
    """Each curve is filed under the position that it has in the rig's `rest`."""

    name: str
    duration: float
    curves: dict[tuple[str, int], Curve]


class Morph(NamedTuple):
    """The targets of a stretch of vertices. Each has an offset for every vertex, and the next of the weights."""

    first_vertex: int
    first_weight: int
    offsets: dict[str, Rows]  # There are offsets for "position", and perhaps for "normal".


class Rig(NamedTuple):
    """A part that moves as a whole hangs on a joint of its own, which comes after those of the skins."""

    # Rows of four: "moves" has the translation and the scale of each node that a clip moves, and "turns" its
    # quaternion. "weights" has each morph target's weight, and three zeros.
    rest: dict[str, Rows]
    # The links of the `skeleton` operation: first those nodes, and then the joints.
    parents: Rows
    matrices: Rows
    joints: Rows  # Each vertex has four joints, and four weights.
    weights: Rows
    morphs: tuple[Morph, ...]
    clips: tuple[Clip, ...]
    at_rest: Rows  # Here the vertices are when no clip plays, which need not be where they were bound.

    @property
    def joint_count(self) -> int:
        return len(self.parents) - len(self.rest["turns"])

    def fitted(self, factor: float, offset: Rows) -> "Rig":
        """The rig for the same vertices, once they are scaled and moved."""
        fit = np.diag([factor, factor, factor, 1.0])
        fit[:3, 3] = offset
        matrices = self.matrices.copy()
        matrices[self.parents < 0] = fit @ matrices[self.parents < 0]
        matrices[-self.joint_count :] = matrices[-self.joint_count :] @ np.linalg.pinv(fit)
        morphs = (
            each._replace(offsets=each.offsets | {"position": each.offsets["position"] * factor})
            for each in self.morphs
        )
        return self._replace(matrices=matrices, morphs=tuple(morphs))
