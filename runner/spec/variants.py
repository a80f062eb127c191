"""A discriminated union that is open: defining a subclass adds a variant."""

from collections.abc import Callable
from typing import Any, ClassVar, Self

from runner.source.diagnostic import Report, fault
from runner.source.hints import choices, nearest
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node
from runner.spec.base import Section
from runner.spec.values import scalar


class Variants(Section):
    """`class Control(Variants, tag="type")` starts a union; `class Slider(Control, name="slider")` joins it."""

    tag: ClassVar[str]
    variants: ClassVar[dict[str, Any]]
    variant: ClassVar[str]
    default_variant: ClassVar[str | None] = None
    define_variants: ClassVar[Callable[[], object]] = tuple  # A union whose variants are imported on demand sets this.

    def __init_subclass__(cls, tag: str | None = None, name: str | None = None, **options: Any) -> None:
        super().__init_subclass__(**options)
        if tag:
            cls.tag, cls.variants = tag, {}
        if name:
            cls.variant, cls.variants[name] = name, cls

    @classmethod
    def read(cls, node: Node, report: Report) -> Self:
        cls.define_variants()
        written = cls.expand(node)
        tag = cls.tag if cls.tag in written else nearest(cls.tag, written)
        if tag and tag != cls.tag:
            message = Message('unknown key "{tag}"', tag=tag)
            report.error("unknown-key", written.names[tag].place, message, choices(tag, [cls.tag]))
        name = scalar(written[tag]).text if tag else cls.default_variant
        if name is None:
            message = Message('this needs "{tag}"', tag=cls.tag)
            raise fault("missing-key", written.place, message, choices("", cls.variants))
        if name not in cls.variants:
            message = Message('unknown {tag} "{name}"', tag=cls.tag, name=name)
            raise fault("wrong-value", written[tag or ""].place, message, choices(name, cls.variants))
        rest = Mapping(written[tag].place if tag else written.place)
        for other, value in written.entries():
            if other.text != tag:
                rest.put(other, value)
        model: Self = cls.variants[name].model_validate(rest, context=report)
        return model
