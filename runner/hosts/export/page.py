"""The HTML of a lesson's page, and of a course's front page."""

import re
from dataclasses import dataclass
from html import escape
from pathlib import Path
from string import Template

from runner import bundled

THUMBNAIL = 420, 315
BUILT = Path(__file__).parent / "built"  # from web/, by `make web`
_STYLES, _SCRIPTS = ("editor.css", "page.css"), ("editor.js", "player.js")
ASSETS = *_STYLES, *_SCRIPTS
_TEMPLATES = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class Exported:
    """The description, the task and the hints are HTML already."""

    path: Path
    title: str
    size: tuple[int, int]
    description: str
    task: str | None
    hints: list[str]
    is_graded: bool
    data: str
    thumbnail: bytes


@dataclass(frozen=True)
class Surroundings:
    """A page's place in a site, as HTML."""

    to_assets: str
    header: str
    chapters: str
    neighbours: str


def _filled(name: str, **parts: object) -> str:
    return Template((_TEMPLATES / name).read_text(encoding="utf-8")).substitute(parts)


def _document(title: str, head: str, kind: str, body: str) -> bytes:
    language = "zh" if re.search("[\u4e00-\u9fff]", title) else "en"
    return _filled("document.html", language=language, title=escape(title), head=head, kind=kind, body=body).encode()


def _asset(name: str, to_assets: str | None) -> str:
    """Linked, or else whole."""
    if to_assets is None:
        tag = "style" if name in _STYLES else "script"
        return f"<{tag}>{(BUILT / name).read_text(encoding='utf-8')}</{tag}>"
    link = '<link rel="stylesheet" href="{}">' if name in _STYLES else '<script src="{}"></script>'
    return link.format(to_assets + name)


def _exercise(lesson: Exported) -> str:
    if lesson.task is None:
        return ""
    how = '<p><button type="button" id="to-source">Edit the shader</button></p>'
    if not lesson.is_graded:
        commands = [f"lesson-run {lesson.path.name}"]
        if lesson.path.resolve().parent == bundled.EXERCISES:
            commands.insert(0, f"lesson-run --new {lesson.path.name} --from exercises/{lesson.path.stem}")
        how = _filled("in-the-app.html", commands=escape("\n".join(commands)))
    hints = "".join(
        f'<div class="hint" hidden><h2>Hint {at}</h2>{hint}</div>' for at, hint in enumerate(lesson.hints, 1)
    )
    return f'{lesson.task}{how}{hints}<button type="button" id="next-hint" hidden></button>'


def lesson_page(lesson: Exported, around: Surroundings | None = None) -> bytes:
    """With no surroundings, it has all that it needs in itself."""
    to_assets, label = around.to_assets if around else None, escape(lesson.title)
    figure = '<figure>{}<canvas role="img" tabindex="{}" aria-label="{}"></canvas></figure>'
    figures = figure.format("<figcaption>Yours</figcaption>" * lesson.is_graded, 0, label)
    figures += figure.format("<figcaption>Target</figcaption>", -1, "Target") * lesson.is_graded
    body = _filled(
        "lesson.html",
        **{part: getattr(around, part, "") for part in ("header", "chapters", "neighbours")},
        width=lesson.size[0],
        height=lesson.size[1],
        figures=figures,
        verdict='<p id="verdict" role="status"></p>' * lesson.is_graded,
        title=label,
        text=lesson.description + _exercise(lesson),
        data=lesson.data,
        scripts="".join(_asset(name, to_assets) for name in _SCRIPTS),
    )
    return _document(lesson.title, "".join(_asset(name, to_assets) for name in _STYLES), "lesson", body)


def front_page(title: str, chapters: str, to_assets: str) -> bytes:
    return _document(title, _asset("page.css", to_assets), "front", f"<h1>{escape(title)}</h1>{chapters}")
