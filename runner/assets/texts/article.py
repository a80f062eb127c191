"""A lesson's article. A line such as `{{flat.frag: void main ... }}` quotes the lesson's own files."""

import os
import re
from contextlib import suppress
from pathlib import Path
from textwrap import dedent
from urllib.parse import unquote

from runner.source import bundled
from runner.source.diagnostic import LessonError, Report
from runner.source.files import Folder, is_inside, is_yaml, read_source
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.source.place import Source
from runner.spec.lesson import Lesson

_QUOTE = re.compile(r"(?m)^\{\{([^:\n]+): (.+?)(?: \.\.\. (.+?))?\}\}[ \t]*$")
_LINKED = re.compile(r"\]\(<?([^)>\s#]+)")
# MyST's role for a file to save: {download}`file`, or {download}`some words <file>`.
DOWNLOAD = re.compile(r"\{download\}`(?:(?P<words>[^`<]*?)\s*<)?(?P<file>[^`<>\n]+)>?`")
_SHOWN = re.compile(r"""(?mi)^[ \t>]*lesson: *["']?(.+?\.ya?ml)\b""")


def _quoted_file(name: Scalar, lesson: Source) -> Path:
    """Only a file that lies with the lesson, or is bundled, may be quoted, as a page shows it to everyone."""
    if name.text == "lesson":
        return lesson.path
    path = Folder(lesson.path.parent).find(name, also_in=[bundled.SHADERS])
    if not (is_inside(path, lesson.path.parent) or is_inside(path, bundled.SHADERS)):
        raise LessonError
    return path


def _language_of(path: Path, code: str) -> str:
    """What is quoted from a web page is its script. Lines of a lesson may be those of a shader inside it."""
    if path.suffix.lower() in (".html", ".htm", ".js", ".mjs"):
        return "javascript"
    return "yaml" if is_yaml(path) and not re.search(r"(?m)[;{}]\s*(//.*)?$(?<![\]}])", code) else "glsl"


def _lines(text: str, first: str, last: str | None) -> str | None:
    lines = text.splitlines()
    start = next((at for at, line in enumerate(lines) if first in line), len(lines))
    end = next((at for at in range(start, len(lines)) if (last or first) in lines[at]), None)
    return None if end is None else dedent("\n".join(lines[start : end + 1]))


def read_article(name: Scalar, lesson: Source, report: Report) -> tuple[Path, str]:
    """Gives the article's file, and its Markdown with the quotes filled in."""
    source = read_source(Folder(lesson.path.parent).find(name), name.place)
    if not is_inside(source.path, lesson.path.parent) or source.path.suffix.lower() not in (".md", ".markdown"):
        report.error("article", name.place, Message("an article is a .md file in the lesson's folder, or below it"))
        return source.path, ""

    def quote(found: re.Match[str]) -> str:
        code, language = None, "yaml"
        with suppress(LessonError):
            path = _quoted_file(Scalar(found[1]), lesson)
            code = _lines(lesson.text if path == lesson.path else read_source(path).text, found[2], found[3])
            language = _language_of(path, code or "")
        if code is None:
            place = source.place_at(found.start(), len(found[0]))
            hint = Message("write {{FILE: its first words ... its last}}")
            report.warn("stale-text", place, Message('these lines are not in "{found}"', found=found[1]), hint)
        return f"~~~~~~{language}\n{code or '…'}\n~~~~~~"

    return source.path, _QUOTE.sub(quote, source.text)


def without_quotes(article: str) -> str:
    """Puts a horizontal rule in place of each quote, so that every other line keeps its number."""
    return _QUOTE.sub("***", article)


def articles_of(spec: Lesson) -> list[Scalar]:
    translations = (own for _, own in spec.translations or () if own)
    return list(filter(None, [spec.article, *(own.article for own in translations)]))


def diagrams_in(article: Source) -> list[Path]:
    """The lessons that its figures show. It is not parsed, as that is slow, and a whole course may be asked."""
    named = (article.path.parent / name.replace("\\", "/") for name in _SHOWN.findall(article.text))
    return [Path(os.path.normpath(path)) for path in named if "{figure}" in article.text and os.path.isfile(path)]


def files_linked_in(markdown: str, folder: Path) -> list[Path]:
    """The files that its pictures and links name. They need not exist."""
    return [folder / unquote(each) for each in _LINKED.findall(markdown)]


def files_of_articles(spec: Lesson, lesson: Source) -> list[Path]:
    """Each article, its pictures and diagrams, and what it quotes or offers. A lesson that it links to is left out."""
    files = []
    for name in articles_of(spec):
        with suppress(LessonError):
            source = read_source(Folder(lesson.path.parent).find(name))
            linked = files_linked_in(source.text, source.path.parent)
            files += [source.path, *diagrams_in(source), *(file for file in linked if not is_yaml(file))]
            files += [source.path.parent / found["file"].replace("\\", "/") for found in DOWNLOAD.finditer(source.text)]
            for found in _QUOTE.finditer(source.text):
                with suppress(LessonError):
                    files.append(_quoted_file(Scalar(found[1]), lesson))
    return files
