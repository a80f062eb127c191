"""A copy of an exercise for students: its task, hints and target pictures, without its answer."""

from pathlib import Path

from runner.assets.texts.rewriting import for_handout
from runner.compile.load import load
from runner.jobs.courses.copying import Files, files_of
from runner.jobs.grading.frames import Progress
from runner.jobs.grading.solutions import refuse_to_give_away
from runner.jobs.grading.targets import Targets
from runner.player.render.driver import Driver
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.settings import Settings


def handout_of(driver: Driver, path: Path, destination: Path, on_progress: Progress) -> Files:
    """Gives the files that a student gets for this lesson. One that is no exercise is simply copied."""
    plan = load(path)
    refuse_to_give_away(plan)
    if not plan.solution:
        return files_of(plan, destination)
    targets = Targets(driver, plan, Settings())
    folder = f"targets/{path.stem}"
    files = files_of(plan, destination, for_handout(plan.source, folder).encode())
    if (plan.program.size, plan.program.antialias) != (targets.canvas.size, targets.canvas.antialias):
        raise fault(
            "exercise",
            plan.spec.at("canvas"),
            Message("a handout needs the canvas that its solution has"),
            Message("copy it from there"),
        )
    for part in plan.parts:
        if not part.hidden and part.tolerance is not None and part.tolerance < 1 / 255:
            message = Message(
                "no handout can keep this tolerance, as a student's computer rounds colours in its own way"
            )
            raise fault(
                "exercise", part.at("tolerance"), message, Message("give 0.004 or more, or make the part hidden")
            )
    return files | {destination.parent / folder / name: png for name, png in targets.for_handout(on_progress).items()}
