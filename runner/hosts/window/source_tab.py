"""The lesson's YAML and shaders, highlighted."""

import re
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QColor, QDesktopServices, QShowEvent, QSyntaxHighlighter
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPlainTextEdit, QPushButton, QVBoxLayout, QWidget

from runner.discovery import is_yaml
from runner.hosts.window import theme
from runner.hosts.window.open_lesson import OpenLesson
from runner.hosts.window.text import replace_text
from runner.source.diagnostic import LessonError
from runner.source.files import read_source

_NUMBER = r"(?P<warn>(?<![\w.])\d+\.?\d*\b|\btrue\b|\bfalse\b)"
# Each group is named after its colour in the theme.
_GLSL = re.compile(
    r"(?P<faint>//.*|/\*.*?(?:\*/|$))|(?P<good>\b(?:void|float|u?int|bool|[biu]?vec\d|mat\d|sampler\w+)\b)"
    r"|(?P<accent>^\s*#\s*\w+|\b(?:attribute|uniform|varying|in|out|const|precision|highp|mediump|lowp|struct"
    rf"|if|else|for|break|return|discard|gl_\w+)\b)|{_NUMBER}"
)
_YAML = re.compile(rf"(?P<good>\"[^\"]*\")|(?P<faint>(?<!\S)#.*)|(?P<accent>[\w-]+(?=:(?:\s|$)))|{_NUMBER}")
_BLOCK_START = re.compile(r"(\s*)(?:- )?(\w*):? ?[|>][-+]?\s*$")


class _Highlighter(QSyntaxHighlighter):
    is_yaml = True

    def highlightBlock(self, text: str) -> None:
        """Within a YAML block of text, the state holds its key's indentation, and whether it is a shader."""
        state, indentation = self.previousBlockState(), len(text) - len(text.lstrip())
        pattern: re.Pattern[str] | None = _YAML if self.is_yaml else _GLSL
        if state >= 0 and (indentation > state // 2 or not text.strip()):
            pattern = _GLSL if state % 2 else None
        else:
            start = _BLOCK_START.match(text) if self.is_yaml else None
            state = 2 * indentation + (start[2] in ("vertex", "fragment")) if start else -1
        self.setCurrentBlockState(state)
        for found in pattern.finditer(text) if pattern else ():
            self.setFormat(found.start(), len(found[0]), QColor(theme.colours[found.lastgroup or "text"]))


class SourceTab(QWidget):
    def __init__(self, opened: OpenLesson) -> None:
        super().__init__()
        self._opened, self._paths = opened, list[Path]()
        self.files, self.text, edit = (QComboBox(), QPlainTextEdit(readOnly=True), QPushButton("Open in editor"))
        self.text.setFont(theme.code_font())
        self.highlighter = _Highlighter(self.text.document())
        column, row = QVBoxLayout(self), QHBoxLayout()
        row.addWidget(self.files, 1)
        row.addWidget(edit)
        column.addLayout(row)
        column.addWidget(self.text)
        edit.clicked.connect(self.open_in_editor)
        self.files.activated.connect(self._show_file)
        opened.loaded.connect(self._list_files)
        opened.saved.connect(self._show_file)

    @property
    def _path(self) -> Path:
        return self._paths[self.files.currentIndex()]

    def open_in_editor(self) -> None:
        # The desktop would run a "shader" that is named like a program.
        is_text = self._path.suffix.lower() in (".yaml", ".yml", ".vert", ".frag", ".glsl", ".vs", ".fs", ".txt")
        QDesktopServices.openUrl(QUrl.fromLocalFile((self._path if is_text else self._path.parent).resolve()))

    def showEvent(self, _event: QShowEvent) -> None:
        self._show_file()

    def _list_files(self) -> None:
        shaders = self._opened.live.plan.shaders if self._opened.live else []
        paths = list(dict.fromkeys([self._opened.path, *(shader.file for shader in shaders if shader.file)]))
        if paths != self._paths:
            self._paths = paths
            self.files.clear()
            self.files.addItems([path.name for path in paths])
        self._show_file()

    def _show_file(self) -> None:
        if self.isVisible() and self._paths:
            try:
                text = read_source(self._path).text
            except LessonError as error:
                text = str(error)
            self.highlighter.is_yaml = is_yaml(self._path)
            replace_text(self.text, text)
