"""A pair of shaders, rewritten to tell their values as runner/program/tracing.py describes."""

import re
from collections import Counter

from runner.compile.glsl.dialects import LEGACY, Dialect, is_es
from runner.compile.glsl.outline import Declared, outline_of
from runner.compile.glsl.pairs import Form, Pair
from runner.compile.glsl.shaders import Shader
from runner.compile.glsl.tokens import Token, tokens_of
from runner.compile.glsl.translate import Addition, Glsl, for_running
from runner.compile.preprocessor.lexer import LEXEME, Lexeme, lines_of
from runner.compile.trace.statements import Statements
from runner.compile.trace.values import Told
from runner.program.tracing import (
    ASK,
    AT_VERTEX,
    DISCARDING,
    INSTANCE,
    Role,
    ShaderText,
    Site,
    TracedPipeline,
    TracedShaders,
)
from runner.source import limits

_HEAD = f"""uniform highp vec4 {ASK};
highp float lesson_count = 0.0; highp vec4 lesson_kept = vec4(0); bool lesson_gone = false;
void lesson_cell(highp float site, highp vec3 numbers) {{
  lesson_count += lesson_gone ? 0.0 : 1.0;
  if (!lesson_gone && (lesson_count == {ASK}.x || site == {ASK}.y)) lesson_kept = vec4(site, numbers);
}}
highp vec4 lesson_answer(highp float instance) {{
  if ({ASK}.x > 0.0 || {ASK}.y != 0.0) return lesson_kept;
  return vec4(1.0 - {ASK}.x, floor(instance + 0.5), lesson_count, lesson_gone);
}}"""
_MAINS = {
    "vertex": f"""attribute highp float {INSTANCE}; FLAT varying highp vec4 lesson_passed;
void main() {{
  gl_PointSize = 1.0; BODY lesson_passed = vec4({INSTANCE});
  if ({ASK}.w == {AT_VERTEX}.0) {{
    lesson_passed = lesson_answer(0.0); gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 1.0;
  }}
  if ({ASK}.z > 0.0 && {ASK}.z != {INSTANCE} + 1.0) gl_Position = vec4(2, 2, 2, 1);
}}""",
    "fragment": f"""FLAT varying highp vec4 lesson_passed;
void main() {{
  if ({ASK}.w != {AT_VERTEX}.0) {{ BODY }}
  if (lesson_gone && {ASK}.w == {DISCARDING}.0) discard;
}}""",
}
_ANSWER = Addition(colour=f"{ASK}.w == {AT_VERTEX}.0 ? lesson_passed : lesson_answer(lesson_passed.x)")
_BUILT_IN_INPUTS = {
    "gl_FragCoord": "vec4", "gl_FrontFacing": "bool", "gl_PointCoord": "vec2",
    "gl_VertexID": "int", "gl_InstanceID": "int",
}  # fmt: skip
_PICTURED = re.compile(r"float|u?int|bool|[biu]?vec[234]")
# The author's colours go to plain variables, which leaves the one real output for the answer.
_RENAMED = {"main": "lesson_traced", "gl_FragColor": "lesson_colour", "gl_FragData": "lesson_colours"}


def instrumented(pair: Pair, form: Form, dialect: Dialect, has_steps: bool = True) -> TracedShaders:
    # Where it can, GLSL ES 1.00 runs as 3.00, as its own output has only medium precision.
    version = (pair.written_version == "100" and dialect.modern) or pair.version_in(dialect)
    sites, texts = list[Site](), list[ShaderText]()
    vertex, fragment = (
        _Stage(shader, glsl, sites, texts)
        for shader, glsl in zip(pair.shaders, pair.stages(form, dialect), strict=True)
    )
    offered = {each.name.text for each in vertex.outputs}
    stages = [each.rewritten(offered, version, has_steps) for each in (vertex, fragment)]
    zeroes = pair.zeroes and not dialect.is_browser
    pipeline = TracedPipeline(
        for_running(stages[0], version, zeroes).text, for_running(stages[1], version, zeroes).text
    )
    return TracedShaders(pipeline, tuple(sites), tuple(texts), has_steps)


class _Stage:
    """Rewrites one of the two shaders, and adds to the sites and the texts of its pair."""

    def __init__(self, shader: Shader, glsl: Glsl, sites: list[Site], texts: list[ShaderText]) -> None:
        self._glsl, self._sites = glsl, sites
        self._is_vertex = glsl.stage == "vertex"
        self._texts, self._first_text = shader.expansion.texts, len(texts)
        reached = set(map(self._texts.locate, {each.line for each in glsl.code} - {0}))
        for origin in self._texts.origins:
            start = origin.place_at(0)
            code = (line[0].line for line in lines_of(origin.text) if line[0].text != "#")
            off = tuple(row for row in code if (origin, row) not in reached)
            texts.append(ShaderText(glsl.stage, start.source.path.name, start.source, start.line, origin.text, off))
        self._tokens = tokens_of(glsl.code)
        self._uses = Counter(token.text for token in self._tokens)
        self._outline = outline_of(self._tokens)
        self.outputs = self._outline.globals_with("out", *["varying"] * self._is_vertex)

    def rewritten(self, offered: set[str], version: str, has_steps: bool) -> Glsl:
        glsl, first_site = self._glsl, len(self._sites)
        statements = Statements(self._tokens, self._outline, self._tell, has_steps)
        statements.walk()
        if not self._is_vertex:
            for each in self.outputs:
                self._make_plain(each)

        def told(role: Role, variables: list[Declared], built_in: dict[str, str]) -> str:
            own = (
                (each.name.text, statements.scopes.told(each.name.text, each.type, each), each.name)
                for each in variables
                if each.name.text == "lesson_color" or not each.name.text.startswith("lesson_")
            )
            nowhere = Token("", "", "", 0)
            given = ((name, statements.scopes.told(name, type), nowhere) for name, type in built_in.items())
            return "".join(
                self._tell(role, name.removeprefix("lesson_"), it, at, at) for name, it, at in (*own, *given)
            )

        inputs, outputs = told("input", *self._inputs(offered)), told("output", *self._outputs())
        self._name_views(first_site)
        main = _MAINS[glsl.stage].replace("FLAT", "" if version in LEGACY else "flat")
        if glsl.version not in LEGACY:
            main = main.replace("attribute", "in").replace("varying", "out" if self._is_vertex else "in")
        head = _HEAD + f"highp vec4 lesson_colour, lesson_colours[{limits.OUTPUTS}];" * (not self._is_vertex)
        if glsl.is_ours and not self._is_vertex:  # Nothing else starts the variables of our own shaders.
            inputs += "gl_FragColor = vec4(0);"
        before, after = (self._ours(each) for each in main.split("BODY"))
        own = [each for token in self._tokens for each in _lexemes(token.out, token.gap, token.line)]
        own += before + _lexemes(f"{inputs} main(); {outputs}") + after
        return glsl._replace(code=(*self._ours(head), *own), addition=glsl.addition if self._is_vertex else _ANSWER)

    def _ours(self, code: str) -> list[Lexeme]:
        words = LEXEME.findall(code if is_es(self._glsl.version) else code.replace("highp", ""))
        return [Lexeme(word, "" if at else "\n", 0) for at, word in enumerate(words)]

    def _inputs(self, offered: set[str]) -> tuple[list[Declared], dict[str, str]]:
        """What is declared and never used may have nothing to feed it."""
        declared = self._outline.globals_with("in", "attribute" if self._is_vertex else "varying")
        fed = set() if self._is_vertex else {*offered, "gl_FragCoord"}
        return (
            [each for each in declared if each.name.text in fed or self._uses[each.name.text] > 1],
            {name: type for name, type in _BUILT_IN_INPUTS.items() if name in fed or self._uses[name]},
        )

    def _outputs(self) -> tuple[list[Declared], dict[str, str]]:
        if self._is_vertex:
            return self.outputs, {"gl_Position": "vec4"}
        names = [f"gl_FragData[{at}]" for at in range(limits.OUTPUTS) if self._uses["gl_FragData"]]
        names += ["gl_FragColor"] * bool(self._uses["gl_FragColor"])
        return sorted(self.outputs, key=lambda each: each.location), dict.fromkeys(names, "vec4")

    def _make_plain(self, output: Declared) -> None:
        """Takes away all that comes before its precision and its type."""
        at = self._tokens.index(output.name)
        while at >= 0 and self._tokens[at].text != "out":
            at -= 1
        while at >= 0 and self._tokens[at].text not in (";", "}"):
            self._tokens[at].out = ""
            at -= 1

    def _tell(self, role: Role, name: str, told: Told, first: Token, last: Token) -> str:
        text, rows, line = 0, (0, 0), 0
        if first.line:
            origin, row = self._texts.locate(first.line)
            last_origin, last_row = self._texts.locate(last.line or first.line)
            text, line = self._texts.origins.index(origin), self._texts.place_of("", first.line).line
            rows = row, max(last_row, row) if last_origin is origin else row
        shown = "return" if first.text == "return" else name  # A view knows a result by its function.
        self._sites.append(Site(role, shown, told.type, told.shape, (name,), self._first_text + text, rows, line))
        numbers = [len(self._sites), *[-1] * len(told.cells)]
        return "".join(f"lesson_cell({at}.0,vec3({cell}));" for at, cell in zip(numbers, told.cells, strict=False))

    def _name_views(self, first: int) -> None:
        """A value goes by its variable and which of that name's stores it is, so other lines can come and go."""
        named: dict[str, list[int]] = {}
        for at, site in enumerate(self._sites[first:], first):
            if site.role in ("input", "step") and not self._is_vertex and _PICTURED.fullmatch(site.type):
                named.setdefault(site.views[0], []).append(at)
            self._sites[at] = site._replace(views=())
        for name, stores in named.items():
            for count, at in enumerate(stores, 1):
                views = (*[name] * (at == stores[-1]), f"{name}:{count}")
                self._sites[at] = self._sites[at]._replace(views=views)


def _lexemes(code: str, gap: str = "", line: int = 0) -> list[Lexeme]:
    words = (_RENAMED.get(word, word) for word in LEXEME.findall(code))
    return [Lexeme(word, "" if at else gap, line) for at, word in enumerate(words)]
