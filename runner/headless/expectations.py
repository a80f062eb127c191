"""The `expect` step. A failure says what was expected and what was found."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from runner.expr.graph import MATRICES, WIDTHS, Array, Type
from runner.expr.parser import parse
from runner.expr.template import format_value
from runner.headless.output import save_beside_others, save_picture
from runner.images import read_image
from runner.output import is_among
from runner.pictures import compare
from runner.plan.steps import Step
from runner.player import Player
from runner.render.stage import Stage
from runner.source.diagnostic import LessonError, fault
from runner.source.files import is_inside
from runner.source.nodes import Scalar


@dataclass(frozen=True)
class Expectations:
    check: str | None = None  # its name, if the steps are a check's
    out: Path | None = None  # where a failure's pictures go
    updates_images: bool = False

    def verify(self, step: Step, player: Player, stage: Stage) -> None:
        expect, state = step.spec.expect, player.state
        assert expect
        if expect.that and step.expected and not state.values.number(step.expected):
            raise self._failure(step, f"expected {expect.that.text}", _values_in(expect.that, player))
        if expect.message is not None and state.message != expect.message:
            found = "no message was shown" if state.message is None else f'the last message is "{state.message}"'
            raise self._failure(step, f'expected the message "{expect.message}"', found)
        if expect.pixel and step.expected:
            where = f"pixel {format_value(np.array(expect.pixel), Type.VEC2)}"
            wanted, colour = (
                state.values.read(step.expected)[:3],
                stage.renderer.colour_at(state, np.array(expect.pixel)),
            )
            if colour is None:
                raise self._failure(step, f"{where} is outside the canvas", "the canvas is {}x{}".format(*player.size))
            if not (np.abs(colour / 255 - wanted) <= expect.tolerance + 1e-9).all():
                message = f"expected {where} to be {format_value(wanted, Type.VEC3)}, within {expect.tolerance:g}"
                raise self._failure(step, message, f"it is {format_value(colour / 255, Type.VEC3)}")
        if step.image:
            self._verify_image(step, step.image, stage.view(state), player)

    def _verify_image(self, step: Step, path: Path, actual: Array, player: Player) -> None:
        comparison = compare(actual, read_image(path, step.place)[:, :, :3]) if path.is_file() else None
        if comparison and not comparison.complaint:
            return
        if self.updates_images:
            plan = player.plan
            if is_among(path, plan.inputs) or path.suffix.lower() != ".png" or not is_inside(path, plan.path.parent):
                hint = "name a .png of its own, in the lesson's folder or below it"
                raise fault(step.place, f'--update-images will not write "{path}"', hint)
            save_picture(actual, path)
            return
        if comparison is None:
            raise step.missing_image()
        where = "give --out DIR to get the actual picture and the difference"
        if self.out:
            pictures = {"actual": actual, "difference": comparison.difference}
            paths = save_beside_others(pictures, self.out, f"{player.plan.path.stem}-{path.stem}")
            where = "see {} and {}".format(*paths)
        raise self._failure(step, f'expected the picture in "{path.name}"', comparison.complaint, where)

    def _failure(self, step: Step, expected: str, found: str, hint: str = "") -> LessonError:
        head = "this step failed" if self.check is None else f'the check "{self.check}" failed'
        return fault(step.place, f"{head}: {expected}" + (f", but {found}" if found else ""), hint)


def _values_in(condition: Scalar, player: Player) -> str:
    found = []
    for name in dict.fromkeys(re.findall(r"(?<![\w.])[^\W\d][\w.]*+(?!\s*\()", condition.text)):
        with suppress(LessonError):
            value = parse(condition.spelt(name), player.plan.root.scope)
            if name not in ("true", "false") and (value.type in WIDTHS or value.type in MATRICES):
                rows = player.state.values.read(value)
                shown = f"{rows[0]:.9g}" if value.type == Type.NUMBER else format_value(rows, value.type)
                found.append(f"{name} is {shown}")
    return " and ".join(found)
