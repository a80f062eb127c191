"""What an expression can see from one object."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from runner.expr.functions import FUNCTIONS
from runner.expr.graph import Expr, constant
from runner.expr.operators import Mismatch
from runner.scene.builtins import ANYWHERE, ELSEWHERE
from runner.source.diagnostic import LessonError
from runner.source.hints import choices, did_you_mean

if TYPE_CHECKING:
    from runner.scene.node import Node


def css_colours() -> list[str]:
    from PIL import ImageColor  # Most lessons never need Pillow.

    return list(ImageColor.colormap)


def _css_colour(name: str) -> Expr | None:
    from PIL import ImageColor

    is_colour = name.lower() in ImageColor.colormap
    return constant([channel / 255 for channel in ImageColor.getrgb(name)]) if is_colour else None


@dataclass(frozen=True)
class Scope:
    node: "Node"
    extras: Mapping[str, Callable[[], Expr]] = field(default_factory=dict)  # built-ins of this key alone

    def value(self, name: str) -> Expr:
        node = self.node
        found = node.names.value(name) or node.variable(name)
        if found is None and name in node.names.objects:
            raise Mismatch(f'"{name}" is an object, not a value', f"read a part of it, such as {name}.model")
        found = found or (self.extras[name]() if name in self.extras else ANYWHERE.get(name))
        found = found or (node.index if name == "index" else _css_colour(name))
        if found is None:
            raise self._unknown(name)
        return found

    def member(self, owner: str, name: str) -> Expr | None:
        node = self.node.names.objects.get(owner)
        if node is None:
            return None
        if node.copies > 1:
            hint = "read its variables from inside it, where each copy sees its own"
            raise Mismatch(f'"{owner}" is repeated, so "{owner}.{name}" is not one value', hint)
        found = node.model if name == "model" else node.variable(name)
        if found is None and node.names.report.may_have_lost(name):
            raise LessonError
        if found is None:
            raise Mismatch(f'"{owner}" has no "{name}"', choices(name, ["model", *node.visible_variables]))
        return found

    def _unknown(self, name: str) -> Exception:
        names = self.node.names
        if names.report.may_have_lost(name) or any(map(self.node.lineage[-1].spec.lost, ["state", "derived"])):
            return LessonError()
        if name in ELSEWHERE:
            return Mismatch(f'"{name}" cannot be used here', ELSEWHERE[name])
        if name in FUNCTIONS:
            return Mismatch(f'"{name}" is a function', f"write {FUNCTIONS[name].usage}")
        if owner := names.interaction_names.get(name):
            reach = f"write {owner.name}.{name}" if owner.name else f"name that object, and write NAME.{name}"
            return Mismatch(f'"{name}" belongs to the interaction of another object', reach)
        if name.lower() in ("yes", "no", "on", "off"):
            return Mismatch(f'unknown name "{name}"', "write true or false")
        if name == "Math":
            return Mismatch('"Math" is JavaScript', "leave it out: write pi for Math.PI, and sin(x) for Math.sin(x)")
        own, built_in = [*names.names, *self.node.visible_variables], [*self.extras, *ANYWHERE, "true", "false"]
        hint = did_you_mean(name, own) or did_you_mean(name, built_in) or did_you_mean(name, css_colours())
        return Mismatch(f'unknown name "{name}"', hint or 'declare it under "state" or "derived"')
