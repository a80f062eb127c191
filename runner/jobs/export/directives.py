"""The HTML of figures, tries and questions. The code in web/src/page/reading brings it to life."""

import re
from html import escape

from runner.assets.texts import colouring
from runner.compile.variants import Variant
from runner.source.files import is_yaml
from runner.source.nodes import Mapping, Node, Scalar
from runner.spec.articles import Question, Try


def figure(number: int, variant: Variant, caption: str) -> str:
    """Its shape is known from the start, so that the text does not move when its picture comes."""
    width, height = variant.plan.program.size
    picture = f'<div class="picture" style="--width: {width}; --height: {height}"><canvas></canvas></div>'
    caption = caption and f"<figcaption>{caption}</figcaption>"
    return f'<figure class="variant" data-directive="{number}">{picture}{caption}</figure>'


def attempt(number: int, spec: Try, variant: Variant, text: str) -> str:
    rows = []
    for edit in variant.edits:
        rows.append(f'<span class="faint">{escape(edit.file.name)}</span>')
        for sign, line in edit.diff:
            tag, is_glsl = "ins" if sign == "+" else "del", not is_yaml(edit.file) or ";" in line
            rows.append(f"<{tag}>{colouring.as_html(line, 'glsl' if is_glsl else 'yaml')}</{tag}>")
    values = [f"{name}: {_as_written(value)}" for name, value in (spec.set or Mapping()).items()]
    rows += (f"<ins>{colouring.as_html(line, 'yaml')}</ins>" for line in values)
    diff = f'<pre class="diff">{"".join(rows)}</pre>' if rows else ""
    return f'<div class="try" data-directive="{number}">{text}{diff}</div>'


def _as_written(value: Node) -> str:
    return value.text if isinstance(value, Scalar) else f"[{', '.join(map(_as_written, value))}]"  # type: ignore[arg-type]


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
