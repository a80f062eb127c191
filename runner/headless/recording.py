"""An animation of a lesson, in which the pointer travels as a hand would move it."""

import itertools
import math
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from runner import limits
from runner.headless.output import save_image
from runner.headless.session import Session, exactly
from runner.plan.plan import Plan
from runner.plan.steps import Step
from runner.player import TICK, Point
from runner.render.stage import Stage
from runner.scene.builtins import MOUSE_DOWN
from runner.source.diagnostic import UsageError

_FORMATS = {".gif": "GIF", ".webp": "WEBP", ".png": "PNG", ".apng": "PNG"}
_USUAL_LENGTH, _TAIL = Fraction(4), Fraction(1, 2)
_TRAVEL, _DRAG, _HOLD = Fraction(2, 5), Fraction(1), Fraction(3, 20)
_ARROW = [(0, 0), (0, 16), (4, 12.5), (7, 19), (9.5, 18), (6.5, 11.5), (11.5, 11.5)]


def _pointer_events(step: Step) -> list[tuple[Point, bool | None]]:
    """Where the pointer goes, and what the button then is if that changes."""
    spec = step.spec
    pressed = spec.press or spec.click or (spec.drag and spec.drag.start)
    released = spec.release or spec.click or (spec.drag and spec.drag.to)
    return [(point, is_down) for point, is_down in [(spec.move, None), (pressed, True), (released, False)] if point]


def _travel_time(start: Point, end: Point, is_down: bool) -> Fraction:
    return _HOLD if start == end else _DRAG if is_down else _TRAVEL


def frame_count(plan: Plan, script: tuple[Step, ...], path: Path, duration: float | None, fps: int) -> int:
    """Refuses, before anything is drawn, a recording that cannot be written as asked."""
    if path.suffix.lower() not in _FORMATS:
        raise UsageError(f'cannot record to "{path}": the name must end in {", ".join(_FORMATS)}')
    if path.suffix.lower() == ".gif" and (100 % fps or fps > 50):
        raise UsageError(
            f"a GIF cannot play at exactly {fps} frames a second: use 10, 20, 25 or 50, or record to .webp"
        )
    length, pointer, is_down = _TAIL if script else _USUAL_LENGTH, (plan.size[0] / 2, plan.size[1] / 2), False
    for step in script:
        length += exactly(step.spec.wait or 0.0)
        for point, button in _pointer_events(step):
            length += _travel_time(pointer, point, is_down)
            pointer, is_down = point, is_down if button is None else button
    count = math.ceil(length * fps) if duration is None else max(round(duration * fps), 1)
    if count * math.prod(plan.size) > limits.RECORDED_PIXELS:
        longest = limits.RECORDED_PIXELS / math.prod(plan.size) / fps
        message = f"this recording is too long: the limit is {limits.RECORDED_PIXELS:,} pixels in all frames"
        raise UsageError(f"{message}, which here is {longest:.1f} s; lower --duration, --fps or --size")
    return count


class Recording(Session):
    """Frame k shows the lesson at exactly k / fps seconds."""

    def __init__(
        self, plan: Plan, stage: Stage, count: int, fps: int, on_frame: Callable[[], None], **options: Any
    ) -> None:
        super().__init__(plan, stage, **options)
        self._frames: list[Image.Image] = []
        self._count, self._fps, self._on_frame = count, fps, on_frame
        self._shows_pointer = False

    def record(self, script: tuple[Step, ...], path: Path) -> None:
        self._shows_pointer = any(map(_pointer_events, script))
        self.run(itertools.takewhile(lambda _: len(self._frames) < self._count, script))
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
        ticks = round(_travel_time(start, point, self._is_down) / TICK)
        for tick in range(1, ticks + 1):
            self.wait(TICK)
            eased = (1 - math.cos(math.pi * tick / ticks)) / 2
            self.player.move((start[0] + (point[0] - start[0]) * eased, start[1] + (point[1] - start[1]) * eased))
        self.player.move(point)

    @property
    def _is_down(self) -> bool:
        return bool(self.player.state.values.number(MOUSE_DOWN))

    def _capture(self) -> None:
        frame = Image.fromarray(self.picture())
        if self._shows_pointer:
            (x, y), pen = self.player.pointer, ImageDraw.Draw(frame, "RGBA")
            if self._is_down:
                pen.circle((x, y), 12, fill=(255, 200, 40, 130))
            pen.polygon([(x + right, y + down) for right, down in _ARROW], fill="white", outline="black")
        size = self._frames[0].size if self._frames else frame.size  # An animation cannot follow a `resize`.
        self._frames.append(frame if frame.size == size else frame.crop((0, 0, *size)))
        self._on_frame()
