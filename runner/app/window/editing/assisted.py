"""The editor with its help: brackets, comments, a name's meaning, fixes, and numbers and colours changed in place."""

from collections.abc import Callable, Iterator
from functools import partial
from html import escape

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTextBlock, QTextCursor
from PySide6.QtWidgets import QColorDialog, QToolTip

from runner.app.window.editing.editor import Editor, span
from runner.app.window.look import theme
from runner.app.window.look.widgets import units
from runner.jobs.assistance.literals import Colour, Number, colours_in, number_at
from runner.jobs.assistance.words import context_at, meaning_at
from runner.source.diagnostic import Diagnostic
from runner.source.fixes import Fix
from runner.source.language import tr, translated

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_PIXELS_A_STEP = 5
_Key, _Held = Qt.Key, Qt.KeyboardModifier


class AssistedEditor(Editor):
    def __init__(self, language: str) -> None:
        super().__init__(language)
        self.is_adjusting = False
        self._fixes: dict[int, Fix] = {}  # It maps a line's number to its fix.
        self._closers: list[QTextCursor] = []  # Each selects a bracket that was put in unasked.
        self._drag: tuple[int, Number, Callable[[str], None]] | None = None

    def mark(self, diagnostics: list[Diagnostic]) -> None:
        super().mark(diagnostics)
        self._fixes = {each.line: each.fix for each in reversed(diagnostics) if each.fix}
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, held = event.key(), event.modifiers()
        if key == _Key.Key_F2:
            self._explain(self.textCursor())
        elif self.isReadOnly():
            super().keyPressEvent(event)
        elif key == _Key.Key_Slash and held & _Held.ControlModifier:
            self._toggle_comment()
        elif key in (_Key.Key_I, _Key.Key_Space) and held == _Held.ControlModifier:
            self.offer(asked=True)
        elif key == _Key.Key_Return and held == _Held.AltModifier:
            blocks = (self.document().findBlockByNumber(at) for at in range(self.blockCount()))
            for block in [each for each in (self.textCursor().block(), *blocks) if self._fix_of(each)][:1]:
                self._mend(block)
        elif self._pair_brackets(event):
            self.completer.offer([])
        else:
            super().keyPressEvent(event)

    def _pair_brackets(self, event: QKeyEvent) -> bool:
        cursor, typed = self.textCursor(), event.text()
        at, character = cursor.position(), self.document().characterAt
        self._closers = [each for each in self._closers if each.hasSelection()]
        is_ours = any(each.selectionEnd() == at + 1 for each in self._closers)
        if cursor.hasSelection():
            return False
        if typed in _CLOSERS and (character(at).isspace() or character(at) in ")]};"):
            cursor.insertText(typed + _CLOSERS[typed])
            cursor.setPosition(at + 1, QTextCursor.MoveMode.KeepAnchor)
            self._closers.append(QTextCursor(cursor))
            cursor.setPosition(at + 1)
        elif is_ours and typed == character(at):
            cursor.deleteChar()
            cursor.insertText(typed)
        elif is_ours and event.key() == _Key.Key_Backspace and _CLOSERS.get(character(at - 1)) == character(at):
            cursor.deleteChar()
            cursor.deletePreviousChar()
        else:
            return False
        self.setTextCursor(cursor)
        return True

    def _toggle_comment(self) -> None:
        blocks = [block for block in self.selected_blocks() if block.text().strip()]
        if not blocks:
            return
        depth = min(len(block.text()) - len(block.text().lstrip()) for block in blocks)
        before = self.text[: self.index_of(span(blocks[0], depth, 0))]
        sign = "//" if context_at(before, self.language).is_glsl else "#"
        are_comments, cursor = all(block.text().lstrip().startswith(sign) for block in blocks), self.textCursor()
        cursor.beginEditBlock()
        for block in blocks:
            if are_comments:
                start = block.text().index(sign)
                span(block, start, len(sign) + block.text().startswith(f"{sign} ", start)).removeSelectedText()
            else:
                span(block, depth, 0).insertText(f"{sign} ")
        cursor.endEditBlock()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            self._explain(self.cursorForPosition(event.pos()))
            return True
        return super().viewportEvent(event)

    def _explain(self, cursor: QTextCursor) -> None:
        word = meaning_at(self.text, self.index_of(cursor), self.language)
        tip = f"<b>{escape(word.usage or word.name)}</b><br>{escape(translated(word.help))}" if word else ""
        QToolTip.showText(self.viewport().mapToGlobal(self.cursorRect(cursor).bottomLeft()), tip.replace("`", ""), self)

    def _fix_of(self, block: QTextBlock) -> Fix | None:
        """A fix is for the text that was compiled, which may have changed since."""
        fix = self._fixes.get(self._number_of(block.blockNumber()))
        return fix if fix and block.text().startswith(fix.old, fix.column - 1) else None

    def _mend(self, block: QTextBlock) -> None:
        if fix := self._fix_of(block):
            self._fixes.clear()
            self._rewriter(block, fix.column - 1, fix.old)(fix.new)

    def _rewriter(self, block: QTextBlock, start: int, old: str) -> Callable[[str], None]:
        """Gives a function that replaces this text again and again. All that it writes is one step to undo."""
        before, now, is_first = units(block.text()[:start]), old, True

        def rewrite(new: str) -> None:
            nonlocal now, is_first
            cursor = span(block, before, units(now))
            if new != now and cursor.selectedText() == now:
                (cursor.beginEditBlock if is_first else cursor.joinPreviousEditBlock)()
                cursor.insertText(new)
                cursor.endEditBlock()
                now, is_first = new, False

        return rewrite

    def chips(self) -> Iterator[tuple[QRect, str, str, Callable[[], None]]]:
        """Yields the swatches and the fix after each line in view: a box, a colour, words, and what a click does."""
        block, font = self.firstVisibleBlock(), self.fontMetrics()
        while block.isValid() and not self.isReadOnly():
            end = self.cursorRect(span(block, block.length(), 0))
            if end.top() > self.height():
                return
            chips = [
                (f"#{each.digits}", "", partial(self._pick, block, each)) for each in colours_in(block.text()[:999])
            ]
            if fix := self._fix_of(block):
                label = tr('Change to "{new}"', new=new) if 0 < len(new := fix.new.strip()) < 25 else tr("Mend it")
                chips = [(theme.colours["accent"], label, partial(self._mend, block))]
            widths = [font.horizontalAdvance(label) + end.height() for _, label, _ in chips]
            left = min(end.right() + 12, self.viewport().width() - sum(widths) - 2 * len(widths))
            for (colour, label, act), width in zip(chips, widths, strict=True):
                yield QRect(left, end.top(), width - 2, end.height() - 2), colour, label, act
                left += width + 2
            block = block.next()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for box, colour, label, _ in self.chips():
                painter.setPen(QColor(theme.colours["faint"]))
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(box, 3, 3)
                painter.setPen(QColor(theme.colours["on_accent"]))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label)

    def _pick(self, block: QTextBlock, colour: Colour) -> None:
        rewrite = self._rewriter(block, colour.start, colour.text)
        dialog = QColorDialog(QColor(f"#{colour.digits}"), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.currentColorChanged.connect(lambda picked: self._adjust(rewrite, colour.changed(picked.name()[1:])))
        dialog.rejected.connect(lambda: rewrite(colour.text))
        dialog.open()

    def _adjust(self, rewrite: Callable[[str], None], text: str) -> None:
        self.is_adjusting = True
        rewrite(text)
        self.is_adjusting = False

    def _number_under(self, point: QPoint) -> tuple[QTextBlock, Number | None]:
        cursor = self.cursorForPosition(point)
        column = self.index_of(cursor) - self.index_of(QTextCursor(cursor.block()))
        return cursor.block(), number_at(cursor.block().text(), column)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        block, number = self._number_under(point)
        if act := next((act for box, _, _, act in self.chips() if box.contains(point)), None):
            act()
        elif number and event.modifiers() & (_Held.AltModifier | _Held.ControlModifier) and not self.isReadOnly():
            self._drag = point.x(), number, self._rewriter(block, number.start, number.text)
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            start, number, rewrite = self._drag
            self._adjust(rewrite, number.moved(round((event.position().x() - start) / _PIXELS_A_STEP)))
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag = None
        super().mouseReleaseEvent(event)
