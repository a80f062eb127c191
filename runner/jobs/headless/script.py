"""Takes steps, wherever the lesson runs. A failed `expect` says what was expected and what was found."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np

from runner.assets.images.writing import as_png, save_beside_others, save_picture
from runner.compile.plan import Plan
from runner.player.runtime.player import Point
from runner.player.runtime.text import format_value
from runner.program.behaviour import Event, Expectation, Step
from runner.program.graph import Array, Expr, Type
from runner.program.inputs import RESOLUTION
from runner.source.diagnostic import LessonError, fault
from runner.source.files import Folder, is_inside
from runner.source.messages import Message, all_of
from runner.source.nodes import Scalar
from runner.source.output import is_among


class Playing(Protocol):
    """A lesson that runs here, or in a browser. Pictures are rows of RGB bytes, from the top."""

    @property
    def message(self) -> str | None: ...

    def happen(self, event: Event) -> None: ...

    def read(self, expr: Expr) -> Array: ...

    def picture(self, is_plain: bool = False) -> Array:
        """Gives the canvas. A plain picture is for comparing, so it has no labels and ignores `--view`."""

    def colour_at(self, point: Point) -> Array | None: ...

    def range_of_view(self) -> tuple[float, float] | None:
        """Gives the least and the greatest finite number of the value that `--view value:NAME` shows."""

    def trace(self, point: tuple[int, int], texture: int | None) -> dict[str, Any]: ...


def missing_image(path: Path, step: Step) -> LessonError:
    return fault(
        "missing-file",
        step.place,
        Message('there is no file "{path}"', path=path),
        Message("--validate --update-images writes it"),
    )


class Script(NamedTuple):
    plan: Plan
    check: str | None = None  # If the steps are a check's, this is its name.
    out: Path | None = None  # Screenshots, and the pictures of a failure, go in this folder.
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
            found = Message("no message was shown")
            if playing.message is not None:
                found = Message('the last message is "{text}"', text=playing.message)
            raise self._failure(step, Message('expected the message "{text}"', text=expect.text), found)
        elif expect.kind == "that" and expect.value and not playing.read(expect.value)[0]:
            values = all_of(
                Message("{name} is {value}", name=name, value=_shown(playing.read(value), value.type))
                for name, value in expect.named.items()
            )
            raise self._failure(step, Message("expected {condition}", condition=expect.text), values)
        elif expect.kind == "pixel" and expect.value:
            self._verify_pixel(step, expect, playing.read(expect.value)[:3], playing)

    def _verify_pixel(self, step: Step, expect: Expectation, wanted: Array, playing: Playing) -> None:
        pixel = format_value(np.array(expect.pixel), Type.VEC2)
        colour = playing.colour_at((expect.pixel[0], expect.pixel[1]))
        if colour is None:
            width, height = map(int, playing.read(RESOLUTION))
            found = Message("the canvas is {width}x{height}", width=width, height=height)
            raise self._failure(step, Message("pixel {pixel} is outside the canvas", pixel=pixel), found)
        if not (np.abs(colour / 255 - wanted) <= expect.tolerance + 1e-9).all():
            expected = Message(
                "expected pixel {pixel} to be {colour}, within {tolerance:g}",
                pixel=pixel,
                colour=format_value(wanted, Type.VEC3),
                tolerance=expect.tolerance,
            )
            raise self._failure(step, expected, Message("it is {colour}", colour=format_value(colour / 255, Type.VEC3)))

    def _verify_image(self, step: Step, path: Path, actual: Array) -> None:
        from runner.assets.images.comparing import compare  # Few steps look at an image.
        from runner.assets.images.reading import read_image

        comparison = compare(actual, read_image(path, step.place)[:, :, :3]) if os.path.isfile(path) else None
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
            saved = save_beside_others(pictures, self.out, f"{self.plan.path.stem}-{path.stem}")
            where = Message("see {actual} and {difference}", actual=saved[0], difference=saved[1])
        raise self._failure(
            step, Message('expected the picture in "{name}"', name=path.name), comparison.complaint, where
        )

    def _failure(
        self, step: Step, expected: Message, found: Message | None, hint: Message | None = None
    ) -> LessonError:
        reason = Message("{expected}, but {found}", expected=expected, found=found) if found else expected
        message = Message("this step failed: {reason}", reason=reason)
        if self.check is not None:
            message = Message('the check "{check}" failed: {reason}', check=self.check, reason=reason)
        return fault("check-failed", step.place, message, hint)


def _shown(value: Array, type: Type) -> str:
    return f"{value[0]:.9g}" if type == Type.NUMBER else format_value(value, type)
