"""Colours the code in a text document."""

import bisect

from PySide6.QtGui import QColor, QSyntaxHighlighter, QTextDocument

from runner.app.window.look import theme
from runner.assets.texts.colouring import coloured

_LONGEST = 60_000  # A file with more characters is left plain, so that typing stays quick.


class Highlighter(QSyntaxHighlighter):
    def __init__(self, document: QTextDocument, language: str) -> None:
        super().__init__(document)
        self._language, self._text, self._starts = language, "", [0]
        self._spans: list[tuple[int, int, str]] = []

    def highlightBlock(self, line: str) -> None:
        document = self.document()
        if document.characterCount() > _LONGEST:
            return
        if (text := document.toPlainText()) != self._text:
            self._text, self._spans, self._starts = text, coloured(text, self._language), [0]
            for each in text.split("\n"):
                self._starts.append(self._starts[-1] + len(each) + 1)
        first = self._starts[min(self.currentBlock().blockNumber(), len(self._starts) - 1)]
        at = bisect.bisect(self._spans, first, key=lambda span: span[1])
        role = ""
        while at < len(self._spans) and self._spans[at][0] <= first + len(line):
            start, end, role = self._spans[at]
            self.setFormat(max(start - first, 0), end - max(start, first), QColor(theme.colours[role]))
            at += 1
        # Qt goes on to the next line when this changes, as it does when a comment is opened.
        self.setCurrentBlockState(hash(role) % 1000)
