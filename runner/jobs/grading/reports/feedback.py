"""The pages that `--check --out` writes: one for the teacher, and one for each student."""

import base64
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from html import escape
from pathlib import Path
from urllib.parse import quote

from runner.jobs.grading.reports.sheet import Marked, by_student
from runner.jobs.grading.results import with_folder_renamed
from runner.jobs.grading.roll.records import PassedOver, Submission
from runner.source import language
from runner.source.diagnostic import Diagnostic
from runner.source.display import display
from runner.source.language import tr, translated
from runner.source.messages import Message, verbatim
from runner.source.output import unused_path, write_file

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 64em; margin: 2em auto; padding: 0 1em; color: #1d2330 }
td, th { padding: .2em 1em .2em 0; text-align: left } h2 { border-top: 1px solid #d5d9e0; padding-top: .8em }
figure { display: inline-block; width: 31%; margin: 0 1% .5em 0 } img { width: 100% } figcaption { color: #636b7a }
pre { background: #f4f5f7; padding: .8em; overflow: auto } .solved { color: #15803d } .lost { color: #c0262d }
"""


def file_name(student: str) -> str:
    """Turns a student's name into a file name that Windows, macOS and Linux all take."""
    plain = re.sub(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]', "_", student).strip(" .")[:60]
    return f"_{plain}" if re.fullmatch(r"(?i)|con|prn|aux|nul|(com|lpt)\d", plain) else plain


def _write_page(title: str, body: str, folder: Path, stem: str) -> Path:
    """Writes a page under a name that no file has yet, and gives its path."""
    path = unused_path(folder, stem, ".html")
    head = f'<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>{escape(title)}</title>'
    page = (
        f'<!doctype html><html lang="{language.chosen()}">{head}<style>{_STYLE}</style><h1>{escape(title)}</h1>{body}'
    )
    write_file(path, page.encode(errors="backslashreplace"))
    return path


def _score(marks: list[Marked]) -> str:
    return f"{sum(each.grade.points for each in marks):g} / {sum(each.out_of for each in marks):g}"


def _exercise(marked: Marked, address: Callable[[Path], str], is_for_teacher: bool) -> Iterator[str]:
    """A student is not shown a hidden part's pictures, as the exercise may be set again."""
    grade = marked.grade
    style = "solved" if grade.status == "solved" else "lost"
    yield f'<h3 class="{style}">{escape(marked.submission.exercise)}: {_score([marked])}</h3>'
    if not grade.parts:
        yield f"<p>{escape(grade.summary)}</p>"
    for part in grade.parts:
        is_shown = is_for_teacher or not part.is_hidden
        words = [grade.words(part.advice), translated(part.explanation), translated(part.detail)] if is_shown else []
        heading = f"<b>{escape(grade.words(part.name))}: {part.points:g} / {part.out_of:g}</b> " if part.name else ""
        yield f"<p>{heading}{'<br>'.join(escape(each) for each in words if each)}</p>"
        pictures = marked.pictures.get(part.name, ()) if is_shown else ()
        for path, caption in zip(pictures, (tr("Yours"), tr("Target"), tr("Difference")), strict=False):
            picture = f'<img src="{address(path)}" alt="" loading="lazy">'
            yield f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"
    for each in (each for each in grade.diagnostics if each.severity == "error"):
        yield f"<pre>{escape(display(each if is_for_teacher else _for_student(each, marked.submission)))}</pre>"


def _for_student(fault: Diagnostic, submission: Submission) -> Diagnostic:
    """Rewrites a fault so that it names no folder of the teacher's, and quotes only the student's own files."""
    file, folder = Path(fault.file), submission.shown.parent
    is_theirs = file in submission.originals.values() if submission.originals else file.is_relative_to(folder)
    if submission.against and not is_theirs:
        message = Message("the fault shows in a file of the exercise's; ask your teacher")
        return replace(fault, file=file.name, message=message, hint=verbatim(""), excerpt="", fix=None)
    return replace(fault, file=file.name, hint=with_folder_renamed(fault.hint, folder, Path()))


def _listed(passed_over: list[PassedOver], is_whole_path: bool) -> str:
    lines = (
        tr('passed over "{file}": {reason}', file=it.shown if is_whole_path else it.shown.name, reason=it.reason)
        for it in passed_over
    )
    return f"<ul>{''.join(f'<li>{escape(line)}' for line in lines)}</ul>"


def write_feedback(marks: list[Marked], passed_over: list[PassedOver], out: Path) -> Path:
    """Writes the pages, and gives the teacher's. A student's holds its own pictures, so it can be sent alone."""

    def linked(path: Path) -> str:
        return quote(path.relative_to(out).as_posix(), errors="surrogateescape")

    def embedded(path: Path) -> str:
        return f"data:image/png;base64,{base64.b64encode(path.read_bytes()).decode()}"

    rows, sections = [], []
    for number, (student, own) in enumerate(by_student(marks).items()):
        ignored = [each for each in passed_over if each.student == student]
        body = "".join(part for each in own for part in _exercise(each, embedded, False)) + _listed(ignored, False)
        page = _write_page(f"{student}: {_score(own)}", body, out / "feedback", file_name(student))
        link = f'<a href="{linked(page)}">{tr("Feedback")}</a>'
        rows.append(f'<tr><td><a href="#s{number}">{escape(student)}</a><td>{_score(own)}<td>{link}')
        failures = (part for each in own if each.grade.status != "solved" for part in _exercise(each, linked, True))
        sections.append(
            f'<h2 id="s{number}">{escape(student)}: {_score(own)}</h2>{"".join(failures)}{_listed(ignored, True)}'
        )
    nobodys = _listed([each for each in passed_over if not each.student], True)
    return _write_page(tr("Marks"), f"<table>{''.join(rows)}</table>{nobodys}{''.join(sections)}", out, "index")
