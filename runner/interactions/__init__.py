"""The interaction modes. Each file has a mode's options, its variables, and what it does on each event."""

from runner.interactions.bounce import Bounce
from runner.interactions.drag_move import DragMove
from runner.interactions.drag_orbit import DragOrbit
from runner.interactions.drag_rotate import DragRotate
from runner.interactions.pick_face import PickFace
from runner.interactions.pick_object import PickObject
from runner.interactions.place_points import PlacePoints
from runner.interactions.spin import Spin
from runner.scene.mode import Mode
from runner.spec.objects import Interaction

MODES: dict[type[Interaction], type[Mode]] = {
    mode.Options: mode for mode in (Spin, DragRotate, DragMove, DragOrbit, Bounce, PickObject, PickFace, PlacePoints)
}
