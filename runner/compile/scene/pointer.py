"""What the pointer is on, and where it is in the scene, as expressions."""

from collections.abc import Container, Iterable
from functools import cached_property, reduce

from runner.compile.expr.build import FALSE, IDENTITY, TRUE, call, constant, gather, numbered
from runner.compile.expr.operators import both, choose, conditional, product
from runner.compile.expr.parser import formula
from runner.compile.scene.camera import Camera, Pose
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.scene import Scene
from runner.program import inputs
from runner.program.graph import Expr, Type, Variable, variables_in

DRAGGED = formula("now - last", now=inputs.MOUSE, last=inputs.MOUSE_LAST)
_ON_DEVICE = formula("(2 * mouse / size - 1) * vec2(1, -1)", mouse=inputs.MOUSE, size=inputs.RESOLUTION)
NOTHING = constant([-1, 0])  # It stands for no object's number and copy.


class Sight:
    """How one pass shows the scene on the canvas."""

    def __init__(
        self,
        camera: Camera,
        objects: Container[SceneObject],
        viewport: Expr | None = None,
        scissor: Expr | None = None,
        when: Expr = TRUE,
    ) -> None:
        self.camera, self.objects, self.viewport, self.scissor, self.when = camera, objects, viewport, scissor, when

    @cached_property
    def holds_pointer(self) -> Expr:
        """Whether the pointer is inside this view at the moment."""
        text = "at = mouse / size - box.xy \n 0 <= at.x < box.z and 0 <= at.y < box.w"
        boxes = filter(None, [self.viewport, self.scissor])
        return reduce(
            both, (formula(text, mouse=inputs.MOUSE, size=inputs.RESOLUTION, box=box) for box in boxes), self.when
        )

    @cached_property
    def to_canvas(self) -> Expr:
        """The matrix from the world to the whole canvas's clip space."""
        if self.viewport is None:
            return self.camera.to_clip
        placed = "translate(2 * box.x + box.z - 1, 1 - 2 * box.y - box.w, 0) * scale(box.z, box.w, 1)"
        return product(formula(placed, box=self.viewport), self.camera.to_clip)


def unprojected(to_canvas: Expr, depth: Expr) -> Expr:
    """The point that is drawn at the pointer, with a window depth in 0..1."""
    back = call("loose_inverse", Type.MAT4, to_canvas)
    return formula("p = back * vec4(at, 2 * depth - 1, 1) \n p.xyz / p.w", back=back, at=_ON_DEVICE, depth=depth)


def plane_from_device(to_clip: Expr) -> Expr:
    """The homography from (x, y, 1) in device coordinates to the plane z = 0."""
    return formula("inverse(mat3(m[0].xyw, m[1].xyw, m[3].xyw))", m=to_clip)


def on_plane(to_canvas: Expr) -> Expr:
    """The pointer in the plane z = 0: x and y, and whether it meets the plane, as it does not above the horizon."""
    text = "p = back * vec3(at, 1) \n vec3(p.xy / p.z, 1) if p.z > 0 else vec3(0)"
    return formula(text, back=plane_from_device(to_canvas), at=_ON_DEVICE)


class Pointer:
    def __init__(
        self, scene: Scene, written_pose: Pose | None, lesson_camera: Camera, sights: list[Sight | None]
    ) -> None:
        """There is a sight for each pass, and None for one that presses do not go through."""
        self._scene = scene
        self._sights = sights
        self._usual = Sight(lesson_camera, ())
        self.written_pose = written_pose  # It is the lesson's camera, before any mode moves it.
        self._screens = list(filter(None, sights))
        self._claimed: Variable | None = None

    @property
    def claimed(self) -> Variable:
        """The object and the copy that have taken this drag for themselves."""
        if self._claimed is None:
            self._claimed = self._scene.names.variable(self._scene.root, "(claimed)", Type.VEC2)
            self._scene.names.start(self._claimed, NOTHING, self._scene.root.spec.place)
        return self._claimed

    def is_on(self, each: SceneObject) -> Expr:
        """Whether the pointer is on this object, or on one of its descendants."""
        first, last = constant(each.number), constant(each.last_number)
        return formula("first <= hit <= last", first=first, hit=inputs.HIT_OBJECT, last=last)

    def copy_of(self, each: SceneObject) -> Expr:
        """The copy that it is on, given that it is on one."""
        if each.copies == 1 or not each.children:
            return inputs.HIT_COPY if each.copies > 1 else constant(0)
        return formula(
            "floor(copy * own / of)", copy=inputs.HIT_COPY, own=constant(each.copies), of=self._copies_of_hit
        )

    def copies_under(self, each: SceneObject) -> Expr:
        """Tells for each copy whether the pointer is on that copy, or on a descendant of it."""
        if each.copies == 1:
            return self.is_on(each)
        return formula("is_on and own == copy", is_on=self.is_on(each), own=each.copy_numbers, copy=self.copy_of(each))

    @cached_property
    def _copies_of_hit(self) -> Expr:
        return gather(numbered([each.copies for each in self._scene.objects]), inputs.HIT_OBJECT)

    def through(self, view: Expr) -> Expr:
        """The matrix from the world to the canvas, in the pass with that number."""
        matrices = [(sight or (self._screens or [self._usual])[-1]).to_canvas for sight in self._sights]
        return choose(view, *matrices) if len(set(matrices)) > 1 else (matrices or [self._usual.to_canvas])[0]

    def last_sight_of(self, each: SceneObject) -> Sight:
        return next((sight for sight in reversed(self._screens) if each in sight.objects), self._usual)

    def to_canvas_of(self, each: SceneObject) -> Expr:
        """The matrix to the canvas in the last pass that draws the object and whose viewport holds the pointer."""
        matrix = self.last_sight_of(each).to_canvas
        for sight in self._screens:
            if each in sight.objects or (sight.viewport and not each.parent):
                is_sure = sight.holds_pointer is TRUE
                matrix = sight.to_canvas if is_sure else conditional(sight.holds_pointer, sight.to_canvas, matrix)
        return matrix

    def is_in_view_of(self, movers: Iterable[Variable]) -> Expr | None:
        """Gives a condition that is false in a viewport whose camera these variables do not move.

        There is none unless the lesson has such a viewport, and also one that they do move.
        """
        moved = [not variables_in(sight.camera.to_clip).isdisjoint(movers) for sight in self._screens]
        fixed = [
            sight.viewport and sight.camera.view is not IDENTITY and not it
            for sight, it in zip(self._screens, moved, strict=True)
        ]
        if not any(moved) or not any(fixed):
            return None
        answer: Expr = TRUE
        for sight, is_moved, is_fixed in zip(self._screens, moved, fixed, strict=True):
            if is_moved or is_fixed:
                answer = conditional(sight.holds_pointer, TRUE if is_moved else FALSE, answer)
        return answer

    @cached_property
    def point(self) -> Expr:
        """Where the pointer is in world space: on the surface under it, or else in the plane z = 0."""
        surface = unprojected(self.through(inputs.HIT_VIEW), inputs.HIT_DEPTH)
        plane = on_plane(self.to_canvas_of(self._scene.root))
        return formula(
            "surface if hit >= 0 else vec3(plane.xy, 0)", surface=surface, hit=inputs.HIT_OBJECT, plane=plane
        )
