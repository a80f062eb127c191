"""Text with `{expression}` fields."""

import re

from runner.compile.expr.operators import as_value
from runner.compile.expr.parser import Names, parse
from runner.program.behaviour import Field, Template
from runner.program.graph import STORABLE
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Scalar

_PIECES = re.compile(r"(?P<escaped>\{\{|\}\})|\{(?P<field>[^{}:]*)(?::(?P<format>[^{}]*))?\}|(?P<text>[^{}]+)|.")


def compile_template(scalar: Scalar, names: Names) -> Template:
    return tuple(_piece(found, scalar, names) for found in _PIECES.finditer(scalar.text))


def compile_field(scalar: Scalar, names: Names) -> Template:
    """Compiles one field that is written without its braces."""
    found = re.fullmatch(r"(?s)(?P<field>[^:]*)(?::(?P<format>.*))?", scalar.text)
    assert found
    return (_field(found, scalar, names),)


def _refusal(found: re.Match[str], scalar: Scalar, message: Message, hint: Message) -> Exception:
    return fault("expression", scalar.place_at(found.start(), len(found[0])), message, hint)


def _piece(found: re.Match[str], scalar: Scalar, names: Names) -> str | Field:
    if found["escaped"] or found["text"]:
        return found["text"] or found[0][0]
    if found["field"] is None:
        message = Message('this "{found}" has no partner', found=found[0])
        raise _refusal(found, scalar, message, Message("write {name} for a value, and {{ or }} for a brace"))
    return _field(found, scalar, names)


def _field(found: re.Match[str], scalar: Scalar, names: Names) -> Field:
    if found["format"] is not None and not re.fullmatch(r"\.[0-9]{1,2}f", found["format"]):
        message = Message('unknown format "{found}"', found=found["format"])
        raise _refusal(found, scalar, message, Message("write {name}, or {name:.2f} for two decimals"))
    value = as_value(parse(scalar, names, *found.span("field")))
    if value.type not in STORABLE:
        message = Message("a {type} cannot be shown as text", type=value.type.noun)
        raise _refusal(found, scalar, message, Message("of a list, show one item or its sum(...)"))
    return Field(value, int(found["format"][1:-1]) if found["format"] else None, found[0])
