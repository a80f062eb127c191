"""The kinds of value that keys take, each with its JSON Schema."""

import keyword
import math
import re
from collections.abc import Callable, Collection
from typing import Annotated, Any, Literal, get_args

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationInfo
from pydantic_core import CoreSchema, core_schema

from runner.source import limits
from runner.source.diagnostic import LessonError, fault
from runner.source.hints import choices, look_alike
from runner.source.keys import KEYS, NAMED_KEYS
from runner.source.messages import Message, any_of
from runner.source.nodes import Mapping, Node, Scalar, Sequence, describe, words_in
from runner.spec.base import Section, report_of

Schema = dict[str, Any]
TEXT: Schema = {"type": ["string", "number", "boolean"]}
NUMBER: Schema = {"type": "number"}
LIVE: Schema = {"type": ["string", "number", "boolean", "array"]}


class Reads:
    """Marks a type as read from a node by `read`, and described to editors by `schema`."""

    def __init__(self, read: Callable[[Node], object], schema: Schema) -> None:
        self.read, self.schema = read, schema

    def __get_pydantic_core_schema__(self, _type: object, _handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.read)

    def __get_pydantic_json_schema__(self, _core: CoreSchema, _handler: GetJsonSchemaHandler) -> Schema:
        return dict(self.schema)


class Holds:
    """Marks a key that holds models: one, a list, one or a list, or a mapping from names.

    A faulty entry is left out, and the others are still read. Each model is built when a lesson first
    uses it, which keeps start-up short.
    """

    def __init__(
        self, model: Callable[[], type[Section]], form: Literal["one", "list", "one or list", "named"] = "one"
    ) -> None:
        self.model, self.form = model, form

    def _read(self, node: Node, info: ValidationInfo) -> object:
        report = report_of(info)
        if self.form == "one":
            return self.model().read(node, report)
        entries: dict[Any, Node]
        if self.form == "named":
            entries = dict(mapping(node).entries())
        else:
            is_single = self.form == "one or list" and not isinstance(node, Sequence)
            entries = dict(enumerate([node] if is_single else sequence(node)))
        models = {}
        for name, entry in entries.items():
            with report:
                models[name] = self.model().read(entry, report)
                continue
            report.lose(entry, *([name] if self.form == "named" else []))
        return models if self.form == "named" else tuple(models.values())

    def __get_pydantic_core_schema__(self, _type: object, _handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(self._read)

    def __get_pydantic_json_schema__(self, _core: CoreSchema, _handler: GetJsonSchemaHandler) -> Schema:
        one = {"$model": self.model().__name__}
        many = {"type": "array", "items": one}
        named = {"type": "object", "additionalProperties": one}
        forms: dict[str, Schema] = {"one": one, "list": many, "one or list": {"anyOf": [one, many]}, "named": named}
        return forms[self.form]


def expected(what: Message, node: Node, hint: Message | None = None) -> LessonError:
    odd = look_alike(node.text) if isinstance(node, Scalar) else None
    message = Message("expected {what}, not {found}", what=what, found=describe(node))
    return fault("wrong-value", node.place, message, odd or hint)


def scalar(node: Node) -> Scalar:
    if not isinstance(node, Scalar):
        message = Message("a single value")
        raise expected(message, node, Message('text that starts with "[" or "{", or has ": " in it, needs quotes'))
    return node


def sequence(node: Node) -> Sequence:
    if not isinstance(node, Sequence):
        raise expected(Message("a list"), node, Message('start each item with "- ", or write [a, b]'))
    return node


def mapping(node: Node) -> Mapping:
    if not isinstance(node, Mapping):
        message = Message('"name: value" lines')
        raise expected(message, node, Message("the colon needs a space after it, and the lines no dashes"))
    return node


def number(node: Node) -> float:
    value = node.number if isinstance(node, Scalar) else None
    if value is None:
        raise expected(Message("a number"), node, _number_hint(node.text if isinstance(node, Scalar) else ""))
    if not math.isfinite(value):
        raise expected(Message("a finite number"), node)
    return value


def _number_hint(text: str) -> Message:
    if "//" in text or "/*" in text:
        return Message('YAML comments start with "#"')
    if re.fullmatch(r"[-+.\deE]+(\s+[-+.\deE]+)+", text):
        return Message("a comma is missing between these numbers")
    if re.fullmatch(r"[-+.\d]+f", text):
        return Message('drop the "f"')
    return Message("this key takes plain numbers, never an expression")


def at_least(low: float, read: Callable[[Node], float] = number, strictly: bool = False) -> Callable[[Node], float]:
    def read_bounded(node: Node) -> float:
        value = read(node)
        if value < low or (strictly and value == low):
            above = Message("a number above {low:g}", low=low)
            raise expected(above if strictly else Message("a number of at least {low:g}", low=low), node)
        return value

    return read_bounded


def whole(low: int, high: int, what: Message) -> Callable[[Node], int]:
    def read_whole(node: Node) -> int:
        value = at_least(low)(node)
        if not value.is_integer():
            raise expected(Message("a whole number"), node)
        if value > high:
            raise fault("limit", node.place, Message("too many {what}: the limit is {limit:,}", what=what, limit=high))
        return int(value)

    return read_whole


def several(read: Callable[[Node], object], counts: Collection[int], or_one: bool = False) -> Callable[[Node], object]:
    def read_several(node: Node) -> object:
        if or_one and isinstance(node, Scalar):
            return (read(node),)
        if not isinstance(node, Sequence) or len(node) not in counts:
            if isinstance(node, Sequence) and read is number:
                list(map(read, node))  # A missing or full-width comma explains a wrong count best.
            odd = look_alike("".join(words_in(node)))
            message = Message("a list of {count}", count=any_of(map(str, counts)))
            raise expected(message, node, odd or Message("write it as [a, b]"))
        return tuple(map(read, node))

    return read_several


def list_schema(item: Schema, counts: Collection[int], or_one: bool = False) -> Schema:
    array = {"type": "array", "items": item, "minItems": min(counts), "maxItems": max(counts)}
    return {"anyOf": [item, array]} if or_one else array


def word(allowed: Collection[str], what: Message) -> Callable[[Node], str]:
    def read_word(node: Node) -> str:
        text = scalar(node).text
        if text not in allowed:
            message = Message('unknown {what} "{text}"', what=what, text=text)
            raise fault("wrong-value", node.place, message, choices(text, allowed))
        return text

    return read_word


def one_of(literal: object, what: Message) -> Reads:
    return Reads(word(get_args(literal), what), {"enum": list(get_args(literal))})


def list_of(item: Reads) -> Reads:
    return Reads(lambda node: tuple(map(item.read, sequence(node))), {"type": "array", "items": item.schema})


def flag(node: Node) -> bool:
    value = scalar(node).flag
    if value is None:
        raise expected(Message("true or false"), node, Message('"yes", "no", "on" and "off" are only text'))
    return value


def identifier(node: Node) -> Scalar:
    name = scalar(node)
    if keyword.iskeyword(name.text) or name.flag is not None:
        message = Message('"{name}" is a word of the expression language', name=name.text)
        raise fault("wrong-value", name.place, message, Message("choose another name"))
    if look_alike(name.text) or not name.text.isidentifier():
        hint = Message("a name is letters, digits and underscores, and does not start with a digit")
        message = Message('"{name}" cannot be a name', name=name.text)
        raise fault("wrong-value", name.place, message, look_alike(name.text) or hint)
    return name


def key_name(node: Node) -> str:
    name = scalar(node).text.capitalize()
    if name not in KEYS:
        hint = choices(name.removeprefix("Arrow"), [*NAMED_KEYS, Message("a letter"), Message("a digit")])
        raise fault("wrong-value", node.place, Message('unknown key "{name}"', name=scalar(node).text), hint)
    return name


TEXT_VALUE = Reads(lambda node: scalar(node).text, TEXT)
WORD_VALUE = Reads(scalar, TEXT)
_pixel_size = several(whole(1, limits.CANVAS_SIDE, Message("pixels a side")), [2])
PIXEL_SIZE = list_schema({"type": "integer", "minimum": 1, "maximum": limits.CANVAS_SIDE}, [2])

Text = Annotated[str, TEXT_VALUE]
Word = Annotated[Scalar, WORD_VALUE]  # This text keeps its place, for later stages to point at.
Flag = Annotated[bool, Reads(flag, {"type": "boolean"})]
Number = Annotated[float, Reads(number, NUMBER)]
Point = Annotated[tuple[float, float], Reads(several(number, [2]), list_schema(NUMBER, [2]))]
Size = Annotated[tuple[int, int], Reads(_pixel_size, PIXEL_SIZE)]
Key = Annotated[str, Reads(key_name, TEXT)]
Live = Annotated[Node, Reads(lambda node: node, LIVE)]
Table = Annotated[Mapping, Reads(mapping, {"type": "object"})]
