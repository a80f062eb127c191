"""Which uniforms cannot reach the picture. A driver drops those, but a browser lists all that the text mentions.

It goes by names alone, so it takes two things of one name for the same, and errs towards keeping a uniform.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from runner.compile.glsl.outline import outline_of
from runner.compile.glsl.tokens import Token

_ASSIGNMENT = re.compile(r"(?:\w+ )*(\w+)(?: \. \w+| \[ \w+ \])* [-+*/]?= ")
_KEYWORDS = {"if", "else", "for", "while", "do", "return", "case"}
_NEVER = re.compile(r"if \( (! )?(\w+) \)")


def unused_among(paths: list[str], vertex: list[Token], fragment: list[Token]) -> set[str]:
    """Gives the paths that cannot reach the picture. A path names a single value, such as `lights[0].color`."""
    reads = defaultdict[str, set[str]](set)
    for stage in (vertex, fragment):
        for owner, words in _reads_in(stage):
            reads[owner] |= words
    outputs = (each.name.text for each in outline_of(fragment).globals_with("out"))
    live, waiting = set[str](), {"main", "mainImage", *outputs, *(name for name in reads if name.startswith("gl_"))}
    while waiting:
        live |= waiting
        waiting = {word for name in waiting for word in reads[name]} - live
    code = " ".join(token.text for token in [*vertex, *fragment])
    return {path for path in paths if not _is_read(path, live, code)}


def _is_read(path: str, live: set[str], code: str) -> bool:
    name, *_ = names = re.findall(r"[A-Za-z_]\w*", path)
    if re.search(rf"\buniform {name} \{{", code):  # A block is kept whole.
        return True
    if item := re.match(r"\w+\[(\d+)\]", path):  # The tail of an array is unused if only fixed items are read.
        indices = re.findall(rf"\b{name}\b(?: \[ (\d+) \])?", re.sub(r"\buniform\b[^;]*;", "", code))
        if all(indices) and int(item[1]) > max(map(int, indices), default=-1):
            return False
    return live.issuperset(names)


def _reads_in(tokens: list[Token]) -> Iterator[tuple[str, set[str]]]:
    """Each statement's words, with the variable that it assigns, or else the function that it is in."""
    outline = outline_of(tokens)
    members = (each for own in outline.structs.values() for each in own)
    unread = {each.name for each in [*outline.variables, *members] if not each.value}
    parameters = {each.name.text for each in outline.variables if each.scope == "parameter"}
    switches = {"false": "false", "true": "true"}
    switches |= {it.name.text: it.value[1].text for it in outline.globals_with("const") if len(it.value) == 2}
    function, depth, never_from, statement = "", 0, None, list[Token]()
    for token in tokens:
        if token.text not in (";", "{", "}"):
            statement.append(token)
            continue
        text = " ".join(each.text for each in statement)
        words = {each.text for each in statement if each.is_word and each not in unread}
        condition = _NEVER.match(text)
        is_never = condition and switches.get(condition[2]) == ("true" if condition[1] else "false")
        if not depth and token.text == "{":
            function = next(iter(re.findall(r"(\w+) \(", text)), "")
        elif never_from is None and not is_never:
            assigned = _ASSIGNMENT.match(text)
            is_plain = assigned and not words & (_KEYWORDS | outline.functions) and not _changes_several(text)
            if assigned and is_plain and assigned[1] not in parameters:
                yield assigned[1], words
            elif depth:
                yield function, words
        elif never_from is None and token.text == "{":
            never_from = depth
        depth += (token.text == "{") - (token.text == "}")
        never_from, statement = None if never_from == depth else never_from, []


def _changes_several(statement: str) -> bool:
    return len(re.findall(r" [-+*/]?= |\+\+|--", statement)) > 1
