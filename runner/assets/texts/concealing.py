"""An exercise as the window's editor has it: without its hints and solution, which keep their place in the file."""

import re
from difflib import SequenceMatcher

_KEY = r"""(?m)^["']?([\w-]+)["']? *:"""
# A comment at the margin, just above another key, is about that key.
_BLOCK = re.compile(_KEY + r""".*\n?(?:(?!(?:#.*\n)+(?!["']?translations\b)[^\s#])(?:[ \t#].*\n?|\n))*""")
_WHOLE_EXERCISE = re.compile(r"""(?s)(?=.*\btask["']? *:).*\b(?:solution|targets|pictures)["']? *: *\S""")
_CONTINUES = re.compile(r"[ \t]+\S|[-\]}]")
_FILLER = re.compile(r"#|\s*$")


def blocks_in(lesson: str, *keys: str) -> list[re.Match[str]]:
    """The lines of these top-level keys, found without parsing, since the rest of the lesson may be half typed."""
    return [block for block in _BLOCK.finditer(lesson) if block[1] in keys]


def lines_of(text: str) -> list[str]:
    """Each line keeps its ending. `str.splitlines` would also break at characters that an editor does not."""
    return re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)


def _exercises_in(lesson: str) -> list[re.Match[str]]:
    return [block for block in blocks_in(lesson, "exercise") if _WHOLE_EXERCISE.match(block[0])]


class Concealed:
    """Only an exercise that is in the `saved` file is left out, so nobody loses sight of one that they are writing."""

    def __init__(self, lesson: str = "", saved: str = "") -> None:
        exercises = sorted(_exercises_in(lesson), key=lambda block: block[0] not in saved)
        hidden = [exercises[0], *blocks_in(lesson, "translations")] if exercises and _exercises_in(saved) else []
        self._hidden: list[tuple[int, str]] = []  # Each block comes after that many of the shown lines.
        self.shown, end = "", 0
        for block in sorted(hidden, key=re.Match.start):
            self.shown += lesson[end : block.start()]
            self._hidden.append((self.shown.count("\n"), block[0]))
            end = block.end()
        self.shown += lesson[end:]

    def whole(self, edited: str) -> str:
        """The lesson, once what was shown has been changed to this."""
        lines = lines_of(edited)
        for at, block in reversed(self._placed_in(lines)):
            if at and not lines[at - 1].endswith("\n"):
                lines[at - 1] += "\n"
            lines.insert(at, block)
        return "".join(lines)

    def line_numbers(self, edited: str) -> list[int]:
        """The number that each line of the editor has in the file."""
        lines = lines_of(edited)
        gaps = [(at, len(lines_of(block))) for at, block in self._placed_in(lines) if at < len(lines)]
        return [line + 1 + sum(size for at, size in gaps if at <= line) for line in range(edited.count("\n") + 1)]

    def _placed_in(self, lines: list[str]) -> list[tuple[int, str]]:
        """Each block stays above the line that followed it, but never comes between a key and that key's lines."""
        before, placed = lines_of(self.shown), []
        for was_at, block in self._hidden:
            at = len(lines)
            if was_at < len(before):
                changes = SequenceMatcher(None, before, lines).get_opcodes()
                at = next(min(j1 + was_at - i1, j2) for _, i1, i2, j1, j2 in changes if i1 <= was_at < i2)
            for below in range(at, len(lines)):
                if _CONTINUES.match(lines[below]):
                    at = below + 1
                elif not _FILLER.match(lines[below]):
                    break
            placed.append((at, block))
        return placed
