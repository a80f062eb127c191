"""The list of words that the editor offers, each with its help."""

from PySide6.QtCore import QModelIndex, QStringListModel
from PySide6.QtWidgets import QAbstractItemView, QCompleter, QPlainTextEdit

from runner.jobs.assistance.words import Offer
from runner.source.language import translated

_WIDEST = 520


class Completion(QCompleter):
    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__(editor)
        self._editor, self._offers, self._rows = editor, list[Offer](), QStringListModel(self)
        self.setModel(self._rows)
        self.setWidget(editor)
        self.activated[QModelIndex].connect(lambda index: self.take(index.row()))  # type: ignore[index]

    @property
    def view(self) -> QAbstractItemView:
        view = self.popup()
        assert view
        return view

    def offer(self, offers: list[Offer]) -> None:
        self._offers = offers
        self._rows.setStringList([f"{word.name}    {translated(word.help)}".replace("`", "") for word, _ in offers])
        if offers:
            box = self._editor.cursorRect().translated(self._editor.viewportMargins().left(), 0)
            box.setWidth(min(self.view.sizeHintForColumn(0) + 40, _WIDEST))
            self.complete(box)
        else:
            self.view.hide()

    def take(self, row: int) -> None:
        self._editor.textCursor().insertText(self._offers[row].typed)
        self.offer([])
