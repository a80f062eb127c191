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
_ADVICE = [
    (r"no precision|requires declaration of default precision", 'start the shader with "precision mediump float;"'),
    (
        r"type int cannot be assigned|implicitly convert|from '.*int'",
        "GLSL ES never turns an int into a float: write 1.0 for 1",
    ),
    (r"syntax error", 'look just before this for a missing ";" or bracket'),
    (r"no function with name '(dFd|fwidth)", 'add "#extension GL_OES_standard_derivatives : enable" at the top'),
    (
        r"no function with name '(texture|inverse|transpose|round)'",
        'that needs "#version 300 es"; in 1.00, texture is texture2D',
    ),
    (
        r"3\.00 ES is not supported|version '300' is not supported",
        "this machine's OpenGL has no WebGL 2 shaders; write GLSL ES 1.00",
    ),
    (
        r"gl_Frag(Color|Data)' undeclared",
        'only a fragment shader has it, and under 300 es you declare "out vec4 color;"',
    ),
    (r"gl_Position' undeclared", 'only a vertex shader has it: are "vertex" and "fragment" swapped?'),
    (
        r"no matching output|not written by vertex|does not match any",
        "declare it in the vertex shader too, with the same type, and give it a value there",
    ),
    (r"mismatching precision|precisions? .*differ", "give it one precision in both shaders, such as highp"),
    (r"same shading language version", 'give both shaders the same "#version"'),
]
_DEFAULT_VARYINGS = "the default vertex shader offers vec3 v_position, vec3 v_normal, vec2 v_uv and vec4 v_color"


def _advice(text: str) -> str:
    return next((advice for pattern, advice in _ADVICE if re.search(pattern, text, re.IGNORECASE)), "")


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
    """One for each faulty line: what else the driver says of that line follows from the first."""
    errors, others = read_log(log)
    faults: dict[int, Diagnostic] = {}
    undeclared: set[str] = set()
    for line, text in errors:
        word = next(iter(_QUOTED.findall(text)), "")
        hint = _advice(text)
        if re.search("undeclared|undefined variable", text, re.IGNORECASE):
            hint = hint or did_you_mean(word, shader.words - {word}, "declare it before this line")
            if word in undeclared:
                faults.setdefault(line, next(iter(faults.values())))
            undeclared.add(word)
        if "precision" in hint and any(hint == each.hint for each in faults.values()):
            faults.setdefault(line, next(iter(faults.values())))
        place = shader.place_of(word, max(line - added_lines, 1))
        faults.setdefault(line, Diagnostic.at(place, f"{shader.stage} shader: {text}", hint))
    if others or not faults:
        message = f"the driver refuses this {shader.stage} shader"
        faults[-1] = Diagnostic.at(shader.place_of(), message, "\n".join(others))
    return list(dict.fromkeys(faults.values()))


def link_faults(log: str, vertex: Shader, fragment: Shader) -> list[Diagnostic]:
    """A link error has no line, so it goes to the declaration of the name that it quotes."""
    own = [shader for shader in (fragment, vertex) if not shader.is_default] or [fragment]
    entries = [re.sub(r"(?i)^error: ", "", entry.strip()) for entry in log.replace("\0", "").splitlines()]
    faults = []
    for text in [entry for entry in entries if re.search(r"\w", entry) and not entry.lower().startswith("warning")] or [
        ""
    ]:
        word = next(iter(_QUOTED.findall(text) + re.findall(r"varying (\w+)", text)), "")
        shader = next((shader for shader in own if word in shader.words), own[0])
        hint = _advice(text)
        if "vertex shader too" in hint:
            text = f'the fragment shader reads "{word}", which the vertex shader does not offer'
            hint = did_you_mean(word, vertex.words - {word}, hint)
        hint = "\n".join(filter(None, [hint, _DEFAULT_VARYINGS if vertex.is_default else ""]))
        faults.append(Diagnostic.at(shader.place_of(word), f"the shaders do not link: {text}", hint))
    return faults
