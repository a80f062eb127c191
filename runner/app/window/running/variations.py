"""An article's figures and tries, as lessons that can take the canvas."""

from PySide6.QtCore import QObject, Signal

from runner.app.window.running.live_lesson import LiveLesson, Side
from runner.app.window.running.open_lesson import OpenLesson, reporting
from runner.app.window.running.trials import Trials
from runner.app.window.storage.own_copies import is_bundled
from runner.assets.texts.wording import Wording
from runner.compile.changes import with_edits
from runner.compile.plan import Plan
from runner.compile.variants import Variant, Variants, blaming, control_named
from runner.jobs.headless.session import Session
from runner.jobs.staging import stage
from runner.player.render.graphics import Graphics
from runner.program.behaviour import Control
from runner.source import language
from runner.source.diagnostic import Report, fault
from runner.source.hints import choices
from runner.source.messages import Message
from runner.spec.articles import Figure, Variation


class VariantLesson(LiveLesson):
    view: str

    def __init__(self, spec: Variation, variant: Variant, graphics: Graphics) -> None:
        self.spec, self._variant = spec, variant
        self.plan, self.view = variant.plan, variant.view
        self.wording = Wording(variant.original.spec, variant.original.path, language.chosen())
        self.stills, self.shown_still, self._held = [], 0, None
        if self.view not in (views := graphics.views_like(self.view)):
            message = Message('there is no view "{name}"', name=self.view)
            raise fault("wrong-value", spec.at("view"), message, choices(self.view, views))
        self._sides = [self._start(variant.plan, graphics)]
        named = [control_named(label, variant.plan) for label in spec.controls] if isinstance(spec, Figure) else None
        self._controls = self.program.controls if named is None else tuple(named)

    def _start(self, plan: Plan, graphics: Graphics) -> Side:
        session = Session(graphics, start=self._variant.start)
        for event in (event for step in self._variant.steps for event in step.events):
            session.happen(event)
        return Side(plan, graphics, session.player)

    def reset(self) -> None:
        """Its steps may have painted in it, so what they left is not forgotten, as a lesson's would be."""
        size, pixel_ratio = self.player.size, self.player.pixel_ratio
        self.make_current()
        self._sides = [self._start(self.plan, self.graphics)]
        self.player.fit(size, pixel_ratio)

    @property
    def controls(self) -> tuple[Control, ...]:
        return self._controls

    def take_over_from(self, lesson: LiveLesson) -> None:
        """A try changes the picture that the reader has, turned and set as it is, unless it has steps of its own."""
        self.reset()
        if not self._variant.steps:
            self.carry_on_from(lesson)
            for assignment in self._variant.start:
                self.player.apply((assignment,))


class Variations(QObject):
    """Each is made when it is first wanted, and kept until the lesson is loaded again."""

    readied = Signal()  # One that had to be tried in another process may now be asked for again.
    made_one = Signal()

    def __init__(self, opened: OpenLesson) -> None:
        super().__init__()
        self._opened, self._trials = opened, Trials()
        self._variants: Variants | None = None
        self._made: dict[int, VariantLesson] = {}
        self.faults: dict[int, Message] = {}  # by the line on which the block starts, as `_made` is
        self._trials.decided.connect(self.readied)
        opened.loaded.connect(self._forget)

    def _forget(self) -> None:
        lesson, self._made, self.faults = self._opened.lesson, {}, {}
        self._variants = Variants(lesson.plan, lesson.settings) if lesson else None

    def close(self) -> None:
        self._trials.background.close()

    def made(self, spec: Variation) -> VariantLesson | None:
        known = self._made.get(spec.place.line)
        return known if known and known.graphics.renderer.driver is self._opened.driver else None

    def of(self, spec: Variation) -> VariantLesson | None:
        """None if it has a fault, which `faults` then has, or if it must wait for `readied`."""
        line, lesson = spec.place.line, self._opened.lesson
        if lesson and not self.made(spec) and line not in self.faults:
            with reporting(report := Report(), self._opened.path), blaming(spec):
                self._make(spec, lesson)
            for each in report.diagnostics[:1]:
                self.faults[line] = each.message
        return self.made(spec)

    def _make(self, spec: Variation, lesson: LiveLesson) -> None:
        assert self._variants
        variant, shaders = self._variants.of(spec), lesson.graphics.renderer.shaders
        is_ours = is_bundled(variant.plan.path) and not lesson.settings.drafts
        if is_ours or not self._trials.is_pending(variant.plan, with_edits(lesson.settings, variant.edits), 1):
            graphics = stage(shaders.driver, variant.plan, Report(), shaders=shaders)
            self._made[spec.place.line] = VariantLesson(spec, variant, graphics)
            self.made_one.emit()
