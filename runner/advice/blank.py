"""Warns of an object that the first frame does not show, with the likely cause."""

from collections.abc import Callable

import numpy as np

from runner.advice.causes import likely_cause
from runner.expr.graph import Array
from runner.expr.values import Values
from runner.geometry.mesh import Mesh
from runner.render.renderer import background_of
from runner.render.stage import Stage
from runner.scene.node import Node
from runner.scene.state import State
from runner.source.diagnostic import Report

_MOST_SUSPECTS = 12  # Each costs a frame.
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
            mesh = _mesh_of(node, state.values)
            cause, cure = likely_cause(*last_draws[node], mesh, state.values, node in in_front).value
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
