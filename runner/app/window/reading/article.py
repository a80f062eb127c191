"""An article, with its figures, tries and questions, and what is live in its sentences."""

from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path

from PySide6.QtCore import QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from runner.app.window.reading import figures
from runner.app.window.reading.cards import INSET, card
from runner.app.window.reading.embedding import Embedding
from runner.app.window.reading.figures import FigurePicture
from runner.app.window.reading.questions import QuestionCard
from runner.app.window.reading.roles import LiveRole
from runner.app.window.reading.tries import TryButton, diff_of
from runner.app.window.running.live_lesson import LiveLesson
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.running.variations import VariantLesson, Variations
from runner.app.window.storage.progress import Progress
from runner.assets.texts.markdown import Link
from runner.assets.texts.myst import Role
from runner.source.language import tr
from runner.spec.articles import Directive, Figure, Question, Try

_REFRESH_MS = 50


class Article(Embedding):
    def __init__(
        self,
        text: str,
        file: Path,
        opened: OpenLesson,
        variations: Variations,
        progress: Progress,
        on_link: Callable[[Link], None],
    ) -> None:
        super().__init__(text, opened.path.parent, file, on_link)
        self._opened, self._variations, self._is_stale = opened, variations, False
        self._roles: dict[int, LiveRole] = {}
        self._figures = [each for each in self.parsed.directives if isinstance(each, Figure)]
        asked = [(at, each) for at, each in enumerate(self.parsed.directives) if isinstance(each, Question)]
        self._questions = {
            at: QuestionCard(each, ordinal, self, progress, opened.path) for ordinal, (at, each) in enumerate(asked)
        }
        self.question_keys = [each.key for each in self._questions.values()]
        self._due = QTimer(self, interval=_REFRESH_MS, singleShot=True)
        self._due.timeout.connect(self._follow)
        opened.changed.connect(self._schedule)
        opened.loaded.connect(self._outdate)
        variations.made_one.connect(self._schedule)

    def directive(self, number: int, spec: Directive, texts: list[str]) -> str:
        if isinstance(spec, Figure):
            picture = self.slot(self._picture_of(spec), QSize(max(self.room - INSET, 1), figures.HEIGHT))
            return card("faint", self._name_of(spec), f'<p style="margin: 0 0 6px">{picture}</p>{texts[0]}')
        if isinstance(spec, Try):
            return card("accent", tr("Try it"), texts[0] + self._try(spec))
        return self._questions[number].html(texts)

    def _name_of(self, spec: Figure) -> str:
        return tr("Figure {number}", number=1 + [id(each) for each in self._figures].index(id(spec)))

    def _picture_of(self, spec: Figure) -> FigurePicture:
        picture = self.widget(
            id(spec), lambda: FigurePicture(spec, self._name_of(spec), self._opened, self._variations)
        )
        picture.setCursor(Qt.CursorShape.PointingHandCursor)
        return picture

    def _try(self, spec: Try) -> str:
        def new_button() -> TryButton:
            button = TryButton(spec, self._opened, self._variations)
            button.failed.connect(self.refill)
            return button

        html = diff_of(spec, self._opened.lesson) if self._opened.lesson else ""
        html += f'<p style="margin: 0">{self.slot(self.widget(id(spec), new_button))}</p>'
        if fault := self._variations.faults.get(spec.place.line):
            html += f'<p class="warn">{escape(tr("This cannot be applied: {reason}", reason=fault))}</p>'
        return html

    def role(self, number: int, role: Role) -> str:
        if number not in self._roles:
            owner, summon = self._main_picture, self._summon_main_picture
            if figure := role.figure:
                owner, summon = partial(self._variations.made, figure), self._picture_of(figure).run
            self._roles[number] = LiveRole(role, self, self._opened, owner, summon)
        return self._roles[number].html()

    def _is_figure_running(self) -> bool:
        return isinstance(live := self._opened.live, VariantLesson) and isinstance(live.spec, Figure)

    def _main_picture(self) -> LiveLesson | None:
        """Gives the lesson, with the try that is applied to it, if there is one."""
        return self._opened.lesson if self._is_figure_running() else self._opened.live

    def _summon_main_picture(self) -> LiveLesson | None:
        if self._is_figure_running():
            self._opened.vary(None)
        return self._opened.live

    def scrolled_in(self, view: QWidget) -> None:
        """A figure gives the canvas back once the reader has left it behind, as the text then speaks of the lesson."""
        for picture in self.findChildren(FigurePicture) if self._is_figure_running() else ():
            top = picture.mapTo(view, QPoint()).y()
            if picture.is_running and not -1.5 * picture.height() < top < view.height():
                self._opened.vary(None)

    def _outdate(self) -> None:
        """An edit may change a try's diff. Nothing is done about it until the article is looked at."""
        self._is_stale = any(isinstance(each, Try) for each in self.parsed.directives)
        self._schedule()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._schedule()

    def _schedule(self) -> None:
        if self.isVisible() and (self._roles or self._is_stale) and not self._due.isActive():
            self._due.start()

    def _follow(self) -> None:
        renewed: list[bool] = []
        self._opened.look(lambda _: renewed.extend(each.follow() for each in self._roles.values()))
        if self._is_stale or any(renewed):
            self._is_stale = False
            self.refill()
