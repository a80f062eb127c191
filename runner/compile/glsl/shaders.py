"""A stage's text, preprocessed, and where each part of it was written."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from runner.compile.preprocessor.directives import Expansion, Include, preprocess
from runner.compile.preprocessor.includes import Includes
from runner.compile.preprocessor.lexer import lines_of, without_comments
from runner.compile.preprocessor.texts import Origin
from runner.source import bundled
from runner.source.diagnostic import LessonError, Report, fault
from runner.source.files import Folder, read_source
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.source.place import Place, Source
from runner.spec.objects import Drawn

CHANNELS = [f"iChannel{number}" for number in range(4)]
_DEFAULTS = {"vertex": bundled.SHADERS / "default.vert", "fragment": bundled.SHADERS / "default.frag"}


@dataclass(frozen=True, eq=False)
class Shader:
    stage: str
    origin: Origin
    include: Include = field(default_factory=lambda: Includes(Folder(bundled.SHADERS)))
    common: Origin | None = None
    is_shadertoy: bool = False
    head: str = ""  # The head and the tail are our own code, before and after the author's.
    tail: str = ""
    captured: tuple[str, ...] = ()  # Transform feedback stores these outputs.

    @property
    def file(self) -> Path | None:
        return self.origin.path if isinstance(self.origin, Source) else None

    @property
    def files(self) -> list[Path]:
        """The files that it is made of: its own, its common text's, and those that they include."""
        return [each.path for each in self.expansion.texts.origins if isinstance(each, Source)]

    @cached_property
    def is_default(self) -> bool:
        return self.file == _DEFAULTS[self.stage]

    @cached_property
    def version(self) -> str:
        first = [each.text for line in lines_of(self.origin.text)[:1] for each in line]
        if first[:2] == ["#", "version"] and first[2:]:
            return " ".join(first[2:])
        return "300 es" if self.is_shadertoy else "100"

    @property
    def parts(self) -> list[Origin | str]:
        """All that is read, in order. Common text comes before the shader's own precision, and so is given one."""
        macros = "#define HW_PERFORMANCE 1" if self.is_shadertoy else ""
        precision = "#ifdef GL_ES\nprecision highp float;\n#endif" if self.common and self.stage == "fragment" else ""
        return [each for each in (macros, precision, self.head, self.common, self.origin, self.tail) if each]

    @cached_property
    def expansion(self) -> Expansion:
        return preprocess(self.origin, self.parts, self.version, self.include)

    @cached_property
    def code(self) -> str:
        """All of its texts as they are written, less their comments."""
        return "\n".join(without_comments(each.text) for each in self.expansion.texts.origins)

    @cached_property
    def used(self) -> frozenset[str]:
        """The author's words that reach the driver."""
        return frozenset(each.text for each in self.expansion.code if each.line and each.text.isidentifier())

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word in its text, even those that are only in directives or in branches that are off.

        Shadertoy's form declares all its channels, and `iChannelResolution` reads them without naming them.
        """
        return self.used.union(re.findall(r"\w+", self.code), CHANNELS if self.is_shadertoy else ())

    def place_of(self, word: str = "", line: int | None = None) -> Place:
        """The word's first place in the shader, or on one line of it. Failing that, it is the first or that line."""
        if not line:
            lines = lines_of(self.origin.text)
            lexemes = [*self.expansion.code, *(each for own in lines for each in own)]
            first = lines[0][0].line if lines else 1
            line = next((each.line for each in lexemes if each.line and each.text == word), first)
        return self.expansion.texts.place_of(word, line)


class Shaders:
    """Reads each shader once, so that objects share its program."""

    def __init__(self, folder: Folder) -> None:
        self._folder, self._includes = folder, Includes(folder)
        self._read: dict[tuple[str, str | None, str | None], Shader | LessonError] = {}
        self._inline: dict[str, Scalar] = {}

    def pair_for(self, layers: Sequence[Drawn]) -> tuple[Shader, Shader]:
        """Each stage is inherited by itself, as is the common text, and later layers win."""

        def inherited(name: str) -> Scalar | None:
            return next(filter(None, (getattr(layer.shaders, name, None) for layer in reversed(layers))), None)

        report, pair = Report(), []
        for stage in ("vertex", "fragment"):
            with report:
                pair.append(self.get(stage, written := inherited(stage), written and inherited("common")))
        report.stop_if_failed()
        return pair[0], pair[1]

    def get(self, stage: str, written: Scalar | None, common: Scalar | None = None) -> Shader:
        identity = stage, written.text if written else None, common.text if common else None
        if identity not in self._read:
            origin = self._origin(written) if written else read_source(_DEFAULTS[stage])
            shader = Shader(stage, origin, self._includes)
            if common and not shader.is_default:
                shader = replace(shader, common=self._origin(common))
            try:
                self._read[identity] = _in_its_form(shader)
            except LessonError as error:  # It is kept, since every object that has this shader asks again.
                self._read[identity] = error
        if isinstance(known := self._read[identity], LessonError):
            raise LessonError(known.diagnostics)
        return known

    def _origin(self, written: Scalar) -> Origin:
        if re.search(r"[{;\n]|^#\s*(define|include)\b", written.text.strip()):
            return self._inline.setdefault(written.text, written)
        return self._includes.read(self._folder.find(written, also_in=[bundled.SHADERS]), written)


def _in_its_form(shader: Shader) -> Shader:
    """Shadertoy's form has other macros, so each form is judged by its own branches."""
    may_be_toy = shader.stage == "fragment"
    try:
        if "main" in shader.used:
            return shader
    except LessonError:
        if not (may_be_toy and "mainImage" in shader.origin.text):
            raise
    toy = replace(shader, is_shadertoy=True)
    if may_be_toy and "mainImage" in toy.used | toy.expansion.macros and "main" not in toy.used:
        return toy
    hint = Message("every shader has a void main() { ... }")
    if isinstance(shader.origin, Scalar) and shader.origin.style != "|":
        hint = Message(
            'every shader has a void main() { ... }; start source in a lesson with "|", which keeps its line ends'
        )
    raise fault("shader", shader.place_of(), Message('this {stage} shader has no "main"', stage=shader.stage), hint)
