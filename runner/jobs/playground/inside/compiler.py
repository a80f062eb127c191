"""From the files that a page sends to what it runs. The jobs and answers are those of web/src/compiler/jobs.ts."""

import json
import os
import shutil
from collections.abc import Callable, Iterable
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

from runner.assets.texts.wording import Wording
from runner.compile.glsl.dialects import WEBGL2
from runner.compile.link.web import WebProgram, link_for_the_web
from runner.compile.load import draft
from runner.compile.plan import Plan
from runner.compile.trace.link import traceable
from runner.jobs.export.content import running_content, with_steps
from runner.jobs.export.packing import pack
from runner.jobs.playground.inside.images import BrowserAssets
from runner.program.shading import Interface, Pipeline, Refusal
from runner.program.wire import Json, WireWriter, to_wire
from runner.source import bundled, language
from runner.source.diagnostic import Diagnostic, LessonError, Report, fault, our_bug
from runner.source.display import display
from runner.source.document import parse_document
from runner.source.files import is_inside
from runner.source.messages import Message
from runner.source.place import Source, start_of
from runner.source.settings import Settings
from runner.spec.lesson import read_lesson


class Compiler:
    def __init__(self, folder: str, ask: Callable[..., str], catalogues: str) -> None:
        """It keeps a lesson's files in `folder`. `ask` has the browser link two shaders, and capture any outputs."""
        self._folder, self._ask = Path(folder), ask
        self._assets = BrowserAssets(self._folder)
        language.use_catalogues(json.loads(catalogues))

    def run(self, job: str, files: Iterable[tuple[str, bytes]]) -> str:
        """If images are `undecoded` afterwards, the answer means nothing, and the job is to be run again."""
        asked, report, answer = json.loads(job), Report(), dict[str, Json]()
        language.choose(asked["language"])
        path = Path(Path(asked["lesson"]).name)  # Messages name files from the lesson's folder.
        with report:
            try:
                answer = self._compile(asked, path, dict(files), report)
            except MemoryError:
                message = Message("this lesson needs more memory than a browser gives")
                raise fault("limit", start_of(path), message, Message("make it smaller, or use the app")) from None
            except LessonError:
                raise
            except Exception as error:
                raise our_bug(path, error) from None
        if not (report.failed or self._assets.wanted):
            self._assets.forget_unused()
        return json.dumps({**answer, "faults": list(map(self._described, report.diagnostics))})

    def undecoded(self) -> list[tuple[str, bytes, bool]]:
        return [(key, *image) for key, image in self._assets.wanted.items()]

    def take_pixels(self, key: str, width: int, rgba: bytes) -> None:
        self._assets.take(key, np.frombuffer(rgba, np.uint8).reshape(-1, width, 4) if width else None)

    def _compile(self, asked: Json, path: Path, files: dict[str, bytes], report: Report) -> dict[str, Json]:
        self._lay_out(asked["lesson"], {name: data for name, data in files.items() if not name.startswith("/")}, path)
        given = asked.get("settings") or {}
        settings = Settings(
            size=given.get("size") and tuple(given["size"]),
            antialias=given.get("antialias", True),
            values=given.get("values", {}),
            is_for_many=True,
            drafts={bundled.SHADERS / name[1:]: data.decode() for name, data in files.items() if name.startswith("/")},
            confined_to=(self._folder,),
        )
        plan = draft(path, settings, report, assets=self._assets)
        report.stop_if_failed()
        if self._assets.wanted:
            return {}
        web = traceable(plan, link_for_the_web(plan, WEBGL2, self._linked, report))
        if asked["kind"] == "page":
            from runner.jobs.playground.inside.saving import page_of

            return {"page": page_of(plan, web, report)}
        return {"packed": _packed(plan, web, asked.get("exercise"))}

    def _lay_out(self, lesson: str, files: dict[str, bytes], path: Path) -> None:
        """The names may come from a link, and must not lead to Python's own files."""
        os.chdir(self._folder.parent)
        shutil.rmtree(self._folder, ignore_errors=True)
        for name, data in {lesson: b"", **files}.items():
            try:
                if not is_inside(file := self._folder / name, self._folder):
                    raise ValueError
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(data)
            except (OSError, ValueError):
                message = Message('a file cannot be called "{name}"', name=name)
                raise fault("forbidden-file", start_of(path), message, Message("rename it")) from None
        os.chdir((self._folder / lesson).parent)

    def _linked(self, pipeline: Pipeline) -> Interface | Refusal:
        answer = json.loads(self._ask(pipeline.vertex, pipeline.fragment, *pipeline.captured))
        if "logs" in answer:
            return Refusal(**answer["logs"])
        return Interface(dict(answer["uniforms"]), dict(answer["attributes"]))

    def _described(self, found: Diagnostic) -> Json:
        """Its `file` is named as the job names it."""
        file = Path(found.file)
        is_bundled = file.parent == bundled.SHADERS
        return {
            "file": f"/{file.name}" if is_bundled else Path(os.path.relpath(file, self._folder)).as_posix(),
            "line": found.line,
            "column": found.column,
            "length": found.length,
            "severity": found.severity,
            "fix": found.fix and asdict(found.fix),
            "text": "\n".join(filter(None, map(language.translated, (found.message, found.hint)))),
            "display": display(replace(found, file=file.name) if is_bundled else found),
        }


def _packed(plan: Plan, web: WebProgram, exercise: Json) -> str:
    program, writer = web.program, WireWriter()
    if exercise:
        report = Report()
        spec = read_lesson(parse_document(Source(Path("exercise"), exercise["text"]), report), report).exercise
        judged = replace(plan, spec=plan.spec.model_copy(update={"exercise": spec}))
        program = with_steps(program, plan, judged, exercise["is_graded"])
    wording = Wording(plan.spec, plan.path, language.chosen())
    content = running_content(plan, web, writer) | {"title": wording.title, "description": wording.description}
    return pack(content, [to_wire(program, writer)])
