"""Which words fit at a place in a text, and what the one that is there means. web/src/editor/words.ts is its twin."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from runner.jobs.assistance.patterns import PATTERNS
from runner.jobs.assistance.vocabulary import Key, Slot, Word, vocabulary

_NO_SLOT = Slot([], None, [], False)


@dataclass
class _Level:
    """A key or a bracket that is still open."""

    indent: int
    opener: str
    slot: Slot
    given: dict[str, str] = field(default_factory=dict)  # It maps each key so far to its value's first word.

    @property
    def keys(self) -> list[Key]:
        chosen = [form for form in self.slot.forms if form.tag and self.given.get(form.tag[0]) == form.tag[1]]
        return [key for form in chosen or self.slot.forms for key in form.keys]

    def slot_under(self, name: str) -> Slot:
        slots = vocabulary().slots
        found = [slots[key.slot] for key in self.keys if key.word.name == name]
        if found:  # Until a variant is chosen, its tag may have the value of any.
            return found[0]._replace(values=[word for slot in found for word in slot.values])
        if self.slot.named is not None:
            return slots[self.slot.named]
        return _NO_SLOT._replace(is_live=self.slot.is_live)


class Context(NamedTuple):
    is_glsl: bool = False
    keys: tuple[Word, ...] = ()
    values: tuple[Word, ...] = ()
    is_live: bool = False


def context_at(before: str, language: str) -> Context:
    """It reads lines and brackets, since text that is being typed is seldom valid YAML."""
    if language != "yaml":
        return Context(is_glsl=True)
    levels, in_text = [_Level(-1, "", vocabulary().slots[0])], False
    lines = before.split("\n")
    for number, line in enumerate(lines, 1):
        start, is_last = _first(PATTERNS.line_start, line), number == len(lines)
        if not is_last and line.lstrip()[:1] in ("", "#"):
            continue
        if in_text and len(line) - len(line.lstrip()) > levels[-1].indent:
            continue
        while levels[-1].indent >= len(start):
            levels.pop()
        if "-" in start:
            levels[-1].given = {}
        if _read(line, len(start), levels) and is_last:
            return Context()
        in_text = not is_last and bool(re.search(PATTERNS.opens_text, line))
    level = levels[-1]
    if in_text:
        return Context(level.opener in ("vertex", "fragment", "common"), is_live=level.slot.is_live)
    takes_key = level.opener == "{" or (line == start and level.opener not in ("[", "("))
    if takes_key and (level.opener == "{" or "-" not in start):
        return Context(keys=_keys_left(level))
    return Context(False, _keys_left(level) if takes_key else (), tuple(level.slot.values), level.slot.is_live)


def _first(pattern: str, text: str) -> str:
    found = re.search(pattern, text, re.ASCII)
    return found[0] if found else ""


def _keys_left(level: _Level) -> tuple[Word, ...]:
    return tuple(key.word for key in level.keys if key.word.name not in level.given)


def _read(line: str, indent: int, levels: list[_Level]) -> bool:
    """Opens and closes the line's levels, and says whether it ends in a comment."""
    for comment, key, value, mark in re.findall(PATTERNS.yaml_token, line, re.ASCII):
        top = levels[-1]
        bracket = max((at for at, each in enumerate(levels) if each.opener in ("[", "{", "(")), default=0)
        if comment:
            return True
        if key:
            levels.append(_Level(top.indent if bracket else indent, key, top.slot_under(key)))
            top.given[key] = value
        elif mark in ("[", "{", "("):
            levels.append(_Level(top.indent, mark, top.slot))
        elif mark and bracket:
            del levels[bracket + (mark == ",") :]
    return False


def _known(context: Context) -> list[Word]:
    known = vocabulary()
    return known.glsl if context.is_glsl else [*context.values, *(known.formulas if context.is_live else ())]


def _word_before(text: str, position: int, language: str) -> tuple[str, Context]:
    """A dash is part of a key or of a listed value, but in a formula or a shader it subtracts."""
    line = text[max(text.rfind("\n", 0, position) + 1, position - 80) : position]
    dashed, plain = (_first(rf"\b{pattern}$", line) for pattern in (PATTERNS.dashed_name, PATTERNS.name))
    context = context_at(text[: position - len(dashed)], language)
    if dashed == plain or any(word.name.startswith(dashed) for word in (*context.keys, *context.values)):
        return dashed, context
    return plain, context._replace(keys=(), values=())


class Offer(NamedTuple):
    word: Word
    typed: str  # Choosing the offer adds this text.


def offers(text: str, position: int, language: str, variables: Iterable[str] = (), asked: bool = False) -> list[Offer]:
    """Unless they are asked for, they come only after a letter, and never for a word that is whole."""
    start, context = _word_before(text, position, language)
    before, after = text[: position - len(start)], text[position:]
    is_in_comment = context.is_glsl and re.search(r"//[^\n]*\Z|/\*(?:(?!\*/)[\s\S])*\Z", before)
    if is_in_comment or not (start or asked):
        return []
    words = _known(context)
    if context.is_glsl or context.is_live:
        own = re.findall(rf"\b{PATTERNS.name}", f"{before} {after}", re.ASCII) if context.is_glsl else _declared(text)
        words = [*words, *map(Word, sorted({*own, *variables}))]
    if context.is_live and start:
        words = [*words, *map(Word, vocabulary().colours)]
    colon = "" if re.match(r"[\w-]*:", after) else ": "
    found: dict[str, Offer] = {}
    for word, ending in [*((key, colon) for key in context.keys), *((word, "") for word in words)]:
        if word.name.startswith(start):
            found.setdefault(word.name, Offer(word, word.name[len(start) :] + ending))
    return [] if start in found and not asked else list(found.values())


def _declared(text: str) -> list[str]:
    """Lists the names under `state` and `derived`, which are known even while the lesson does not compile."""
    tables = (found[2] for found in re.finditer(PATTERNS.variables, text, re.MULTILINE))
    return [name for table in tables for name in re.findall(rf"({PATTERNS.name}):", table, re.ASCII)]


def meaning_at(text: str, position: int, language: str) -> Word | None:
    """Finds the help on the name that has this position in it, or at its end."""
    for pattern in (r"^[\w-]*", r"^\w*"):
        end = position + len(_first(pattern, text[position : position + 80]))
        name, context = _word_before(text, end, language)
        words = context.keys if context.keys and text.startswith(":", end) else _known(context)
        found = next((word for word in words if word.name == name and word.help), None)
        if found and end - len(name) <= position:
            return found
    return None
