"""A lesson made ready as far as it can be without a driver."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from runner.compile.draws import DrawPlan
from runner.compile.passes import PassPlan
from runner.compile.scene.camera import Camera
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.rules import Intent
from runner.compile.scene.scene import Scene
from runner.compile.shaders import Shader
from runner.compile.steps import compile_steps
from runner.program.behaviour import Step
from runner.program.program import Program
from runner.source.diagnostic import Diagnostic
from runner.source.files import Folder
from runner.source.place import Source
from runner.spec import steps
from runner.spec.lesson import Lesson

_USUAL_EXERCISE_STEPS = tuple(steps.Step.model_construct(wait=seconds) for seconds in (0.7, 1.2))


@dataclass(frozen=True, eq=False)
class Plan:
    source: Source
    spec: Lesson
    program: Program  # It can be played, but has no picture until it is linked.
    scene: Scene
    camera: Camera
    passes: tuple[PassPlan, ...]
    intents: tuple[Intent, ...]
    inputs: tuple[Path, ...]  # the files that its picture comes from, and where else they were looked for
    warnings: tuple[Diagnostic, ...]

    @property
    def path(self) -> Path:
        return self.source.path

    @property
    def title(self) -> str:
        return self.path.stem if self.spec.title is None else self.spec.title

    @property
    def shaders(self) -> list[Shader]:
        draws = (draw for each in self.passes for draw in each.draws.values())
        return list({shader: None for draw in draws for shader in (draw.vertex, draw.fragment)})

    @cached_property
    def files(self) -> list[Path]:
        """All that it reads: its inputs, the pictures in its texts and its checks, and its solution."""
        spec, exercise = self.spec, self.spec.exercise
        texts = "\n".join([spec.description, *([exercise.task, *exercise.hints] if exercise else [])])
        names = [unquote(name) for name in re.findall(r"\]\(<?([^)>\s]+)", texts)]
        names += [exercise.solution.text] if exercise else []
        return [*self.inputs, *self.expected_images, *(self.path.parent / name for name in names)]

    @property
    def expected_images(self) -> dict[Path, Step]:
        every = (step for check in self.program.checks for step in check.steps)
        return {
            Path(step.expectation.text): step for step in every if step.expectation and step.expectation.kind == "image"
        }

    def with_shaders(self, others: dict[Shader, Shader]) -> "Plan":
        def changed(draws: dict[SceneObject, DrawPlan]) -> dict[SceneObject, DrawPlan]:
            return {
                drawn: replace(
                    draw, vertex=others.get(draw.vertex, draw.vertex), fragment=others.get(draw.fragment, draw.fragment)
                )
                for drawn, draw in draws.items()
            }

        passes = (
            replace(
                each, draws=changed(each.draws), overlaid={pixel: changed(own) for pixel, own in each.overlaid.items()}
            )
            for each in self.passes
        )
        return replace(self, passes=tuple(passes))

    def steps_of(self, exercise: "Plan") -> tuple[Step, ...]:
        """An exercise's steps, for this lesson to take."""
        spec = exercise.spec.exercise
        specs = spec.steps if spec and spec.has("steps") else _USUAL_EXERCISE_STEPS
        return compile_steps(specs, self.scene.scope(), self.program.controls, Folder(exercise.path.parent))
