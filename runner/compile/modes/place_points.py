"""`place-points` adds a vertex at each press."""

from collections.abc import Iterator

from runner.compile.expr.build import call, constant
from runner.compile.expr.operators import product
from runner.compile.expr.parser import Formulas, formula
from runner.compile.modes.mode import Mode
from runner.compile.scene.pointer import Pointer, on_plane
from runner.compile.scene.rules import Rule
from runner.program.behaviour import Trigger
from runner.program.graph import Type
from runner.source.diagnostic import LessonError, fault
from runner.source.messages import Message
from runner.spec.objects import Interaction


class PlacePointsOptions(Interaction, name="place-points"):
    """Each press adds a vertex at the pointer, in the object's plane z = 0. The geometry may have only positions.

    The geometry `{primitive: points}` starts empty. The mode gives `count`, the number of vertices; set that lower to
    take some back.
    """


class PlacePoints(Mode):
    Options = PlacePointsOptions
    gives = {"count": Type.NUMBER}

    def declare(self) -> None:
        self._count, self._points = self.give("count"), self.keep("points", Type.ROW)
        there_are = call("length", Type.NUMBER, self._points)
        self._kept = formula("floor(clamp(count, 0, numbers / 3))", count=self._count, numbers=there_are)
        self.influence.positions = self._points
        self.influence.vertex_count = self._kept

    def rules(self, pointer: Pointer) -> Iterator[Rule]:
        spec, mesh = self.object.spec, self.object.mesh
        if mesh is None and (spec.geometry or spec.lost("geometry")):
            raise LessonError
        if (
            mesh is None
            or mesh.live
            or mesh.indices is not None
            or list(mesh.attributes) != mesh.matching("position")[:1]
        ):
            message = Message(
                "place-points needs a geometry that has only positions, which are numbers, and no indices"
            )
            hint = Message("geometry: {primitive: points} starts empty")
            raise fault("interaction", self.options.place, message, hint)
        self.start(self._count, constant(mesh.vertex_count))
        self.start(self._points, constant(mesh.points[:, :3], Type.ROW))
        let = Formulas(
            at=on_plane(product(pointer.to_canvas_of(self.object), self.scene.model(self.object))), kept=self._kept
        )
        grown = call("append", Type.ROW, self._points, let("kept if at.z else -1"), let("vec3(at.xy, 0)"), width=0)
        yield Rule((Trigger.PRESS,), [self.store(self._points, grown), self.store(self._count, let("kept + at.z"))])
