"""The code editor: line numbers, indenting, completion, and marks on the lines that have faults."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QMimeData, QRect, Qt
from PySide6.QtGui import (
    QColor,
    QInputMethodEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from runner.app.window.editing.completion import Completion
from runner.app.window.editing.highlighter import Highlighter
from runner.app.window.editing.wrapping import wrap_as_code, wrap_unless_too_long
from runner.app.window.look import theme
from runner.jobs.assistance.words import offers
from runner.source.diagnostic import Diagnostic

_INDENT = "  "
_Key = Qt.Key


class _Gutter(QWidget):
    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor)
        self._editor = editor

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(self._editor.font())
            for number, top in self._editor.lines_in_view():
                painter.setPen(QColor(theme.colours[self._editor.marked.get(number, "faint")]))
                box = QRect(0, top, self.width() - 6, self._editor.fontMetrics().height())
                sign = "●" if number in self._editor.marked else str(number) if number else "↪"
                painter.drawText(box, Qt.AlignmentFlag.AlignRight, sign)


class Editor(QPlainTextEdit):
    def __init__(self, language: str) -> None:
        super().__init__()
        self.marked: dict[int, str] = {}  # It maps the number of a line with a fault to its colour's role.
        self._line_numbers: list[int] = []
        self.language = language
        self._gutter = _Gutter(self)
        self.variables: list[str] = []  # These are the running lesson's variables.
        wrap_as_code(self)
        self.highlighter = Highlighter(self.document(), language)
        self.completer = Completion(self)
        self.updateRequest.connect(self._gutter.update)
        self.blockCountChanged.connect(self._fit_gutter)
        self.restyle()

    def restyle(self) -> None:
        self.setFont(theme.code_font())
        self.highlighter.rehighlight()
        self._fit_gutter()

    def _fit_gutter(self) -> None:
        digits = max(len(str(self._number_of(self.blockCount() - 1))), 2)
        width = self.fontMetrics().horizontalAdvance("0") * digits + 12
        self.setViewportMargins(width, 0, 0, 0)
        self._gutter.setGeometry(0, 0, width, self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_gutter()

    def number_lines(self, numbers: list[int]) -> None:
        """Gives each line the number that it has in the file, some of whose lines may be hidden."""
        self._line_numbers = numbers
        self._fit_gutter()

    def _number_of(self, block: int) -> int:
        return self._line_numbers[block] if block < len(self._line_numbers) else block + 1

    def lines_in_view(self) -> Iterator[tuple[int, int]]:
        """Yields the number and the top of each line in view. The rest of a wrapped line has the number 0."""
        block = self.firstVisibleBlock()
        while (
            block.isValid()
            and (top := self.blockBoundingGeometry(block).translated(self.contentOffset()).top()) < self.height()
        ):
            for at in range(block.layout().lineCount()):
                yield 0 if at else self._number_of(block.blockNumber()), round(top + block.layout().lineAt(at).y())
            block = block.next()

    @property
    def place(self) -> list[int]:
        """Gives the cursor's position, and the first line in view."""
        return [self.textCursor().position(), self.firstVisibleBlock().blockNumber()]

    def return_to(self, position: int, first_line: int) -> None:
        cursor = self.textCursor()
        cursor.setPosition(min(position, self.document().characterCount() - 1))
        self.setTextCursor(cursor)
        self.scroll_to(first_line)

    def scroll_to(self, first_line: int) -> None:
        """The scroll bar counts wrapped lines, which are known only once they are laid out."""
        document = self.document()
        for number in range(min(max(first_line, 0) + 80, self.blockCount())):
            document.documentLayout().blockBoundingRect(document.findBlockByNumber(number))
        block = document.findBlockByNumber(min(max(first_line, 0), self.blockCount() - 1))
        self.verticalScrollBar().setValue(block.firstLineNumber())

    def go_to(self, line: int, column: int) -> None:
        for block in (at for at in range(self.blockCount()) if self._number_of(at) == line):
            self.setTextCursor(span(self.document().findBlockByNumber(block), max(column - 1, 0), 0))
            self.centerCursor()

    @property
    def text(self) -> str:
        """`toPlainText` would turn a no-break space into an ordinary one."""
        return self.document().toRawText().replace("\u2029", "\n")

    def setPlainText(self, text: str) -> None:
        wrap_unless_too_long(self, text)
        super().setPlainText(text)

    def insertFromMimeData(self, source: QMimeData) -> None:
        wrap_unless_too_long(self, f"{self.text}\n{source.text()}")
        super().insertFromMimeData(source)

    def take(self, text: str) -> None:
        """Replaces the text in one step that can be undone, without losing the reader's place."""
        if text != self.text:
            place, cursor = self.place, self.textCursor()
            wrap_unless_too_long(self, f"{self.text}\n{text}")
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.insertText(text)
            self.return_to(*place)

    def mark(self, diagnostics: list[Diagnostic]) -> None:
        self.marked, selections = {}, []
        blocks = {self._number_of(block): block for block in range(self.blockCount() if diagnostics else 0)}
        for each in sorted(diagnostics, key=lambda each: each.severity == "error"):
            if not (block := self.document().findBlockByNumber(blocks.get(each.line, -1))).isValid():
                continue
            self.marked[each.line] = role = "bad" if each.severity == "error" else "warn"
            tint = QColor(theme.colours[role])
            tint.setAlpha(36)
            line, word = QTextCharFormat(), QTextCharFormat()
            line.setBackground(tint)
            line.setProperty(QTextCharFormat.Property.FullWidthSelection, True)
            word.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            word.setUnderlineColor(QColor(theme.colours[role]))
            selections += [_selection(block, 0, 0, line), _selection(block, each.column - 1, each.length, word)]
        self.setExtraSelections(selections)
        self._gutter.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, popup = event.key(), self.completer.view
        is_enter = key in (_Key.Key_Return, _Key.Key_Enter)
        if popup.isVisible() and (key == _Key.Key_Tab or (is_enter and popup.currentIndex().isValid())):
            self.completer.take(max(popup.currentIndex().row(), 0))
        elif key == _Key.Key_Escape and not popup.isVisible():
            event.ignore()  # Tab indents here, so this is the keyboard's way out.
        elif self.isReadOnly() or not (is_enter or key in (_Key.Key_Tab, _Key.Key_Backtab)):
            before = self.document().revision()
            super().keyPressEvent(event)
            if self.document().revision() != before and re.fullmatch(r"[\w-]", event.text()):
                self.offer()
                return
        elif is_enter:
            self._break_line()
        else:
            self._indent(is_back=key == _Key.Key_Backtab)
        if key != _Key.Key_Shift:
            popup.hide()

    def _break_line(self) -> None:
        cursor = self.textCursor()
        before = cursor.block().text()[: cursor.positionInBlock()]
        depth = len(before) - len(before.lstrip()) + 2 * before.lstrip().startswith("- ")
        cursor.insertText("\n" + " " * depth + _INDENT * before.rstrip().endswith((":", "{", "|")))
        self.ensureCursorVisible()

    def _indent(self, is_back: bool) -> None:
        """Indents with spaces, since YAML takes no tabs."""
        cursor = self.textCursor()
        if not (is_back or cursor.hasSelection()):
            cursor.insertText(_INDENT)
            return
        cursor.beginEditBlock()
        for block in self.selected_blocks():
            spaces = min(len(block.text()) - len(block.text().lstrip(" ")), len(_INDENT))
            span(block, 0, spaces if is_back else 0).insertText("" if is_back else _INDENT)
        cursor.endEditBlock()

    def selected_blocks(self) -> list[QTextBlock]:
        cursor, document = self.textCursor(), self.document()
        first, last = (
            document.findBlock(at).blockNumber()
            for at in (cursor.selectionStart(), cursor.selectionEnd() - cursor.hasSelection())
        )
        return [document.findBlockByNumber(number) for number in range(first, last + 1)]

    def index_of(self, cursor: QTextCursor) -> int:
        """Says where the cursor is in `text`, which counts characters where Qt counts UTF-16 units."""
        return len(self.text.encode("utf-16-le", "replace")[: 2 * cursor.position()].decode("utf-16-le", "replace"))

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """An input method has a list of its own, and needs the keys that ours would take."""
        self.completer.offer([])
        super().inputMethodEvent(event)

    def offer(self, asked: bool = False) -> None:
        position = self.index_of(self.textCursor())
        self.completer.offer(offers(self.text, position, self.language, self.variables, asked))


def span(block: QTextBlock, start: int, length: int) -> QTextCursor:
    cursor, end = QTextCursor(block), block.length() - 1
    cursor.setPosition(block.position() + min(start, end))
    cursor.setPosition(block.position() + min(start + length, end), QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _selection(block: QTextBlock, start: int, length: int, format: QTextCharFormat) -> QTextEdit.ExtraSelection:
    selection = QTextEdit.ExtraSelection()
    selection.cursor, selection.format = span(block, start, length), format
    return selection
