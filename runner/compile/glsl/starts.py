"""How variables start in a browser: at zero, or for a global of GLSL ES 1.00, from other globals."""

from runner.compile.glsl.outline import BASIC, Declared, Outline
from runner.compile.glsl.tokens import Token, erase


class Starts:
    """A global is set by a small function beside it, which shares its line. `calls` runs those."""

    def __init__(self, outline: Outline, stage: str) -> None:
        self._outline, self._stage = outline, stage
        self.calls: list[str] = []
        self._loops = 0

    def rewrite(self, defers_globals: bool, zeroes: bool) -> None:
        for each in self._outline.variables:
            if each.value and defers_globals and self._reads_globals(each):
                self._at_start(each, f"{each.name.out} {_spelt(each.value)};")
                erase(each.value)
            elif zeroes and not each.value:
                self._zero(each)

    def _reads_globals(self, declared: Declared) -> bool:
        if declared.scope != "global" or declared.storage:
            return False
        outline, words = self._outline, {token.text for token in declared.value}
        changing = {
            each.name.text for each in outline.variables if each.scope == "global" and "const" not in each.storage
        }
        barred = outline.functions | {each.name.text for each in outline.globals_with("attribute", "varying")}
        return bool(words & changing) and not words & barred

    def _zero(self, each: Declared) -> None:
        storage, type = each.storage, each.type
        is_output = "out" in storage or ("varying" in storage and self._stage == "vertex")
        if not storage and each.scope != "parameter" and each.length is None and BASIC.fullmatch(type):
            each.name.out += f" = {type}(0)"
        elif each.scope == "global" and (is_output or not storage):
            self._at_start(each, self._zeroing(each.name.out, each))
        elif (each.scope == "local" and not storage) or (
            each.scope == "parameter" and is_output and each.end.text == "{"
        ):
            each.end.out += f" {self._zeroing(each.name.out, each)}"

    def _zeroing(self, place: str, declared: Declared) -> str:
        if declared.length is None:
            return self._zeroing_one(place, declared)
        if (length := _spelt(declared.length)).isdigit() and int(length) <= 8:  # An output's index must be constant.
            return "".join(self._zeroing_one(f"{place}[{at}]", declared) for at in range(int(length)))
        self._loops += 1
        at = f"lesson_i{self._loops}"
        return f"for (int {at} = 0; {at} < int({length}); {at}++) {{{self._zeroing_one(f'{place}[{at}]', declared)}}}"

    def _zeroing_one(self, place: str, declared: Declared) -> str:
        if BASIC.fullmatch(type := declared.type):
            return f"{place} = {type}(0);"
        members = (each for each in self._outline.structs.get(type, ()) if each.type != type)
        return "".join(self._zeroing(f"{place}.{each.name.out}", each) for each in members)

    def _at_start(self, declared: Declared, statements: str) -> None:
        name = f"lesson_start{len(self.calls)}"
        declared.end.out += f" void {name}() {{ {statements} }}"
        self.calls.append(f"{name}();")


def _spelt(tokens: list[Token]) -> str:
    return " ".join(token.out for token in tokens)
