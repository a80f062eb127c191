"""What marking finds."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from runner.source import language
from runner.source.diagnostic import Diagnostic, LessonError
from runner.source.language import tr, translated
from runner.source.messages import Message, verbatim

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
    is_unchecked: bool = False  # It differs from a stored picture, but so might a right answer.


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
        """Gives `detail` in the reader's language, with the part's name as its author translated it."""
        if (failure := self.failure) and failure.name:
            return tr("{part}: {detail}", part=self.words(failure.name), detail=failure.detail)
        return translated(failure.detail if failure else self.detail)

    @property
    def points(self) -> float:
        return sum(part.points for part in self.parts)

    @property
    def failure(self) -> PartMark | None:
        """Gives the first part that failed, preferring one that the learner can see."""
        failed = (part for part in self.parts if not part.is_solved)
        return min(failed, key=lambda part: (part.is_hidden, part.is_unchecked), default=None)


def with_folder_renamed(message: Message, folder: Path, name: Path) -> Message:
    """The same message, in which each path that lies in `folder` starts with `name` instead."""

    def renamed(argument: object) -> object:
        if isinstance(argument, Message):
            return with_folder_renamed(argument, folder, name)
        if isinstance(argument, Path) and argument.is_relative_to(folder):
            return name / argument.relative_to(folder)
        return argument

    if not message:
        return message
    return Message(message.template, **{key: renamed(each) for key, each in message.arguments.items()})
