"""What the worker is asked, and what it answers."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from runner.jobs.export.page import Exported
from runner.source.diagnostic import Diagnostic
from runner.source.footprint import Footprint
from runner.source.settings import Settings


@dataclass(frozen=True)
class Options:
    """They go to the worker with every job, each of which reads those that concern it."""

    settings: Settings = field(default_factory=Settings)
    out: Path | None = None
    updates_images: bool = False
    runs_checks: bool = True
    uses_browser: bool = False
    is_for_learner: bool = False  # A learner sees no hidden part, and in a handout no solution.
    has_playground: bool = False  # A page is to compile its lesson.


@dataclass(frozen=True)
class Outcome:
    """The result of validating one lesson. `was_drawn` is false if it stopped at a fault, or there is no OpenGL."""

    file: Path
    diagnostics: tuple[Diagnostic, ...]
    was_drawn: bool = False

    @property
    def errors(self) -> list[Diagnostic]:
        return [each for each in self.diagnostics if each.severity == "error"]

    @property
    def warnings(self) -> list[Diagnostic]:
        return [each for each in self.diagnostics if each.severity == "warning"]

    @property
    def status(self) -> Literal["passed", "failed", "skipped"]:
        return "failed" if self.errors else "passed" if self.was_drawn else "skipped"


@dataclass(frozen=True)
class Export:
    """The result of exporting one lesson. `lesson` is None if there are errors."""

    diagnostics: tuple[Diagnostic, ...]
    lesson: Exported | None = None
    files_read: tuple[Path, ...] = ()
    footprint: Footprint = field(default_factory=dict)  # It also has the files that were only linked to or sought.
