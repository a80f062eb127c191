"""YAML's traps, put in the words of someone who has just fallen into one."""

import re
from itertools import accumulate

import yaml

from runner.source import limits
from runner.source.diagnostic import LessonError, fault
from runner.source.hints import describe_character, look_alike
from runner.source.nodes import Scalar
from runner.source.place import Place, Source

# Tried on the lines that lead up to a syntax error. Group 1 is the culprit.
_CAUSES = [
    (r"^ *(\t)", "this line is indented with a tab", "YAML allows only spaces there: use two for each level"),
    (r"^ *([\u00a0\u2000-\u200b\u3000\ufeff])", "this line is not indented with ordinary spaces", ""),
    (r"^ *(```)", "this is a Markdown code fence, not YAML", "delete the lines that start with ```"),
    (r"\w:([\u00a0\u2000-\u200b\u3000])", "a key's colon needs an ordinary space after it", ""),
    (r"^[ -]*[\w-]+ *(：)", "a key needs an ASCII colon, then a space", ""),
    (r"^[ -]*[A-Za-z_]\w*(:)[^\s/:]", "a key's colon needs a space after it", 'write "key: value"'),
    (r"(?:^|[\s,])(//|/\*)", "YAML does not know this kind of comment", 'comments start with "#"'),
    (r"[\[{,] *(?:\w+: +)?(#[0-9a-fA-F]{3,8})\b", '"#" starts a comment', 'put the colour in quotes: "#ff0000"'),
    (r"[\[{][^\"'#]*([，】］｝：])", "a list or mapping needs ASCII punctuation", ""),
]
_GLSL = re.compile(
    r"(?![\w-]+:(\s|$)|- )"  # neither a key nor a list's item
    r"([^#].*[;{}]\s*(//.*)?$|[{}]|//|/\*|(if|for|else)\b|#(define|if|else|endif|version|extension))"
)
_QUOTE_IT = "if the value itself has a colon, brackets or braces, put it in quotes"
_ADVICE = {
    "mapping values are not allowed": f"check this line's indentation; {_QUOTE_IT}",
    "could not find expected ':'": 'write "key: value"; text of several lines starts with "key: |"',
    "did not find expected key": f"keys of one mapping must line up; {_QUOTE_IT}",
    "did not find expected '-'": "the dashes of one list must line up",
    "did not find expected ','": f"look for a missing comma or closing bracket; {_QUOTE_IT}",
    "unexpected end of stream": "a quote was opened and never closed",
    "unknown escape character": 'inside double quotes "\\" is special: use "/" in paths, or single quotes',
    "cannot start any token": "put the value in quotes",
}


def explain_syntax_error(
    source: Source, error: yaml.YAMLError, last_good_line: int, follows_shader: bool
) -> LessonError:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        stray = yaml.reader.Reader.NON_PRINTABLE.search(source.text)
        place = source.place_at(stray.start() if stray else 0)
        what = describe_character(stray[0]) if stray else "character"
        return fault(place, f"YAML does not allow this {what}", "delete it, and save the file as UTF-8")
    problem, mark = error.problem or "", error.problem_mark
    if "nesting depth" in problem:  # libyaml looks ahead, and can meet a limit of its own before ours.
        return too_deep(Place(source, mark.line + 1))
    opened = error.context_mark if "flow" in (error.context or "") or "quoted" in (error.context or "") else None
    suspects = [*range(last_good_line, mark.line + 2), *([opened.line + 1] if opened else [])]
    if follows_shader and (fallen := _line_of_glsl(source, suspects)):
        return fallen_out(fallen)
    for line in suspects:
        for pattern, message, hint in _CAUSES:
            if found := re.search(pattern, Place(source, line).excerpt):
                place = Place(source, line, found.start(1) + 1, len(found[1]))
                return fault(place, message, hint or look_alike(found[1]))
    hint = next((advice for symptom, advice in _ADVICE.items() if symptom in problem), _QUOTE_IT)
    if "expected ':'" in problem and error.context_mark:
        mark = error.context_mark
    elif opened and opened.line != mark.line:
        mark, hint = opened, f"{hint}\nreading stopped at line {mark.line + 1}"
    return fault(Place(source, mark.line + 1, mark.column + 1), f"this is not valid YAML: {problem}", hint)


def _line_of_glsl(source: Source, lines: list[int]) -> Place | None:
    """The first line after a shader's block, if it should have been in it."""
    places = (Place(source, line) for line in lines)
    return next((place for place in places if _GLSL.match(place.excerpt.strip())), None)


def fallen_out(place: Place) -> LessonError:
    return fault(place, "this line of GLSL has fallen out of its shader", "indent it as far as the lines above it")


def too_deep(place: Place) -> LessonError:
    return fault(place, f"nested too deep: the limit is {limits.NESTING} levels")


def explain_null(key: Scalar | None, place: Place, in_braces: bool) -> LessonError:
    subject = f'"{key.text}"' if key else "this list item"
    place = key.place if key else place
    if colour := re.search(r"[:-]\s+(#[0-9a-fA-F]{3,8})\b", place.excerpt):
        return fault(place, f'{subject} has no value: "#" starts a comment', f'quote the colour: "{colour[1]}"')
    hint = "give it one, or remove the line; what belongs under it must be indented"
    if key and in_braces:
        hint = look_alike(key.text) or 'inside { }, write "key: value", and quote text that has commas or braces'
    return fault(place, f"{subject} has no value", hint)


def explain_tag(place: Place, tag: str) -> LessonError:
    if tag.startswith("!"):
        return fault(place, '"!" starts a YAML tag, and tags are not allowed', 'to negate, write "not picked"')
    return fault(place, "YAML tags are not allowed", 'remove the word that starts with "!!"')


def explain_torn_call(scalar: Scalar) -> LessonError:
    rest = scalar.place.excerpt[scalar.place.column - 1 :]
    depths = accumulate((character == "(") - (character == ")") for character in rest)
    end = next((at for at, depth in enumerate(depths) if depth <= 0 and rest[at] in ",]}"), len(rest))
    message = "inside [ ] or { }, a comma ends the value, even in the middle of a call"
    return fault(scalar.place, message, f'put it in quotes: "{rest[:end].strip()}"')
