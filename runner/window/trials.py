"""A loop that never ends would freeze the window, so a lesson with loops of its own is first drawn elsewhere."""

from PySide6.QtCore import QObject, Signal

from runner.compile.plan import Plan
from runner.compile.shaders import Shader
from runner.settings import Settings
from runner.source.diagnostic import fault
from runner.window.background import Background
from runner.window.own_copies import is_bundled

_LOOPS = ("while", "do", "for")
_PATIENCE = 4.0  # seconds for one frame


class Trials(QObject):
    decided = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._finishes: dict[int, bool] = {}
        self.background = Background()
        self.background.done.connect(self._take)
        self._asked = 0

    def is_pending(self, plan: Plan, settings: Settings, loading_seconds: float) -> bool:
        """If so, `decided` follows. Raises LessonError for one that is known not to finish."""
        looping = [shader for shader in plan.shaders if not shader.used.isdisjoint(_LOOPS)]
        if not looping or is_bundled(plan.path):
            return False
        key = hash((plan.source.text, *(shader.code for shader in looping)))
        if key not in self._finishes:
            self._asked, timeout = key, _PATIENCE + 3 * loading_seconds
            self.background.ask("trial", lambda worker: worker.finishes(plan.path, settings, timeout))
            return True
        if not self._finishes[key]:
            suspect = min(looping, key=_first_loop)
            hint = "look at the loop's condition, and at what changes on each turn"
            raise fault(
                suspect.place_of(_LOOPS[_first_loop(suspect)]), "this shader does not finish, so it was not run", hint
            )
        return False

    def _take(self, _name: str, result: object) -> None:
        self._finishes[self._asked] = result is not False  # With no worker, the window must try for itself.
        self.decided.emit()


def _first_loop(shader: Shader) -> int:
    return next(at for at, word in enumerate(_LOOPS) if word in shader.used)
