"""A loop that never ends would freeze the window, and a crash of the driver would end it.

So a lesson is first drawn elsewhere if its loops may be long, or if it may be what ended the window last time.
"""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from runner.app.window.running.background import Background
from runner.app.window.storage.own_copies import is_bundled
from runner.app.window.storage.preferences import recall, remember
from runner.compile.glsl.counted_loops import has_only_short_loops
from runner.compile.glsl.shaders import Shader
from runner.compile.plan import Plan
from runner.source import limits
from runner.source.diagnostic import LessonError, fault
from runner.source.messages import Message
from runner.source.place import Place
from runner.source.settings import Settings

_LOOPS = ("while", "do", "for")
_PATIENCE = 4.0  # seconds for one frame
_SURVIVED_MS = 250  # By then the window has drawn the lesson itself.


class Trials(QObject):
    decided = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._finishes: dict[int, bool] = {}
        self.background = Background()
        self.background.done.connect(self._take)
        self._asked = 0
        self.is_wary = False  # until the lesson has run
        self._path, self._crashes, self._blames_it, self._has_run = Path(), 0, False, False
        self._survived = QTimer(self, interval=_SURVIVED_MS, singleShot=True)
        self._survived.timeout.connect(self._acquit)

    def begin(self, path: Path, has_drafts: bool) -> None:
        """A draft may be one that a crash left. The worker's driver may not be the window's, so crashes count too."""
        self.end()
        self._path, self._crashes, self._has_run = path, recall("crashes", path) or 0, False
        doubts = self._crashes + has_drafts
        self.is_wary, self._blames_it = doubts > 0, doubts > 1

    def end(self) -> None:
        if self._survived.isActive():
            self._survived.stop()
            self._acquit()

    def before_running(self) -> None:
        """A crash is counted beforehand, and taken back if the window is still there a moment later."""
        if self.is_wary or not (self._has_run or is_bundled(self._path)):
            remember("crashes", self._crashes + 1, self._path)
            self._survived.start()
        self._has_run = True

    def after_running(self) -> None:
        self.is_wary = False
        if self._survived.isActive():
            self._survived.start()

    def is_pending(self, plan: Plan, settings: Settings, loading_seconds: float) -> bool:
        """Whether to wait for a trial, which `decided` ends. Raises LessonError if it is known not to finish."""
        looping = [shader for shader in plan.shaders if not has_only_short_loops(shader)]
        if not self.is_wary and (not looping or (is_bundled(plan.path) and not settings.drafts)):
            return False
        key = hash((plan.source.text, *(shader.code for shader in (plan.shaders if self.is_wary else looping))))
        if self._blames_it:
            self._finishes[key] = self._blames_it = False
        if key not in self._finishes:
            self._asked, timeout = key, _PATIENCE + 3 * loading_seconds if looping else limits.STALL_SECONDS
            self.background.ask("trial", lambda worker: worker.finishes(plan.path, settings, timeout))
            return True
        if not self._finishes[key]:
            raise _refusal(plan, looping)
        return False

    def _acquit(self) -> None:
        remember("crashes", None, self._path)

    def _take(self, _name: str, result: object) -> None:
        self._finishes[self._asked] = result is not False  # With no worker, the window must try for itself.
        self.decided.emit()


def _refusal(plan: Plan, looping: list[Shader]) -> LessonError:
    if not looping:
        message = Message("this lesson crashed the graphics driver, so it was not run")
        return fault(
            "crashed", Place(plan.source), message, Message("take back your last change, or simplify the shaders")
        )
    suspect = min(looping, key=_first_loop)
    message = Message("this shader does not finish, or crashes the graphics driver, so it was not run")
    hint = Message("look at the loop's condition, and at what changes on each turn")
    return fault("wrong-value", suspect.place_of(_LOOPS[_first_loop(suspect)]), message, hint)


def _first_loop(shader: Shader) -> int:
    return next(at for at, word in enumerate(_LOOPS) if word in shader.used)
