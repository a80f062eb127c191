"""Takes steps, wherever the lesson runs. A failed `expect` says what was expected and what was found."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from runner.assets.images.comparing import compare
from runner.assets.images.reading import read_image
from runner.assets.images.writing import as_png, save_beside_others, save_picture
from runner.compile.plan import Plan
from runner.player.runtime.player import Point
from runner.player.runtime.text import format_value
from runner.program.behaviour import Event, Expectation, Step
from runner.program.graph import Array, Expr, Type
from runner.program.inputs import RESOLUTION
from runner.source.diagnostic import LessonError, fault
from runner.source.files import Folder, is_inside
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.source.output import is_among


class Playing(Protocol):
    """A lesson that runs here, or in a browser. Pictures are rows of RGB bytes, from the top."""

    @property
    def message(self) -> str | None: ...

    def happen(self, event: Event) -> None: ...

    def read(self, expr: Expr) -> Array: ...

    def picture(self, is_plain: bool = False) -> Array:
        """A plain one is for comparing: it has no text, and is no other view."""

    def colour_at(self, point: Point) -> Array | None: ...


def missing_image(path: Path, step: Step) -> LessonError:
    return fault(
        "missing-file",
        step.place,
        Message('there is no file "{path}"', path=path),
        Message("--validate --update-images writes it"),
    )


class Script(NamedTuple):
    plan: Plan
    check: str | None = None  # its name, if the steps are a check's
    out: Path | None = None  # where screenshots, and a failure's pictures, go
    updates_images: bool = False

    def run(self, steps: Iterable[Step], playing: Playing) -> None:
        for step in steps:
            for event in step.events:
                playing.happen(event)
            if step.expectation:
                self._verify(step, step.expectation, playing)
            if step.screenshot is not None:
                save_picture(playing.picture(), self.screenshot_path(step))

    def screenshot_path(self, step: Step) -> Path:
        out, place = self.out or Path(), step.place
        path = Folder(out).resolve(Scalar(step.screenshot or "", place.source, place.line, place.column))
        if not is_inside(path, out):
            raise fault(
                "forbidden-file",
                place,
                Message("a screenshot stays inside the --out folder"),
                Message("give a plain name, such as 1.png"),
            )
        if is_among(path, self.plan.files):
            raise fault(
                "forbidden-file",
                place,
                Message('this would replace "{path}", which the lesson uses', path=path),
                Message("give another name, or --out"),
            )
        if not path.suffix:
            raise fault(
                "wrong-value",
                place,
                Message("a screenshot's name needs an ending"),
                Message("write {screenshot}.png", screenshot=step.screenshot),
            )
        return path

    def _verify(self, step: Step, expect: Expectation, playing: Playing) -> None:
        if expect.kind == "image":
            self._verify_image(step, Path(expect.text), playing.picture(is_plain=True))
        elif expect.kind == "message" and playing.message != expect.text:
            found = (
                Message("no message was shown")
                if playing.message is None
                else Message('the last message is "{message}"', message=playing.message)
            )
            raise self._failure(step, Message('expected the message "{expect}"', expect=expect.text), found)
        elif expect.kind == "that" and expect.value and not playing.read(expect.value)[0]:
            values = (
                Message("{name} is {shown}", name=name, shown=_shown(playing.read(value), value.type))
                for name, value in expect.named.items()
            )
            raise self._failure(step, Message("expected {expect}", expect=expect.text), " and ".join(values))
        elif expect.kind == "pixel" and expect.value:
            where = Message("pixel {value}", value=format_value(np.array(expect.pixel), Type.VEC2))
            wanted = playing.read(expect.value)[:3]
            colour = playing.colour_at((expect.pixel[0], expect.pixel[1]))
            if colour is None:
                raise self._failure(
                    step,
                    Message("{where} is outside the canvas", where=where),
                    "the canvas is {}x{}".format(*playing.read(RESOLUTION).astype(int)),
                )
            if not (np.abs(colour / 255 - wanted) <= expect.tolerance + 1e-9).all():
                message = Message(
                    "expected {where} to be {value}, within {tolerance:g}",
                    where=where,
                    value=format_value(wanted, Type.VEC3),
                    tolerance=expect.tolerance,
                )
                raise self._failure(
                    step, message, Message("it is {value}", value=format_value(colour / 255, Type.VEC3))
                )

    def _verify_image(self, step: Step, path: Path, actual: Array) -> None:
        comparison = compare(actual, read_image(path, step.place)[:, :, :3]) if path.is_file() else None
        if comparison and not comparison.complaint:
            return
        if self.updates_images:
            if (
                is_among(path, self.plan.inputs)
                or path.suffix.lower() != ".png"
                or not is_inside(path, self.plan.path.parent)
            ):
                hint = Message("name a .png of its own, in the lesson's folder or below it")
                raise fault(
                    "forbidden-file", step.place, Message('--update-images will not write "{path}"', path=path), hint
                )
            save_picture(actual, path)
            return
        if comparison is None:
            raise missing_image(path, step)
        where = Message("give --out DIR to get the actual picture and the difference")
        if self.out:
            pictures = {"actual": as_png(actual), "difference": as_png(comparison.difference)}
            where = "see {} and {}".format(
                *save_beside_others(pictures, self.out, f"{self.plan.path.stem}-{path.stem}")
            )
        raise self._failure(
            step, Message('expected the picture in "{name}"', name=path.name), comparison.complaint, where
        )

    def _failure(self, step: Step, expected: str, found: str, hint: str = "") -> LessonError:
        head = (
            Message("this step failed")
            if self.check is None
            else Message('the check "{check}" failed', check=self.check)
        )
        return fault(
            "wrong-value",
            step.place,
            f"{head}: {expected}" + (Message(", but {found}", found=found) if found else ""),
            hint,
        )


def _shown(value: Array, type: Type) -> str:
    return f"{value[0]:.9g}" if type == Type.NUMBER else format_value(value, type)
