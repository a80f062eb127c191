"""The change to a line that does what a hint proposes, for an editor to make in one click."""

import re
from dataclasses import dataclass

from runner.source.hints import ascii_twin, swap_in
from runner.source.messages import Message
from runner.source.place import Place

# A run of code ends at a comment, at a quote, or at a word in another script, whose punctuation may be meant.
_END_OF_CODE = r"""[\u3040-\u9fff"']|\s#|//|/\*"""


@dataclass(frozen=True)
class Fix:
    column: int
    old: str
    new: str


def fix_at(place: Place, hint: Message | None) -> Fix | None:
    """Gives a fix if the hint proposes one, and its old text is at the place or just once in that line."""
    swap = swap_in(hint) if isinstance(hint, Message) else None
    if not swap or not swap.old or swap.old == swap.new:
        return None
    line, is_character = place.excerpt, ascii_twin(swap.old[0]) is not None and len(swap.old) == 1
    pattern = re.escape(swap.old) if is_character else rf"(?<!\w){re.escape(swap.old)}(?!\w)"
    starts = [found.start() for found in re.finditer(pattern, line)]
    within = [start for start in starts if 0 <= start - (place.column - 1) < place.length]
    if not within and len(starts) != 1:
        return None
    start = (within or starts)[0]
    return _in_ascii(line, start) if is_character else Fix(start + 1, swap.old, swap.new)


def _in_ascii(line: str, start: int) -> Fix:
    """An input method that typed one such character typed the next ones too, so they are mended together."""
    end = start + len(re.split(_END_OF_CODE, line[start:])[0])
    end = max(at for at in range(start, end) if ascii_twin(line[at]) is not None) + 1
    new = ""
    for at in range(start, end):
        twin = ascii_twin(line[at])
        needs_space = line[at] in "，：" and line[at + 1 : at + 2].strip()  # Their width stood for one.
        new += line[at] if twin is None else twin + " " * bool(needs_space)
    return Fix(start + 1, line[start:end], new)
