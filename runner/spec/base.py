"""What all models share: they know their place, and a fault in one key does not hide those in others."""

from collections.abc import Callable, Container
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, ValidationInfo, field_validator, model_validator
from pydantic_core import PydanticUndefined, PydanticUseDefault

from runner.source.diagnostic import LessonError, Report, fault
from runner.source.hints import choices, look_alike, nearest
from runner.source.messages import Message, all_of, lines, verbatim
from runner.source.nodes import Mapping, Node, Scalar, describe, node_of
from runner.source.place import Place

REQUIRED: Any = PydanticUndefined


def key(default: Any, description: str, alias: str | None = None, **arguments: object) -> Any:
    """A key of the format. Its description is the template of a Message, which the catalogue takes from here."""
    description = Message(description, **arguments)
    # A factory, because pydantic would copy a mutable default for every object.
    if isinstance(default, dict):
        return Field(default_factory=lambda: default, description=description, alias=alias)
    return Field(default, description=description, alias=alias)


def live(default: object, description: str, alias: str | None = None, **arguments: object) -> Any:
    """A key whose default is compiled just as a written value is."""
    node, description = node_of(default), Message(description, **arguments)
    extra: dict[str, Any] = {"default": default}
    return Field(default_factory=lambda: node, description=description, alias=alias, json_schema_extra=extra)


def report_of(info: ValidationInfo) -> Report:
    assert isinstance(info.context, Report)
    return info.context


class Section(BaseModel):
    """Validates source nodes, with a Report as the context. Validators raise LessonError."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, arbitrary_types_allowed=True)

    # The key that a bare value stands for: `geometry: cube` is `geometry: {shape: cube}`.
    shorthand: ClassVar[str | None] = None
    # It is the bare value's schema, if that is not the shorthand key's.
    short_schema: ClassVar[dict[str, Any] | None] = None
    is_all_or_nothing: ClassVar[bool] = False  # With a faulty key, its others mean nothing.
    _written: Mapping = PrivateAttr(default_factory=Mapping)
    _lost: Container[str] = PrivateAttr(default=())

    @classmethod
    def read(cls, node: Node, report: Report) -> Self:
        return cls.model_validate(node, context=report)

    @property
    def place(self) -> Place:
        return self._written.place

    def at(self, name: str) -> Place:
        """Where a key's value is: at the key for a list or mapping, and at the model if it was left out."""
        value = self._written.get(name)
        if value is None:
            return self.place
        return value.place if isinstance(value, Scalar) else self._written.names[name].place

    def has(self, name: str) -> bool:
        return name in self._written

    def lost(self, name: str) -> bool:
        """Whether that key was written, and some of it could not be read."""
        return name in self._lost

    def check(self) -> None:
        """Raise a fault if keys that are each right do not go together."""

    @classmethod
    def expand(cls, node: Node) -> Mapping:
        """Turn a short form into the mapping that it stands for."""
        if isinstance(node, Mapping):
            return node
        if cls.shorthand is None or not isinstance(node, Scalar):
            hint = look_alike(node.text) if isinstance(node, Scalar) else None
            message = Message('expected "key: value" lines, not {found}', found=describe(node))
            raise fault("wrong-value", node.place, message, hint or choices("", cls.keys()))
        mapping = Mapping(node.place)
        mapping.put(node.spelt(cls.shorthand), node)
        return mapping

    @classmethod
    def keys(cls) -> dict[str, bool]:
        """Each key, and whether it is required."""
        return {field.alias or name: field.is_required() for name, field in cls.model_fields.items()}

    @model_validator(mode="wrap")
    @classmethod
    def _from_node(cls, node: Any, handler: Callable[[Any], Self], info: ValidationInfo) -> Self:
        if isinstance(node, dict) and not isinstance(node, Mapping):
            return handler(node)
        report, keys = report_of(info), cls.keys()
        written = _with_known_keys(cls.expand(node), keys, report)
        missing = [name for name, required in keys.items() if required and name not in written]
        if missing and all(map(report.may_have_lost, missing)):
            raise LessonError
        if missing:
            hint = lines(
                *(Message("{key}: {description}", key=it, description=cls.description_of(it)) for it in missing)
            )
            message = Message("this needs {keys}", keys=all_of(f'"{name}"' for name in missing))
            raise fault("missing-key", written.place, message, hint)
        model = handler(written)
        model._written = written
        if report.failed:
            model._lost = {name for name in written.names if name not in written or report.has_lost(written[name])}
        if not model._lost:
            model.check()
        elif cls.is_all_or_nothing:
            raise LessonError
        return model

    @classmethod
    def description_of(cls, name: str) -> Message:
        field = next(field for at, field in cls.model_fields.items() if name in (at, field.alias))
        return field.description if isinstance(field.description, Message) else verbatim(field.description or "")

    @field_validator("*", mode="wrap")
    @classmethod
    def _fall_back_to_default(cls, node: Node, handler: Callable[[Any], Any], info: ValidationInfo) -> Any:
        report = report_of(info)
        with report:
            return handler(node)
        report.lose(node)
        if cls.model_fields[info.field_name or ""].is_required():
            raise LessonError
        raise PydanticUseDefault


def _with_known_keys(mapping: Mapping, keys: dict[str, bool], report: Report) -> Mapping:
    """Report unknown keys. A near miss is read as the key it stands for, so that it causes no more faults."""
    if mapping.keys() <= keys.keys():
        return mapping
    known = Mapping(mapping.place)
    known.names = {name: written for name, written in mapping.names.items() if name not in mapping}
    for name, value in mapping.entries():
        if name.text in keys:
            known.put(name, value)
            continue
        message = Message('unknown key "{name}"', name=name.text)
        report.error("unknown-key", name.place, message, choices(name.text, keys))
        guess = nearest(name.text, keys.keys() - mapping.keys())
        if guess:
            known.put(name.spelt(guess), value)
        else:
            report.lose(name, value)
    return known
