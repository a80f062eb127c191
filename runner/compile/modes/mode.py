"""What an interaction mode is: a macro that makes variables and rules. Nothing of it is left when the lesson runs."""

from collections.abc import Iterable
from typing import ClassVar

from runner.compile.expr.live import compile_as
from runner.compile.expr.operators import both
from runner.compile.expr.parser import formula
from runner.compile.scene.actions import Store
from runner.compile.scene.camera import Pose
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.pointer import DRAGGED, Pointer
from runner.compile.scene.rules import Rule
from runner.compile.scene.scene import Scene
from runner.program.behaviour import Trigger
from runner.program.graph import Expr, Type, Variable
from runner.program.inputs import RESOLUTION
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Mapping
from runner.spec.objects import Interaction


class Mode:
    """One interaction on one object. Every mode is `declare`d before anything is compiled, and `rules` come last."""

    Options: ClassVar[type[Interaction]]
    gives: ClassVar[dict[str, Type]]

    def __init__(self, options: Interaction, on: SceneObject, scene: Scene) -> None:
        self.options = options
        self.object = on
        self.scene = scene
        self.scope = scene.scope(on)
        self.influence = scene.influences[on]
        self.outputs: list[Variable] = []  # If nothing reads these and it says nothing, it has no effect.
        # It has uniforms to redraw with, and a variable for the pixel.
        self.overlay: tuple[Mapping, Variable] | None = None

    def declare(self) -> None:
        """Makes its variables, and fills in its influence."""
        raise NotImplementedError

    def rules(self, pointer: Pointer) -> Iterable[Rule]:
        raise NotImplementedError

    def give(self, name: str, to: SceneObject | None = None) -> Variable:
        """Modes that give one name to one object share the variable."""
        owner = to or self.object
        if name not in owner.given:
            owner.given[name] = self.scene.names.variable(owner, name, self.gives[name])
        self.outputs.append(owner.given[name])
        return owner.given[name]

    def keep(self, name: str, type: Type, is_for_each_copy: bool = True) -> Variable:
        """A variable that the lesson cannot name."""
        copies = self.object.copies if is_for_each_copy else 1
        variable = Variable(f"({self.options.variant} {name})", type, copies, self.object.label)
        self.scene.names.start_at_zero(variable, self.options.place)
        return variable

    def option(self, name: str, type: Type, left_out: Expr | None = None) -> Expr:
        """`left_out` is the default of an option whose model cannot state one."""
        written = getattr(self.options, name)
        return left_out if left_out and written is None else compile_as(type, written, self.scope, f'"{name}"')

    def store(self, variable: Variable, value: Expr, because_of: str = "", where: Expr | None = None) -> Store:
        return Store(variable, value, self.options.at(because_of), where)

    def start(self, variable: Variable, value: Expr, because_of: str = "start") -> None:
        self.scene.names.start(variable, value, self.options.at(because_of))


class TurningMode(Mode):
    """A mode that turns by its options' `sensitivity`. It gets every drag that no object has claimed."""

    def dragged_degrees(self, usual_per_height: int) -> Expr:
        """The degrees of the drag that is being handled, rightward and downward."""
        usual = formula(f"{usual_per_height} / size.y", size=RESOLUTION)
        return formula("dragged * each", dragged=DRAGGED, each=self.option("sensitivity", Type.NUMBER, usual))

    @staticmethod
    def is_free(pointer: Pointer) -> Expr:
        return formula("claimed.x < 0", claimed=pointer.claimed)


class CameraMode(TurningMode):
    """A mode that goes on the lesson itself, and moves the lesson's camera."""

    def __init__(self, options: Interaction, on: SceneObject, scene: Scene) -> None:
        if on.parent:
            hint = Message("move it to the top level; to turn one object, use drag-rotate")
            message = Message("{variant} moves the camera, so it is not for an object", variant=options.variant)
            raise fault("interaction", options.place, message, hint)
        super().__init__(options, on, scene)

    def moved(self, written: Pose) -> Pose:
        raise NotImplementedError

    def camera_rules(self, pointer: Pointer, written: Pose) -> Iterable[Rule]:
        raise NotImplementedError

    def rules(self, pointer: Pointer) -> Iterable[Rule]:
        """A viewport with a fixed camera keeps its drags and its wheel to itself."""
        rules = self.camera_rules(pointer, pointer.written_pose) if pointer.written_pose else ()
        if (is_in_view := pointer.is_in_view_of(self.outputs)) is None:
            yield from rules
            return
        began_in_view = self.keep("began in view", Type.BOOL)
        yield Rule((Trigger.PRESS,), [self.store(began_in_view, is_in_view)])
        for rule in rules:
            guard = {Trigger.WHEEL: is_in_view, Trigger.DRAG: began_in_view}.get(rule.triggers[0])
            yield rule._replace(guard=both(guard, rule.guard or guard)) if guard else rule
