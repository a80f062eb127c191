"""Markdown as HTML that brings in nothing: no markup, no script and no image from elsewhere."""

import itertools
import os
import re
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from typing import Any, NamedTuple, Protocol
from urllib.parse import unquote, urlsplit

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from runner.assets.texts.formulas import Formula, Unreadable, typeset
from runner.assets.texts.myst import Role, read_role
from runner.assets.texts.syntax import parser
from runner.source.diagnostic import Report
from runner.source.files import is_inside
from runner.source.footprint import note
from runner.source.place import Source
from runner.spec.articles import Directive


class Link(NamedTuple):
    """A link to a file that lies with the lesson, or to a place in the same text."""

    address: str
    file: Path | None  # A place in the same text has none.
    anchor: str
    is_download: bool = False  # The reader is offered the file to save. It is never opened or run.


class Shows(Protocol):
    """The window and the page each say how they show these."""

    def picture(self, path: Path | None, address: str, description: str) -> str:
        """A picture has no path if its file is missing, or outside the lesson's folder."""

    def formula(self, formula: Formula, tex: str, is_block: bool) -> str: ...

    def answer(self, number: int, html: str) -> str: ...

    def link(self, link: Link) -> str:
        """Gives the link's opening tag."""

    def directive(self, number: int, spec: Directive, texts: list[str]) -> str:
        """`number` is its position in the document's `directives`. Each of its `texts` is HTML, or empty."""

    def role(self, number: int, role: Role) -> str:
        """`number` is its position in the document's `roles`."""


def _anchor_of(words: str) -> str:
    """Names a heading as GitHub does, since authors know that way."""
    return re.sub(r"[^\w\- ]", "", words.strip().lower()).replace(" ", "-")


class Document:
    """A text that has been parsed. What its tokens refer to is found once, and kept in their `meta`."""

    def __init__(self, text: str, home: Path, article: Path | None = None) -> None:
        self._home, self._folder = home, article.parent if article else home
        self._parser = parser(article is not None)
        self.source, self.report = Source(article or home, text), Report()  # The report has the faults of its YAML.
        environment: dict[str, Any] = {"source": self.source, "report": self.report}
        self._tokens = self._parser.parse(text, environment)
        notes = environment.get("footnotes", {}).get("refs", {})
        self.unused_footnotes = [label[1:] for label, number in notes.items() if number < 0]
        self.anchors: set[str] = set()
        for heading, words in itertools.pairwise(self._tokens):
            if heading.type == "heading_open":
                heading.meta["anchor"] = self._new_anchor(words)
        for _, token in self.find("image"):
            token.meta["path"] = self._own_file(str(token.attrs["src"]))
        for _, token in self.find("link_open"):
            address = str(token.attrs["href"])
            if token.meta.get("is_download"):
                file = self._own_file(address)
                token.meta["link"] = file and Link(address, file, "", is_download=True)
            else:
                token.meta["link"] = self._link(address)
        self.directives: list[Directive] = []
        for _, token in self.find("directive_open"):
            token.meta["number"] = len(self.directives)
            self.directives.append(token.meta["spec"])
        self.roles: list[Role] = []
        figures = {id(token): block.meta.get("figure") for block in self._tokens for token in block.children or ()}
        for line, token in self.find("myst_role"):
            with self.report:
                role = read_role(token, line, figures[id(token)], self.source, self.report)
                token.meta |= {"number": len(self.roles), "role": role}
                self.roles.append(role)

    def find(self, type: str) -> Iterator[tuple[int, Token]]:
        """The tokens of one type, each with its line, counted from 0."""
        for block in self._tokens:
            line = block.map[0] if block.map else 0
            for token in block.children or [block]:
                if token.type == type:
                    yield line, token
                line += token.type in ("softbreak", "hardbreak") or token.content.count("\n")

    def formulas(self) -> list[tuple[int, Token, Formula | Unreadable]]:
        found = list(self.find("formula"))
        results = typeset(tuple((token.content, token.block) for _, token in found))
        return [(line, token, result) for (line, token), result in zip(found, results, strict=True)]

    def as_html(self, shows: Shows) -> str:
        for _, token, result in self.formulas():
            token.meta["formula"] = result
        return _Renderer(shows).blocks(self._tokens, self._parser.options)

    def _new_anchor(self, words: Token) -> str:
        name = _anchor_of("".join(each.content for each in words.children or () if each.type != "image"))
        numbered = itertools.chain([name], (f"{name}-{number}" for number in itertools.count(1)))
        self.anchors.add(anchor := next(each for each in numbered if each not in self.anchors))
        return anchor

    def _own_file(self, address: str) -> Path | None:
        """Only what lies with the lesson is taken in, since a page would give it to everyone."""
        file = link.file if (link := self._link(address)) else None
        return file if file and os.path.isfile(file) and is_inside(file, self._home) else None

    def _link(self, address: str) -> Link | None:
        parts = urlsplit(address.replace("[", "%5B").replace("]", "%5D"))
        if parts.scheme or parts.netloc:
            return None
        path = unquote(parts.path).replace("\0", "").replace("\\", "/")
        return Link(address, note(self._folder / path) if path else None, _anchor_of(unquote(parts.fragment)))


class _Renderer(RendererHTML):
    """markdown-it calls the method that is named as a token's type."""

    def __init__(self, shows: Shows) -> None:
        super().__init__()
        self._shows, self._answers = shows, itertools.count()

    def blocks(self, tokens: Sequence[Token], options: Any) -> str:
        """What is inside an answer or a directive is made first, and then handed over whole."""
        html, done = "", 0
        for start, token in enumerate(tokens):
            if start >= done and token.type in ("answer_open", "directive_open"):
                end = next(at for at in range(start + 1, len(tokens)) if tokens[at].level == token.level)
                html += self.render(tokens[done:start], options, {})
                html += self._container(token, tokens[start + 1 : end], options)
                done = end + 1
        return html + self.render(tokens[done:], options, {})

    def _container(self, opening: Token, inside: Sequence[Token], options: Any) -> str:
        if opening.type == "answer_open":
            return self._shows.answer(next(self._answers), self.blocks(inside, options))
        starts = [at for at, token in enumerate(inside) if token.type == "directive_text"]
        texts = [
            self.blocks(inside[start + 1 : end], options) for start, end in itertools.pairwise([*starts, len(inside)])
        ]
        return self._shows.directive(opening.meta["number"], opening.meta["spec"], texts)

    def myst_role(self, tokens: Sequence[Token], at: int, *_: Any) -> str:
        meta = tokens[at].meta
        if "role" not in meta:  # `--validate` says why.
            return f"<code>{escape(tokens[at].content)}</code>"
        return self._shows.role(meta["number"], meta["role"])

    def image(self, tokens: Sequence[Token], at: int, *_: Any) -> str:
        token = tokens[at]
        return self._shows.picture(token.meta["path"], unquote(str(token.attrs["src"])), escape(token.content))

    def formula(self, tokens: Sequence[Token], at: int, *_: Any) -> str:
        token = tokens[at]
        if isinstance(token.meta["formula"], Unreadable):  # `--validate` says why.
            return f"<code>{escape(token.content)}</code>"
        return self._shows.formula(token.meta["formula"], token.content.strip(), token.block)

    def link_open(self, tokens: Sequence[Token], at: int, *rest: Any) -> str:
        meta = tokens[at].meta
        if meta["link"]:
            return self._shows.link(meta["link"])
        return "<a>" if meta.get("is_download") else self.renderToken(tokens, at, *rest)  # `--validate` says why.

    def heading_open(self, tokens: Sequence[Token], at: int, *_: Any) -> str:
        """An anchor has a name and no id, which could be that of a part of the page."""
        return f'<{tokens[at].tag}><a name="{tokens[at].meta["anchor"]}"></a>'

    def footnote_ref(self, tokens: Sequence[Token], at: int, *_: Any) -> str:
        number = tokens[at].meta["id"] + 1
        return f'<a name="to.note.{number}"></a><sup><a href="#note.{number}">{number}</a></sup>'

    def footnote_block_open(self, *_: Any) -> str:
        return '<hr><ol class="notes">'

    def footnote_open(self, tokens: Sequence[Token], at: int, *_: Any) -> str:
        return f'<li><a name="note.{tokens[at].meta["id"] + 1}"></a>'

    def footnote_anchor(self, tokens: Sequence[Token], at: int, *_: Any) -> str:
        return "" if tokens[at].meta["subId"] else f' <a href="#to.note.{tokens[at].meta["id"] + 1}">↑</a>'

    def footnote_close(self, *_: Any) -> str:
        return "</li>"

    def footnote_block_close(self, *_: Any) -> str:
        return "</ol>"


def render(shows: Shows, text: str, home: Path, article: Path | None = None) -> str:
    return Document(text, home, article).as_html(shows)
