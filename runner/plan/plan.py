"""The Plan, and what can be told from it without running it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from runner.expr.graph import Assignment, Const, Expr, Type, Variable, variables_in, walk
from runner.plan.controls import Action, Control
from runner.plan.draws import Draw
from runner.plan.passes import Pass
from runner.plan.shaders import Shader
from runner.plan.steps import Step
from runner.plan.textures import Texture
from runner.scene.builtins import PIXEL_RATIO, RESOLUTION, TIME
from runner.scene.mode import Mode
from runner.scene.node import Node
from runner.source.diagnostic import Diagnostic
from runner.source.place import Source
from runner.spec.lesson import Lesson


@dataclass(frozen=True)
class Check:
    name: str
    steps: tuple[Step, ...]


@dataclass(frozen=True, eq=False)
class Plan:
    source: Source
    spec: Lesson
    size: tuple[int, int]
    antialias: bool
    root: Node
    modes: tuple[Mode, ...]
    textures: tuple[Texture, ...]
    passes: tuple[Pass, ...]
    controls: tuple[Control, ...]
    initial: Action  # each after those that it reads
    on_tick: Action
    checks: tuple[Check, ...]
    inputs: tuple[Path, ...]  # the files that its picture comes from, and where else they were looked for
    warnings: tuple[Diagnostic, ...]

    @property
    def path(self) -> Path:
        return self.source.path

    @property
    def title(self) -> str:
        return self.path.stem if self.spec.title is None else self.spec.title

    @cached_property
    def keys(self) -> dict[str, tuple[Assignment, ...]]:
        return {key: action for control in self.controls for key, action in control.keys.items()}

    @property
    def draws(self) -> Iterator[Draw]:
        return (draw for each in self.passes for draw in each.draws.values())

    @property
    def shaders(self) -> list[Shader]:
        return list({shader: None for draw in self.draws for shader in (draw.vertex, draw.fragment)})

    @property
    def readout_fields(self) -> list[Expr]:
        return [field for control in self.controls if control.text for field in control.text.fields]

    @cached_property
    def pictured(self) -> set[Variable]:
        """The variables that the picture depends on."""
        roots = [each.background for each in self.passes]
        for draw in self.draws:
            roots += [*drawn_from(draw), *(uniform.value for uniform in draw.uniforms.values())]
        return variables_in(*roots) | {RESOLUTION, PIXEL_RATIO, *([TIME] if self.accumulates else [])}

    @cached_property
    def accumulates(self) -> bool:
        """Whether a frame builds on the one before it."""
        cleared: set[Texture | None] = set()
        targets = {each.target for each in self.passes}
        for each in self.passes:
            read = {each.target} if not each.spec.clear else set()
            if len(targets) > 1:
                values = [uniform.value for draw in each.draws.values() for uniform in draw.uniforms.values()]
                read |= self.textures_in(*values) & targets
            if not read <= cleared:
                return True
            cleared.add(each.target)
        return False

    @cached_property
    def is_animated(self) -> bool:
        return bool(self.on_tick) or TIME in self.pictured or TIME in variables_in(*self.readout_fields)

    @cached_property
    def follows_size(self) -> bool:
        """False if the picture would only stretch on a canvas of another shape."""
        draws = (draw for each in self.passes if each.target is None for draw in each.draws.values())
        return RESOLUTION in variables_in(*(uniform.value for draw in draws for uniform in draw.uniforms.values()))

    @cached_property
    def files(self) -> list[Path]:
        """All that it reads: its inputs, the pictures in its texts and its checks, and its solution."""
        spec, exercise = self.spec, self.spec.exercise
        texts = "\n".join([spec.description, *([exercise.task, *exercise.hints] if exercise else [])])
        names = [unquote(name) for name in re.findall(r"\]\(<?([^)>\s]+)", texts)]
        names += [exercise.solution.text] if exercise else []
        expected = [step.image for check in self.checks for step in check.steps if step.image]
        return [*self.inputs, *expected, *(self.path.parent / name for name in names)]

    def textures_in(self, *values: Expr) -> set[Texture]:
        constants = (expr for expr in walk(*values) if isinstance(expr, Const) and expr.type == Type.TEXTURE)
        return {self.textures[int(number)] for each in constants for number in each.value[:, 0]}


def drawn_from(draw: Draw) -> list[Expr]:
    """What a draw reads besides its uniforms."""
    return [draw.state, draw.node.visible, *filter(None, [draw.node.live_meshes])]
