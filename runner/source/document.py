"""Builds nodes from PyYAML's events.

PyYAML's own composer recurses without bound and hides how a scalar was tagged, so the limits and the
strict rules are applied here, while the file is still being read.
"""

import re
from operator import sub
from typing import Any, NamedTuple

import yaml

from runner.source import limits
from runner.source.budget import Budget
from runner.source.diagnostic import Report, fault
from runner.source.hints import ascii_twin, look_alike
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node, Scalar, Sequence
from runner.source.place import Place, Source
from runner.source.syntax import (
    explain_null,
    explain_syntax_error,
    explain_tag,
    explain_torn_call,
    fallen_out,
    too_deep,
)

_NULLS = frozenset(["", "~", "null", "Null", "NULL"])
_TALLEST = 3 * limits.NESTING + 1  # Each level of objects takes two, and the last has its own values.
_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader  # Pyodide has no libyaml.
_CALL = re.compile(r"[A-Za-z0-9]\(")


def parse_document(source: Source, report: Report, sentences: tuple[str, ...] = ()) -> Node:
    """Faults that leave the rest readable go to `report`; any other is raised.

    The keys in `sentences` hold prose, which a comma does not end, even between braces.
    """
    if len(source.text) > limits.YAML_CHARACTERS:
        message = Message("this file is too long: the limit is {limit:,} characters", limit=limits.YAML_CHARACTERS)
        raise fault("limit", Place(source), message)
    composer = _Composer(source, report, sentences)
    try:
        for event in yaml.parse(source.text, _LOADER):
            composer.take(event)
    except (yaml.YAMLError, UnicodeEncodeError) as error:  # libyaml takes only what UTF-8 can hold.
        raise explain_syntax_error(source, error, composer.last_line, composer.follows_shader) from None
    composer.report_nulls()
    root = composer.root
    if root is None or _is_null(root):
        message = Message("the file is empty")
        raise fault("yaml", Place(source), message, Message('the shortest lesson is "geometry: cube"'))
    if composer.height > limits.NESTING:
        _refuse_deep_object(root, 0)
    return root


def _refuse_deep_object(node: Node, generation: int) -> None:
    """Objects nest as deep as the limit, and within each the count starts again."""
    if generation > limits.NESTING:
        raise too_deep(node.place)
    for key, value in node.items() if isinstance(node, Mapping) else [("", node)]:
        if key == "objects" and isinstance(value, Sequence):
            for child in value:
                _refuse_deep_object(child, generation + 1)
        else:
            _refuse_deep_value(value, 1)


def _refuse_deep_value(node: Node, level: int) -> None:
    if not isinstance(node, Scalar):
        if level > limits.NESTING:
            raise too_deep(node.place)
        for child in node.values() if isinstance(node, Mapping) else node:
            _refuse_deep_value(child, level + 1)


def _is_null(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.style and node.text in _NULLS


class _Size(NamedTuple):
    values: int = 0
    characters: int = 0
    mappings: int = 0


class _Open:
    """A list or mapping whose end has not come yet."""

    def __init__(self, node: Sequence | Mapping, anchor: str | None, in_brackets: bool, size_before: _Size) -> None:
        self.node, self.anchor, self.in_brackets, self.size_before = node, anchor, in_brackets, size_before
        self.height = 1
        self.key: Scalar | None = None  # This is the key whose value comes next.


class _Composer:
    def __init__(self, source: Source, report: Report, sentences: tuple[str, ...]) -> None:
        self.root: Node | None = None
        self.last_line, self.height = 1, 0
        self.follows_shader = False  # It is true while the last value was a shader, written as a block.
        self._source, self._report, self._sentences = source, report, sentences
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Node, _Size, int]] = {}  # Each has its node, size and height.
        self._values = self._characters = self._mappings = 0  # These count what aliases stand for too.
        hint = Message("use repeat for copies, and name long text under derived")
        self._aliased_mappings = Budget(limits.ALIASED_MAPPINGS, Message("mappings that aliases stand for"), hint)
        self._aliased_text = Budget(limits.YAML_CHARACTERS, Message("characters that aliases stand for"), hint)
        self._nulls: list[tuple[Scalar | None, Node, bool]] = []

    def take(self, event: Any) -> None:
        match event:
            case yaml.ScalarEvent():
                self._scalar(event)
            case yaml.CollectionStartEvent():
                self._begin(event)
            case yaml.CollectionEndEvent():
                self._end()
            case yaml.AliasEvent():
                self._alias(event)
            case yaml.DocumentStartEvent() if self.root is not None:
                message = Message("a file holds one document")
                raise fault("yaml", self._place(event), message, Message('remove this "---"'))

    def report_nulls(self) -> None:
        """Missing values are reported at the end, as bad indentation on the next line also looks like one."""
        for key, null, in_brackets in self._nulls:
            self._report.add(explain_null(key, null.place, in_brackets).diagnostics)
            self._report.lose(key or null)

    @property
    def _size(self) -> _Size:
        return _Size(self._values, self._characters, self._mappings)

    def _place(self, event: Any) -> Place:
        return Place(self._source, event.start_mark.line + 1, event.start_mark.column + 1)

    def _count(self, values: int, height: int, event: Any) -> None:
        self._values += values
        if self._values > limits.YAML_VALUES:
            message = Message(
                "too many values: the limit is {limit:,}, counting what aliases stand for", limit=limits.YAML_VALUES
            )
            hint = Message("use repeat for copies, and a model file for big geometry")
            raise fault("limit", self._place(event), message, hint)
        self.height = max(self.height, len(self._open) + height)
        if self.height > _TALLEST:
            raise too_deep(self._place(event))

    def _scalar(self, event: Any) -> None:
        mark, text = event.start_mark, event.value
        self.follows_shader = event.style == "|" and ("{" in text or ";" in text)
        self.last_line = (event.end_mark if self.follows_shader else mark).line + 1
        self._characters += len(text)
        scalar = Scalar(text, self._source, mark.line + 1, mark.column + 1, event.style or "")
        self._count(1, 0, event)
        if event.tag:
            self._report.add(explain_tag(self._place(event), event.tag).diagnostics)
        if "(" in text and not event.style and self._open and self._open[-1].in_brackets:
            is_torn = text.count("(") > text.count(")") and _CALL.search(text)
            if is_torn:
                raise explain_torn_call(scalar)
        if event.anchor:
            self._anchors[event.anchor] = scalar, _Size(1, len(text)), 0
        if event.tag and not text:
            scalar = Scalar("", self._source, mark.line + 1, mark.column + 1, '"')
        self._add(scalar, 0)

    def _begin(self, event: Any) -> None:
        place = self._place(event)
        before = self._size
        self._count(1, 1, event)
        self._mappings += isinstance(event, yaml.MappingStartEvent)
        if event.tag:
            self._report.add(explain_tag(place, event.tag).diagnostics)
        node = Sequence(place) if isinstance(event, yaml.SequenceStartEvent) else Mapping(place)
        self._open.append(_Open(node, event.anchor, bool(event.flow_style), before))

    def _end(self) -> None:
        closed = self._open.pop()
        if isinstance(closed.node, Mapping) and "<<" in closed.node:
            self._merge(closed.node)
        if closed.anchor:
            self._anchors[closed.anchor] = closed.node, _Size(*map(sub, self._size, closed.size_before)), closed.height
        self._add(closed.node, closed.height)

    def _alias(self, event: Any) -> None:
        if event.anchor not in self._anchors and any(event.anchor == each.anchor for each in self._open):
            message = Message('"*{anchor}" is inside "&{anchor}", which would then contain itself', anchor=event.anchor)
            raise fault("yaml", self._place(event), message, Message("put the anchor on the part that you want again"))
        if event.anchor not in self._anchors:
            message = Message('no "&{anchor}" comes before this alias', anchor=event.anchor)
            raise fault("yaml", self._place(event), message, Message('text that starts with "*" needs quotes'))
        node, size, height = self._anchors[event.anchor]
        self._count(size.values, height, event)
        self._aliased_mappings.spend(size.mappings, self._place(event))
        self._aliased_text.spend(size.characters, self._place(event))
        self._characters += size.characters
        self._mappings += size.mappings
        self._add(node, height)

    def _merge(self, mapping: Mapping) -> None:
        merged, marker = mapping.pop("<<"), mapping.names.pop("<<")
        for other in merged if isinstance(merged, Sequence) else [merged]:
            if not isinstance(other, Mapping):
                message = Message('"<<" takes a mapping, or a list of them')
                raise fault("yaml", marker.place, message, Message("write <<: *name"))
            for name, value in other.entries():
                if name.text not in mapping:
                    mapping.put(name, value)

    def _add(self, node: Node, height: int) -> None:
        if not self._open:
            self.root = node
            return
        parent = self._open[-1]
        if height >= parent.height:
            parent.height = height + 1
        if isinstance(parent.node, Mapping) and parent.key is None:
            parent.key = _as_key(node)
            return
        key, parent.key = parent.key, None
        if key and _is_null(node) and self._continues_sentence(parent, key):
            return
        if _is_null(node):
            self._nulls.append((key, node, parent.in_brackets))
            if key is not None and isinstance(parent.node, Mapping):
                parent.node.names.setdefault(key.text, key)  # The mapping was not written empty.
        elif isinstance(parent.node, Sequence):
            parent.node.append(node)
        elif key is not None:
            self._put(parent.node, key, node)

    def _continues_sentence(self, parent: _Open, words: Scalar) -> bool:
        """YAML takes the words after a comma for a key with no value. They are joined to those before it."""
        mapping, place = parent.node, words.place
        if not (parent.in_brackets and isinstance(mapping, Mapping) and mapping):
            return False
        name, before = next(reversed(mapping.items()))
        is_key = place.excerpt.startswith(":", place.column - 1 + place.length)
        if name not in self._sentences or not isinstance(before, Scalar) or before.style or is_key:
            return False
        comma = "," if place.excerpt[: place.column - 1].endswith(",") else ", "
        mapping[name] = before.spelt(f"{before.text}{comma}{words.style}{words.text}{words.style}")
        return True

    def _put(self, mapping: Mapping, key: Scalar, value: Node) -> None:
        if key.text not in mapping:
            mapping.put(key, value)
            return
        hint = Message(
            "it is already on line {line}: join the two, or remove one", line=mapping.names[key.text].place.line
        )
        self._report.error("duplicate", key.place, Message('duplicate key "{key}"', key=key.text), hint)
        self._report.lose(key, value)


def _as_key(node: Node) -> Scalar:
    if not isinstance(node, Scalar):
        message = Message("a key must be a single word")
        raise fault("yaml", node.place, message, Message('text that starts with "[" or "{" needs quotes'))
    if not node.style and re.match(r"[^:]*\w *[-+*/]?= ", node.text) and node.place.excerpt.rstrip().endswith(";"):
        raise fallen_out(node.place)
    if not node.style and node.text and ascii_twin(node.text[0]) in (" ", ""):
        message = Message("this line is not indented with ordinary spaces")
        raise fault("yaml", node.place, message, look_alike(node.text))
    return node
