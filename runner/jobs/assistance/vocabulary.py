"""The one table of what both editors offer and explain, made from the schema and the glossary."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from runner.compile.expr.colour_names import COLOUR_NAMES
from runner.compile.expr.functions import FUNCTIONS
from runner.jobs.assistance import glossary
from runner.jobs.assistance.patterns import PATTERNS, Patterns
from runner.jobs.schema import lesson_schema
from runner.source.language import in_every_language
from runner.source.messages import Message
from runner.spec.values import LIVE, Schema


class Word(NamedTuple):
    name: str
    help: str = ""  # It is a Message, unless it is empty.
    usage: str = ""


class Key(NamedTuple):
    word: Word
    slot: int


class Form(NamedTuple):
    """One kind of mapping. Where there are several, the tag is the key and the value that choose this one."""

    tag: tuple[str, str] | None
    keys: list[Key]


class Slot(NamedTuple):
    """What may stand in one place of a lesson. A list's items share the slot of the list."""

    forms: list[Form]
    named: int | None  # This slot lies under a key that the author names.
    values: list[Word]
    is_live: bool


class Vocabulary(NamedTuple):
    slots: list[Slot]  # The first is the lesson's.
    formulas: list[Word]
    glsl: list[Word]
    colours: dict[str, str]
    patterns: Patterns


class _Slots:
    """Flattens the schema, so that an editor need not know how JSON Schema joins and refers."""

    def __init__(self, schema: Schema) -> None:
        self._definitions = schema["definitions"]
        self._numbers: dict[str, int] = {}
        self.made: dict[int, Slot] = {}
        self._number_of(schema)

    def _choices(self, part: Schema) -> Iterator[Schema]:
        yield part
        inner = [*part.get("anyOf", ()), *part.get("allOf", ()), part.get("items")]
        for each in [*inner, self._definitions.get(part.get("$ref", "").rpartition("/")[2])]:
            if isinstance(each, dict):
                yield from self._choices(each)

    def _number_of(self, part: Schema) -> int:
        values = _values_of(part)
        identity = repr([values, {key: each for key, each in part.items() if key not in ("description", "default")}])
        if identity not in self._numbers:
            number = self._numbers[identity] = len(self._numbers)  # It is numbered first, as objects hold objects.
            self.made[number] = self._slot(list(self._choices(part)))
        return self._numbers[identity]

    def _slot(self, choices: list[Schema]) -> Slot:
        forms = [self._form(each["properties"]) for each in choices if "properties" in each]
        tags = {
            key.word.help: form.tag[1]
            for form in forms
            if form.tag
            for key in form.keys
            if key.word.name == form.tag[0]
        }
        values = {word.name: word for each in choices for word in _values_of(each)}
        values |= {name: Word(name, help) for help, name in tags.items()}
        tables = (each for each in choices if each.get("type") == "object" and "properties" not in each)
        entries = next((each.get("additionalProperties", LIVE) for each in tables), None)
        named = self._number_of(entries) if isinstance(entries, dict) else None
        return Slot(forms, named, list(values.values()), any(each.get("type") == LIVE["type"] for each in choices))

    def _form(self, properties: Schema) -> Form:
        tag = next(((name, each["const"]) for name, each in properties.items() if _is_tag(each)), None)
        return Form(tag, [Key(Word(name, _help_of(each)), self._number_of(each)) for name, each in properties.items()])


def _is_tag(part: Schema) -> bool:
    return isinstance(part.get("const"), str)


def _help_of(part: Schema) -> str:
    """A variant is described by its model's docstring, whose first paragraph is enough here."""
    description: str = part.get("description", "")
    return Message(" ".join(description.split("\n\n")[0].split())) if _is_tag(part) else description


def _values_of(part: Schema) -> list[Word]:
    """A live key has no enum, as a formula may choose among its words. Its description lists them, with the default."""
    if _is_tag(part):
        return [Word(part["const"], _help_of(part))]
    if part.get("type") == "boolean":
        return [Word("true"), Word("false")]
    listed = re.findall(r"`([a-z][a-z-]*)`", part.get("description", ""))
    is_listed = part.get("type") == LIVE["type"] and part.get("default") in listed
    return [Word(each) for each in (listed if is_listed else part.get("enum", ())) if isinstance(each, str)]


def _words(helps: dict[str, Message]) -> list[Word]:
    return [Word(usage.partition("(")[0], help, usage * ("(" in usage)) for usage, help in helps.items()]


@cache
def vocabulary() -> Vocabulary:
    slots = _Slots(lesson_schema()).made
    helps = {word.name: word.help for word in _words(glossary.COMMON | glossary.LESSON_FUNCTIONS)}
    functions = [Word(name, helps.get(name, ""), function.usage) for name, function in FUNCTIONS.items()]
    return Vocabulary(
        [slots[number] for number in range(len(slots))],
        [*_words(glossary.LESSON_NAMES), *functions, Word("true"), Word("false")],
        [*_words(glossary.COMMON | glossary.GLSL), *map(Word, glossary.GLSL_WITHOUT_HELP.split())],
        COLOUR_NAMES,
        PATTERNS,
    )


def helps_of_variants() -> list[str]:
    """Gives the templates that come from docstrings, which the catalogue would not find by itself."""
    return [str(word.help) for slot in vocabulary().slots for word in slot.values if word.help]


def _plain(value: object) -> object:
    if isinstance(value, Message):
        return in_every_language(value)
    if hasattr(value, "_asdict"):
        return {name: _plain(each) for name, each in value._asdict().items()}
    return list(map(_plain, value)) if isinstance(value, list) else value


@cache
def vocabulary_script() -> str:
    """Gives the script that puts the vocabulary where web/src/editor/vocabulary.ts reads it."""
    data = json.dumps(_plain(vocabulary()), ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f"globalThis.lessonRunVocabulary={data};\n"
