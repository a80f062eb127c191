"""The Markdown that lessons are written in: CommonMark, and a plugin for each thing that is added to it."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from unicodedata import east_asian_width

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline, emphasis, strikethrough
from mdit_py_plugins.footnote import footnote_plugin

from runner.assets.texts import colouring
from runner.assets.texts.myst import myst

_TEX = r"(?:\\.|[^\\`])"  # A formula never runs into a code span.
_FORMULA = re.compile(
    rf"\$\$(?P<dollars>{_TEX}+?)\$\$|\\\[(?P<brackets>(?:(?!\\\[){_TEX})+?)\\\]"
    r"|(?P<environment>\\begin\{(?P<name>[A-Za-z]+\*?)\}(?:(?!\\begin\{(?P=name)\})[^`])*?\\end\{(?P=name)\})"
    rf"|\\\((?P<round>(?:(?!\\\(){_TEX})+?)\\\)|\$`(?P<quoted>[^`]+)`\$|\$(?P<dollar>(?:\\.|[^\\`$])+)\$",
    re.DOTALL,
)
_DISPLAYED = ("dollars", "brackets", "environment")
# The first two find what is passed over: code, and an escaped character.
_OPENING = re.compile(r"(?<!`)(`+)[^`].*?\1|\\[^(\[b]|(?P<opening>\$\$?|\\[(\[]|\\begin\{)")
_SIGN_OF_TEX = re.compile(r"\\[A-Za-z]|[=^_+<>{]")
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(?=\s*(?:#.*\n\s*)*[\w-]+:)(?:.*\n)*?(?:---|\.\.\.)[ \t]*$", re.MULTILINE)
_HIDDEN_BAR = "\0"  # No text has one by then: CommonMark replaces it.
_LONGEST_DISPLAY = 200  # A displayed formula may take this many lines.


@cache
def parser(is_article: bool) -> MarkdownIt:
    """Only an article has formulas, so that a `$5` in a description stays text."""
    options = {"html": False, "highlight": lambda code, language, _: colouring.as_html(code.rstrip("\n"), language)}
    markdown = MarkdownIt("commonmark", options).enable(["table", "strikethrough"]).use(_chinese_emphasis)
    markdown.validateLink = _is_safe_link  # type: ignore[method-assign, assignment]
    if is_article:
        markdown.use(_front_matter).use(_formulas).use(myst).use(_answers).use(footnote_plugin, inline=False)
    return markdown


def _is_safe_link(address: str) -> bool:
    return ":" not in address.partition("/")[0] or address.lower().startswith(("http:", "https:", "mailto:"))


def _chinese_emphasis(markdown: MarkdownIt) -> None:
    """CommonMark wants a space after `**提示：**`, and Chinese has none. Beside a wide character, none is needed."""

    def lenient(rule: Callable[[StateInline, bool], bool]) -> Callable[[StateInline, bool], bool]:
        def tokenize(state: StateInline, silent: bool) -> bool:
            start, known = state.pos, len(state.delimiters)
            if not rule(state, silent):
                return False
            before, after = state.src[start - 1 : start] or " ", state.src[state.pos : state.pos + 1] or " "
            if state.src[start] != "_" and {east_asian_width(before), east_asian_width(after)} & {"W", "F"}:
                for delimiter in state.delimiters[known:]:
                    delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
            return True

        return tokenize

    markdown.inline.ruler.at("emphasis", lenient(emphasis.tokenize))
    markdown.inline.ruler.at("strikethrough", lenient(strikethrough.tokenize))


def _front_matter(markdown: MarkdownIt) -> None:
    """Front matter is for other programs, and becomes blank lines. Prose between two rules is left alone."""

    def blank(state: StateCore) -> None:
        state.src = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), state.src)

    markdown.core.ruler.after("normalize", "front_matter", blank)


def _answers(markdown: MarkdownIt) -> None:
    """A quotation that starts with `>!` becomes `answer_open` and `answer_close`."""

    def mark(state: StateCore) -> None:
        tokens = state.tokens
        for at, token in enumerate(tokens[:-2]):
            if token.type == "blockquote_open" and re.match(r"!(?!\[)", (first := tokens[at + 2]).content):
                end = next(it for it in tokens[at:] if it.type == "blockquote_close" and it.level == token.level)
                token.type, end.type, first.content = "answer_open", "answer_close", first.content[1:].lstrip(" ")

    markdown.core.ruler.before("inline", "answers", mark)


def _formulas(markdown: MarkdownIt) -> None:
    """Each formula becomes a token `formula`, with `block` set if it is displayed."""
    markdown.core.ruler.before("block", "hide_bars", _hide_bars)
    markdown.core.ruler.after("block", "restore_bars", _restore_bars)
    markdown.block.ruler.before("lheading", "display", _lines_of_a_display, {"alt": ["paragraph"]})
    markdown.inline.ruler.before("escape", "formula", _formula)


def _formula_at(text: str, start: int, end: int) -> re.Match[str] | None:
    """Prices are no formula, and nor is `\\[1\\]` in a sentence, which is how Markdown escapes brackets."""
    if not (found := _FORMULA.match(text, start, end)):
        return None
    before, after = text[start - 1 : start], text[found.end() : found.end() + 1]
    if tex := found["dollar"]:
        is_tight = tex == tex.strip() and not before.isdigit() and not after.isdigit()
        return found if is_tight or (_SIGN_OF_TEX.search(tex) and not tex[0].isdigit() and " | " not in tex) else None
    if tex := found["brackets"]:
        return found if _SIGN_OF_TEX.search(tex) or tex[0].isspace() or not (before + after).strip("\n") else None
    return found


def _formula(state: StateInline, silent: bool) -> bool:
    if not (found := _formula_at(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("formula", "", 0)
        token.content, token.block = found[found.lastgroup or 0], found.lastgroup in _DISPLAYED
    state.pos = found.end()
    return True


def _openings(line: str) -> Iterator[tuple[re.Match[str], re.Match[str] | None]]:
    """What could open a formula, and the formula if it ends on this line."""
    at = 0
    while opening := _OPENING.search(line, at):
        found = _formula_at(line, opening.start(), len(line)) if opening["opening"] else None
        if opening["opening"]:
            yield opening, found
        at = (found or opening).end()


def _hide_bars(state: StateCore) -> None:
    """A `|` in a formula does not end a table's cell, and a `\\|` there keeps its backslash."""
    lines = state.src.split("\n")
    for number, line in enumerate(lines):
        for found in (found for _, found in _openings(line) if found) if "|" in line else ():
            own = lines[number]
            lines[number] = own[: found.start()] + found[0].replace("|", _HIDDEN_BAR) + own[found.end() :]
    state.src = "\n".join(lines)


def _restore_bars(state: StateCore) -> None:
    for token in state.tokens:
        token.content = token.content.replace(_HIDDEN_BAR, "|")
        if token.type == "fence" and token.info.strip() == "math":
            token.type = "formula"


def _lines_of_a_display(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Keeps a formula's lines in one paragraph, though `- x` or `=` would start a list or make a heading."""
    line = state.getLines(first, first + 1, state.blkIndent, False)
    unclosed = (it for it, found in _openings(line) if not found and it[0] in ("$$", "\\[", "\\begin{"))
    if not (opening := next(unclosed, None)) or (silent and state.sCount[first] < state.blkIndent):
        return False
    stop = min(end, first + _LONGEST_DISPLAY)
    may_have_gaps = not line[: opening.start()].strip()
    stop = next(
        (
            at
            for at in range(first + 1, stop)
            if (not may_have_gaps if state.isEmpty(at) else 0 <= state.sCount[at] < state.blkIndent)
        ),
        stop,
    )
    text = state.getLines(first, stop, state.blkIndent, False)
    if not (found := _formula_at(text, opening.start(), len(text))):
        return False
    if not silent:
        state.line = first + found[0].count("\n") + 1
        lines = state.getLines(first, state.line, state.blkIndent, False).strip()
        earlier = state.tokens[-2] if state.tokens and state.tokens[-1].type == "paragraph_close" else None
        if earlier and earlier.map and earlier.map[1] == first:
            earlier.content, earlier.map = f"{earlier.content}\n{lines}", [earlier.map[0], state.line]
        else:
            state.push("paragraph_open", "p", 1)
            inline = state.push("inline", "", 0)
            inline.content, inline.map, inline.children = lines, [first, state.line], []
            state.push("paragraph_close", "p", -1)
    return True
