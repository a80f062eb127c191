"""YAML's traps, put in the words of someone who has just fallen into one."""

import re
from itertools import accumulate

import yaml

from runner.source import limits
from runner.source.diagnostic import LessonError, fault
from runner.source.hints import describe_character, look_alike
from runner.source.messages import Message, lines
from runner.source.nodes import Scalar
from runner.source.outside import recognised
from runner.source.place import Place, Source

# These are tried on the lines that lead up to a syntax error. Group 1 is the culprit.
_CAUSES = [
    (
        r"^ *(\t)",
        Message("this line is indented with a tab"),
        Message("YAML allows only spaces there: use two for each level"),
    ),
    (r"^ *([\u00a0\u2000-\u200b\u3000\ufeff])", Message("this line is not indented with ordinary spaces"), None),
    (r"^ *(```)", Message("this is a Markdown code fence, not YAML"), Message("delete the lines that start with ```")),
    (r"\w:([\u00a0\u2000-\u200b\u3000])", Message("a key's colon needs an ordinary space after it"), None),
    (r"^[ -]*[\w-]+ *(：)", Message("a key needs an ASCII colon, then a space"), None),
    (r"^[ -]*[A-Za-z_]\w*(:)[^\s/:]", Message("a key's colon needs a space after it"), Message('write "key: value"')),
    (r"(?:^|[\s,])(//|/\*)", Message("YAML does not know this kind of comment"), Message('comments start with "#"')),
    (
        r"[\[{,] *(?:\w+: +)?(#[0-9a-fA-F]{3,8})\b",
        Message('"#" starts a comment'),
        Message('put the colour in quotes: "#ff0000"'),
    ),
    (r"[\[{][^\"'#]*([，】］｝：])", Message("a list or mapping needs ASCII punctuation"), None),
]
_GLSL = re.compile(
    r"(?![\w-]+:(\s|$)|- )"  # neither a key nor a list's item
    r"([^#].*[;{}]\s*(//.*)?$|[{}]|//|/\*|(if|for|else)\b|#(define|if|else|endif|version|extension))"
)
_QUOTE_IT = Message("if the value itself has a colon, brackets or braces, put it in quotes")
# libyaml's phrases come first, and then PyYAML's own, for where there is no libyaml.
_PHRASES = [
    Message("mapping values are not allowed in this context"),
    Message("block sequence entries are not allowed in this context"),
    Message("could not find expected ':'"),
    Message("did not find expected key"),
    Message("did not find expected node content"),
    Message("did not find expected '-' indicator"),
    Message("did not find expected ',' or '{bracket}'"),
    Message("found unexpected end of stream"),
    Message("found unknown escape character"),
    Message("found character that cannot start any token"),
    Message("mapping values are not allowed here"),
    Message("sequence entries are not allowed here"),
    Message("expected <block end>, but found {found}"),
    Message("expected the node content, but found {found}"),
    Message("expected ',' or '{bracket}', but got {found}"),
    Message("found unknown escape character {character}"),
    Message("found character {character} that cannot start any token"),
]
_ADVICE = {
    "mapping values are not allowed": Message("check this line's indentation; {quote_it}", quote_it=_QUOTE_IT),
    "could not find expected ':'": Message('write "key: value"; text of several lines starts with "key: |"'),
    "expected key|<block end>, but found (?!'\\?')": Message(
        "keys of one mapping must line up; {quote_it}", quote_it=_QUOTE_IT
    ),
    "expected '-'|<block end>": Message("the dashes of one list must line up"),
    "expected ','": Message("look for a missing comma or closing bracket; {quote_it}", quote_it=_QUOTE_IT),
    "unexpected end of stream": Message("a quote was opened and never closed"),
    "unknown escape character": Message('inside double quotes "\\" is special: use "/" in paths, or single quotes'),
    "cannot start any token": Message("put the value in quotes"),
}


def explain_syntax_error(source: Source, error: Exception, last_good_line: int, follows_shader: bool) -> LessonError:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        stray = yaml.reader.Reader.NON_PRINTABLE.search(source.text)
        place = source.place_at(stray.start() if stray else 0)
        what = describe_character(stray[0]) if stray else Message("character")
        return fault(
            "yaml",
            place,
            Message("YAML does not allow this {what}", what=what),
            Message("delete it, and save the file as UTF-8"),
        )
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
                return fault("yaml", place, message, hint or look_alike(found[1]))
    hint = next((advice for symptom, advice in _ADVICE.items() if re.search(symptom, problem)), _QUOTE_IT)
    if "expected ':'" in problem and error.context_mark:
        mark = error.context_mark
    elif opened and opened.line != mark.line:
        mark, hint = opened, lines(hint, Message("reading stopped at line {line}", line=mark.line + 1))
    return fault(
        "yaml",
        Place(source, mark.line + 1, mark.column + 1),
        Message("this is not valid YAML: {problem}", problem=recognised(problem, _PHRASES)),
        hint,
    )


def _line_of_glsl(source: Source, numbers: list[int]) -> Place | None:
    """The first line after a shader's block, if it should have been in it."""
    places = (Place(source, line) for line in numbers)
    return next((place for place in places if _GLSL.match(place.excerpt.strip())), None)


def fallen_out(place: Place) -> LessonError:
    message = Message("this line of GLSL has fallen out of its shader")
    return fault("yaml", place, message, Message("indent it as far as the lines above it"))


def too_deep(place: Place) -> LessonError:
    return fault("limit", place, Message("nested too deep: the limit is {limit} levels", limit=limits.NESTING))


def explain_null(key: Scalar | None, place: Place, in_braces: bool) -> LessonError:
    subject = f'"{key.text}"' if key else Message("this list item")
    place = key.place if key else place
    if colour := re.search(r"[:-]\s+(#[0-9a-fA-F]{3,8})\b", place.excerpt):
        message = Message('{subject} has no value: "#" starts a comment', subject=subject)
        return fault("missing-value", place, message, Message('quote the colour: "{colour}"', colour=colour[1]))
    hint = Message("give it one, or remove the line; what belongs under it must be indented")
    if key and in_braces:
        hint = look_alike(key.text) or Message(
            'inside { }, write "key: value", and quote text that has commas or braces'
        )
    return fault("missing-value", place, Message("{subject} has no value", subject=subject), hint)


def explain_tag(place: Place, tag: str) -> LessonError:
    if tag.startswith("!"):
        message = Message('"!" starts a YAML tag, and tags are not allowed')
        return fault("yaml", place, message, Message('to negate, write "not picked"'))
    return fault("yaml", place, Message("YAML tags are not allowed"), Message('remove the word that starts with "!!"'))


def explain_torn_call(scalar: Scalar) -> LessonError:
    rest = scalar.place.excerpt[scalar.place.column - 1 :]
    depths = accumulate((character == "(") - (character == ")") for character in rest)
    end = next((at for at, depth in enumerate(depths) if depth <= 0 and rest[at] in ",]}"), len(rest))
    message = Message("inside [ ] or { }, a comma ends the value, even in the middle of a call")
    return fault("yaml", scalar.place, message, Message('put it in quotes: "{rest}"', rest=rest[:end].strip()))
