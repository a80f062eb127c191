"""A lesson's Markdown in the window. It loads nothing but the pictures and formulas that are made for it here."""

import re
from functools import lru_cache
from html import escape
from pathlib import Path

from PySide6.QtCore import QSize, QSizeF, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QImageReader, QPainter, QResizeEvent, QTextDocument
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QFrame, QTextBrowser

from runner.language import tr
from runner.texts.markdown import render
from runner.window import theme

_STYLE = """
p, li {{ line-height: 125%; }} p {{ margin: 0 0 9px; }} h1, h2, h3 {{ font-size: large; margin: 14px 0 6px; }}
code, pre {{ font-family: "{code}"; font-size: {size}px; }}
pre {{ background: {field}; white-space: pre-wrap; margin: 4px 0 10px; }}
blockquote {{ color: {faint}; margin-left: 12px; }} td, th {{ padding: 2px 12px 2px 0; }} th {{ text-align: left; }}
.accent, a {{ color: {accent}; }} .faint {{ color: {faint}; }} .good {{ color: {good}; }} .warn {{ color: {warn}; }}
"""
_ALONE = '<p align="center" style="line-height: 100%">'  # Qt would space a tall picture as it does text.


@lru_cache(maxsize=512)
def _drawn_formula(tex: str, is_block: bool, size: int, colour: str, ratio: float) -> QImage:
    """One in a line is padded so that its axis is its middle, which is all that Qt can align."""
    from ziamath.config import config
    from ziamath.zmath import Math

    from runner.texts.formulas import as_mathml

    config.svg2 = False  # Qt draws no <symbol>.
    svg = QSvgRenderer(
        Math(as_mathml(tex, is_block), size=size)
        .svg()
        .replace("<svg ", f'<svg fill="{colour}" ', 1)
        .replace('"black"', f'"{colour}"')
        .encode()
    )
    box = svg.viewBoxF()
    half = max(-box.top() - size * 0.3, box.bottom() + size * 0.3)
    top, height = (0, box.height()) if is_block else (half + size * 0.3 + box.top(), 2 * half)
    image = QImage(
        (QSizeF(box.width(), height) * ratio).toSize() + QSize(1, 1), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        box.moveTo(0, top)
        svg.render(painter, box)
    return image


class _Document(QTextDocument):
    def loadResource(self, _type: int, _name: QUrl | str) -> QImage:
        """Given nothing, Qt would go and look for the file itself."""
        return QImage(1, 1, QImage.Format.Format_Mono)


class Markdown(QTextBrowser):
    """As tall as its text."""

    def __init__(self, text: str, home: Path, article: Path | None = None) -> None:
        super().__init__()
        self._source, self._opened_answers = (text, home, article), set[int]()
        self.images: list[QImage] = []
        self._room = 0  # the width that it was laid out for
        self.setDocument(_Document(self))
        self.document().setDocumentMargin(0)
        self.document().setIndentWidth(20)
        self.document().setDefaultStyleSheet(
            _STYLE.format(code=theme.code_font().family(), size=theme.code_font().pixelSize(), **theme.colours)
        )
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._follow_link)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        if article is None:  # An article's formulas wait until it is shown.
            self._fill(320)

    def _fill(self, room: int) -> None:
        self._room, self.images = room, []
        html = render(self, *self._source).replace("\n</code></pre>", "</code></pre>")
        self.setHtml(re.sub(r"<p>(?=<img[^>]*></p>)", _ALONE, html).rstrip())
        for number, image in enumerate(self.images):
            self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"own:{number}"), image)
        self.document().markContentsDirty(0, self.document().characterCount())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not self._room or (self.images and not 0 <= self.width() - self._room < 24):
            self._fill(self.width())

    def _fit(self, size: QSizeF) -> None:
        self.setFixedHeight(int(size.height()) + 2)

    def _tag(self, image: QImage) -> str:
        size = image.deviceIndependentSize()
        size *= min(self._room / max(size.width(), 1), 1)
        self.images.append(image)
        name = f"own:{len(self.images) - 1}"
        width, height = size.toSize().toTuple()
        return f'<img src="{name}" width="{width}" height="{height}" style="vertical-align: middle">'

    def picture(self, path: Path | None, address: str, description: str) -> str:
        if path is None or not (reader := QImageReader(str(path))).canRead():
            return description
        natural, ratio = QSizeF(reader.size()), self.devicePixelRatioF()
        reader.setScaledSize((natural * min(self._room / max(natural.width(), 1), 1) * ratio).toSize())
        image = reader.read()
        image.setDevicePixelRatio(ratio)
        return self._tag(image)

    def formula(self, tex: str, is_block: bool) -> str:
        size = round(self.fontInfo().pixelSize() * 1.15)
        try:
            tag = self._tag(_drawn_formula(tex, is_block, size, theme.colours["text"], self.devicePixelRatioF()))
        except Exception:  # `--validate` says why. Here the TeX itself is the best that can be shown.
            tag = f"<code>{escape(tex)}</code>"
        return f"{_ALONE}{tag}</p>" if is_block else tag

    def answer(self, number: int, html: str) -> str:
        is_open = number in self._opened_answers
        label = tr("Hide the answer" if is_open else "Show the answer")
        return f'<p><a href="answer:{number}">{label}</a></p>{html * is_open}'

    def _follow_link(self, url: QUrl) -> None:
        if url.scheme() == "answer":
            self._opened_answers ^= {int(url.path())}
            self._fill(self._room)
        elif url.scheme() in ("http", "https"):
            QDesktopServices.openUrl(url)
