from dataclasses import replace

import numpy as np

from runner.expr.graph import Array, Const, Type, call, constant
from runner.expr.operators import product
from runner.geometry.mesh import Mesh
from runner.scene.builtins import RESOLUTION
from runner.scene.camera import plane_from_device, to_device
from runner.scene.mode import Mode, Press
from runner.scene.node import Node
from runner.source.diagnostic import LessonError, fault
from runner.spec.objects import Interaction


class PlacePointsOptions(Interaction, name="place-points"):
    """Each press adds a vertex at the pointer, in the object's plane z = 0, to a geometry that has only positions.

    `{primitive: points}` alone starts empty. Gives `count`, the number of vertices; lower it to take some back.
    """


class PlacePoints(Mode):
    Options = PlacePointsOptions
    gives = {"count": Type.NUMBER}

    def __init__(self, options: PlacePointsOptions, node: Node) -> None:
        super().__init__(options, node)
        self._count, self._points = self.declare("count"), node.declare("(points)", Type.OPAQUE)

    def compile(self) -> None:
        node, mesh = self.node, self.node.mesh
        if mesh is None and (node.spec.geometry or node.spec.lost("geometry")):
            raise LessonError
        if mesh is None or mesh.indices is not None or list(mesh.attributes) != mesh.matching("position")[:1]:
            message = "place-points needs a geometry that has only positions, and no indices"
            raise fault(self.options.place, message, "geometry: {primitive: points} starts empty")
        name = next(iter(mesh.attributes), "position")
        node.mesh = replace(mesh, attributes={name: mesh.points[:, :3].astype(np.float32)})

        def meshes(points: Array, counts: Array) -> list[Mesh]:
            kept = (rows[: max(int(count), 0)] for rows, count in zip(points, counts[:, 0], strict=True))
            return [replace(mesh, attributes={name: rows.astype(np.float32)}) for rows in kept]

        self.start(self._count, constant(mesh.vertex_count))
        self.start(self._points, Const(Type.OPAQUE, mesh.points[None, :, :3]))
        node.live_meshes = call("meshes", meshes, Type.OPAQUE, self._points, self._count)
        self._to_clip = product(node.camera.to_clip, node.model)

    @np.errstate(all="ignore")
    def press(self, press: Press) -> bool:
        values = press.state.values
        device = to_device(press.point, values.read(RESOLUTION))
        on_plane = np.broadcast_to(plane_from_device(values[self._to_clip]) @ [*device, 1], (self.node.copies, 3))
        is_in_front = on_plane[:, 2] > 0  # A press above the horizon never meets the plane.
        points = values[self._points]
        counts = np.clip(values[self._count][:, 0], 0, points.shape[1]).astype(int)
        points = np.pad(points, [(0, 0), (0, 1), (0, 0)])
        points[is_in_front, counts[is_in_front]] = (on_plane / on_plane[:, 2:] * [1, 1, 0])[is_in_front]
        counts += is_in_front
        press.state.store(self._points, points[:, : counts.max()])
        press.state.store(self._count, counts[:, None].astype(float))
        return False
