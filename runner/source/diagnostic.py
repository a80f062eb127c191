"""What is wrong, where, and how to mend it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from types import TracebackType
from typing import Literal, Self, get_args

from runner.source import limits
from runner.source.codes import Code, ErrorCode, NoteName, WarningName
from runner.source.fixes import Fix, fix_at
from runner.source.messages import Message, verbatim
from runner.source.nodes import Mapping, Node, Sequence, words_in
from runner.source.place import Place, start_of


@dataclass(frozen=True)
class Diagnostic:
    file: str
    line: int
    column: int
    length: int
    severity: Literal["error", "warning", "note"]
    message: Message
    hint: Message  # It is empty if there is none.
    excerpt: str
    name: WarningName | NoteName | None  # `silence` knows a warning or a note by this, which is its code.
    code: Code
    fix: Fix | None = None  # There is one if a single change to its line does what the hint proposes.

    @classmethod
    def at(cls, code: Code, place: Place, message: Message, hint: Message | None = None) -> Self:
        """The code says whether it is an error, a warning or a note."""
        severity = "error" if code in get_args(ErrorCode) else "note" if code in get_args(NoteName) else "warning"
        name = None if severity == "error" else code
        where = str(place.source.path), place.line, place.column, place.length
        hint, fix = hint or verbatim(""), fix_at(place, hint)
        return cls(*where, severity, message, hint, place.excerpt, name, code, fix)  # type: ignore[arg-type]

    def __str__(self) -> str:
        name = f" [{self.name}]" if self.name else ""
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}{name}"


class LessonError(Exception):
    """Faults in a lesson. It has no diagnostics when it only follows from one already reported."""

    def __init__(self, diagnostics: Iterable[Diagnostic] = ()) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))

    def _render_traceback_(self) -> list[str]:
        """A notebook shows this in place of a traceback, as the fault is in the lesson and not in Python."""
        return [f"{each}\n    {each.excerpt.strip()}\n{each.hint}".rstrip() for each in self.diagnostics]


class _Explained(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class GraphicsError(_Explained):
    """This machine cannot draw. The text says what to install."""


class UsageError(_Explained):
    """The request is at fault, not the lesson."""


def fault(code: ErrorCode, place: Place, message: Message, hint: Message | None = None) -> LessonError:
    return LessonError([Diagnostic.at(code, place, message, hint)])


def not_finite(name: str, place: Place) -> LessonError:
    hint = Message(
        "look for a division by zero, the root or logarithm of a negative number, or a number that keeps growing"
    )
    return fault("not-finite", place, Message('the value of "{name}" is not finite', name=name), hint)


def our_bug(path: Path, error: Exception) -> LessonError:
    """The fault to report for an exception that nothing expected."""
    import traceback

    frame = traceback.extract_tb(error.__traceback__)[-1]
    hint = Message(
        "please report it, with this file: {error} in {file}, line {line}",
        error=repr(error),
        file=Path(frame.filename).name,
        line=frame.lineno,
    )
    return fault("bug", start_of(path), Message("this file has met a bug in lesson-run itself"), hint)


class Report:
    """Collects independent faults: `with report:` records a LessonError and carries on after the block.

    Once it has too many errors, no further block starts, and so the work ends.
    """

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self.silenced: frozenset[str] = frozenset()
        self.failed, self._errors = False, 0
        self._lost_nodes: dict[int, Node] = {}
        self._lost_words: set[str] = set()

    def add(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            if diagnostic in self._found or self._errors > limits.ERRORS:
                continue
            self._errors += diagnostic.severity == "error"
            if self._errors > limits.ERRORS:
                message = Message("there are more errors from here on, but the limit is {limit}", limit=limits.ERRORS)
                hint = Message("mend the others first")
                diagnostic = replace(diagnostic, message=message, hint=hint, code="limit", fix=None)
            self._found[diagnostic] = None
            self.failed = self.failed or diagnostic.severity == "error"

    def error(self, code: ErrorCode, place: Place, message: Message, hint: Message | None = None) -> None:
        with self:
            raise fault(code, place, message, hint)

    def warn(self, name: WarningName | NoteName, place: Place, message: Message, hint: Message | None = None) -> None:
        if name not in self.silenced:
            self.add([Diagnostic.at(name, place, message, hint)])

    def lose(self, *nodes: Node) -> None:
        """These parts of the file are left out. To miss what they would have declared is then no new fault."""
        self._lost_nodes.update({id(node): node for node in nodes})
        self._lost_words.update(word for node in nodes for word in words_in(node))

    def has_lost(self, node: Node) -> bool:
        """Whether the node, or one of its entries, was left out for a fault."""
        entries = node.values() if isinstance(node, Mapping) else node if isinstance(node, Sequence) else ()
        return bool(self._lost_nodes) and any(id(each) in self._lost_nodes for each in [node, *entries])

    def may_have_lost(self, name: str) -> bool:
        return name in self._lost_words

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda found: (found.file, found.line, found.column))

    def stop_if_failed(self) -> None:
        if self.failed:
            raise LessonError(self.diagnostics)

    def __enter__(self) -> None:
        if self._errors > limits.ERRORS:
            raise LessonError(self._found)

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> bool:
        if isinstance(error, LessonError):
            self.add(error.diagnostics)
            self.failed = True
        return isinstance(error, LessonError)
