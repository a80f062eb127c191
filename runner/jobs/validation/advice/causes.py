"""Why an object may not show. This supposes that its vertex shader uses the matrices that it is given as usual."""

from enum import Enum

import numpy as np
from vispy.gloo import gl

from runner.assets.geometry.mesh import Mesh
from runner.compile.drawing.draws import DrawPlan
from runner.compile.expr.build import IDENTITY
from runner.player.runtime.values import Values
from runner.program.graph import Array, Expr
from runner.program.picture import DrawState
from runner.program.vertices import Vertices
from runner.source.messages import Message

_MOST_VERTICES = 2_000_000  # Beyond this, the first copies stand for all.


class Cause(Enum):
    """Each says what is wrong, and how to mend it."""

    SAME_COLOUR = (
        Message("it is the colour of the background"),
        Message("change its colour, its light or the background"),
    )
    CLEAR = Message("it is transparent, or the colour of the background"), Message("change its alpha or its colour")
    TOO_FEW = Message("it has too few vertices for its primitive"), Message('add more, or choose another "primitive"')
    SINGULAR = Message("its model matrix is singular, which flattens it"), Message("look for a scale of 0")
    BEHIND = Message("it is behind the camera"), Message('move it, or change the camera\'s "eye" and "target"')
    CLIPPED = Message("it is outside the camera's near and far planes"), Message('move it, or change "near" and "far"')
    TOO_DEEP = Message("it is outside clip space, whose z is -1..1"), Message("move it, or give the lesson a camera")
    ASIDE = Message("it is off the canvas"), Message("move it, or the camera; with no camera, x and y run from -1 to 1")
    EDGE_ON = (
        Message("its triangles have no area, or are seen edge-on"),
        Message("look at its positions and its rotation"),
    )
    CULLED = (
        Message("all its faces are culled"),
        Message('front faces run counter-clockwise: reverse them, or change "cull"'),
    )
    REJECTED = Message("it fails the depth test"), Message('depth starts at its greatest: try "depth_func: less-equal"')
    STENCILLED = (
        Message("it may fail the stencil test"),
        Message("an earlier object must write the number that it tests"),
    )
    UNWRITTEN = (
        Message("it writes no colour, and nothing depends on its depth or its stencil"),
        Message('remove "color_write"'),
    )
    SIZELESS = Message("its points have no size"), Message("set gl_PointSize in the vertex shader")
    UNKNOWN = (
        Message("it is hidden, too small or discarded"),
        Message("look at --view wireframe, and at what its shaders do"),
    )


@np.errstate(all="ignore")
def likely_cause(
    draw: DrawPlan, usual: dict[str, Expr], vertices: Vertices, values: Values, is_in_front: bool
) -> Cause:
    """Gives the first cause that fits. `usual` has the object's projection, view and model matrices, in that order."""
    state = DrawState(*(values.read(field).tolist() for field in draw.state))
    elements = vertices.elements()
    if is_in_front:
        return Cause.CLEAR if state.blend[0] else Cause.SAME_COLOUR
    if not len(elements):
        return Cause.TOO_FEW
    if state.stencil_test[0] and state.stencil_func[0] != gl.GL_ALWAYS:
        return Cause.STENCILLED
    if not any(state.color_mask):
        return Cause.UNWRITTEN
    if vertices.per_instance:
        return Cause.UNKNOWN
    given = [matrix if draw.builtins.keys() & {name, "mvp"} else IDENTITY for name, matrix in usual.items()]
    if misplaced := _misplacement(given, Mesh(vertices.attributes).points, elements, state.cull_face[0], values):
        return misplaced
    if state.depth_test[0] and state.depth_func[0] in (gl.GL_NEVER, gl.GL_GREATER, gl.GL_GEQUAL, gl.GL_EQUAL):
        return Cause.REJECTED
    return Cause.SIZELESS if elements.shape[1] == 1 and "gl_PointSize" not in draw.vertex.words else Cause.UNKNOWN


def _misplacement(matrices: list[Expr], points: Array, elements: Array, cull: float, values: Values) -> Cause | None:
    projection, view, models = (values[each].reshape(-1, 4, 4).swapaxes(1, 2) for each in matrices)
    models = models[: max(_MOST_VERTICES // len(points), 1)]
    if (np.linalg.matrix_rank(np.nan_to_num(models)) < 4).all():
        return Cause.SINGULAR
    in_view = view @ models @ points.T
    x, y, z, w = np.moveaxis(projection @ in_view, 1, 0)

    def is_beyond(*sides: Array) -> bool:
        """Whether each copy of the object is wholly past one of these sides of clip space."""
        return bool(np.any([(side > w).all(axis=1) for side in sides], axis=0).all())

    if is_beyond(z, -z):
        if matrices[0] is IDENTITY:
            return Cause.TOO_DEEP
        return Cause.BEHIND if (in_view[:, 2] > 0).all() else Cause.CLIPPED
    if is_beyond(x, -x, y, -y):
        return Cause.ASIDE
    return _facing(x / w, y / w, elements, cull) if elements.shape[1] == 3 else None


def _facing(x: Array, y: Array, elements: Array, cull: float) -> Cause | None:
    (ax, bx, cx), (ay, by, cy) = (np.moveaxis(axis[:, elements], 2, 0) for axis in (x, y))
    areas = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay)
    if (np.abs(areas) < 1e-9).all():
        return Cause.EDGE_ON
    return Cause.CULLED if cull and (areas * (1 if cull == gl.GL_BACK else -1) <= 1e-9).all() else None
