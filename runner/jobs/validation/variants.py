"""Draws an article's figures and tries."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from runner.assets.images.writing import as_png, save_beside_others
from runner.assets.texts.markdown import Document
from runner.compile.behaviour.steps import compile_steps
from runner.compile.plan import Plan
from runner.compile.variants import Variant, Variants, blaming
from runner.jobs.headless.script import Script
from runner.jobs.headless.session import Session
from runner.jobs.staging import stage
from runner.player.render.graphics import Graphics
from runner.player.render.inspection import PICTURE
from runner.player.runtime.text import filled
from runner.source.diagnostic import LessonError, Report, fault
from runner.source.files import Folder
from runner.source.hints import choices
from runner.source.messages import Message
from runner.spec.articles import Try, Variation

_WAITS = (Fraction(0), Fraction(7, 10), Fraction(6, 5))  # A change of speed shows only with time.


class VariantDrawer:
    """Each variant is drawn once, and each plan is staged once, with the shaders that the lesson has compiled."""

    def __init__(self, variants: Variants, graphics: Graphics, on_progress: Callable[[], None]) -> None:
        self._variants, self._on_progress = variants, on_progress
        self._shaders = graphics.renderer.shaders
        self._staged: dict[Plan, Graphics] = {variants.plan: graphics}
        self._drawn: set[tuple[Variant, type]] = set()

    def check(self, article: Document, out: Path | None, report: Report) -> None:
        """A picture in `out` is named for its article, and for the line on which its block's keys start."""
        pictures: dict[str, bytes] = {}
        for spec in (each for each in article.directives if isinstance(each, Variation)):
            with report, blaming(spec):
                variant = self._variants.of(spec)
                if (variant, type(spec)) in self._drawn:
                    continue
                self._drawn.add((variant, type(spec)))
                picture = self._played(variant, spec).picture()
                if out:
                    pictures[f"{type(spec).__name__.lower()}-{spec.place.line}"] = as_png(picture)
                if isinstance(spec, Try) and not self._has_effect(variant, spec):
                    hint = Message('if it shows only after a click or a drag, give it those as "steps"')
                    report.warn("no-effect", spec.place, Message("this try changes nothing in the picture"), hint)
        if out and pictures:
            save_beside_others(pictures, out, article.source.path.stem)

    def _played(self, variant: Variant, spec: Variation) -> Session:
        plan = variant.plan
        if plan not in self._staged:
            self._staged[plan] = stage(self._shaders.driver, plan, Report(), self._on_progress, self._shaders)
        graphics = self._staged[plan]
        if variant.view not in (views := graphics.views_like(variant.view)):
            message = Message('there is no view "{name}"', name=variant.view)
            raise fault("wrong-value", spec.at("view"), message, choices(variant.view, views))
        session = Session(graphics, on_progress=self._on_progress, view=variant.view, start=variant.start)
        Script(plan).run(variant.steps, session)
        return session

    def _has_effect(self, variant: Variant, spec: Try) -> bool:
        """Steps that only bring a change to light are taken by the lesson too."""
        plan = self._variants.plan
        try:
            specs = spec.steps if spec.set or spec.change or spec.view else ()
            steps = compile_steps(specs, plan.scene.scope(), plan.program.controls, Folder(plan.path.parent))
        except LessonError:
            return True
        steps = tuple(each._replace(expectation=None) for each in steps)
        plain = replace(variant, plan=plan, start=(), steps=steps, view=PICTURE)
        # The two may share their graphics, so one is played to its end before the other starts.
        return any(
            list(self._sights(variant, spec, waits)) != list(self._sights(plain, spec, waits))
            for waits in (_WAITS[:1], _WAITS[1:])
        )

    def _sights(self, variant: Variant, spec: Try, waits: tuple[Fraction, ...]) -> Iterator[object]:
        session = self._played(variant, spec)
        for seconds in waits:
            session.wait(seconds)
            readouts = [filled(each.text, session.read) for each in variant.plan.program.controls if each.text]
            yield session.picture().tobytes(), session.message, readouts
