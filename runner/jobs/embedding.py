"""A lesson as a frame in somebody else's page."""

import hashlib
from html import escape
from pathlib import Path
from typing import NamedTuple

from runner.jobs.courses.discovery import locate
from runner.jobs.export.page import lesson_page
from runner.jobs.validation.results import Options
from runner.jobs.workers.supervisor import Supervisor
from runner.source.diagnostic import Diagnostic, LessonError
from runner.source.files import Folder
from runner.source.nodes import Scalar
from runner.source.place import Source
from runner.source.settings import Settings

_TALLEST_PICTURE, _ROOM_FOR_CONTROLS = 400, 120


class Embed(NamedTuple):
    page: bytes
    title: str
    size: tuple[int, int]
    warnings: tuple[Diagnostic, ...]
    files_read: tuple[Path, ...]

    @property
    def file_name(self) -> str:
        """It follows the content, so a site never serves a stale page, and holds a repeated one once."""
        return f"{hashlib.sha256(self.page).hexdigest()[:16]}.html"

    def frame(self, address: str | None = None) -> str:
        """With no address, the frame holds the page itself."""
        held = f'sandbox="allow-scripts" srcdoc="{escape(self.page.decode())}"'
        source = f'src="{escape(address)}?embed" loading="lazy"' if address else held
        height = min(self.size[1], _TALLEST_PICTURE) + _ROOM_FOR_CONTROLS
        style = f"border: 0; width: 100%; max-width: 720px; height: {height}px"
        return f'<iframe title="{escape(self.title)}" style="{style}" {source}></iframe>'


def embed_of(supervisor: Supervisor, path: Path, settings: Settings) -> Embed:
    """Raises LessonError for whatever would stop `--export`."""
    result = supervisor.export(path, settings=settings)
    if result.lesson is None:
        raise LessonError(result.diagnostics)
    page, title = lesson_page(result.lesson), result.lesson.titles["en"]
    return Embed(page, title, result.lesson.size, result.diagnostics, result.files_read)


def embed_of_block(supervisor: Supervisor, text: str, document: Path, first_line: int) -> Embed:
    """`text` stands in a document, and is a lesson's YAML, or else the name of a file or of a bundled lesson."""
    in_place = "\n" * (first_line - 1) + text  # A fault is then on the document's own line.
    if ":" in text or "\n" in text.strip():
        return embed_of(supervisor, document, Settings(drafts={document: in_place}))
    name = Scalar(text.strip(), Source(document, in_place), first_line, 1 + len(text) - len(text.lstrip()))
    is_bundled = not (document.parent / name.text).exists() and locate(name.text) != Path(name.text)
    return embed_of(supervisor, locate(name.text) if is_bundled else Folder(document.parent).find(name), Settings())


def exporter(runs_checks: bool = True) -> Supervisor:
    return Supervisor(Options(runs_checks=runs_checks))
