"""An object of the lesson, standing for all its copies."""

from collections.abc import Container, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from runner.expr.functions import translation
from runner.expr.graph import IDENTITY, TRUE, WIDTHS, Const, Expr, Type, Variable
from runner.expr.live import compile_as, compile_position
from runner.expr.operators import arithmetic, both, product
from runner.geometry.mesh import Mesh
from runner.scene.namespace import Namespace
from runner.scene.scope import Scope
from runner.source.place import Place
from runner.spec.objects import Body, Object

if TYPE_CHECKING:
    from runner.scene.camera import Camera
    from runner.scene.mode import Mode


class Node:
    """Copies are numbered across all ancestors' copies: those under one parent copy are consecutive."""

    camera: "Camera"  # of the last screen pass that draws it

    def __init__(self, spec: Body, parent: "Node | None", names: Namespace) -> None:
        self.spec, self.parent, self.names = spec, parent, names
        self.children: list[Node] = []
        self.lineage: tuple[Node, ...] = (self, *parent.lineage) if parent else (self,)
        self.name = spec.name.text if isinstance(spec, Object) and spec.name else ""
        self.repeat = spec.repeat if isinstance(spec, Object) else 1
        self.copies: int = self.repeat * (parent.copies if parent else 1)
        self.path: tuple[int, ...] = (*parent.path, len(parent.children) + 1) if parent else ()
        self.label = self.name or (f"object {'.'.join(map(str, self.path))}" if parent else "")
        self.modes: list[Mode] = []
        self.variables: dict[str, Variable] = {}
        self.mesh: Mesh | None = None
        self.live_meshes: Expr | None = None  # a Mesh for each copy, if an interaction edits the geometry
        self.scope = Scope(self)
        if parent:
            parent.children.append(self)

    @property
    def title(self) -> str:
        return f'"{self.name}"' if self.name else self.label or "the lesson's object"

    @property
    def place(self) -> Place:
        return self.spec.at("geometry")

    def subtree(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.subtree()

    def copy_above(self, descendant: "Node", copy: int) -> int:
        return copy * self.copies // descendant.copies

    def declare(self, name: str, type: Type) -> Variable:
        """A variable with a row for each copy, at first zero. A name in brackets is the mode's own business."""
        if name not in self.variables:
            variable = self.variables[name] = Variable(name, type, self.copies, self.label)
            self.names.start(variable, Const(type, np.zeros((1, WIDTHS.get(type, 0)))), self.spec.place)
            self.names.interaction_names.setdefault(name, self)
        return self.variables[name]

    def variable(self, name: str) -> Variable | None:
        return next((node.variables[name] for node in self.lineage if name in node.variables), None)

    @property
    def visible_variables(self) -> list[str]:
        return list({name: None for node in self.lineage for name in node.variables if name.isidentifier()})

    @cached_property
    def index(self) -> Expr | None:
        if not self.spec.has("repeat"):
            return self.parent.index if self.parent else None
        return Const(Type.NUMBER, (np.arange(self.copies, dtype=float) % self.repeat)[:, None], self.copies)

    @property
    def parent_model(self) -> Expr:
        return self.parent.model if self.parent else IDENTITY

    @cached_property
    def position(self) -> Expr:
        return compile_position(self.spec.position, self.scope, "a position")

    @cached_property
    def transform(self) -> Expr:
        written = self.spec.transform
        return IDENTITY if written is None else compile_as(Type.MAT4, written, self.scope, "a transform")

    @property
    def model(self) -> Expr:
        return self.names.once(self, f"{self.label}.model", self.spec.place, self._compose)

    def _compose(self) -> Expr:
        moves = [self.position] if self.spec.has("position") else []
        moves += [self.variables["offset"]] if "offset" in self.variables else []
        moved = [translation(arithmetic("+", *moves) if len(moves) == 2 else moves[0])] if moves else []
        turns = [mode.rotation() for mode in sorted(self.modes, key=lambda mode: mode.rank)]
        return product(self.parent_model, *moved, *turns, self.transform)

    @cached_property
    def visible(self) -> Expr:
        inherited = self.parent.visible if self.parent else TRUE
        if not self.spec.has("visible"):
            return inherited
        return both(inherited, compile_as(Type.BOOL, self.spec.visible, self.scope, '"visible"'))


def in_tree_order(root: Node, wanted: Container[Node]) -> Iterator[tuple[Node, int, int]]:
    """Runs of copies (node, first, end) of the wanted nodes: each copy, then its children, then the next."""
    leading = {above for node in root.subtree() if node in wanted for above in node.lineage}
    below = {node: [child for child in node.children if child in leading] for node in leading}

    def runs(node: Node, first: int, end: int) -> Iterator[tuple[Node, int, int]]:
        if not below[node]:
            yield node, first, end
        elif len(below[node]) == 1 and node not in wanted:
            (child,) = below[node]
            yield from runs(child, first * child.repeat, end * child.repeat)
        else:
            for copy in range(first, end):
                if node in wanted:
                    yield node, copy, copy + 1
                for child in below[node]:
                    yield from runs(child, copy * child.repeat, (copy + 1) * child.repeat)

    return runs(root, 0, 1) if leading else iter(())
