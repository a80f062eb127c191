"""The bodies of an article's figures, tries and questions."""

from typing import Annotated

from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node, Scalar, Sequence
from runner.spec.base import REQUIRED, Section, key
from runner.spec.steps import Script, Steps
from runner.spec.values import (
    NUMBER,
    TEXT,
    WORD_VALUE,
    Flag,
    Holds,
    Number,
    Reads,
    Table,
    Word,
    at_least,
    list_of,
    list_schema,
    scalar,
    several,
)

Change = tuple[Scalar, Scalar]
_PAIR = list_schema(TEXT, [2])


def _changes(node: Node) -> tuple[object, ...]:
    is_list = isinstance(node, Sequence) and node and not isinstance(node[0], Scalar)
    return tuple(map(several(scalar, [2]), node if isinstance(node, Sequence) and is_list else [node]))


class Variation(Script):
    """A figure or a try is a variant of its lesson, and says with these keys how it differs."""

    is_all_or_nothing = True

    set: Table | None = key(None, "Maps variables to other first values, as `--set` gives them.")
    change: Annotated[tuple[Change, ...], Reads(_changes, {"anyOf": [_PAIR, {"type": "array", "items": _PAIR}]})] = key(
        (), "[old, new], or a list of those: text to replace in the lesson or its shaders. `old` must occur just once."
    )
    steps: Steps = key((), "Steps that are run before it is shown, as in a check.")
    view: Word | None = key(None, "What is shown in place of the picture, as `--view` names it.")

    @property
    def texts(self) -> list[Scalar | None]:
        """Its Markdown, in the order in which it is read."""
        return []

    @property
    def identity(self) -> object:
        """A key that two variations share if they change the same, whatever their texts and wherever they stand."""
        return tuple(_plain(self._written.get(name)) for name in ("lesson", *Variation.model_fields))


def _plain(node: Node | None) -> object:
    if isinstance(node, Mapping):
        return tuple((name, _plain(value)) for name, value in node.items())
    return tuple(map(_plain, node)) if isinstance(node, Sequence) else node and node.text


class Figure(Variation):
    """A figure is a variant that is shown within the text."""

    lesson: Word | None = key(None, "Another lesson to show, such as a diagram. The path starts from the article.")
    controls: Annotated[tuple[Scalar, ...], list_of(WORD_VALUE)] = key((), "The labels of the controls that it has.")
    caption: Word | None = key(
        None, "The text under it, in Markdown. A value, a control or a link there is the figure's."
    )

    @property
    def texts(self) -> list[Scalar | None]:
        return [self.caption]


class Try(Variation):
    """A variant that the reader applies to the main picture, and takes back."""

    text: Word = key(REQUIRED, "What to try and what to look for, in Markdown.")

    @property
    def texts(self) -> list[Scalar | None]:
        return [self.text]

    def check(self) -> None:
        super().check()
        if not (self.set or self.change or self.steps or self.view):
            hint = Message('give it "change", "set", "steps" or "view"')
            raise fault("missing-key", self.place, Message("this try has nothing to apply"), hint)


class Choice(Section):
    """Each of a question's choices has these keys."""

    shorthand = "text"
    is_all_or_nothing = True

    text: Word = key(REQUIRED, "The answer that is offered, in Markdown.")
    right: Flag = key(False, "Whether it is a right answer. Several may be.")
    why: Word | None = key(None, "Why it is right or wrong, in Markdown. By default it is the question's `why`.")


class Question(Section):
    """A question has `choices` or a `number`. Answers are for the learner alone, and earn no marks."""

    is_all_or_nothing = True

    ask: Word = key(REQUIRED, "The question, in Markdown.")
    choices: Annotated[tuple[Choice, ...], Holds(lambda: Choice, "list")] = key(
        (), "The answers that the reader chooses from."
    )
    number: Number | None = key(None, "The right answer, for the reader to type.")
    tolerance: Annotated[float, Reads(at_least(0), NUMBER)] = key(0, "How far from `number` an answer may be.")
    why: Word | None = key(None, "An explanation in Markdown, which is shown after any answer, right or wrong.")

    @property
    def texts(self) -> list[Scalar | None]:
        """What it asks, its explanation, and then each choice's text and explanation."""
        return [self.ask, self.why, *(text for each in self.choices for text in (each.text, each.why))]

    @property
    def accepted(self) -> tuple[float, float]:
        """The least and the greatest right answer. Without its margin, 0.4 would fail for 0.3 give or take 0.1."""
        number = self.number or 0
        reach = self.tolerance + 1e-9 * abs(number)
        return number - reach, number + reach

    def accepts(self, answer: float) -> bool:
        return self.accepted[0] <= answer <= self.accepted[1]

    def check(self) -> None:
        if self.has("choices") == self.has("number") or self.has("tolerance") > self.has("number"):
            message = Message('a question has either "choices", or a "number" and its "tolerance"')
            raise fault("conflicting-keys", self.place, message)
        if self.has("choices") and not any(each.right for each in self.choices):
            message = Message("this question has no right choice")
            raise fault("article", self.at("choices"), message, Message('add "right: true" to one'))
        answers: tuple[Choice | Question, ...] = self.choices or (self,)
        for answer in answers:
            if not (answer.why or self.why):
                hint = Message('add "why": it is shown whether the answer is right or wrong')
                raise fault("missing-key", answer.place, Message("this answer is not explained"), hint)


Directive = Figure | Try | Question
DIRECTIVES: dict[str, type[Directive]] = {"figure": Figure, "try": Try, "question": Question}
