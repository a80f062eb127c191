"""The HTML of a lesson's page, and of a course's front page."""

import json
import re
from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import cache
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple

from runner.jobs.assistance.vocabulary import vocabulary_script
from runner.jobs.export.markdown import Artwork, with_links, with_punctuation_kept
from runner.jobs.export.packing import deflated
from runner.program.wire import Json
from runner.source import bundled, language
from runner.source.messages import Message

THUMBNAIL = 420, 315
BUILT = Path(__file__).parent / "built"  # from web/, by `make web`
ASSETS = "editor.css", "editor.js", "page.css", "player.js"
GLYPHS = "glyphs"  # the name of the piece that has the letters of formulas
_TEMPLATES = Path(__file__).parent / "templates"


class Texts(NamedTuple):
    """A lesson's texts in one language. All but the title are HTML already."""

    title: str
    description: str
    article: str
    task: str | None
    hints: list[str]


class Sources(NamedTuple):
    """What a site that has the compiler holds of a lesson."""

    project: Json  # what the page tells the compiler
    stored: dict[str, bytes]  # the files that the project names
    text: str  # the lesson for the playground to start from
    shaders: dict[str, str]  # the bundled ones that it names


@dataclass(frozen=True)
class Exported:
    path: Path
    size: tuple[int, int]
    texts: dict[str, Texts]
    is_graded: bool
    download: str  # where an exercise's file lies in what Download gives
    target: str  # the address of its picture, if the solution does not run beside it
    data: str
    pieces: dict[str, str]  # what the first frame needs beside `data`, kept apart so that pages can share it
    artwork: Artwork
    thumbnail: bytes
    sources: Sources | None = None

    @property
    def titles(self) -> dict[str, str]:
        return {code: each.title for code, each in self.texts.items()}


def in_each_language(html: dict[str, str], tag: str = "span") -> str:
    """Gives the HTML of every language. The style sheet shows only that of the page's language."""
    if len(set(html.values())) == 1:
        return html["en"]
    return "".join(f'<{tag} data-in="{code}">{each}</{tag}>' for code, each in html.items())


def titled(titles: dict[str, str]) -> str:
    return in_each_language({code: escape(each) for code, each in titles.items()})


def said(message: Message) -> str:
    return titled(language.in_every_language(message))


class Workbench(NamedTuple):
    """The HTML that makes a page the playground."""

    work_tools: str = ""
    file_tools: str = ""
    extras: str = ""


@dataclass(frozen=True)
class Surroundings:
    """A page's place in a site. Its trail, drawer and neighbours are HTML."""

    to_assets: str
    trail: str  # the course and the chapter, above the title
    drawer: str
    neighbours: str
    shared_pieces: Container[str]
    address_of: Callable[[Path], str | None]  # another lesson's page
    bench: Workbench | None = None


def piece_script(name: str, text: str) -> str:
    """A page that is opened from disk may load a script, but no other kind of data."""
    return f'(globalThis.lessonRunPieces??={{}})["{name}"]={json.dumps(text)}'


def glyph_sheet(glyphs: dict[str, str]) -> str:
    paths = "".join(f"<path id='{name}' d='{path}'/>" for name, path in glyphs.items())
    return f"<svg id='glyphs' aria-hidden='true'><defs>{paths}</defs></svg>"


def _pieces(pieces: dict[str, str], around: Surroundings | None) -> str:
    return "".join(
        f'<script src="{around.to_assets}pieces/{name}.js"></script>'
        if around and name in around.shared_pieces
        else f"<script>{piece_script(name, text)}</script>"
        for name, text in pieces.items()
    )


def filled(name: str, **parts: object) -> str:
    return Template((_TEMPLATES / name).read_text(encoding="utf-8")).substitute(parts)


def _document(titles: dict[str, str], head: str, kind: str, body: str) -> bytes:
    """A page opens in the language that it was exported in, if that was chosen; or else in the browser's."""
    named = "".join(f' data-title-{code}="{escape(title)}"' for code, title in titles.items())
    code = language.chosen()
    return filled(
        "document.html", language=code, titles=named, title=escape(titles[code]), head=head, kind=kind, body=body
    ).encode()


def asset_text(name: str) -> str:
    """The editor carries its words, which come from the schema."""
    text = (BUILT / name).read_text(encoding="utf-8")
    return vocabulary_script() + text if name == "editor.js" else text


def _asset(name: str, to_assets: str | None) -> str:
    """Gives a tag that links to a script or a style sheet, or that holds all of it if there is no site."""
    if to_assets is None:
        tag = "style" if name.endswith(".css") else "script"
        return f"<{tag}>{asset_text(name)}</{tag}>"
    link = '<link rel="stylesheet" href="{}">' if name.endswith(".css") else '<script src="{}"></script>'
    return link.format(to_assets + name)


@cache
def _packed_editor() -> str:
    """A browser decodes all of a file before it draws, and as plain text the editor would be two thirds of that."""
    script = asset_text("editor.js")
    licences, packed = "\n".join(re.findall(r"(?ms)^/\*!.*?\*/", script)), deflated(script.encode())
    return f'<script>{licences}</script><script type="application/octet-stream" id="packed-editor">{packed}</script>'


def _task(lesson: Exported, heading: str) -> str:
    how = ""
    if lesson.sources and not lesson.is_graded:
        unjudged = Message("This page cannot judge this exercise. Download your work to have it checked.")
        how = f'<p class="aside">{said(unjudged)}</p>'
    elif not lesson.is_graded:
        is_bundled = lesson.path.resolve().parent == bundled.EXERCISES
        name = f"exercises/{lesson.path.stem}" if is_bundled else lesson.download
        command = f'lesson-run "{name}"' if " " in name else f"lesson-run {name}"
        how = filled("in-the-app.html", commands=escape(command), hidden=" hidden" * is_bundled)
    task = in_each_language({code: each.task or "" for code, each in lesson.texts.items()}, "div")
    hints = "".join(
        '<div class="hint" hidden><h2>'
        + said(Message("Hint {number}", number=at + 1))
        + "</h2>"
        + in_each_language({code: each.hints[at] for code, each in lesson.texts.items()}, "div")
        + "</div>"
        for at in range(len(lesson.texts["en"].hints))
    )
    return filled("task.html", heading=heading, task=task, how=how, hints=hints)


def lesson_page(lesson: Exported, around: Surroundings | None = None) -> bytes:
    """A page with no surroundings has all that it needs in itself."""
    to_assets = around.to_assets if around else None
    label = escape(lesson.titles[language.chosen()])
    figure = "<figure><figcaption{}>{}</figcaption>{}</figure>"
    has_target = lesson.is_graded or lesson.target
    canvas = '<canvas role="img" tabindex="{}" aria-label="{}"></canvas>'
    figures = figure.format("" if has_target else " hidden", said(Message("Yours")), canvas.format(0, label))
    target = f'<img src="{lesson.target}" alt="">' if lesson.target else canvas.format(-1, Message("Target"))
    glyphs = {GLYPHS: glyph_sheet(lesson.artwork.glyphs)} if lesson.artwork.glyphs else {}
    editor = _asset("editor.css", to_assets) + (_asset("editor.js", to_assets) if around else _packed_editor())

    def linked(html: str) -> str:
        return with_links(with_punctuation_kept(html), around.address_of if around else lambda _: None)

    # An exercise has its title and its task beside the editor, and a tab for reading only if there is an article.
    is_exercise, has_article = lesson.texts["en"].task is not None, any(each.article for each in lesson.texts.values())
    description = in_each_language({code: each.description for code, each in lesson.texts.items()}, "div")
    heading = (
        f'{around.trail if around else ""}<h1>{titled(lesson.titles)}</h1><div class="prose lead">{description}</div>'
    )
    bench = around.bench if around and around.bench else Workbench()
    footer = "" if bench.extras else filled("footer.html", neighbours=around.neighbours if around else "")
    body = filled(
        "lesson.html",
        drawer=around.drawer if around else "",
        no_drawer=" hidden" * (not around or not around.drawer),
        file_tools=bench.file_tools,
        extras=bench.extras,
        no_text=" hidden" * (is_exercise and not has_article),
        preferences=filled("preferences.html"),
        width=lesson.size[0],
        height=lesson.size[1],
        figures=figures + (figure.format("", said(Message("Target")), target) if has_target else ""),
        verdict=filled("verdict.html") * lesson.is_graded,
        heading="" if is_exercise else linked(heading),
        task=linked(_task(lesson, heading)) if is_exercise else bench.work_tools,
        source=said(Message("Exercise") if is_exercise else Message("Source")),
        lesson_footer="" if is_exercise else footer,
        source_footer=footer if is_exercise else "",
        article=linked(in_each_language({code: each.article for code, each in lesson.texts.items()}, "div")),
        data=lesson.data,
        scripts=_pieces(lesson.pieces, around) + _asset("player.js", to_assets),
        rest=_pieces(glyphs | lesson.artwork.pieces, around) + editor,
    )
    kind = "lesson" + " exercise" * is_exercise + " playground" * bool(bench.extras)
    return _document(lesson.titles, _asset("page.css", to_assets), kind, body)


def front_page(titles: dict[str, str], contents: str, to_assets: str, playground: str) -> bytes:
    preferences, script = filled("preferences.html"), _asset("player.js", to_assets)
    body = filled(
        "front.html",
        preferences=preferences,
        title=titled(titles),
        contents=contents,
        script=script,
        playground=playground,
    )
    return _document(titles, _asset("page.css", to_assets), "front", body)
