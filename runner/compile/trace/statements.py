"""Walks the functions of a shader that a driver has accepted, and follows each store with a call that tells it."""

from collections import defaultdict
from collections.abc import Callable

from runner.compile.glsl.outline import PRECISIONS, Declared, Outline
from runner.compile.glsl.tokens import Token, TokenWalker
from runner.compile.trace.values import Scopes, Told
from runner.program.tracing import Role

# It takes a role, a name, a value, and a statement's first and last token, and gives the GLSL that tells the value.
Tell = Callable[[Role, str, Told, Token, Token], str]
_BUILT_IN = {
    "gl_Position": "vec4", "gl_PointSize": "float", "gl_FragColor": "vec4", "gl_FragData": "vec4",
    "gl_FragDepth": "float", "gl_FragDepthEXT": "float",
}  # fmt: skip
_STORES = {"=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "|=", "^=", "++", "--"}


class Statements(TokenWalker):
    """It rewrites the tokens' `out`. With `has_steps` off, it only turns `discard` into a flag."""

    def __init__(self, tokens: list[Token], outline: Outline, tell: Tell, has_steps: bool) -> None:
        super().__init__(tokens)
        self._tell, self._has_steps = tell, has_steps
        self.scopes = Scopes(outline)
        self._ending_at = defaultdict[Token, list[Declared]](list)
        for each in outline.variables:
            self._ending_at[each.end].append(each)
        self._result: list[Token] = []  # The function that is being walked returns this type.
        self._function = ""
        self._loops = 0

    def _declare(self, end: int) -> list[Declared]:
        declared = self._ending_at.get(self._tokens[end], []) if self._text(end) else []
        self.scopes.names.update(
            {each.name.text: each for each in declared if each.scope != "parameter" or self._result}
        )
        return declared

    def walk(self) -> None:
        start = at = 0
        while text := self._text(at):
            after = self._past(at)
            if text == "(" and self._text(after) == "{":
                self._result, self._function = self._tokens[start : at - 1], self._text(at - 1)
                self.scopes.enter()
                self._declare(after)
                start = after = self._statement(after)
                self.scopes.leave()
                self._result = []
            elif text == ";":
                self._declare(at)
                start = after
            at = after

    def _statement(self, at: int) -> int:
        """Walks the statement that starts at this token, and gives the position after it."""
        match self._text(at):
            case "{":
                self.scopes.enter()
                at += 1
                while self._text(at) not in ("}", ""):
                    at = self._statement(at)
                self.scopes.leave()
                return at + 1
            case "if":
                while self._text(at) == "if":
                    at = self._statement(self._past(at + 1))
                    if self._text(at) != "else":
                        return at
                    at += 1
                return self._statement(at)
            case "for" | "while" | "do":
                return self._loop(at)
            case "switch":
                return self._statement(self._past(at + 1))
            case "case" | "default" if self._text(self._until(at, ":", ";", "=")) == ":":
                return self._until(at, ":") + 1
        end = self._until(at, ";")
        self._simple(at, end)
        return end + 1

    def _loop(self, at: int) -> int:
        self.scopes.enter()
        self._loops += 1
        if self._text(at) == "for":
            self._declare(self._until(at + 2, ";"))
        if self._text(at) == "do":
            end = self._until(self._statement(at + 1), ";") + 1
        else:
            end = self._statement(self._past(at + 1))
        self._loops -= 1
        self.scopes.leave()
        return end

    def _simple(self, at: int, end: int) -> None:
        first, last = self._tokens[at], self._tokens[end]
        declared = self._declare(end)
        if first.text == "discard":
            # The shader runs on, as a neighbour's derivatives need it to, but it leaves a loop, which may be endless.
            told = self._tell("discard", "discard", self.scopes.told("true", "bool"), first, last)
            first.out, last.out = f"{{ {told} lesson_gone = true", "; break; }" if self._loops else "; }"
        elif not (self._has_steps and first.line):
            return
        elif first.text == "return":
            self._return(at, end)
        elif declared:
            self._declaration(at, end, declared)
        elif self._text(at) != "struct":
            self._expression(at, end)

    def _return(self, at: int, end: int) -> None:
        type, *brackets = (token for token in self._result if token.text not in (*PRECISIONS, "const"))
        if end == at + 1 or type.text == "void":
            return
        first, last = self._tokens[at], self._tokens[end]
        result = Declared("local", set(), type.text, type, brackets[1:-1] if brackets else None, [], last)
        told = self._tell("step", self._function, self.scopes.told("lesson_result", type.text, result), first, last)
        first.out = f"{{ {' '.join(token.text for token in self._result)} lesson_result ="
        last.out = f"; {told} return lesson_result; }}"

    def _declaration(self, at: int, end: int, declared: list[Declared]) -> None:
        """Each variable gets a statement of its own, so that its step comes before the next one's calls."""
        first, last = self._tokens[at], self._tokens[end]
        head = self._tokens[at : self._tokens.index(declared[0].name, at)]
        type = declared[0].type if any(token.text == "struct" for token in head) else " ".join(it.text for it in head)
        for each in declared:
            stop = self._tokens[self._until(self._tokens.index(each.name, at), ",", ";")]
            if each.value:
                told = self._tell(
                    "step", each.name.text, self.scopes.told(each.name.text, each.type, each), first, last
                )
                stop.out = f"; {told} {type if stop is not last else ''}"

    def _expression(self, at: int, end: int) -> None:
        first, last = self._tokens[at], self._tokens[end]
        is_told = False
        while at < end:
            stop = self._until(at, ",", ";")
            if stored := self._stored(at, stop):
                self._tokens[stop].out = f"; {self._tell('step', *stored, first, last)}"
                is_told = True
            at = stop + 1
        if is_told:
            first.out, last.out = f"{{ {first.out}", f"{last.out} }}"

    def _stored(self, at: int, stop: int) -> tuple[str, Told] | None:
        """The whole variable that this expression stores into, if it is such a one."""
        start = at + (self._text(at) in ("++", "--"))
        root = start
        while self._text(root) == "(":
            root += 1
        after = self._past(start)
        while self._text(after) in ("[", "."):
            after = self._past(after + (self._text(after) == "."))
        if start == at and (after >= stop or self._text(after) not in _STORES):
            return None
        name = self._text(root)
        if declared := self.scopes.names.get(name):
            return name, self.scopes.told(name, declared.type, declared)
        if name not in _BUILT_IN:
            return None
        if name == "gl_FragData":
            name = "".join(map(self._text, range(root, self._past(root + 1))))
        return name, self.scopes.told(name, _BUILT_IN[self._text(root)])
