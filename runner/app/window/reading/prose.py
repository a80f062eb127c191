"""A lesson's Markdown in the window. It loads nothing but the pictures and formulas that are made for it here."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from html import escape
from pathlib import Path

from PySide6.QtCore import QPoint, QRectF, QSize, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QFontMetricsF,
    QImage,
    QPainter,
    QResizeEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QFrame, QTextBrowser

from runner.app.window.look import theme
from runner.app.window.look.widgets import hanging_indent
from runner.app.window.reading.diagrams import picture_in
from runner.assets.texts.formulas import EM, Box, Formula
from runner.assets.texts.markdown import Document, Link
from runner.assets.texts.myst import Role
from runner.source.language import translated
from runner.source.messages import Message
from runner.spec.articles import Directive

_STYLE = """
p, li {{ line-height: {spacing}; -qt-line-height-type: minimum; }}
p {{ margin: 0 0 11px; }} li {{ margin-bottom: 4px; }}
h1, h2, h3 {{ font-size: large; margin: 20px 0 8px; }} h3 {{ font-size: medium; }}
code, pre {{ font-family: "{code}"; font-size: {size}px; }}
pre {{ white-space: pre-wrap; margin: 0; }} table {{ margin: 4px 0 12px; }} td.code {{ padding: 8px 10px; }}
blockquote {{ color: {faint}; margin-left: 12px; }} td, th {{ padding: 2px 12px 2px 0; }} th {{ text-align: left; }}
.accent, a {{ color: {accent}; }} .faint {{ color: {faint}; }} .good {{ color: {good}; }} .warn {{ color: {warn}; }}
"""
_FORMULA_SCALE = 1.15  # TeX's letters are smaller than those of a screen font.
_ALONE = '<p align="center" style="margin: 6px 0 14px">'


@lru_cache(maxsize=512)
def drawn_formula(formula: Formula, box: Box, em: float, colour: str, family: str, ratio: float) -> QImage:
    """Draws the part of the formula that lies in `box`, with a pixel to spare all round."""
    scale, view = em / EM, QRectF(*box)
    size = (view.size() * scale).toSize().expandedTo(QSize(0, 0)) + QSize(2, 2)
    image = QImage(size * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    style = f'viewBox="0 0 {EM} {EM}" fill="{colour}" color="{colour}" font-family="{family}"'
    with QPainter(image) as painter:
        painter.translate(size.width() / 2, size.height() / 2)
        painter.scale(scale, scale)
        painter.translate(-view.center())
        for clip, svg in formula.layers():  # Qt's SVG has no clipping of its own.
            painter.setClipRect(QRectF(*clip) if clip else view.adjusted(-EM, -EM, EM, EM))
            QSvgRenderer(f"<svg {style}>{svg}</svg>".encode()).render(painter, QRectF(0, 0, EM, EM))
    return image


class _Document(QTextDocument):
    def loadResource(self, _type: int, _name: QUrl | str) -> QImage:
        """Given nothing, Qt would go and look for the file itself."""
        return QImage(1, 1, QImage.Format.Format_Mono)


class Markdown(QTextBrowser):
    """It is as tall as its text, so that the column it stands in does the scrolling."""

    def __init__(
        self, text: str, home: Path, article: Path | None = None, on_link: Callable[[Link], None] = lambda _: None
    ) -> None:
        super().__init__()
        self.parsed, self._opened_answers = Document(text, home, article), set[int]()
        self._actions, self._on_link = list[Callable[[], object]](), on_link
        self.images: list[QImage] = []
        self.room = 0  # The text was laid out for this width.
        self.setDocument(_Document(self))
        self.document().setDocumentMargin(0)
        self.document().setIndentWidth(20)
        self.setFont(theme.reading_font())
        code, spacing = theme.code_font(), round(self.fontInfo().pixelSize() * 1.55)
        self.document().setDefaultStyleSheet(
            _STYLE.format(code=code.family(), size=code.pixelSize() + 1, spacing=spacing, **theme.colours)
        )
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if article else Qt.FocusPolicy.ClickFocus)
        self.setOpenLinks(False)
        self.document().setUndoRedoEnabled(False)
        self.anchorClicked.connect(self._follow_link)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        if article is None:  # An article's formulas wait until it is shown.
            self.fill(320)

    def fill(self, room: int) -> None:
        self.room, self.images, self._actions = room, [], []
        html = self.parsed.as_html(self).replace("\n</code></pre>", "</code></pre>")
        box = f'<table width="100%" bgcolor="{theme.colours["field"]}"><tr><td class="code"><pre>'
        html = html.replace("<pre>", box).replace("</pre>", "</pre></td></tr></table>")
        html = re.sub(r"<p>\s*(?=<p )|(?<=</p>)\s*</p>", "", html)  # A displayed formula is a paragraph of its own.
        self.setHtml(re.sub(r"<p>(?=<img[^>]*></p>)", _ALONE, html).rstrip())
        for number, image in enumerate(self.images):
            self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"own:{number}"), image)
        self._stand_on_baseline()
        self._hang_code()
        self.document().markContentsDirty(0, self.document().characterCount())

    def _stand_on_baseline(self) -> None:
        """Qt has this alignment, but no way to ask for it in HTML."""
        cursor, standing = QTextCursor(self.document()), QTextCharFormat()
        standing.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignBaseline)
        cursor.beginEditBlock()
        while not (cursor := self.document().find("\ufffc", cursor)).isNull():
            if cursor.charFormat().verticalAlignment() == QTextCharFormat.VerticalAlignment.AlignBottom:
                cursor.mergeCharFormat(standing)
        QTextCursor(self.document()).endEditBlock()

    def _blocks(self) -> Iterator[QTextBlock]:
        return map(self.document().findBlockByNumber, range(self.document().blockCount()))

    def _hang_code(self) -> None:
        """The rest of a wrapped line of code goes further in than its start, since indentation has meaning."""
        font, whole = QFontMetricsF(theme.code_font()), QTextCursor(self.document())
        whole.beginEditBlock()
        for cursor in map(QTextCursor, self._blocks()):
            if (table := cursor.currentTable()) and table.format().background().style() != Qt.BrushStyle.NoBrush:
                hanging, indent = QTextBlockFormat(), hanging_indent(cursor.block().text(), font, self.room)
                hanging.setLeftMargin(indent)
                hanging.setTextIndent(-indent)
                cursor.mergeBlockFormat(hanging)
        whole.endEditBlock()

    def _top_of(self, block: QTextBlock) -> QPoint:
        return self.document().documentLayout().blockBoundingRect(block).topLeft().toPoint()

    def heading_tops(self) -> list[int]:
        return [self._top_of(block).y() for block in self._blocks() if block.blockFormat().headingLevel()]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not self.room or (self._depends_on_room and not 0 <= self.width() - self.room < 24):
            self.fill(self.width())

    @property
    def _depends_on_room(self) -> bool:
        return bool(self.images or self.parsed.directives)

    def _fit(self, size: QSizeF) -> None:
        self.setFixedHeight(int(size.height()) + 2)

    def _tag(self, image: QImage, align: str = "middle") -> str:
        size = image.deviceIndependentSize()
        size *= min(self.room / max(size.width(), 1), 1)
        self.images.append(image)
        name = f"own:{len(self.images) - 1}"
        width, height = size.toSize().toTuple()
        return f'<img src="{name}" width="{width}" height="{height}" style="vertical-align: {align}">'

    def picture(self, path: Path | None, address: str, description: str) -> str:
        image = picture_in(path, self.room, self.devicePixelRatioF()) if path else None
        return self._tag(image) if image else description

    def formula(self, formula: Formula, tex: str, is_block: bool) -> str:
        em = min(self.fontInfo().pixelSize() * _FORMULA_SCALE, max(self.room - 2, 1) * EM / max(formula.box.width, 1))
        box, align = (formula.box, "middle") if is_block else self._in_line(formula.box, EM / em)
        colour, family = theme.colours["text"], self.fontInfo().family()
        tag = self._tag(drawn_formula(formula, box, em, colour, family, self.devicePixelRatioF()), align)
        return f"{_ALONE}{tag}</p>" if is_block else tag

    def _in_line(self, box: Box, pixel: float) -> tuple[Box, str]:
        """Qt aligns a picture by the foot of the letters or by their middle. Padding sets its baseline."""
        font, bottom = self.fontMetrics(), box.top + box.height
        if bottom <= font.descent() * pixel:
            return box._replace(height=(font.descent() - 1) * pixel - box.top), "bottom"
        middle = font.xHeight() / 4 * pixel
        half = max(-box.top - middle, bottom + middle, (font.ascent() - 1) * pixel - middle)
        return box._replace(top=-middle - half, height=2 * half), "middle"

    def refill(self) -> None:
        if self.room:
            self.fill(self.room)

    def action(self, run: Callable[[], object], style: str = "") -> str:
        """Gives the tag that opens a link, a click on which calls `run`."""
        self._actions.append(run)
        return f'<a href="action:{len(self._actions) - 1}" style="{style}">'

    def link(self, link: Link) -> str:
        return self.action(partial(self._on_link, link))

    def place_of(self, anchor: str) -> QPoint | None:
        if not self.room:
            self.fill(self.width())
        for block in self._blocks():
            if any(anchor in each.format.toCharFormat().anchorNames() for each in block.textFormats()):
                return self._top_of(block)
        return None

    def answer(self, number: int, html: str) -> str:
        is_open = number in self._opened_answers
        label = translated(Message("Hide the answer") if is_open else Message("Show the answer"))
        return f"<p>{self.action(partial(self._switch_answer, number))}{label}</a></p>{html * is_open}"

    def _switch_answer(self, number: int) -> None:
        self._opened_answers ^= {number}
        self.refill()

    def directive(self, number: int, spec: Directive, texts: list[str]) -> str:
        return f"<blockquote>{texts[0]}</blockquote>"

    def role(self, number: int, role: Role) -> str:
        return escape(role.words.text)

    def _follow_link(self, url: QUrl) -> None:
        if url.scheme() == "action":
            for run in [run for at, run in enumerate(self._actions) if url.path() == str(at)]:
                run()
        elif url.hasFragment() and url.isRelative():
            self._on_link(Link(url.toString(), None, url.fragment()))
        elif url.scheme() in ("http", "https", "mailto"):
            QDesktopServices.openUrl(url)
