"""An object of the lesson, standing for all its copies."""

from collections.abc import Container, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from runner.assets.geometry.mesh import Mesh
from runner.compile.expr.build import numbered
from runner.program.graph import Expr, Variable
from runner.source.messages import Message
from runner.source.nodes import Node
from runner.source.place import Place
from runner.spec.objects import Body, Object


class ModelPose(NamedTuple):
    joints: Expr  # Each row has the mat4s of all the joints.
    shown: dict[str, Expr]  # The inspector lists these.
    is_still: bool  # No clip that it plays moves a joint.


class SceneObject:
    """Copies are numbered across all ancestors' copies: those under one parent copy are consecutive."""

    def __init__(self, spec: Body, parent: "SceneObject | None", number: int) -> None:
        self.spec, self.parent, self.number = spec, parent, number  # Numbers go down the tree, from the root's 0.
        self.children: list[SceneObject] = []
        self.lineage: tuple[SceneObject, ...] = (self, *parent.lineage) if parent else (self,)
        self.name = spec.name.text if isinstance(spec, Object) and spec.name else ""
        self.repeat = spec.repeat if isinstance(spec, Object) else 1
        self.copies: int = self.repeat * (parent.copies if parent else 1)
        self.path: tuple[int, ...] = (*parent.path, len(parent.children) + 1) if parent else ()
        self.label = self.name or (Message("object {number}", number=".".join(map(str, self.path))) if parent else "")
        self.given: dict[str, Variable] = {}  # Its interactions give it these variables.
        self.mesh: Mesh | None = None
        self.span: Expr | None = None  # Live `segments` draw this first vertex and count of the mesh.
        self.pose: ModelPose | None = None
        if parent:
            parent.children.append(self)

    @property
    def title(self) -> str:
        return f'"{self.name}"' if self.name else self.label or Message("the lesson's object")

    @property
    def place(self) -> Place:
        return self.spec.at("geometry")

    def inherited(self, key: str) -> Node | None:
        return next((getattr(each.spec, key) for each in self.lineage if getattr(each.spec, key) is not None), None)

    def subtree(self) -> Iterator["SceneObject"]:
        yield self
        for child in self.children:
            yield from child.subtree()

    @property
    def last_number(self) -> int:
        """The number of its last descendant, or its own if it has none. A subtree's numbers are consecutive."""
        return self.children[-1].last_number if self.children else self.number

    @cached_property
    def copy_numbers(self) -> Expr:
        return numbered(np.arange(self.copies))

    @cached_property
    def index(self) -> Expr | None:
        if not self.spec.has("repeat"):
            return self.parent.index if self.parent else None
        return numbered(np.arange(self.copies) % self.repeat)


def in_tree_order(root: SceneObject, wanted: Container[SceneObject]) -> Iterator[tuple[SceneObject, int, int]]:
    """Runs of copies (object, first, end) of the wanted objects: each copy, then its children, then the next."""
    leading = {above for each in root.subtree() if each in wanted for above in each.lineage}
    below = {each: [child for child in each.children if child in leading] for each in leading}

    def runs(top: SceneObject, first: int, end: int) -> Iterator[tuple[SceneObject, int, int]]:
        if not below[top]:
            yield top, first, end
        elif len(below[top]) == 1 and top not in wanted:
            (child,) = below[top]
            yield from runs(child, first * child.repeat, end * child.repeat)
        else:
            for copy in range(first, end):
                if top in wanted:
                    yield top, copy, copy + 1
                for child in below[top]:
                    yield from runs(child, copy * child.repeat, (copy + 1) * child.repeat)

    return runs(root, 0, 1) if leading else iter(())
