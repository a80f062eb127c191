"""A lesson made ready as far as it can be without a driver."""

import os
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from runner.assets.texts.article import files_linked_in, files_of_articles
from runner.compile.behaviour.steps import compile_steps
from runner.compile.drawing.draws import DrawPlan
from runner.compile.drawing.passes import PassPlan
from runner.compile.glsl.shaders import Shader
from runner.compile.scene.camera import Camera
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.rules import Intent
from runner.compile.scene.scene import Scene
from runner.program.behaviour import Step
from runner.program.program import Program
from runner.source.diagnostic import Diagnostic
from runner.source.files import Folder
from runner.source.nodes import Scalar
from runner.source.place import Source
from runner.spec import steps
from runner.spec.exercises import Part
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
    inputs: tuple[Path, ...]  # They are the files that its picture comes from, and where else those were sought.
    warnings: tuple[Diagnostic, ...]
    read_at: float  # Its files began to be read at this time.

    @property
    def is_up_to_date(self) -> bool:
        """Whether no input has changed since it was read. It allows for disks that keep times only to two seconds."""
        return all(file.stat().st_mtime < self.read_at - 2 for file in self.inputs if os.path.isfile(file))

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
        """All that it reads: its inputs, its articles, the pictures in its texts and its checks, and its solution."""
        spec, exercise, folder = self.spec, self.spec.exercise, self.path.parent
        texts = [spec.description, *([exercise.task, *exercise.hints] if exercise else [])]
        for _, own in spec.translations or ():
            texts += [own.description or "", own.task or "", *own.hints] if own else []
        named = files_linked_in("\n".join(texts), folder)
        if self.solution:
            named.append(folder / self.solution.text)
        if exercise and exercise.targets and os.path.isdir(targets := folder / exercise.targets.text):
            named += targets.glob("*.png")
        return [*self.inputs, *self.expected_images, *named, *files_of_articles(spec, self.source)]

    @property
    def expected_images(self) -> dict[Path, Step]:
        every = (step for check in self.program.checks for step in check.steps)
        return {
            Path(step.expectation.text): step for step in every if step.expectation and step.expectation.kind == "image"
        }

    def with_shaders(self, others: dict[Shader, Shader]) -> "Plan":
        def changed(draws: dict[SceneObject, DrawPlan]) -> dict[SceneObject, DrawPlan]:
            return {
                drawn: draw._replace(
                    vertex=others.get(draw.vertex, draw.vertex), fragment=others.get(draw.fragment, draw.fragment)
                )
                for drawn, draw in draws.items()
            }

        passes = (
            each._replace(
                draws=changed(each.draws), overlaid={pixel: changed(own) for pixel, own in each.overlaid.items()}
            )
            for each in self.passes
        )
        return replace(self, passes=tuple(passes))

    @property
    def solution(self) -> Scalar | None:
        return self.spec.exercise.solution if self.spec.exercise else None

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        """The parts of its exercise, each with its steps. An exercise that lists none is one part, with no name."""
        spec = self.spec.exercise
        usual = spec.steps if spec and spec.has("steps") else _USUAL_EXERCISE_STEPS
        written = spec.parts if spec and spec.parts else [Part.model_construct(name="")]
        return tuple(part if part.has("steps") else part.model_copy(update={"steps": usual}) for part in written)

    def steps_of(self, exercise: "Plan", part: Part) -> tuple[Step, ...]:
        """The steps of one of an exercise's parts, compiled for this lesson to take."""
        return compile_steps(part.steps, self.scene.scope(), self.program.controls, Folder(exercise.path.parent))
