"""The open lesson: its clock, its reloads and its faults. The window's parts listen to it."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from operator import attrgetter
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from runner.app.window.running.background import reason_for
from runner.app.window.running.live_lesson import LiveLesson
from runner.app.window.running.stand_in import stand_in_for
from runner.app.window.running.trials import Trials
from runner.app.window.running.watcher import Watcher
from runner.app.window.storage.drafts import Drafts
from runner.app.window.storage.own_copies import is_bundled
from runner.compile.load import draft
from runner.compile.plan import Plan
from runner.jobs.validation.advice.advising import advise
from runner.player.render.driver import Driver
from runner.player.runtime.player import TICK, Player
from runner.program.behaviour import Trigger
from runner.source.diagnostic import Diagnostic, GraphicsError, LessonError, Report, UsageError, our_bug
from runner.source.files import Folder, is_yaml
from runner.source.place import start_of
from runner.source.settings import Settings

_FRAME_MS, _ADVICE_DELAY_MS = 16, 400
_SWEEP_DELAY_MS = 150  # so that the new frame comes first
_LONGEST_TICK = Fraction(1, 4)  # After a stall, an animation carries on rather than leaps.


@contextmanager
def reporting(report: Report, path: Path) -> Iterator[None]:
    """Qt would log an exception and carry on, with nothing to see in the window."""
    with report:
        try:
            yield
        except (GraphicsError, UsageError, MemoryError, OSError) as error:
            report.error("crashed", start_of(path), reason_for(error))
        except LessonError:
            raise
        except Exception as error:
            raise our_bug(path, error) from None


class OpenLesson(QObject):
    begun = Signal()  # `path` is another lesson's, which is about to be loaded
    loaded = Signal()  # `lesson` is another one, or none
    shown = Signal()  # `live` is another one, or none
    ready = Signal()  # every part has heard that, so events may be sent to it
    tried = Signal()  # it has been loaded, for better or worse
    changed = Signal()  # a variable may have changed
    outdated = Signal()  # the picture is no longer that of the variables
    diagnosed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.path = Path()
        self.lesson: LiveLesson | None = None
        self._variant: LiveLesson | None = None
        self.driver: Driver | None = None
        self.diagnostics: list[Diagnostic] = []
        self.drafts, self.trials = Drafts(self.path), Trials()
        self.sources: list[Path] = []  # its file and its shaders'
        self.is_paused = self.is_waiting = self.was_tried_elsewhere = False
        self._at_load: list[Diagnostic] = []  # A reset clears the faults that came later.
        self._settings, self._watcher = settings, Watcher()
        self._ticked_at = time.monotonic()
        self._shown: list[object] = []
        self._clock = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._advice = QTimer(self, interval=_ADVICE_DELAY_MS, singleShot=True)
        self._sweep = QTimer(self, interval=_SWEEP_DELAY_MS, singleShot=True)
        self._sweep.timeout.connect(gc.collect)  # A lesson is a web of cycles, and holds its GL objects.
        self._clock.timeout.connect(self._tick)
        self._advice.timeout.connect(self._advise)
        self._watcher.changed.connect(self.reload)
        self.trials.decided.connect(self.reload)

    @property
    def live(self) -> LiveLesson | None:
        """What is on the canvas: the lesson, or a figure or a try of its article."""
        return self._variant or self.lesson

    def vary(self, variant: LiveLesson | None) -> None:
        """With None, the lesson itself comes back, as it was left."""
        self._variant, self._ticked_at = variant, time.monotonic()
        self._show()

    def use(self, driver: Driver) -> None:
        self.driver = driver
        if self._variant:
            self.vary(None)
        self.act(lambda live: live.move_to(driver))

    def open(self, path: Path, plan: Plan | None = None) -> None:
        """A `plan` of it that is at hand is used, unless its files have changed since."""
        self.path, self.drafts, self.sources = path, Drafts(path), [path]
        self.lesson = self._variant = None
        self.begun.emit()
        self.drafts.store()
        self.trials.begin(path, bool(self.drafts.texts))
        self._watcher.watch([path, *(plan.inputs if plan else ())])
        is_fresh = plan and plan.path == path and not self.drafts.texts and plan.is_up_to_date
        self._load(plan if is_fresh else None)
        self._announce()
        self._conclude()

    def move(self, path: Path, places: dict[Path, Path]) -> None:
        """The lesson is now at `path`, and these of its files have been copied."""
        self.path, self.sources = path, [places.get(each, each) for each in self.sources]
        self.drafts.move(path, places)

    def reload(self) -> None:
        """A broken save leaves the last good lesson live."""
        self.drafts.store()  # First, as running them may be the end of the window.
        if self._load():
            self._announce()
        self._conclude()

    def close(self) -> None:
        self.lesson = self._variant = None
        self._watcher.watch([])
        self.trials.end()
        self.trials.background.close()
        self._follow()
        self.tried.emit()

    @property
    def errors(self) -> list[Diagnostic]:
        return [each for each in self._at_load if each.severity == "error"]

    def _announce(self) -> None:
        self._variant = None
        self.loaded.emit()
        self._show()

    def _show(self) -> None:
        self.shown.emit()
        self.ready.emit()
        self._follow()
        if not self._sweep.isActive():
            self._sweep.start()

    def _conclude(self) -> None:
        if not self.is_waiting:
            self.tried.emit()

    def _load(self, plan: Plan | None = None) -> bool:
        folder = Folder(self.path.parent)
        report = Report()
        earlier = self.lesson
        began = time.monotonic()
        settings = self._settings._replace(drafts=self.drafts.texts)
        self.is_waiting = False
        self._advice.stop()
        with reporting(report, self.path):
            assert self.driver
            report.add(plan.warnings if plan else ())
            folder.sought.update(dict.fromkeys(plan.inputs if plan else ()))
            plan = plan or draft(self.path, settings, report, folder)
            files = [
                self.path,
                *(file for shader in sorted(plan.shaders, key=attrgetter("is_default")) for file in shader.files),
            ]
            self.sources = list(dict.fromkeys([*files, *(self.sources if report.failed else ())]))
            if self.trials.is_wary:  # A lesson with faults has no trial, yet its shaders would be compiled.
                report.stop_if_failed()
            self.is_waiting = not report.failed and self.trials.is_pending(plan, settings, time.monotonic() - began)
            self.was_tried_elsewhere |= self.is_waiting
            if not self.is_waiting:
                self.trials.before_running()
                self.lesson = LiveLesson.following(earlier, self.driver, plan, settings, folder, report)
                self.trials.after_running()
                self._ticked_at = time.monotonic()
                is_validated = is_bundled(self.path) and settings == Settings()  # Advice would draw it for nothing.
                if not (is_validated or self.lesson.program.accumulates):
                    self._advice.start()
        if self.lesson is None and report.failed:
            self._stand_in(settings, folder)
        faulty = (
            Path(each.file) for each in report.diagnostics if Path(each.file).suffix in (".vert", ".frag", ".glsl")
        )
        self.sources = list(dict.fromkeys([self.path, *(each for each in self.sources if not is_yaml(each)), *faulty]))
        texts = plan.files if plan and plan.spec.article else []
        self._watcher.watch(
            [self.path, *folder.sought, *texts, *(earlier.plan.inputs if earlier and report.failed else ())]
        )
        self.diagnostics, self._at_load = report.diagnostics, report.diagnostics
        self.diagnosed.emit()
        return self.lesson is not earlier

    def _stand_in(self, settings: Settings, folder: Folder) -> None:
        with reporting(Report(), self.path):  # The lesson's own faults are the ones to show.
            if self.driver and (plan := stand_in_for(self.path, settings)):
                self.lesson = LiveLesson.following(None, self.driver, plan, settings, folder, Report())

    def attempt(self, work: Callable[[], object]) -> bool:
        """Does some work on files, and says whether it succeeded. A failure is shown among the messages."""
        with reporting(report := Report(), self.path):
            work()
        self._show_new(report.diagnostics)
        return not report.failed

    def look(self, work: Callable[[LiveLesson], object]) -> None:
        """Show a fault in `work`, once. Unlike `act`, it leaves the clock and the other parts alone."""
        if live := self.live:
            with reporting(report := Report(), self.path):
                work(live)
            self._show_new(report.diagnostics)

    def _show_new(self, diagnostics: list[Diagnostic]) -> None:
        where = attrgetter("file", "line", "column", "name")
        if fresh := [each for each in diagnostics if where(each) not in map(where, self.diagnostics)]:
            self.diagnostics += fresh
            self.diagnosed.emit()

    def act(self, event: Callable[[LiveLesson], object]) -> None:
        self._ready_to_pick()
        if self.live and not self._clock.isActive() and not self.is_paused:
            self._advance(None)  # A still lesson has no ticks, yet its `time` goes on.
        self.look(event)
        self.look(LiveLesson.build_up)
        self._follow()

    def send(self, event: Callable[[Player], None], picks: bool = False) -> None:
        if picks and self.driver:
            self.driver.make_current()
        self.act(lambda live: live.each(event))

    def pause(self, is_paused: bool) -> None:
        self.is_paused, self._ticked_at = is_paused, time.monotonic()
        self._follow()

    def step(self) -> None:
        self.send(lambda player: player.tick(TICK))

    def reset(self) -> None:
        self.diagnostics = [each for each in self.diagnostics if each in self._at_load or each.severity != "error"]
        self.diagnosed.emit()
        self.act(LiveLesson.reset)
        self._ticked_at = time.monotonic()

    def _tick(self) -> None:
        self._ready_to_pick()
        self._advance(_LONGEST_TICK)
        self._follow()

    def _ready_to_pick(self) -> None:
        """With `hover`, any event may pick."""
        if self.live and Trigger.HOVER in self.live.program.picks_on:
            self.live.make_current()

    def _advance(self, longest: Fraction | None) -> None:
        before, self._ticked_at = self._ticked_at, time.monotonic()
        seconds = Fraction(round((self._ticked_at - before) * 1e6), 10**6)
        self.look(lambda live: live.each(lambda player: player.tick(min(seconds, longest or seconds))))
        self.look(LiveLesson.build_up)

    def _follow(self) -> None:
        should_tick = bool(self.live and self.live.is_animated and not self.is_paused)
        if should_tick != self._clock.isActive():
            (self._clock.start if should_tick else self._clock.stop)()
        self.changed.emit()
        if (revision := self.live.revision if self.live else []) != self._shown:
            self._shown = revision
            self.outdated.emit()

    def _advise(self) -> None:
        assert self.driver
        self.driver.make_current()
        report = Report()
        if lesson := self.lesson:
            self.look(lambda _: advise(lesson.plan, lesson.graphics, report))
        self._show_new(report.diagnostics)
