"""What is wrong, where, and how to mend it."""

from collections.abc import Iterable
from dataclasses import dataclass
from types import TracebackType
from typing import Literal, Self

from runner.source.place import Place

WarningName = Literal[
    "blank", "browser", "image-scaled", "leftover-vertices", "missing-mtl", "no-effect", "no-opengl", "starter-passes"
]


@dataclass(frozen=True)
class Diagnostic:
    file: str
    line: int
    column: int
    length: int
    severity: Literal["error", "warning"]
    message: str
    hint: str
    excerpt: str
    name: WarningName | None

    @classmethod
    def at(cls, place: Place, message: str, hint: str = "", name: WarningName | None = None) -> Self:
        """An error, or a warning if it has a name to be silenced by."""
        file, severity = str(place.source.path), "warning" if name else "error"
        return cls(file, place.line, place.column, place.length, severity, message, hint, place.excerpt, name)  # type: ignore[arg-type]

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


class GraphicsError(Exception):
    """This machine cannot draw. The text says what to install."""


class UsageError(Exception):
    """The request is at fault, not the lesson."""


def fault(place: Place, message: str, hint: str = "") -> LessonError:
    return LessonError([Diagnostic.at(place, message, hint)])


class Report:
    """Collects independent faults: `with report:` records a LessonError and carries on after the block."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self.silenced: frozenset[str] = frozenset()
        self.failed = False
        # Words in the parts of the file that had to be skipped. To miss them later is no new fault.
        self.skipped: set[str] = set()

    def add(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            self._found[diagnostic] = None
            self.failed |= diagnostic.severity == "error"

    def error(self, place: Place, message: str, hint: str = "") -> None:
        self.add([Diagnostic.at(place, message, hint)])

    def warn(self, name: WarningName, place: Place, message: str, hint: str = "") -> None:
        if name not in self.silenced:
            self.add([Diagnostic.at(place, message, hint, name)])

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda found: (found.file, found.line, found.column))

    def stop_if_failed(self) -> None:
        if self.failed:
            raise LessonError(self.diagnostics)

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> bool:
        if isinstance(error, LessonError):
            self.add(error.diagnostics)
            self.failed = True
        return isinstance(error, LessonError)
