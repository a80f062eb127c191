"""The page's player, running an exported program in a real browser, for `--browser`."""

import base64
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import TYPE_CHECKING, Any

import numpy as np

from runner.compile.glsl.dialects import WEBGL2
from runner.compile.plan import Plan
from runner.compile.trace.link import traceable
from runner.jobs.export.packing import pack
from runner.jobs.export.page import BUILT
from runner.jobs.headless.traces import as_json, check_inside, trace_from
from runner.jobs.machine.browser import NO_WEBGL, browser_page
from runner.jobs.staging import stage_for_the_web
from runner.player.render.driver import Driver
from runner.player.render.inspection import PICTURE, VALUE
from runner.player.runtime.player import Point
from runner.player.runtime.text import captions
from runner.program.behaviour import Event, Step
from runner.program.graph import Array, Expr
from runner.program.inputs import RESOLUTION
from runner.program.shading import Pipeline, Refusal
from runner.program.wire import Json, WireWriter, to_wire
from runner.source.diagnostic import GraphicsError, LessonError, fault
from runner.source.messages import Message
from runner.source.place import Place, Source

if TYPE_CHECKING:
    from playwright.sync_api import Page


class BrowserLesson:
    """A lesson in the browser, which holds one at a time. It can take only the steps that it is made with."""

    def __init__(
        self,
        driver: Driver,
        plan: Plan,
        steps: Iterable[Step],
        on_progress: Callable[[], None] = lambda: None,
        view: str = PICTURE,
        is_traced: bool = False,
    ) -> None:
        self._plan = plan
        self._on_progress = on_progress
        self._writer = WireWriter()
        self._web = stage_for_the_web(driver, plan, on_progress)
        self._page = _page_with_player()
        self._on_message: Callable[[str], None] = lambda _: None
        self.message: str | None = None
        self._view = view
        if is_traced or view.startswith(VALUE):
            self._web = traceable(plan, self._web)
        self._writer.write([RESOLUTION, *steps])
        if not self._call("open", pack(None, [to_wire(self._web.program, self._writer)])):
            raise GraphicsError(NO_WEBGL)

    def start(self, on_message: Callable[[str], None] = lambda _: None) -> "BrowserLesson":
        """Starts the lesson again from its first frame."""
        self._on_message, self.message = on_message, None
        self._call("start")
        return self

    def happen(self, event: Event) -> None:
        if event.kind == "wait":  # A second at a time, so that a long wait shows progress.
            seconds, remainder = divmod(Fraction(repr(event.numbers[0])), 1)
            for length in [1.0] * seconds + [float(remainder)]:
                self._call("happen", self._writer.write(event._replace(numbers=(length,))))
        else:
            self._call("happen", self._writer.write(event))

    def read(self, expr: Expr, copy: int = 0, of: int = 1) -> Array:
        return np.array(self._call("read", [self._writer.write(expr), copy, of]), float)

    def picture(self, is_plain: bool = False) -> Array:
        """A page's text is no part of its canvas, so it is written here."""
        from runner.player.render.lettering import lettered

        answer = self._call("picture", PICTURE if is_plain else self._view)
        rows = np.frombuffer(base64.b64decode(answer["bytes"]), np.uint8).reshape(*answer["size"][::-1], 4)[::-1, :, :3]
        return (
            rows
            if is_plain or self._view != PICTURE
            else lettered(rows, captions(self._web.program.labels, self.read), 1)
        )

    def colour_at(self, point: Point) -> Array | None:
        return np.array(colour[:3], np.uint8) if (colour := self._call("colour_at", list(point))) else None

    def range_of_view(self) -> tuple[float, float] | None:
        found = self._call("picture", self._view)["range"]
        return found and (float(found[0]), float(found[1]))

    def trace(self, point: tuple[int, int], texture: int | None) -> Json:
        tracing = self._web.program.tracing
        assert tracing, "this lesson was not made to be traced"
        check_inside(point, self._call("size_of", texture))
        found = self._call("trace", [list(point), texture])
        return as_json(trace_from(found, tracing), tracing, point)

    def _call(self, command: str, given: Json = None) -> Any:
        answer = self._page.evaluate("job => lessonRun(job)", [command, given])
        self._on_progress()
        for self.message in answer["said"]:
            self._on_message(self.message or "")
        if refusal := answer.get("refusal"):
            pair, form = self._web.origins[self._writer.shared(Pipeline)[refusal["pipeline"]]]
            raise LessonError(pair.faults(Refusal(**refusal["logs"]), pair.translations(form, WEBGL2)))
        if found := answer.get("fault"):
            at = found.get("place")
            place = (
                Place(**{**at, "source": self._writer.shared(Source)[at["source"]]})
                if at
                else self._plan.spec.at("canvas")
            )
            raise fault(
                found["code"],
                place,
                _message(found["message"]),
                _message(hint) if (hint := found.get("hint")) else None,
            )
        return answer.get("result")


def _message(sent: Json) -> Message:
    """The page's messages have the same templates as ours, in the same catalogue."""
    template, arguments = sent["template"], sent["values"].items()
    return Message(template, **{name: _message(each) if isinstance(each, dict) else each for name, each in arguments})


def _page_with_player() -> "Page":
    page = browser_page()
    if not page.evaluate("'lessonRun' in globalThis"):
        page.add_script_tag(content=(BUILT / "player.js").read_text(encoding="utf-8"))
    return page
