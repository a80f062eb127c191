"""The tab to read: the title, the description and the article."""

import os
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from runner.app.window.look.widgets import plain_label
from runner.app.window.reading.article import Article
from runner.app.window.reading.prose import Markdown
from runner.app.window.reading.reader import Reader
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.running.variations import Variations
from runner.app.window.storage import own_copies
from runner.app.window.storage.progress import Progress
from runner.assets.texts.article import read_article
from runner.assets.texts.markdown import Link
from runner.source.diagnostic import Report
from runner.source.files import is_yaml
from runner.source.language import tr, translated


class LessonTab(QWidget):
    lesson_asked_for = Signal(Path)
    download_asked_for = Signal(Path)
    task_asked_for = Signal()

    def __init__(self, opened: OpenLesson, progress: Progress) -> None:
        super().__init__()
        self._opened, self._progress = opened, progress
        self.variations = Variations(opened)
        self._texts: object = None
        self._anchor = ""  # A link to another lesson leads to this heading, once that lesson is shown.
        self.reading = Reader()
        self.onward = QPushButton()  # In a course it stands at the foot of the text, and leads to the next lesson.
        self.onward.setObjectName("onward")
        self.onward.hide()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.reading)
        self.setFocusProxy(self.reading)
        self.reading.finished.connect(self._note_as_read)
        self.reading.verticalScrollBar().valueChanged.connect(self._scrolled)
        opened.begun.connect(self._recall_place)
        opened.loaded.connect(self._rebuild)
        opened.tried.connect(self._rebuild)

    def restyle(self) -> None:
        self._texts = None
        self._rebuild()

    def keep_place(self) -> None:
        self._progress.note(self._opened.path, reading=self.reading.place)

    def _recall_place(self) -> None:
        self._texts, self.reading.place = None, self._progress.of(self._opened.path).reading

    def _scrolled(self) -> None:
        for text in self.reading.findChildren(Article):
            text.scrolled_in(self.reading)

    def _note_as_read(self) -> None:
        if self._opened.lesson:
            self._progress.note(self._opened.path, is_read=True)

    def follow_link(self, link: Link) -> None:
        here = self._opened.path
        if link.file is None:
            self.reading.go_to(link.anchor)
        elif link.is_download:
            # The text whose click is being handled may be replaced while the dialog is open.
            QTimer.singleShot(0, self, lambda: self.download_asked_for.emit(link.file))
        elif is_yaml(file := link.file):
            if original := own_copies.original_of(here):  # The other lessons were not copied with it.
                file = original.parent / os.path.relpath(file, here.parent)
            if os.path.isfile(file):
                self._anchor = link.anchor
                # Opening it deletes the text whose click is being handled.
                QTimer.singleShot(0, self, lambda: self.lesson_asked_for.emit(file.resolve()))

    def _rebuild(self) -> None:
        """The text is laid out again only if it has changed, so an edit of the lesson does not disturb it."""
        live, home = self._opened.lesson, self._opened.path.parent
        report, article, questions = Report(), None, list[str]()
        with report:
            if live and live.wording.article:
                article = read_article(live.wording.article, live.plan.source, report)
        title, description = (live.wording.title, live.wording.description) if live else (self._opened.path.stem, "")
        is_broken, is_exercise = not live and bool(self._opened.errors), bool(live and live.plan.spec.exercise)
        if live and is_exercise and not (description or article):
            description = live.wording.task
        if (texts := (title, description, article, is_broken, is_exercise)) == self._texts:
            return
        self._texts, column = texts, QVBoxLayout(page := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(12)
        column.addWidget(plain_label(title, "title"))
        if is_broken:
            column.addWidget(plain_label(tr("This lesson has a fault. Mend it in Source, and it will open."), "faint"))
        for each in report.diagnostics if report.failed else ():
            column.addWidget(plain_label(translated(each.message), "faint"))
        if description:
            column.addWidget(Markdown(description, home, on_link=self.follow_link))
        if article:
            text = Article(article[1], article[0], self._opened, self.variations, self._progress, self.follow_link)
            for each in text.parsed.report.diagnostics if text.parsed.report.failed else ():
                column.addWidget(plain_label(translated(each.message), "faint"))
            column.addWidget(text)
            questions = text.question_keys
        if live:
            self._progress.note(self._opened.path, questions=questions)
        if is_exercise:
            column.addWidget(button := QPushButton(tr("Go to the task")), 0, Qt.AlignmentFlag.AlignLeft)
            button.clicked.connect(self.task_asked_for)
        column.addWidget(self.onward, 0, Qt.AlignmentFlag.AlignRight)
        column.addStretch(1)
        self.onward.setVisible(bool(self.onward.text()))
        self.reading.show_page(page)
        if live and self._anchor:
            self.reading.go_to(self._anchor)
            self._anchor = ""
