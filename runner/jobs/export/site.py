"""A course as a static site. Every link is relative, so it works from disk and under any path."""

import itertools
import os
import posixpath
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from html import escape, unescape
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from runner.jobs.courses.course import Course
from runner.jobs.export.page import (
    ASSETS,
    GLYPHS,
    THUMBNAIL,
    Exported,
    Surroundings,
    asset_text,
    filled,
    front_page,
    glyph_sheet,
    lesson_page,
    piece_script,
    said,
    titled,
)
from runner.source import language
from runner.source.messages import Message

FRONT, PLAYGROUND, SHARED = "index.html", "playground.html", "lesson-run/"
_TERMS = re.compile(r"<(h\d|code|strong|em)>.*?</\1>")


def page_names(course: Course, folder: Path, has_playground: bool = False) -> dict[Path, str]:
    """Names the pages as the lessons lie in their folder. Names that a disk could not tell apart get a number."""
    names: dict[Path, str] = {}
    taken = {FRONT, PLAYGROUND} if has_playground else {FRONT}
    for path in dict.fromkeys(entry.path for entry in course.entries):
        parts = Path(os.path.relpath(path, folder)).with_suffix("").parts
        stem = PurePosixPath(*(part for part in parts if part != ".."))
        numbered = (f"{stem}-{number}.html" for number in itertools.count(2))
        names[path] = next(name for name in itertools.chain([f"{stem}.html"], numbered) if name.lower() not in taken)
        taken.add(names[path].lower())
    return names


def _address(name: str, seen_from: str) -> str:
    return _address_in(posixpath.dirname(seen_from), name)


@cache
def _address_in(folder: str, name: str) -> str:
    """Every page lists every other, so this is asked very often."""
    return quote(posixpath.relpath(f"/{name}", f"/{folder}"), errors="surrogateescape")


def _picture_of(page: str) -> str:
    return f"{SHARED}pictures/{page.removesuffix('.html')}.webp"


def _shared_pieces(lessons: list[Exported]) -> dict[str, str]:
    """The meshes, textures and pictures that several pages have, and the letters of all their formulas."""
    pieces = [each.pieces | each.artwork.pieces for each in lessons]
    uses = Counter(name for own in pieces for name in own)
    shared = {name: text for own in pieces for name, text in own.items() if uses[name] > 1}
    glyphs = {name: path for each in lessons for name, path in each.artwork.glyphs.items()}
    return shared | ({GLYPHS: glyph_sheet(glyphs)} if glyphs else {})


def _search_words(lesson: Exported) -> str:
    """What the front page finds it by, beside its title. Whole articles would make that page too large."""
    parts = [
        part
        for each in lesson.texts.values()
        for part in (each.description, each.task or "", *(found[0] for found in _TERMS.finditer(each.article)))
    ]
    return " ".join(dict.fromkeys(unescape(re.sub("<[^>]*>", " ", " ".join(parts))).lower().split()))


def site_files(course: Course, names: dict[Path, str], exported: dict[Path, Exported]) -> Iterator[tuple[str, bytes]]:
    chapters = {
        title: kept
        for title, entries in course.chapters.items()
        if (kept := [each.path for each in entries if each.path in exported])
    }
    order = list(dict.fromkeys(path for paths in chapters.values() for path in paths))
    pages = {os.path.realpath(path): names[path] for path in order}
    pieces = _shared_pieces([exported[path] for path in order])

    wordings = {code: course.wording(code) for code in language.NAMES}
    titles = {code: title for code, (title, _) in wordings.items()}

    @cache
    def chapter(title: str) -> str:
        return titled({code: words(title) for code, (_, words) in wordings.items()})

    def link(to: str, here: str, html: str, more: str = "") -> str:
        return f'<a href="{_address(to, here)}"{more}>{html}</a>'

    @cache
    def label(path: Path) -> str:
        kind = f"<small>{said(Message('Exercise'))}</small>" * (exported[path].texts["en"].task is not None)
        return f'<span class="title">{kind}{titled(exported[path].titles)}</span>'

    def contents(here: str, more_of: Callable[[Path], str], inside: Callable[[Path], str] = lambda _: "") -> str:
        """web/src/page/course/ folds it, searches it, and marks the reader's progress in it."""

        def entry(path: Path) -> str:
            is_exercise = exported[path].texts["en"].task is not None
            return link(names[path], here, inside(path) + label(path), " data-exercise" * is_exercise + more_of(path))

        sections = (
            f"<details open><summary><h2>{chapter(title)}</h2></summary>"
            f"<div>{''.join(map(entry, paths))}</div></details>"
            for title, paths in chapters.items()
        )
        return filled("contents.html", chapters="\n".join(sections))

    def surroundings(position: int) -> Surroundings:
        here = names[order[position]]
        home = link(FRONT, here, titled(titles))
        own_chapter = next(title for title, paths in chapters.items() if order[position] in paths)
        listed = contents(here, lambda path: ' aria-current="page"' * (names[path] == here))
        sides = [(position - 1, Message("‹ Previous"), "prev"), (position + 1, Message("Next ›"), "next")]
        return Surroundings(
            to_assets=f"{_address(SHARED, here)}/",
            trail=f'<p class="trail">{home} › {chapter(own_chapter)}</p>',
            drawer=filled("drawer.html", home=home, contents=listed),
            neighbours="".join(
                link(
                    names[order[at]],
                    here,
                    f"<small>{said(text)}</small>{titled(exported[order[at]].titles)}",
                    f' rel="{way}"',
                )
                for at, text, way in sides
                if 0 <= at < len(order)
            ),
            shared_pieces=pieces,
            address_of=lambda path: (page := pages.get(os.path.realpath(path))) and _address(page, here),
        )

    def thumbnail(path: Path) -> str:
        address = _address(_picture_of(names[path]), FRONT)
        return '<img src="{}" width="{}" height="{}" alt="" loading="lazy">'.format(address, *THUMBNAIL)

    yield from ((SHARED + name, asset_text(name).encode()) for name in ASSETS)
    yield from ((f"{SHARED}pieces/{name}.js", piece_script(name, text).encode()) for name, text in pieces.items())
    for position, path in enumerate(order):
        yield names[path], lesson_page(exported[path], surroundings(position))
        yield _picture_of(names[path]), exported[path].thumbnail
    cards = contents(FRONT, lambda path: f' data-words="{escape(_search_words(exported[path]))}"', thumbnail)
    invitation = link(PLAYGROUND, FRONT, said(Message("Write your own lesson in the playground ›")))
    has_playground = any(each.sources for each in exported.values())
    yield FRONT, front_page(titles, cards, SHARED, f'<p id="to-playground">{invitation}</p>' * has_playground)
