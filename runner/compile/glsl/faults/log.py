"""Turns a driver's log into diagnostics on the author's own lines."""

import re
from collections.abc import Sequence

from runner.compile.glsl.faults.advice import (
    ADD_PRECISION,
    BUILT_INS,
    INT_FOR_FLOAT,
    UNFINISHED,
    UNKNOWN_NAME,
    advice_on,
    advice_on_ints,
)
from runner.compile.glsl.faults.phrases import DRIVER_PHRASES
from runner.compile.glsl.shaders import Shader
from runner.program.shading import RENAMED
from runner.source import messages
from runner.source.diagnostic import Diagnostic
from runner.source.hints import did_you_mean
from runner.source.messages import Message, any_of, verbatim
from runner.source.outside import recognised
from runner.source.place import Place

_FORMS = [
    re.compile(r"\d+:(?P<line>\d+)\(\d+\): (?:preprocessor )?(?P<kind>error|warning): (?P<text>.*)"),  # Mesa
    re.compile(r"\d+\((?P<line>\d+)\) ?: (?:fatal )?(?P<kind>error|warning) \w+: (?P<text>.*)"),  # NVIDIA
    # Apple, ANGLE, glslang, Intel, and AMD, which numbers its errors
    re.compile(r"(?P<kind>ERROR|WARNING): \S+?:(?P<line>\d+): (?:(?:error|warning)\(#\d+\) )?(?P<text>.*)"),
]
_HEADING = re.compile(
    r"ERROR: (error\(#\d+\) )?\d+ compilation errors?\..*|.*compilation terminated.*|\w+ info|-+"
    r"|\w+ shader(\(s\))? (failed to (compile|link)|linked|was (not )?successfully compiled).*",
    re.IGNORECASE,
)
_QUOTED = re.compile(r"(?:[`'\"]|identifier: )([\w.]+)")
_STAGES = {"vertex": Message("vertex"), "fragment": Message("fragment")}
_DEFAULT_VARYINGS = Message(
    "the default vertex shader offers vec3 v_position, vec3 v_normal, vec2 v_uv and vec4 v_color"
)


def _entries(log: str) -> list[str]:
    log = log.replace("\0", "").replace(RENAMED, "").replace("`lesson_out'", "`gl_FragColor'")
    return [entry for entry in map(str.strip, log.splitlines()) if entry and not _HEADING.fullmatch(entry)]


def read_log(log: str, lines: tuple[int, ...]) -> tuple[list[tuple[int, str]], list[str]]:
    """Gives the errors, each with the author's line, and then the log's entries that are in no known form."""
    errors, others = [], []
    for entry in _entries(log):
        found = next(filter(None, (form.fullmatch(entry) for form in _FORMS)), None)
        if found is None:
            others.append(entry)
        elif found["kind"].lower() == "error":  # In our own code, it follows from the author's before it.
            errors.append((next(filter(None, reversed(lines[: int(found["line"])])), 1), found["text"].strip()))
    return errors, others


def _advice_on_call(name: str, given: list[str], forms: list[str], written: str) -> Message:
    """`forms` are the lists of types that the function takes."""
    as_floats = ["float" if each == "int" else each for each in given]
    if ", ".join(as_floats) in forms:
        return advice_on_ints(written, name)
    near = [form for form in dict.fromkeys(forms) if form.count(",") + 1 == len(given)] or forms
    near.sort(key=lambda form: -sum(map(str.__eq__, form.split(", "), as_floats)) - form.startswith(given[0]))
    usage = Message("it takes {forms}", forms=any_of(f"{name}({form})" for form in near[:4])) if near else None
    on_vectors = Message("a bare (x, y) is one float: write vec2(x, y) for a vector")
    return messages.lines(usage, on_vectors if "float" in as_floats else None)


def _advice_on_name(name: str, shader: Shader, usual: Message | None) -> Message | None:
    """A built-in name in the wrong case is a misspelling, whatever would be said of the right one."""
    is_miscased = name not in BUILT_INS and name.lower() in map(str.lower, BUILT_INS)
    known = BUILT_INS if is_miscased else shader.words.union(BUILT_INS) - {name}
    return usual if usual and not is_miscased else did_you_mean(name, known, Message("declare it before this line"))


def _unfinished_before(shader: Shader, line: int) -> Place | None:
    """A driver misses a semicolon only at the next word. This is the end of the line that lacks it, if one does."""
    code = shader.expansion.code
    first = next((at for at, each in enumerate(code) if each.line == line), 0)
    if not first or not (last := code[first - 1]).line:
        return None
    before = " ".join(each.text for each in code if each.line == last.line)
    if not re.search(UNFINISHED, f"{before}\n{code[first].text}"):
        return None
    whole = shader.place_of(line=last.line)
    return whole._replace(column=whole.column + whole.length - 1, length=1)


def faults_in(shader: Shader, errors: Sequence[tuple[int, str]]) -> list[Diagnostic]:
    """A diagnostic for each mistake. A line's later errors follow from its first, and a missing name recurs."""
    faults: dict[object, Diagnostic] = {}  # One is kept for each cause.
    for line, text in sorted(dict(reversed(errors)).items()):
        word, hint = next(iter(_QUOTED.findall(text)), ""), advice_on(text)
        written = shader.expansion.texts.written(line)
        cause: object = hint if hint is ADD_PRECISION else line
        if hint is INT_FOR_FLOAT:
            hint = advice_on_ints(written)
        if call := re.search(r"(\w+)\((.*)\)'; candidates are:", text):
            offered = (re.fullmatch(rf"\w+ {call[1]}\((.*)\)", each) for at, each in errors if at == line)
            hint = _advice_on_call(call[1], call[2].split(", "), [found[1] for found in offered if found], written)
            text = text.removesuffix("; candidates are:")
        elif (unknown := re.search(UNKNOWN_NAME, text, re.IGNORECASE)) and (hint or "overloaded" not in text):
            cause = word = unknown[1] or unknown[2]
            hint = _advice_on_name(word, shader, hint)
        place = shader.place_of(word, line)
        if "syntax error" in text.lower() and (end := _unfinished_before(shader, line)):
            place, hint = end, Message('add a ";" at the end of this line')
        message = Message("{stage} shader: {text}", stage=_STAGES[shader.stage], text=recognised(text, DRIVER_PHRASES))
        faults.setdefault(cause, Diagnostic.at("shader", place, message, hint))
    return list(faults.values())


def compile_faults(log: str, shader: Shader, lines: tuple[int, ...]) -> list[Diagnostic]:
    errors, others = read_log(log, lines)
    faults = faults_in(shader, errors)
    if others or not faults:
        message = Message("the driver refuses this {stage} shader", stage=_STAGES[shader.stage])
        faults.append(Diagnostic.at("shader", shader.place_of(), message, verbatim("\n".join(others))))
    return faults


def link_faults(log: str, vertex: Shader, fragment: Shader) -> list[Diagnostic]:
    entries = [re.sub(r"(?i)^(\d*\(\d+\) : )?error(: error\(#\d+\)| C\d+:|:) ", "", entry) for entry in _entries(log)]
    errors = [entry for entry in entries if not re.match(r"(?i)(\d*\(\d+\) : )?warning", entry)]
    return [link_fault(text, vertex, fragment) for text in errors or [Message("the driver does not say why")]]


def link_fault(text: str, vertex: Shader, fragment: Shader) -> Diagnostic:
    """A linker's error has no line, so it goes to the declaration of the name that it quotes."""
    own = [shader for shader in (fragment, vertex) if not shader.is_default] or [fragment]
    word = next(iter(_QUOTED.findall(text) + re.findall(r"varying (\w+)", text)), "")
    hint = advice_on(text)
    if re.search("no matching output|not written by vertex|does not match any|not declared as an output", text):
        text = Message('the fragment shader reads "{word}", which the vertex shader does not offer', word=word)
        hint = did_you_mean(word, vertex.words - {word}, Message("declare it there too, and give it a value"))
    hint = messages.lines(hint, _DEFAULT_VARYINGS if vertex.is_default else None)
    shader = next((shader for shader in own if word in shader.words), own[0])
    message = Message("the shaders do not link: {text}", text=recognised(text, DRIVER_PHRASES))
    return Diagnostic.at("link", shader.place_of(word), message, hint)
