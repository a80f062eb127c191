"""Finds text in the editor."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from runner.app.window.look.widgets import set_states
from runner.source.language import tr


class FindBar(QLineEdit):
    def __init__(self, editor: Callable[[], QPlainTextEdit]) -> None:
        super().__init__()
        self._editor = editor
        self.setPlaceholderText(tr("Find (Enter: next, Shift+Enter: previous, Esc: close)"))
        self.textEdited.connect(self._typed)
        self.hide()

    def open(self) -> None:
        self.show()
        self.setFocus()
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.hide()
            self._editor().setFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._find(is_back=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        else:
            super().keyPressEvent(event)

    def _typed(self) -> None:
        cursor = self._editor().textCursor()
        cursor.setPosition(cursor.selectionStart())
        self._editor().setTextCursor(cursor)
        self._find(is_back=False)

    def _find(self, is_back: bool) -> None:
        """At the end of the text, the search goes on from the other end."""
        editor, way = self._editor(), QTextDocument.FindFlag(int(is_back))
        other_end = QTextCursor(editor.document())
        other_end.movePosition(QTextCursor.MoveOperation.End if is_back else QTextCursor.MoveOperation.Start)
        places = (editor.document().find(self.text(), start, way) for start in (editor.textCursor(), other_end))
        if found := next((each for each in places if not each.isNull()), None):
            editor.setTextCursor(found)
        set_states(self, failed=bool(self.text()) and not found)
