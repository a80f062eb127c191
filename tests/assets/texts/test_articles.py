import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from runner.assets.texts.formulas import EM, Unreadable, typeset
from runner.assets.texts.markdown import render


class Plainly:
    """Shows a formula as its TeX, in doubled marks if it is displayed."""

    def formula(self, formula, tex, is_block):
        return f"««{' '.join(tex.split())}»»" if is_block else f"«{tex}»"

    def answer(self, number, html):
        return f"<answer>{html}</answer>"

    def link(self, link):
        return f"<a to={link.file and link.file.name}#{link.anchor}>"


def shown(text):
    return " ".join(render(Plainly(), text, Path("home"), Path("home/a.md")).split())


def formula(tex, is_block=True):
    return typeset(((tex, is_block),))[0]


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("It is\n$$\na\n$$\nhere.", "<p>It is ««a»»</p> <p>here.</p>"),
        ("It is $$a$$ here.", "<p>It is ««a»» here.</p>"),
        ("It is $$\na\n=\n- b\n$$", "<p>It is ««a = - b»»</p>"),
        ("$$\na\n\nb\n$$", "<p>««a b»»</p>"),
        ("> $$\n> a\n> + b\n> $$", "<blockquote> <p>««a + b»»</p> </blockquote>"),
        ("- It is\n  $$\n  a\n  - b\n  $$", "<ul> <li>It is ««a - b»»</li> </ul>"),
        ("\\(a_1\\) and \\[b^2\\]", "<p>«a_1» and ««b^2»»</p>"),
        ("\\[\na\n\\]", "<p>««a»»</p>"),
        ("\\begin{align*}\na\n\\end{align*}", "<p>««\\begin{align*} a \\end{align*}»»</p>"),
        ("```math\na\n```", "««a»»"),
        ("2$\\pi$, $ x = 1 $ and $`y`$", "<p>2«\\pi», «x = 1» and «y»</p>"),
        ("$5 or $6, \\$a\\$, and \\[1\\]", "<p>$5 or $6, $a$, and [1]</p>"),
        (
            "`$a|b$` and `$$`\n\n    $c|d$",
            "<p><code>$a|b$</code> and <code>$$</code></p> <pre><code>$c|d$ </code></pre>",
        ),
        ("**提示：**先求*“点积”*的~~值。~~吧", "<p><strong>提示：</strong>先求<em>“点积”</em>的<s>值。</s>吧</p>"),
        ("是**$x$**的，甲 * 乙 * 丙", "<p>是<strong>«x»</strong>的，甲 * 乙 * 丙</p>"),
        ("---\ntitle: Light\n---\nText", "<p>Text</p>"),
        ("---\nText\n\n---", "<hr /> <p>Text</p> <hr />"),
        (">! It is $a$.\n\n> Not", "<answer><p>It is «a».</p> </answer><blockquote> <p>Not</p> </blockquote>"),
        ("[a](b%20c.yaml#The-End) [b](#末尾)", "<p><a to=b c.yaml#the-end>a</a> <a to=None#末尾>b</a></p>"),
        ("# It's on\n# It's on", '<h1><a name="its-on"></a>It\'s on</h1> <h1><a name="its-on-1"></a>It\'s on</h1>'),
    ],
)
def test_markdown_as_people_write_it(text, html):
    assert shown(text) == html


def test_a_bar_in_a_formula_does_not_end_a_cell():
    html = shown("| a | b |\n|-|-|\n| $|x|$ | \\(\\|v\\|\\) |\n|$5|$6|")
    assert re.findall("<td>(.*?)</td>", html) == ["«|x|»", "«\\|v\\|»", "$5", "$6"]


def test_a_footnote_and_its_mark_lead_to_each_other():
    html = shown("Light[^why] falls.\n\n[^why]: As $1/r^2$.\n\nLast.")
    assert html.index("Last.") < html.index("As «1/r^2».")
    assert re.findall('href="#(.*?)"', html) == re.findall('name="(.*?)"', html)[::-1] != []


def test_aligned_puts_the_signs_one_above_the_other():
    sign = formula("=").marks[0].path
    marks = formula(r"\begin{aligned} u &= x \\ vvv &= y \end{aligned}").marks
    (left, top), (same_left, below) = (mark.matrix[4:] for mark in marks if mark.path == sign)
    assert (len(marks), left == pytest.approx(same_left, abs=1), below > top + EM) == (8, True, True)


def test_subscripts_sink_and_brackets_stretch_with_no_font():
    base, subscript, chinese = formula(r"L_{i\text{光}}").marks
    assert (base.matrix[5], subscript.matrix[5] > 0.1 * EM, chinese.text) == (0, True, "光")
    column = r"\begin{matrix} 1 \\ 2 \\ 3 \\ 4 \end{matrix}"
    bracket = formula(rf"\left[ \vphantom{{{column}}} \right.").marks
    assert max(mark.matrix[5] for mark in bracket) - min(mark.matrix[5] for mark in bracket) > 3 * EM


def test_colours_tags_macros_and_references():
    assert [mark.colour for mark in formula(r"a {\color{red} b} \textcolor{#00f}{c}").marks] == [
        "",
        "#ff0000",
        "#0000ff",
    ]
    before, tagged, by_macro = typeset(
        ((r"\eqref{it}", False), (r"\newcommand{\n}{x} a \tag{7}\label{it}", True), (r"\n", False))
    )
    seven, x = ([mark.path for mark in formula(tex).marks] for tex in ("(7)", "x"))
    assert [[mark.path for mark in marks] for marks in (before.marks, tagged.marks[1:], by_macro.marks)] == [
        seven,
        seven,
        x,
    ]
    assert isinstance(formula(r"\n"), Unreadable), "a macro is for its own article"


def test_deep_fractions_are_set():
    assert len(formula(r"\frac{1}{" * 40 + "x" + "}" * 40).marks) == 81


DOUBLING = r"\def\a{x}" + "".join(
    rf"\def\{b}{{\frac\{a}\{a}}}" for a, b in zip("abcdefghijklmnopqrs", "bcdefghijklmnopqrst", strict=True)
)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (r"$\fract12$", r"\fract"),
        (r"$\frac{1$", "brace"),
        (r"$\color{rouge} x$", "no colour"),
        (r"$\href{javascript:x}{y}$", r"\href"),
        (r"$\eqref{gone}$", "label"),
        (r"$\rule{900em}{900em}$", "too large"),
        pytest.param(f"${DOUBLING}\\t$", "too large", id="doubling"),
        pytest.param(f"${'{' * 990}x{'}' * 990}$", "too large", id="nested"),
        pytest.param(f"${'x' * 2001}$", "longer than", id="long"),
        ("$$ x", "no end"),
        ("A note[^1].", "has no text"),
        ("\n[^1]: Alone.", "nothing refers"),
        ("[a](#nowhere)", "leads nowhere"),
        ("[a](gone.yaml)", "leads nowhere"),
        ("[a](a.yaml#nowhere)", "leads nowhere"),
        ("[a](a.md)", "leads nowhere"),
    ],
)
def test_what_cannot_be_shown_is_reported_on_its_line(cli, write, text, says):
    write(
        f"---\na: b\n---\n# Top\n{{{{lesson: geometry ... article}}}}\n[a](a.yaml#top) \\$\\$\n$$x\n$$\n{text}", "a.md"
    )
    status, out, _ = cli("--validate", "--strict", "--format", "json", write("geometry: cube\narticle: a.md", "a.yaml"))
    [found] = json.loads(out)["lessons"][0]["diagnostics"]
    assert (status, found["line"], says in found["message"]) == (1, 9 + text.count("\n"), True), found


def test_loading_a_lesson_needs_no_typesetter():
    code = "import sys, runner; runner.load('spin'); sys.exit('quickjs' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
