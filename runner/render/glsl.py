"""Rewrites WebGL shaders so that a desktop driver treats them as a browser does."""

import re
from dataclasses import dataclass, replace

_VERSION_LINE = re.compile(r"^[ \t]*#[ \t]*version.*", re.MULTILINE)
# Free in GLSL ES 1.00, taken in 1.20.
_DESKTOP_WORDS = r"centroid|transpose|outerProduct|mat[234]x[234]|noise[1234]"
_WEB_MACROS = ("GL_ES", "GL_FRAGMENT_PRECISION_HIGH", "GL_OES_standard_derivatives")
_ONLY_IN_ES = r"#[ \t]*extension[ \t]+GL_OES_standard_derivatives.*|\bprecision\s+\w+\s+\w+\s*;|\b(high|medium|low)p\b"
RENAMED = "lesson_es_"


@dataclass(frozen=True)
class Glsl:
    """One stage's code, without comments. Only `text` keeps line numbers, so errors are sought in nothing else."""

    stage: str
    version: str
    body: str
    defines: tuple[str, ...] = ()

    @property
    def has_in_and_out(self) -> bool:
        return not self.version.startswith(("100", "110", "120"))

    @property
    def is_es(self) -> bool:
        return self.version == "100" or self.version.endswith("es")

    def text(self, has_es_100: bool) -> tuple[str, int]:
        """What the driver gets, and the number of lines added on top."""
        glsl = self if has_es_100 or self.version != "100" else self._as_120()
        head = [f"#version {glsl.version}", *(f"#define {define}" for define in glsl.defines)]
        # Mesa's cache goes by the text alone, and would pass a fragment shader that is given as a vertex shader.
        head.append(f"#define lesson_is_{self.stage}")
        # A directive that comes too late stays, for the driver to refuse.
        body = _VERSION_LINE.sub("", glsl.body, 1) if _VERSION_LINE.match(glsl.body.lstrip()) else glsl.body
        return "\n".join([*head, body, ""]), len(head)

    def _as_120(self) -> "Glsl":
        """For OpenGL 2.1, which is what macOS gives."""
        body = re.sub(_ONLY_IN_ES, lambda found: re.sub(".", " ", found[0]), self.body)
        body = re.sub(rf"\b({_DESKTOP_WORDS}|{'|'.join(_WEB_MACROS)})\b", rf"{RENAMED}\1", body)
        return Glsl(self.stage, "120", body, (*self.defines, *(f"{RENAMED}{macro} 1" for macro in _WEB_MACROS)))

    def in_own_version(self, code: str) -> str:
        """Our own GLSL ES 1.00, in this stage's words."""
        if not self.has_in_and_out:
            return code
        return re.sub(r"\bvarying\b", "out" if self.stage == "vertex" else "in", re.sub(r"\battribute\b", "in", code))

    def converted(self) -> "Glsl":
        """A default shader, in the version that it takes from the other stage."""
        body = self.in_own_version(self.body)
        if self.has_in_and_out and self.stage == "fragment":
            body = body.replace("void main", "out vec4 lesson_out; void main").replace("gl_FragColor", "lesson_out")
        return replace(self, body=body, defines=tuple(map(self.in_own_version, self.defines)))

    def in_full_precision(self) -> "Glsl":
        """Some drivers honour `mediump` with 16 bits, which no desktop browser does."""
        if not self.is_es:
            return self
        body = re.sub(r"\b(lowp|mediump)\b", "highp", self.body)
        body = re.sub(r"(\bhighp\s+)?\b(sampler2D|samplerCube)\b", r"highp \2", body)
        head = "precision highp int;\n"
        for name, type in [("FragCoord", "vec4"), ("PointCoord", "vec2")] if self.stage == "fragment" else []:
            body, uses = re.subn(rf"(?<!invariant )\bgl_{name}\b", f"lesson_{name}()", body)
            head += f"highp {type} lesson_{name}() {{ highp {type} copy = gl_{name}; return copy; }}\n" if uses else ""
        start = _after_directives(body)
        return replace(self, body=body[:start] + head + body[start:])

    def followed_by(self, declarations: str, statements: str) -> "Glsl":
        """Run more code after `main`, unless it discards."""
        renamed = re.sub(r"\bmain\b", "lesson_main", self.body)
        return replace(
            self, body=f"{renamed}\n{self.in_own_version(declarations)}\nvoid main() {{ lesson_main(); {statements} }}"
        )

    def writing(self, declarations: str, colour: str) -> "Glsl":
        """The same fragments, in another colour."""
        target, type = "gl_FragData[0]" if "gl_FragData" in self.body else "gl_FragColor", "vec4"
        if output := re.search(r"\bout\s+(?:\w+p\s+)?(vec[34])\s+(\w+)\s*(\[[^]]*\])?\s*;", self.body):
            target, type = output[2] + ("[0]" if output[3] else ""), output[1]
        elif self.version == "300 es":
            target, declarations = "lesson_out", f"{declarations} out highp vec4 lesson_out;"
        if self.version.startswith(("110", "120")):
            declarations = declarations.replace("highp ", "")
        return self.followed_by(declarations, f"{target} = {type}({colour});")


def _after_directives(body: str) -> int:
    """The first offset where code may go: past `#version` and `#extension`, and outside any `#if`."""
    start, depth, is_pending = 0, 0, False
    for found in re.finditer(r"^[ \t]*#[ \t]*(\w+).*\n", body, re.MULTILINE):
        depth += found[1].startswith("if") - (found[1] == "endif")
        is_pending |= found[1] in ("version", "extension")
        if is_pending and not depth:
            start, is_pending = found.end(), False
    return start
