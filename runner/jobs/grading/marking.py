"""Marks an attempt at an exercise: in each part, it must draw what the solution draws."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from runner.assets.texts.wording import Wording
from runner.compile.load import load
from runner.compile.plan import Plan
from runner.compile.solution import on_canvas, refuse_shared_files
from runner.jobs.grading.frames import Progress
from runner.jobs.grading.results import Grade, PartMark
from runner.jobs.grading.targets import Targets
from runner.jobs.grading.verdicts import Verdict
from runner.jobs.staging import stage
from runner.player.render.driver import Driver
from runner.player.render.graphics import Graphics
from runner.source import language
from runner.source.diagnostic import Diagnostic, GraphicsError, LessonError, Report, fault
from runner.source.messages import Message, verbatim
from runner.source.place import Place
from runner.source.settings import Settings


class Audience(NamedTuple):
    is_learner: bool = False  # A learner is not told of hidden parts.
    sees_pictures: bool = False


def _targets_of(driver: Driver, exercise: Plan, settings: Settings) -> Targets:
    if not exercise.spec.exercise:
        hint = Message('it needs an "exercise" block; or name the exercise with --against')
        raise fault("exercise", Place(exercise.source), Message("this lesson is not an exercise"), hint)
    return Targets(driver, exercise, settings._replace(drafts={}, confined_to=()))


def _teachers_targets(driver: Driver, path: Path, settings: Settings) -> Targets:
    """They are kept from one student to the next, under the settings that all students share."""
    return _kept_targets(driver, path, settings.size, settings.antialias, tuple(settings.values.items()))


@lru_cache(maxsize=32)
def _kept_targets(
    driver: Driver, path: Path, size: tuple[int, int] | None, antialias: bool, values: tuple[tuple[str, str], ...]
) -> Targets:
    return _targets_of(driver, load(path), Settings(size, antialias, dict(values)))


def refuse_faulty_exercise(driver: Driver, path: Path, settings: Settings, on_progress: Progress) -> None:
    """Draws all that a teacher's exercise judges by. A fault that showed only later would cost students their marks."""
    targets = _teachers_targets(driver, path, settings)
    for number in range(len(targets.exercise.parts)):
        for mistake in (None, *range(len(targets.spec.mistakes) if targets.solution else 0)):
            targets.of(number, on_progress, mistake)
        if cut := targets.loops_cut_in(number, on_progress):
            raise LessonError(cut)


def grade(
    driver: Driver, path: Path, settings: Settings, against: Path | None, audience: Audience, on_progress: Progress
) -> Grade:
    if against:
        targets = _teachers_targets(driver, against, settings)
        shared = tuple(file for file in targets.exercise.inputs if file != against)
        attempt = load(path, settings._replace(trusts_exercise=False, shared=(against.parent, shared)))
    else:
        attempt = load(path, settings)
        targets = _targets_of(driver, attempt, settings)
    if targets.solution:
        refuse_shared_files(targets.exercise, attempt, targets.solution)
    try:
        attempt = on_canvas(attempt, targets.canvas)  # It cannot choose how closely it is looked at.
        return mark(attempt, stage(driver, attempt, Report(), on_progress), targets, audience, on_progress)
    except GraphicsError as error:
        raise fault(
            "graphics", attempt.spec.at("textures"), error.message, Message("make the targets smaller")
        ) from None


def mark(attempt: Plan, graphics: Graphics, targets: Targets, audience: Audience, on_progress: Progress) -> Grade:
    marks, faults = list[PartMark](), list[Diagnostic]()
    for number, part in enumerate(targets.exercise.parts):
        if part.hidden and audience.is_learner:
            continue
        targets.of(number, on_progress)  # A fault in the solution is not the attempt's.
        try:
            verdict = Verdict(attempt, graphics, targets, number, on_progress)
        except LessonError as error:
            own = _in_own_file(error, attempt, targets.exercise)
            if not part.name:
                raise own from None
            faults += own.diagnostics
            marks.append(
                PartMark(part.name, 0, part.points, part.hidden, detail=Grade.broken(attempt.path, own).detail)
            )
        else:
            faults += verdict.cut_loops
            marks.append(verdict.mark(audience.sees_pictures))
    translations = _translations(targets.exercise, marks)
    grade = Grade(attempt.path, "solved", verbatim(""), tuple(marks), tuple(dict.fromkeys(faults)), translations)
    if failure := grade.failure:
        named = Message("{part}: {detail}", part=failure.name, detail=failure.detail)
        detail = named if failure.name else failure.detail
        return grade._replace(status="unchecked" if failure.is_unchecked else "unsolved", detail=detail)
    return grade


def _translations(exercise: Plan, marks: list[PartMark]) -> dict[str, dict[str, str]]:
    said = {text for part in marks for text in (part.name, part.advice) if text}
    catalogues = {code: Wording(exercise.spec, exercise.path, code).words for code in language.NAMES if said}
    return {code: {text: words(text) for text in said} for code, words in catalogues.items()}


def _in_own_file(error: LessonError, attempt: Plan, exercise: Plan) -> LessonError:
    """A fault in the teacher's steps is the attempt's: it lacks something that they use. Their text stays unseen."""

    def moved(each: Diagnostic) -> Diagnostic:
        if attempt.path == exercise.path or each.file != str(exercise.path):
            return each
        name = each.message.arguments.get("name") or each.message.arguments.get("label")
        if each.code == "unknown-name" and name:
            message = Message('the exercise\'s steps use "{name}", and this lesson no longer has it', name=name)
            return Diagnostic.at(
                "exercise", attempt.spec.at("state"), message, Message("give it back the name that it had")
            )
        return Diagnostic.at(each.code, Place(attempt.source), each.message, each.hint)

    return LessonError(map(moved, error.diagnostics))
