"""An animation of a lesson, in which the pointer travels as a hand would move it."""

import itertools
import math
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from runner.assets.images.writing import save_image
from runner.jobs.headless.script import Script
from runner.jobs.headless.session import Session, exactly
from runner.player.render.graphics import Graphics
from runner.player.runtime.player import TICK, Point
from runner.program.behaviour import Event, Step
from runner.source import limits
from runner.source.diagnostic import UsageError
from runner.source.messages import Message

_FORMATS = {".gif": "GIF", ".webp": "WEBP", ".png": "PNG", ".apng": "PNG"}
_USUAL_LENGTH, _TAIL = Fraction(4), Fraction(1, 2)
_TRAVEL, _DRAG, _HOLD = Fraction(2, 5), Fraction(1), Fraction(3, 20)
_POINTING = ("move", "press", "release")
_ARROW = [(0, 0), (0, 16), (4, 12.5), (7, 19), (9.5, 18), (6.5, 11.5), (11.5, 11.5)]


def _events_in(script: tuple[Step, ...]) -> list[Event]:
    return [event for step in script for event in step.events]


def _travel_time(start: Point, end: Point, is_down: bool) -> Fraction:
    return _HOLD if start == end else _DRAG if is_down else _TRAVEL


def frame_count(size: tuple[int, int], script: tuple[Step, ...], path: Path, duration: float | None, fps: int) -> int:
    """Counts the frames, and so refuses, before anything is drawn, a recording that cannot be written as asked."""
    if path.suffix.lower() not in _FORMATS:
        raise UsageError(
            Message('cannot record to "{path}": the name must end in {endings}', path=path, endings=", ".join(_FORMATS))
        )
    if path.suffix.lower() == ".gif" and (100 % fps or fps > 50):
        raise UsageError(
            Message(
                "a GIF cannot play at exactly {fps} frames a second: use 10, 20, 25 or 50, or record to .webp", fps=fps
            )
        )
    length = _TAIL if script else _USUAL_LENGTH
    pointer = (size[0] / 2, size[1] / 2)
    is_down = False
    for event in _events_in(script):
        if event.kind == "wait":
            length += exactly(event.numbers[0])
        elif event.kind in _POINTING:
            length += _travel_time(pointer, point := (event.numbers[0], event.numbers[1]), is_down)
            pointer = point
            is_down = is_down if event.kind == "move" else event.kind == "press"
    count = math.ceil(length * fps) if duration is None else max(round(duration * fps), 1)
    if count * math.prod(size) > limits.RECORDED_PIXELS:
        longest = limits.RECORDED_PIXELS / math.prod(size) / fps
        message = Message(
            "this recording is too long: the limit is {limit:,} pixels in all frames, "
            "which here is {longest:.1f} s; lower --duration, --fps or --size",
            limit=limits.RECORDED_PIXELS,
            longest=longest,
        )
        raise UsageError(message)
    return count


class Recording(Session):
    """A session that keeps its frames. Frame k shows the lesson at exactly k / fps seconds."""

    def __init__(self, graphics: Graphics, count: int, fps: int, on_frame: Callable[[], None], **options: Any) -> None:
        super().__init__(graphics, **options)
        self._frames: list[Image.Image] = []
        self._count, self._fps, self._on_frame = count, fps, on_frame
        self._shows_pointer = False

    def record(self, script: Script, steps: tuple[Step, ...], path: Path) -> None:
        self._shows_pointer = any(event.kind in _POINTING for event in _events_in(steps))
        script.run(itertools.takewhile(lambda _: len(self._frames) < self._count, steps), self)
        self.wait(max(Fraction(self._count, self._fps) - self.player.time, Fraction(0)))
        starts = [round(1000 * number / self._fps) for number in range(self._count + 1)]
        milliseconds = [end - start for start, end in itertools.pairwise(starts)]
        save_image(
            self._frames[0], path, format=_FORMATS[path.suffix.lower()], save_all=True, append_images=self._frames[1:],
            duration=milliseconds if self._count > 1 else milliseconds[0], loop=0, lossless=True,
        )  # fmt: skip

    def wait(self, seconds: Fraction) -> None:
        end = self.player.time + seconds
        while len(self._frames) < self._count and (due := Fraction(len(self._frames), self._fps)) < end:
            super().wait(due - self.player.time)
            self._capture()
        super().wait(end - self.player.time)

    def go_to(self, point: Point) -> None:
        start = self.player.pointer
        ticks = round(_travel_time(start, point, self.player.is_down) / TICK)
        for tick in range(1, ticks + 1):
            self.wait(TICK)
            eased = (1 - math.cos(math.pi * tick / ticks)) / 2
            self.player.move((start[0] + (point[0] - start[0]) * eased, start[1] + (point[1] - start[1]) * eased))
        self.player.move(point)

    def _capture(self) -> None:
        frame = Image.fromarray(self.picture())
        if self._shows_pointer:
            (x, y), pen = self.player.pointer, ImageDraw.Draw(frame, "RGBA")
            if self.player.is_down:
                pen.circle((x, y), 12, fill=(255, 200, 40, 130))
            pen.polygon([(x + right, y + down) for right, down in _ARROW], fill="white", outline="black")
        size = self._frames[0].size if self._frames else frame.size  # An animation cannot follow a `resize`.
        self._frames.append(frame if frame.size == size else frame.crop((0, 0, *size)))
        self._on_frame()
