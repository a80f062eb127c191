"""What an expression can see from one object."""

from collections.abc import Callable, Mapping

from runner.compile.expr.build import constant
from runner.compile.expr.colour_names import COLOUR_NAMES
from runner.compile.expr.functions import FUNCTIONS
from runner.compile.expr.lists import Mismatch, Series
from runner.compile.expr.parser import PI, Names, formula
from runner.compile.scene.namespace import Namespace
from runner.compile.scene.objects import SceneObject
from runner.program import inputs
from runner.program.graph import Expr, Type
from runner.source.diagnostic import LessonError
from runner.source.hints import choices, did_you_mean
from runner.source.messages import Message

DEVICE_SIZE = formula("round(size * ratio)", size=inputs.RESOLUTION, ratio=inputs.PIXEL_RATIO)
_EVERYWHERE = (inputs.TIME, inputs.FRAME, inputs.RESOLUTION, inputs.MOUSE, inputs.MOUSE_LAST, inputs.MOUSE_DOWN)
_ANYWHERE: dict[str, Expr] = {**{each.name: each for each in _EVERYWHERE}, "pi": PI}
_ELSEWHERE = {
    **dict.fromkeys(
        ["model", "view", "projection", "mvp", "eye", "normal_matrix", "viewport", "pixel_ratio", "color_map"],
        Message('it is known only in "uniforms"'),
    ),
    "joint_matrices": Message('it is known only in "uniforms", for a model that has "animation"'),
    "runs": Message('it is known only in a pass that has "restart" or "every"; elsewhere, write NAME.runs'),
    "dt": Message('it is known only in "update"'),
    "hit": Message('it is known only under "on"'),
    "wheel": Message('it is known only in a "wheel" handler, under "on"'),
    "pixel": Message('it is known only in a pick\'s "read"'),
    "index": Message('it needs "repeat" on this object or on an ancestor, or "count" on the geometry'),
}


def _css_colour(name: str) -> Expr | None:
    digits = COLOUR_NAMES.get(name.lower())
    return constant([byte / 255 for byte in bytes.fromhex(digits)]) if digits else None


class Scope(Names):
    def __init__(self, seen_from: SceneObject, names: Namespace, model_of: Callable[[SceneObject], Expr]) -> None:
        self.object, self.names, self.model_of = seen_from, names, model_of
        self.extras: Mapping[str, Callable[[], Expr]] = {}
        self.foremost: Mapping[str, Expr] = {}

    def hiding(self, **foremost: Expr) -> "Scope":
        """The same scope with these names, which hide even the lesson's own, as a function's arguments do."""
        return self._with(self.extras, foremost)

    def knowing(self, **extras: Callable[[], Expr]) -> "Scope":
        """The same scope with built-ins that only one key has, such as `dt`. The lesson's own names hide them."""
        return self._with({**self.extras, **extras}, self.foremost)

    def _with(self, extras: Mapping[str, Callable[[], Expr]], foremost: Mapping[str, Expr]) -> "Scope":
        other = Scope(self.object, self.names, self.model_of)
        other.extras, other.foremost = extras, foremost
        return other

    def value(self, name: str) -> Expr:
        if name in self.foremost:
            return self.foremost[name]
        if owner := self.names.owner_of(name, self.object):
            return self.names.value(owner, name)
        if name in self.names.objects:
            message = Message('"{name}" is an object, not a value', name=name)
            raise Mismatch(message, Message("read a part of it, such as {name}.model", name=name), code="unknown-name")
        if name in self.names.passes:
            message = Message('"{name}" is a pass, not a value', name=name)
            raise Mismatch(message, Message("read a part of it, such as {name}.view", name=name), code="unknown-name")
        found = self.extras[name]() if name in self.extras else _ANYWHERE.get(name)
        found = found or (self.object.index if name == "index" else _css_colour(name))
        if found is None:
            raise self._unknown(name)
        return found

    @property
    def functions(self) -> Mapping[str, Callable[..., Expr]]:
        return self.names.functions

    def is_object(self, name: str) -> bool:
        is_named = name in self.names.objects or name in self.names.passes
        return is_named and name not in self.foremost and not self.names.owner_of(name, self.object)

    def member(self, owner: str, name: str) -> Expr:
        """A list, if there are several of the object for each copy of the nearest ancestor that both have."""
        value, lists, length = self.member_rows(owner, name)
        if length > 1 and value.type in (Type.LIST, Type.MAPPING):
            message = Message(
                '"{owner}" is repeated, so "{owner}.{name}" would be a list of lists', owner=owner, name=name
            )
            raise Mismatch(message, Message("name one of its items"), code="unknown-name")
        return value if length == 1 else Series(value, lists, length)

    def member_rows(self, owner: str, name: str) -> tuple[Expr, int, int]:
        """The value of `owner.name` for all copies, with how many lists they make and how long each is."""
        if owner in self.names.passes:
            return self.names.passes[owner](name), 1, 1
        named = self.names.objects[owner]
        holder = self.names.owner_of(name, named)
        if holder is None and name != "model":
            if self.names.report.may_have_lost(name):
                raise LessonError
            known = [
                each
                for above in named.lineage
                for each in (self.names.names_of(above) if above.parent else above.given)
            ]
            message = Message('"{owner}" has no "{name}"', owner=owner, name=name)
            raise Mismatch(message, choices(name, ["model", *known]), code="unknown-name")
        is_own_model = name == "model" and not (holder and holder.parent)
        value = self.model_of(named) if holder is None or is_own_model else self.names.value(holder, name)
        shared = next(above for above in named.lineage[1:] if above in self.object.lineage)
        return value, shared.copies, named.copies // shared.copies

    def _unknown(self, name: str) -> Exception:
        names, lineage = self.names, self.object.lineage
        if names.report.may_have_lost(name) or any(
            each.spec.lost(key) for each in lineage for key in ("state", "derived")
        ):
            return LessonError()
        if name in _ELSEWHERE:
            return Mismatch(Message('"{name}" cannot be used here', name=name), _ELSEWHERE[name], code="unknown-name")
        if owner := next((each for each in lineage[-1].subtree() if name in names.names_of(each)), None):
            reach = (
                Message("write {owner}.{name}", owner=owner.name, name=name)
                if owner.name
                else Message("name that object, and write NAME.{name}", name=name)
            )
            whose = Message("the interaction of another object") if name in owner.given else Message("another object")
            return Mismatch(Message('"{name}" belongs to {whose}', name=name, whose=whose), reach, code="unknown-name")
        if name in self.functions:
            message = Message('"{name}" is a function', name=name)
            return Mismatch(message, Message("write {name}(...)", name=name), code="unknown-name")
        if name in FUNCTIONS:
            message = Message('"{name}" is a function', name=name)
            return Mismatch(message, Message("write {usage}", usage=FUNCTIONS[name].usage), code="unknown-name")
        if name.lower() in ("yes", "no", "on", "off"):
            message = Message('unknown name "{name}"', name=name)
            return Mismatch(message, Message("write true or false"), code="unknown-name")
        if name == "Math":
            message = Message('"Math" is JavaScript')
            hint = Message("leave it out: write pi for Math.PI, and sin(x) for Math.sin(x)")
            return Mismatch(message, hint, code="unknown-name")
        own = [
            *self.foremost,
            *names.objects,
            *names.passes,
            *(each for above in lineage for each in names.names_of(above)),
        ]
        built_in = [*self.extras, *_ANYWHERE, "true", "false"]
        guess = did_you_mean(name, own) or did_you_mean(name, built_in) or did_you_mean(name, COLOUR_NAMES)
        message = Message('unknown name "{name}"', name=name)
        return Mismatch(message, guess or Message('declare it under "state" or "derived"'), code="unknown-name")
