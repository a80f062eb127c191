"""MyST's directives and roles: an article's figures, tries and questions, and what is live in its sentences."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.myst_role.index import myst_role

from runner.assets.texts.article import DOWNLOAD
from runner.source import limits
from runner.source.diagnostic import Report, fault
from runner.source.document import parse_document
from runner.source.hints import choices, nearest
from runner.source.messages import Message
from runner.source.nodes import Mapping, Scalar
from runner.source.place import Place, Source
from runner.spec.articles import DIRECTIVES, Directive, Figure
from runner.spec.values import mapping

_ROLES = ("{value}`", "{control}`", "{set}`")
_LINK = re.compile(r"(?P<words>.*?\S)\s*<(?P<table>[^<>:\s]+\s*:.*)>\s*")


class Role(NamedTuple):
    kind: str  # It is "value", "control" or "set".
    words: Scalar  # They are an expression with its format, a control's label, or a link's text.
    table: Mapping | None = None  # A link sets these variables.
    figure: Figure | None = None  # In a caption it belongs to that figure, and elsewhere to the main picture.


@dataclass(frozen=True)
class _Piece(Source):
    """Some YAML, with blanks for all that comes before it in the article, so that its places are the article's."""

    article: Source

    @classmethod
    def at(cls, article: Source, offset: int, text: str) -> Source:
        blanks = "\n".join(" " * len(line) for line in article.text[:offset].split("\n"))
        return cls(article.path, blanks + text, article)

    @cached_property
    def lines(self) -> list[str]:
        return self.article.lines


def _start_of(line: int, article: Source) -> int:
    return sum(len(each) + 1 for each in article.lines[:line])


def myst(markdown: MarkdownIt) -> None:
    """The environment has the article's `source`, and a `report`. Directives and roles of other names stay as code."""
    markdown.core.ruler.before("inline", "directives", _open_directives)
    markdown.inline.ruler.before("backticks", "myst_role", _role)
    markdown.inline.ruler.before("backticks", "download", _download)


def _role(state: StateInline, silent: bool) -> bool:
    return state.src.startswith(_ROLES, state.pos) and myst_role(state, silent)


def _download(state: StateInline, silent: bool) -> bool:
    """Turns a `download` role into a link that is marked `is_download`."""
    if not (found := DOWNLOAD.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        opening = state.push("link_open", "a", 1)
        opening.attrs, opening.meta = {"href": quote(found["file"])}, {"is_download": True}
        state.push("text", "", 0).content = found["words"] or found["file"]
        state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def _open_directives(state: StateCore) -> None:
    """A directive becomes `directive_open`, its texts with a `directive_text` before each, and `directive_close`."""
    article, report, tokens, count = state.env["source"], state.env["report"], list[Token](), 0
    for token in state.tokens:
        spec = None
        if token.type == "fence" and token.map and (found := re.match(r"\s*\{(\w+)\}(.*)", token.info)):
            place = Place(article, token.map[0] + 1)
            count += 1
            if count > limits.DIRECTIVES:
                message = Message(
                    "too many figures, tries and questions: the limit is {limit}", limit=limits.DIRECTIVES
                )
                report.add(fault("limit", place, message).diagnostics)
            else:
                spec = _read_directive(found[1], found[2], token.content, place, report)
        tokens += [token] if spec is None else _tokens_of(spec, token, state)
    state.tokens[:] = tokens


def _read_directive(name: str, argument: str, body: str, place: Place, report: Report) -> Directive | None:
    """Gives None for a directive that has a fault, which is then shown as code."""
    own, spec = Report(), None
    if name not in DIRECTIVES:
        if nearest(name, DIRECTIVES, at_least=0.65):
            message = Message('"{name}" is no block that an article has, so it is shown as code', name=name)
            report.warn("stale-text", place, message, choices(name, DIRECTIVES))
        return None
    with own:
        if argument.strip():
            hint = Message("write its keys on the lines below; for a picture, write ![what it shows](file)")
            raise fault("article", place, Message("nothing may follow the name of a block"), hint)
        # In a list or a quotation, what Markdown took off the front of each line becomes blanks.
        article, lines = place.source, body.split("\n")[:-1]
        margin = next((len(old) - len(new) for old, new in zip(article.lines[place.line :], lines) if new), 0)  # noqa: B905
        text = "".join(f"{' ' * margin}{line}\n" for line in lines)
        piece = _Piece.at(article, _start_of(place.line, article), text)
        node = parse_document(piece, own, sentences=("text", "why")) if body.strip() else Mapping(place)
        spec = DIRECTIVES[name].read(node, own)
    report.add(own.diagnostics)
    return None if own.failed else spec


def _tokens_of(spec: Directive, fence: Token, state: StateCore) -> list[Token]:
    tokens = [Token("directive_open", "", 1, map=fence.map, level=fence.level, meta={"spec": spec})]
    for text in spec.texts:
        tokens.append(Token("directive_text", "", 0, level=fence.level + 1))
        if text:
            own = state.md.block.parse(text.text, state.md, state.env, []) or []
            first = text.place_at(0).line - 1
            for token in own:
                token.level += fence.level + 1
                token.map = token.map and [line + first for line in token.map]
                token.meta["figure"] = spec if isinstance(spec, Figure) else None
            tokens += own
    return [*tokens, Token("directive_close", "", -1, level=fence.level)]


def read_role(token: Token, line: int, figure: Figure | None, article: Source, report: Report) -> Role:
    kind, content, start = token.meta["name"], token.content.strip(), _start_of(line, article)
    opening = re.compile(rf"\{{{kind}\}}`+\s*(?={re.escape(content)})").search(article.text, start)
    offset = opening.end() if opening else start
    place = article.place_at(offset)
    words = Scalar(content, article, place.line, place.column)
    if kind != "set":
        return Role(kind, words, figure=figure)
    if not (found := _LINK.fullmatch(content)):
        hint = Message("write {set}`turn it half way <yaw: 180>`")
        raise fault("article", words.place, Message("this link needs its words, and then what it sets"), hint)
    piece = _Piece.at(article, offset + found.start("table") - 1, f"{{{found['table']}}}")
    return Role(kind, words.spelt(found["words"]), mapping(parse_document(piece, report)), figure)
