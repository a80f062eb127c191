"""Turns a driver's log into diagnostics on the author's own lines."""

import re

from runner.plan.shaders import Shader
from runner.source.diagnostic import Diagnostic
from runner.source.hints import did_you_mean

_FORMS = [
    re.compile(r"\d+:(?P<line>\d+)\(\d+\): (?:preprocessor )?(?P<kind>error|warning): (?P<text>.*)"),  # Mesa
    re.compile(r"\d+\((?P<line>\d+)\) ?: (?:fatal )?(?P<kind>error|warning) \w+: (?P<text>.*)"),  # NVIDIA
    re.compile(r"(?P<kind>ERROR|WARNING): \S+?:(?P<line>\d+): (?P<text>.*)"),  # Apple, ANGLE and glslang
]
_SUMMARY = re.compile(r"ERROR: \d+ compilation errors?\..*|.*compilation terminated.*")
_QUOTED = re.compile(r"[`'\"]([\w.]+)")
_ADVICE = {
    r"no precision|declaration of default precision": 'start the shader with "precision mediump float;"',
    r"type int cannot be|implicitly convert|from '.*int'": "GLSL ES never turns an int into a float: write 1.0 for 1",
    r"syntax error": 'look just before this for a missing ";" or bracket',
    r"with name '(dFd|fwidth)": 'add "#extension GL_OES_standard_derivatives : enable" at the top',
    r"with name '(texture|inverse|transpose|round)'": 'that needs "#version 300 es"; in 1.00, texture is texture2D',
    r"(3\.00 ES|'300') is not supported": "this machine's OpenGL has no WebGL 2 shaders; write GLSL ES 1.00",
    r"gl_Frag(Color|Data)' undeclared": 'only a fragment shader has it; under 300 es, declare "out vec4 color;"',
    r"gl_Position' undeclared": 'only a vertex shader has it: are "vertex" and "fragment" swapped?',
    r"mismatching precision|precisions? .*differ": "give it one precision in both shaders, such as highp",
    r"same shading language version": 'give both shaders the same "#version"',
}
_DEFAULT_VARYINGS = "the default vertex shader offers vec3 v_position, vec3 v_normal, vec2 v_uv and vec4 v_color"


def _advice(text: str) -> str:
    return next((advice for pattern, advice in _ADVICE.items() if re.search(pattern, text, re.IGNORECASE)), "")


def _advice_on_call(name: str, given: list[str], forms: list[str]) -> str:
    """`forms` are the lists of types that the function takes."""
    as_floats = ["float" if each == "int" else each for each in given]
    if ", ".join(as_floats) in forms:
        return _advice("type int cannot be")
    near = [form for form in dict.fromkeys(forms) if form.count(",") + 1 == len(given)] or forms
    near.sort(key=lambda form: -sum(map(str.__eq__, form.split(", "), as_floats)) - form.startswith(given[0]))
    usage = f"it takes {' or '.join(f'{name}({form})' for form in near[:4])}" if near else ""
    return usage + ("\na bare (x, y) is one float: write vec2(x, y) for a vector" if "float" in as_floats else "")


def read_log(log: str) -> tuple[list[tuple[int, str]], list[str]]:
    """The errors, each with its line; and the log's lines that are in no known form."""
    errors, others = [], []
    for entry in filter(None, map(str.strip, log.replace("\0", "").splitlines())):
        found = next(filter(None, (form.fullmatch(entry) for form in _FORMS)), None)
        if _SUMMARY.fullmatch(entry):
            continue
        if found is None:
            others.append(entry)
        elif found["kind"].lower() == "error":
            errors.append((int(found["line"]), found["text"].strip()))
    return errors, others


def compile_faults(log: str, shader: Shader, added_lines: int) -> list[Diagnostic]:
    """One for each mistake. A line's later errors follow from its first, and a missing declaration recurs."""
    errors, others = read_log(log)
    faults: dict[object, Diagnostic] = {}  # by their cause
    for line, text in sorted(dict(reversed(errors)).items()):
        word, hint = next(iter(_QUOTED.findall(text)), ""), _advice(text)
        if call := re.search(r"(\w+)\((.*)\)'; candidates are:", text):
            forms = [
                found[1]
                for at, each in errors
                if at == line and (found := re.fullmatch(rf"\w+ {call[1]}\((.*)\)", each))
            ]
            text, hint = text.removesuffix("; candidates are:"), _advice_on_call(call[1], call[2].split(", "), forms)
        cause: object = hint if "precision mediump" in hint else line
        if re.search("undeclared|undefined variable", text, re.IGNORECASE):
            cause, hint = word, hint or did_you_mean(word, shader.words - {word}, "declare it before this line")
        place = shader.place_of(word, max(line - added_lines, 1))
        faults.setdefault(cause, Diagnostic.at(place, f"{shader.stage} shader: {text}", hint))
    if others or not faults:
        message = f"the driver refuses this {shader.stage} shader"
        faults[None] = Diagnostic.at(shader.place_of(), message, "\n".join(others))
    return list(faults.values())


def link_faults(log: str, vertex: Shader, fragment: Shader) -> list[Diagnostic]:
    entries = [re.sub(r"(?i)^error: ", "", entry.strip()) for entry in log.replace("\0", "").splitlines()]
    errors = [entry for entry in entries if re.search(r"\w", entry) and not entry.lower().startswith("warning")]
    return [_link_fault(text, vertex, fragment) for text in errors or ["the driver does not say why"]]


def _link_fault(text: str, vertex: Shader, fragment: Shader) -> Diagnostic:
    """It has no line, so it goes to the declaration of the name that it quotes."""
    own = [shader for shader in (fragment, vertex) if not shader.is_default] or [fragment]
    word, hint = next(iter(_QUOTED.findall(text) + re.findall(r"varying (\w+)", text)), ""), _advice(text)
    if re.search("no matching output|not written by vertex|does not match any", text):
        text = f'the fragment shader reads "{word}", which the vertex shader does not offer'
        hint = did_you_mean(word, vertex.words - {word}, "declare it there too, and give it a value")
    hint = "\n".join(filter(None, [hint, _DEFAULT_VARYINGS if vertex.is_default else ""]))
    shader = next((shader for shader in own if word in shader.words), own[0])
    return Diagnostic.at(shader.place_of(word), f"the shaders do not link: {text}", hint)
