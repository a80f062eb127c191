"""Shader text, and where each part of it was written."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from runner import bundled
from runner.source.diagnostic import Report, fault
from runner.source.files import Folder, read_source
from runner.source.hints import describe_character, look_alike
from runner.source.nodes import Scalar
from runner.source.place import Place, Source
from runner.spec.objects import Drawn

_DEFAULTS = {"vertex": bundled.SHADERS / "default.vert", "fragment": bundled.SHADERS / "default.frag"}


@dataclass(frozen=True, eq=False)
class Shader:
    stage: str
    origin: Scalar | Source
    head: str = ""  # our own code, before and after the author's
    tail: str = ""

    @property
    def file(self) -> Path | None:
        return self.origin.path if isinstance(self.origin, Source) else None

    @cached_property
    def is_default(self) -> bool:
        return self.file == _DEFAULTS[self.stage]

    @cached_property
    def code(self) -> str:
        """Comments are blanked out, so everything else keeps its offset."""
        comment = r"//[^\n]*|/\*.*?\*/|\A\ufeff"
        return re.sub(comment, lambda found: re.sub(".", " ", found[0]), self.origin.text, flags=re.DOTALL)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(re.findall(r"\w+", self.code))

    @property
    def is_shadertoy(self) -> bool:
        return self.stage == "fragment" and "mainImage" in self.words and "main" not in self.words

    @cached_property
    def version(self) -> str:
        found = re.search(r"^[ \t]*#[ \t]*version[ \t]+(.*\S)", self.code, re.MULTILINE)
        return " ".join(found[1].split()) if found else "300 es" if self.is_shadertoy else "100"

    def place_of(self, word: str = "", line: int | None = None) -> Place:
        """The word's first place, in the whole shader or on one line; else the start of that."""
        lines = self.code.split("\n")
        skipped = lines[: min(line, len(self.code.rstrip().split("\n"))) - 1] if line else []
        start = sum(map(len, skipped)) + len(skipped)
        text = lines[len(skipped)] if line else self.code
        found = (word and re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text)) or re.search(r"\S(.*\S)?", text)
        return self.origin.place_at(start + found.start(), len(found[0])) if found else self.origin.place_at(start)


class Shaders:
    """Reads each shader once, so that objects share its program."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._read: dict[tuple[str, str | None], Shader] = {}

    def pair_for(self, layers: Sequence[Drawn]) -> tuple[Shader, Shader]:
        """Each stage is inherited by itself, and later layers win."""
        report, pair = Report(), []
        for stage in ("vertex", "fragment"):
            given = (getattr(layer.shaders, stage, None) for layer in reversed(layers))
            with report:
                pair.append(self._get(stage, next(filter(None, given), None)))
        report.stop_if_failed()
        return pair[0], pair[1]

    def _get(self, stage: str, written: Scalar | None) -> Shader:
        identity = stage, written.text if written else None
        if identity not in self._read:
            shader = Shader(stage, self._origin(stage, written))
            _refuse_what_drivers_misreport(shader)
            self._read[identity] = shader
        return self._read[identity]

    def _origin(self, stage: str, written: Scalar | None) -> Scalar | Source:
        if written is None:
            return read_source(_DEFAULTS[stage])
        if "{" in written.text or "\n" in written.text.strip():
            return written
        return self._folder.read(self._folder.find(written, also_in=[bundled.SHADERS]), written.place)


def _refuse_what_drivers_misreport(shader: Shader) -> None:
    report = Report()
    for found in re.finditer(r"[^\t-\r -~].*", shader.code):
        character = found[0][0]
        hint = look_alike(character) or 'outside comments GLSL is ASCII; a comment starts with "//"'
        report.error(shader.origin.place_at(found.start()), f"GLSL has no {describe_character(character)}", hint)
    for found in re.finditer(r"^[ \t]*(#[ \t]*include)", shader.code, re.MULTILINE):
        place = shader.origin.place_at(found.start(1), len(found[1]))
        report.error(place, "WebGL has no #include", "paste the code in its place")
    report.stop_if_failed()
    if "main" not in shader.words and not shader.is_shadertoy:
        hint = "every shader has a void main() { ... }"
        if isinstance(shader.origin, Scalar) and shader.origin.style != "|":
            hint += '; start source in a lesson with "|", which keeps its line ends'
        raise fault(shader.place_of(), f'this {shader.stage} shader has no "main"', hint)
