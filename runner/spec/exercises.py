"""The `exercise` key."""

from typing import Annotated

from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.spec.base import REQUIRED, Section, key
from runner.spec.steps import Script, Steps
from runner.spec.values import (
    NUMBER,
    TEXT,
    TEXT_VALUE,
    Flag,
    Holds,
    Reads,
    Text,
    Word,
    at_least,
    list_of,
    list_schema,
    scalar,
    several,
)


class Part(Script):
    """Each part earns points by itself, and starts from a fresh lesson."""

    name: Text = key(REQUIRED, "What this part asks for, in a few words.")
    points: Annotated[float, Reads(at_least(0), NUMBER)] = key(1, "How many points it is worth.")
    steps: Steps = key(
        (),
        "The lessons are compared after each of these steps, or with `[]` at the start. By default they are the "
        "exercise's steps.",
    )
    tolerance: Annotated[float | None, Reads(at_least(0), NUMBER)] = key(
        None,
        "How far a channel may be off, in 0..1; by default 8/255. A smaller tolerance also lets fewer pixels differ.",
    )
    only_last: Flag = key(False, "Compare only after the last step, where right answers may differ on the way.")
    hidden: Flag = key(False, "The window, pages and handouts leave it out. Only `--check` runs it.")

    @property
    def compared_steps(self) -> range:
        """The steps after which pictures are compared. 0 is the start, which a named part with steps leaves out."""
        last = len(self.steps)
        return range(last if self.only_last else 1 if self.name and last else 0, last + 1)

    def check(self) -> None:
        super().check()
        if (self.tolerance or 0) >= 1:
            message = Message("with this tolerance every picture passes")
            raise fault("exercise", self.at("tolerance"), message, Message("a level of 255 is 0.004"))


class Mistake(Section):
    """A mistake is a wrong answer that you foresee. An attempt that draws the same picture gets its advice."""

    change: Annotated[tuple[Scalar, Scalar], Reads(several(scalar, [2]), list_schema(TEXT, [2]))] = key(
        REQUIRED, "A pair, [right, wrong]: the text to replace in the solution or its shaders, and what to put there."
    )
    advice: Text = key(REQUIRED, "What to tell a learner who has made this mistake, in plain text.")


class Exercise(Script):
    """Makes the lesson a task: the learner edits it until it draws what the solution draws."""

    task: Text = key(REQUIRED, "What the learner is to do, in Markdown.")
    solution: Word | None = key(None, "The file of a complete lesson that draws the right picture.")
    targets: Word | None = key(None, "In place of `solution`, a folder of its pictures, as `--handout` writes one.")
    pictures: Annotated[tuple[str, ...], list_of(TEXT_VALUE)] = key(
        (), "In place of `solution` or `targets`, those pictures in base 64, as a page's download has them."
    )
    practice: Flag = key(False, "Lets an exported page hold the solution, to judge by. Never set it for homework.")
    hints: Annotated[tuple[str, ...], list_of(TEXT_VALUE)] = key((), "Markdown texts, shown one at a time.")
    steps: Steps = key(
        (),
        "The attempt and the solution both run these steps, and are compared at the start and after each. By default "
        "they `wait` 0.7 seconds, then 1.2.",
    )
    parts: Annotated[tuple[Part, ...], Holds(lambda: Part, "list")] = key(
        (), "The parts that each earn points. Without them, the exercise is worth 1 point."
    )
    mistakes: Annotated[tuple[Mistake, ...], Holds(lambda: Mistake, "list")] = key(
        (), "Wrong answers that are known, each with its advice."
    )

    def check(self) -> None:
        super().check()
        if sum(map(self.has, ("solution", "targets", "pictures"))) != 1:
            message = Message('this needs "solution"')
            hint = Message('give the file of a complete lesson, and no "targets"')
            raise fault("missing-key", self.place, message, hint)
        if self.mistakes and not self.solution:
            message = Message('mistakes are changes to a "solution"')
            raise fault("exercise", self.at("mistakes"), message, Message("remove them"))
        names = [part.name for part in self.parts]
        for at, part in enumerate(self.parts):
            if part.name in names[:at]:
                message = Message('the name "{name}" is given twice', name=part.name)
                raise fault("duplicate", part.at("name"), message, Message("choose another name"))
        if self.parts and all(part.hidden for part in self.parts):
            message = Message("all the parts are hidden, so a learner has no verdict")
            raise fault("exercise", self.at("parts"), message, Message("show one"))
