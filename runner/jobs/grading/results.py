"""What marking finds."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from runner.source import language
from runner.source.diagnostic import Diagnostic, LessonError
from runner.source.language import translated
from runner.source.messages import Message, clauses, verbatim

_NO_WORDS = verbatim("")


class PartMark(NamedTuple):
    name: str  # It is empty for an exercise with no parts.
    points: float
    out_of: float
    is_hidden: bool
    is_solved: bool = False
    detail: Message = _NO_WORDS
    step: int | None = None  # The pictures first differ after this step; 0 is the start.
    wrong_share: float | None = None
    explanation: Message = _NO_WORDS  # It says what `detail` does, in words for a beginner.
    advice: str = ""  # This is the author's advice, if the attempt makes a known mistake.
    pictures: tuple[bytes, ...] = ()  # These are PNGs of the attempt, the target and their difference.
    when: Message = _NO_WORDS  # It says `step` in words.
    is_unchecked: bool = False  # It differs from its target, but on this computer so might a right answer.


class Grade(NamedTuple):
    file: Path
    status: Literal["solved", "unsolved", "unchecked", "broken", "missing"]
    detail: Message = _NO_WORDS
    parts: tuple[PartMark, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()
    translations: Mapping[str, Mapping[str, str]] = {}  # By language, it has the parts' names and advice.

    @classmethod
    def broken(cls, file: Path, error: LessonError) -> "Grade":
        first = next((each for each in error.diagnostics if each.severity == "error"), None)
        return cls(file, "broken", first.message if first else _NO_WORDS, (), error.diagnostics)

    def words(self, text: str) -> str:
        """Gives a part's name or advice in the reader's language, if its author translated it."""
        return self.translations.get(language.chosen(), {}).get(text, text)

    @property
    def summary(self) -> str:
        """Says, in the reader's language, where it first fails and what could not be judged."""
        details = [
            Message("{part}: {detail}", part=self.words(part.name), detail=part.detail) if part.name else part.detail
            for part in dict.fromkeys(filter(None, [self.failure, self.unchecked]))
        ]
        return translated(clauses(details) if details else self.detail)

    @property
    def points(self) -> float:
        return sum(part.points for part in self.parts)

    @property
    def unchecked(self) -> PartMark | None:
        """Gives the first part that could not be judged. If there is one, the points may be too few."""
        return next((part for part in self.parts if part.is_unchecked), None)

    @property
    def failure(self) -> PartMark | None:
        """Gives the first part that failed, preferring one that the learner can see."""
        failed = (part for part in self.parts if not part.is_solved)
        return min(failed, key=lambda part: (part.is_hidden, part.is_unchecked), default=None)


def with_folder_renamed(message: Message, folder: Path, name: Path) -> Message:
    """Gives the same message, in which each path that lies in `folder` starts with `name` instead."""

    def renamed(argument: object) -> object:
        if isinstance(argument, Message):
            return with_folder_renamed(argument, folder, name)
        if isinstance(argument, Path) and argument.is_relative_to(folder):
            return name / argument.relative_to(folder)
        return argument

    if not message:
        return message
    return Message(message.template, **{key: renamed(each) for key, each in message.arguments.items()})
