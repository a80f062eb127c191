"""The public Python API. `runner.__all__` lists its names."""

import json
import tempfile
import weakref
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from runner.compile import load as loading
from runner.compile.expr.lists import Series
from runner.compile.expr.operators import as_value
from runner.compile.expr.parser import parse
from runner.compile.plan import Plan
from runner.compile.python_values import as_written, with_textures_in_files
from runner.jobs.courses.discovery import lessons_in, locate
from runner.jobs.embedding import embed_of, exporter
from runner.jobs.headless.script import Script
from runner.jobs.headless.traces import target_named
from runner.jobs.machine.offscreen import offscreen_driver
from runner.jobs.machine.packages import has_display
from runner.jobs.validation.results import Options
from runner.jobs.workers.supervisor import Supervisor
from runner.program.graph import MATRICES, Array, Type
from runner.source import limits
from runner.source.diagnostic import Diagnostic, GraphicsError, Report, UsageError
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.source.place import Source, start_of
from runner.source.settings import Settings

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class Lesson:
    """A lesson that has been read and checked, to give to `play` or `show`. In a notebook it shows itself."""

    path: Path
    title: str
    warnings: tuple[Diagnostic, ...]
    _plan: Plan = field(repr=False)
    _settings: Settings = field(repr=False)

    def _repr_html_(self) -> str:
        with exporter(runs_checks=False) as supervisor:
            return embed_of(supervisor, self.path, self._settings).frame()


def load(
    path: str | PathLike[str],
    *,
    size: tuple[int, int] | None = None,
    antialias: bool = True,
    values: Mapping[str, object] | None = None,
) -> Lesson:
    """Read a file or a bundled lesson, with no OpenGL. The options are `--size`, `--no-antialias` and `--set`.

    Raises LessonError for faults in the lesson, and ValueError for one in `size` or `values`.
    """
    return _loaded(locate(fspath(path)), _settings(size, antialias, values))


def loads(
    lesson: str | Mapping[str, Any],
    *,
    size: tuple[int, int] | None = None,
    antialias: bool = True,
    values: Mapping[str, object] | None = None,
) -> Lesson:
    """As `load`, from YAML text or from a mapping, which may hold numpy arrays. Paths start from the current folder."""
    path, settings = Path("(lesson)"), _settings(size, antialias, values)
    if isinstance(lesson, str):
        return _loaded(path, settings._replace(drafts={path: lesson}))
    if not isinstance(lesson, Mapping):
        raise TypeError(f"loads takes YAML text or a mapping, not a {type(lesson).__name__}; load takes a path")
    arrays = tempfile.TemporaryDirectory(prefix="lesson-run-")
    with ExitStack() as on_failure:
        document = as_written(with_textures_in_files(lesson, Path(on_failure.enter_context(arrays))))
        text = yaml.dump(document, None, yaml.CSafeDumper, allow_unicode=True, sort_keys=False, default_flow_style=None)
        loaded = _loaded(path, settings._replace(drafts={path: text}))
        weakref.finalize(loaded, on_failure.pop_all().close)  # A notebook reads the arrays again to show it.
    return loaded


def _settings(size: tuple[int, int] | None, antialias: bool, values: Mapping[str, object] | None) -> Settings:
    if size is not None:
        if len(size) != 2 or not all(side in range(1, limits.CANVAS_SIDE + 1) for side in size):
            raise ValueError(f"size is (width, height), in whole pixels from 1 to {limits.CANVAS_SIDE}, not {size!r}")
        size = int(size[0]), int(size[1])
    written = {name: it if isinstance(it, str) else json.dumps(as_written(it)) for name, it in (values or {}).items()}
    return Settings(size, antialias, written)


def _loaded(path: Path, settings: Settings) -> Lesson:
    try:
        plan = loading.load(path, settings)
    except UsageError as error:
        raise ValueError(str(error)) from None
    return Lesson(plan.path, plan.title, plan.warnings, plan, settings)


def validate(path: str | PathLike[str]) -> list[Diagnostic]:
    """Give the errors, warnings and notes that `--validate` finds in a file or a folder."""
    files = list(lessons_in(locate(fspath(path))))
    with Supervisor(Options()) as supervisor:
        found = [diagnostic for file in files for diagnostic in supervisor.validate(file).diagnostics]
    return found if files else [Diagnostic.at("no-lesson", start_of(Path(path)), Message("there is no lesson here"))]


class Playback:
    """A lesson running with no display, on a simulated clock. Make one with `play`."""

    def __init__(self, lesson: Lesson) -> None:
        driver = offscreen_driver()
        from runner.jobs.headless.session import Session
        from runner.jobs.staging import stage

        self.messages: list[str] = []
        self._plan = lesson._plan
        self._session = Session(stage(driver, self._plan, Report()), on_message=self.messages.append)

    def run(self, *steps: Mapping[str, object]) -> "Playback":
        """Take steps such as `{"wait": 0.5}`. A failed `expect` raises LessonError."""
        text = "".join(f"- {json.dumps(as_written(step), ensure_ascii=False)}\n" for step in steps) or "[]"
        Script(self._plan).run(loading.read_script(Source(Path("(steps)"), text), self._plan), self._session)
        return self

    def value(self, expression: str) -> Any:
        """An expression's value now, as the root object sees it: a bool, a float, a list, or a matrix's rows."""
        expr = as_value(parse(Scalar(expression, Source(Path("(expression)"), expression)), self._plan.scene.scope()))
        if isinstance(expr, Series):
            return [_as_python(row, expr.rows.type) for row in self._session.player.state.values.rows(expr.rows)]
        if expr.type in (Type.LIST, Type.MAPPING):
            raise ValueError(f"{expression} is a {expr.type}; ask for one of its items")
        return _as_python(self._session.read(expr), expr.type)

    def picture(self) -> "Image":
        """Give a picture of the canvas as it is now, in RGB."""
        from PIL import Image

        return Image.fromarray(self._session.picture())

    def trace(self, x: int, y: int, target: str | None = None) -> dict[str, Any]:
        """What `--trace` gives as JSON, for a pixel of the canvas or of a target. Raises ValueError for one outside."""
        try:
            return self._session.trace((x, y), target_named(self._plan.program, target))
        except UsageError as error:
            raise ValueError(str(error)) from None


def _as_python(row: Array, type: Type) -> Any:
    if type in MATRICES:
        return row.reshape(MATRICES[type], -1).T.tolist()
    return bool(row[0]) if type == Type.BOOL else row.item() if len(row) == 1 else row.tolist()


def play(lesson: Lesson | str | PathLike[str], steps: Sequence[Mapping[str, object]] = ()) -> Playback:
    """Start a lesson with no display, and take some steps. Raises GraphicsError where there is no OpenGL."""
    return Playback(lesson if isinstance(lesson, Lesson) else load(lesson)).run(*steps)


def show(lesson: Lesson | str | PathLike[str]) -> None:
    """Open the window, and return when it is closed. One process can `show` or `play`, but not both."""
    lesson = lesson if isinstance(lesson, Lesson) else load(lesson)
    if not has_display():
        raise GraphicsError(Message("there is no display to open a window on"))
    from runner.app import window

    window.show(lesson._plan, lesson._settings)
