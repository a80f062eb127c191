"""The HTML of figures, tries and questions. The code in web/src/page/reading brings it to life."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher, get_close_matches
from html import escape

from runner.compile.variants import Variant
from runner.source.nodes import Node, Sequence
from runner.spec.articles import Question, Try
from runner.spec.values import scalar

_WORD = re.compile(r"\d+\.\d*|\w+|.")


def figure(number: int, variant: Variant, caption: str) -> str:
    """A figure's shape is known from the start, so that the text does not move when its picture comes."""
    width, height = variant.plan.program.size
    picture = f'<div class="picture" style="--width: {width}; --height: {height}"><canvas></canvas></div>'
    caption = caption and f"<figcaption>{caption}</figcaption>"
    return f'<figure class="variant" data-directive="{number}">{picture}{caption}</figure>'


def attempt(number: int, spec: Try, variant: Variant, text: str) -> str:
    rows = []
    for edit in variant.edits:
        rows.append(f'<span class="faint">{escape(edit.file.name)}</span>')
        rows += _marked(edit.diff)
    rows += (f"<ins>{escape(name)}: {escape(_as_written(value))}</ins>" for name, value in (spec.set or {}).items())
    diff = f'<pre class="diff">{"".join(rows)}</pre>' if rows else ""
    return f'<div class="try" data-directive="{number}">{text}{diff}</div>'


def _marked(diff: list[tuple[str, str]]) -> Iterator[str]:
    """What differs in a line may be a single sign, so it is marked against the likest line of the other side."""
    for sign, line in diff:
        others = [text for other, text in diff if other != sign]
        likest = get_close_matches(line, others, 1, 0.5) or [line]
        words, pieces = _WORD.findall(line), []
        for kind, start, end, *_ in SequenceMatcher(None, words, _WORD.findall(likest[0])).get_opcodes():
            text = escape("".join(words[start:end]))
            pieces.append(f"<mark>{text}</mark>" if text and kind != "equal" else text)
        yield "<{0}>{1}</{0}>".format("ins" if sign == "+" else "del", "".join(pieces))


def _as_written(value: Node) -> str:
    if isinstance(value, Sequence):
        return f"[{', '.join(map(_as_written, value))}]"
    return scalar(value).text


def question(spec: Question, texts: list[str]) -> str:
    ask, why, *own = texts
    if spec.number is not None:
        least, most = spec.accepted
        limits = f'data-number="{spec.number:.12g}" data-least="{least!r}" data-most="{most!r}"'
        return f'<div class="question" {limits}>{ask}<div class="why" hidden>{why}</div></div>'
    choices = "".join(
        f'<li{" data-right" * choice.right}><button type="button">{_in_a_line(text)}</button>'
        f'<div class="why" hidden>{reason or why}</div></li>'
        for choice, text, reason in zip(spec.choices, own[::2], own[1::2], strict=True)
    )
    return f'<div class="question">{ask}<ol>{choices}</ol></div>'


def _in_a_line(html: str) -> str:
    return re.sub(r"</?p>", "", html).strip()
