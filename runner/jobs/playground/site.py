"""What `--playground` adds to a site: the compiler, the files that it needs for each lesson, and playground.html."""

import json
import posixpath
from dataclasses import replace
from pathlib import Path

from runner.jobs.courses.course import Course
from runner.jobs.export.page import Exported, Sources, Surroundings, Workbench, filled, lesson_page, titled
from runner.jobs.export.site import FRONT, PLAYGROUND, SHARED
from runner.jobs.playground.archives import Files, compiler_files
from runner.jobs.playground.project import stored_as
from runner.program.wire import Json
from runner.source import bundled, language
from runner.source.files import is_yaml
from runner.source.messages import Message

STARTER = bundled.starter("en")  # The playground shows its picture until the compiler has loaded.


def playground_files(packages: Files, course: Course, exported: dict[Path, Exported], starter: Exported) -> Files:
    stored = {name: data for each in exported.values() if each.sources for name, data in each.sources.stored.items()}
    wordings = {code: course.wording(code) for code in language.NAMES}

    def starts(paths: list[Path]) -> list[Json]:
        lessons = (exported[path] for path in paths if path in exported and is_yaml(path))
        return [_start(each.sources, stored) | {"title": each.titles} for each in lessons if each.sources]

    chapters = [
        {
            "title": {code: words(title) for code, (_, words) in wordings.items()},
            "lessons": starts([it.path for it in own]),
        }
        for title, own in course.chapters.items()
    ]
    # A starter's first line tells how to open it in the window.
    texts = {code: bundled.starter(code).read_text("utf-8").partition("\n")[2] for code in language.NAMES}
    listed = json.dumps({"starter": texts, "chapters": chapters}, ensure_ascii=False).replace("<", "\\u003c")
    files = compiler_files(packages) | {f"sources/{name}": data for name, data in stored.items()}
    page = _page(starter, {code: title for code, (title, _) in wordings.items()}, listed)
    return {f"{SHARED}compiler/{name}": data for name, data in files.items()} | {PLAYGROUND: page}


def _start(sources: Sources, stored: Files) -> Json:
    """A lesson's bundled shaders come to lie beside it, where they can be edited."""
    lesson = sources.project["lesson"]
    texts = {posixpath.join(posixpath.dirname(lesson), name): text for name, text in sources.shaders.items()}
    files = {}
    for path, text in (texts | {lesson: sources.text}).items():
        stored[name := stored_as(text.encode())] = text.encode()
        files[path] = {"stored": name}
    return {"lesson": lesson, "files": sources.project["files"] | files}


def _page(starter: Exported, course: dict[str, str], starts: str) -> bytes:
    title = language.in_every_language(Message("Playground"))
    trail = f'<p class="trail"><a href="{FRONT}">{titled(course)}</a></p>'
    bench = Workbench(filled("work-tools.html"), filled("file-tools.html"), filled("playground.html", starts=starts))
    around = Surroundings(SHARED, trail, "", "", (), lambda _: None, bench)
    texts = {code: each._replace(title=title[code], description="") for code, each in starter.texts.items()}
    return lesson_page(replace(starter, texts=texts), around)
