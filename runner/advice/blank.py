"""Warns of an object that the first frame does not show, with the likely cause."""

from collections.abc import Callable

import numpy as np

from runner.expr.graph import IDENTITY, Array
from runner.expr.values import Values
from runner.geometry.mesh import Mesh
from runner.plan.draws import Draw
from runner.plan.passes import Pass
from runner.render.renderer import background_of
from runner.render.stage import Stage
from runner.scene.node import Node
from runner.scene.state import State
from runner.source.diagnostic import Report

_MOST_SUSPECTS = 12  # Each costs a frame.
_MOST_CORNERS = 2_000_000
_SILENCE = "if that is meant, write silence: [blank]"


def explain_blanks(stage: Stage, state: State, report: Report, on_progress: Callable[[], None]) -> None:
    if "blank" in report.silenced:
        return
    renderer, picker, plan = stage.renderer, stage.picker, stage.renderer.plan
    renderer.forget()
    picture = renderer.picture(state)
    on_progress()
    numbers = picker.buffer(state)[:, :, 0].round()
    background = np.clip(background_of(picker.passes[0], state)[:3], 0, 1) * 255 if picker.passes else np.zeros(3)
    stands_out = (np.abs(picture - background.astype(np.float32)) > 1).any(axis=2)

    def nodes_in(some: Array) -> set[Node]:
        return {picker.nodes[at - 1] for at in np.searchsorted(picker.first_ids[:-1], np.unique(some), "right") if at}

    in_front, seen = nodes_in(numbers), nodes_in(numbers[stands_out])
    last_draws = {node: (each, draw) for each in plan.passes for node, draw in each.draws.items()}
    suspects = [node for node in last_draws if node not in seen and _should_show(node, state.values)]
    for node in suspects[:_MOST_SUSPECTS]:
        on_progress()
        renderer.forget()
        renderer.draw(state, without=node)
        if np.array_equal(renderer.picture(state), picture):
            cause, cure = _cause(*last_draws[node], state.values, node in in_front)
            message = f"the first frame shows nothing of {node.title}: {cause}"
            report.warn("blank", node.place, message, f"{cure}\n{_SILENCE}")
    renderer.forget()


def _mesh_of(node: Node, values: Values) -> Mesh:
    mesh: Mesh | None = values[node.live_meshes][0] if node.live_meshes else node.mesh
    assert mesh
    return mesh


@np.errstate(all="ignore")
def _should_show(node: Node, values: Values) -> bool:
    mesh = _mesh_of(node, values)
    is_waiting_for_points = node.live_meshes and not len(mesh.elements())
    return bool(values[node.visible].any() and mesh.drawn_count and not is_waiting_for_points)


@np.errstate(all="ignore")
def _cause(each: Pass, draw: Draw, values: Values, is_in_front: bool) -> tuple[str, str]:
    """Supposes that the vertex shader applies the matrices that it is given, in the usual order."""
    state, mesh = values[draw.state][0], _mesh_of(draw.node, values)
    if is_in_front:
        cause = "it is the colour of the background" + (", or fully transparent" if state.blend != "none" else "")
        return cause, "change its colour, its light or the background"
    if not len(mesh.elements()):
        return f"it has too few vertices to make a {mesh.element}", 'add more, or choose another "primitive"'
    given = draw.builtins.keys() | ({"model", "view", "projection"} if "mvp" in draw.builtins else set())
    matrices = {"projection": each.camera.projection, "view": each.camera.view, "model": draw.node.model}
    projection, view, model = (
        values[matrix] if name in given else np.eye(4)[None] for name, matrix in matrices.items()
    )
    model = model[: max(_MOST_CORNERS // mesh.vertex_count, 1)]
    if (np.linalg.matrix_rank(np.nan_to_num(model)) < 4).all():
        return "its model matrix is singular, which flattens it", "look for a scale of 0"
    has_camera = "projection" in given and each.camera.projection is not IDENTITY
    x, y, z, w = np.moveaxis(projection @ view @ model @ mesh.points.T, 1, 0)
    if (w <= 0).all():
        return "it is behind the camera", 'move it, or change the camera\'s "eye" and "target"'
    if (z < -w).all(axis=1).all() or (z > w).all(axis=1).all():
        planes = "the camera's near and far planes" if has_camera else "clip space, whose z is -1..1"
        is_behind = has_camera and ((view @ model @ mesh.points.T)[:, 2] > 0).all()
        return (
            "it is behind the camera" if is_behind else f"it is outside {planes}",
            'move it, or change "near" and "far"',
        )
    if np.any([(side > w).all(axis=1) for side in (x, -x, y, -y)], axis=0).all():
        return "it is off the canvas", "move it, or the camera; with no camera, x and y run from -1 to 1"
    if mesh.element == "triangle":
        (ax, bx, cx), (ay, by, cy) = (np.moveaxis((axis / w)[:, mesh.elements()], 2, 0) for axis in (x, y))
        areas = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay)
        if (np.abs(areas) < 1e-9).all():
            return "its triangles have no area, or are seen edge-on", "look at its positions and its rotation"
        if state.cull != "none" and (areas * (1 if state.cull == "back" else -1) <= 1e-9).all():
            return (
                "all its faces are culled",
                'front faces run counter-clockwise: reverse the vertices, or change "cull"',
            )
    if state.depth_test and state.depth_func in ("never", "greater", "greater-equal", "equal"):
        return (
            f'it fails the depth test, which is "{state.depth_func}"',
            "depth starts at its greatest: try less-equal",
        )
    if mesh.element == "point" and "gl_PointSize" not in draw.vertex.words:
        return "its points have no size", "set gl_PointSize in the vertex shader"
    return ("it is hidden, too small or discarded", "look at it with --view wireframe, and at what its shaders do")
