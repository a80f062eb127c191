"""A question in an article. Its answer is explained, right or wrong, and remembered."""

import math
import unicodedata
from contextlib import suppress
from functools import partial
from html import escape
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QPushButton, QRadioButton

from runner.app.window.look import theme
from runner.app.window.reading.cards import card, unwrapped
from runner.app.window.reading.embedding import Embedding
from runner.app.window.storage.progress import Progress
from runner.source.language import tr
from runner.spec.articles import Question


def number_in(typed: str) -> float | None:
    """It may be a fraction, or be typed with a Chinese keyboard's full-width digits and stop."""
    text = unicodedata.normalize("NFKC", typed).replace("\u2212", "-").replace("。", ".").replace(" ", "")
    with suppress(ValueError, ZeroDivisionError):
        above, _, below = text.partition("/")
        if math.isfinite(number := float(above) / float(below or 1)):
            return number
    return None


class QuestionCard:
    def __init__(self, spec: Question, ordinal: int, text: Embedding, progress: Progress, lesson: Path) -> None:
        self._spec, self._text, self._progress, self._lesson = spec, text, progress, lesson
        self._is_unreadable = False
        # The key is the same in every language, but an answer does not pass to a question that has been rewritten.
        self.key = f"{ordinal}:{''.join(str(int(each.right)) for each in spec.choices) or spec.number}"

    def give(self, answer: float) -> None:
        self._progress.note(self._lesson, answers=self._progress.of(self._lesson).answers | {self.key: answer})
        self._text.refill()

    def html(self, texts: list[str]) -> str:
        ask, why, *choices = texts
        given = self._progress.of(self._lesson).answers.get(self.key)
        if self._spec.choices:
            body = self._choices(choices[::2], given)
            is_right = given is not None and self._spec.choices[int(given)].right
            why = (choices[1::2][int(given)] if given is not None else "") or why
        else:
            body, is_right = self._field(given), given is not None and self._spec.accepts(given)
        if self._is_unreadable:
            return card("warn", tr("Question"), f"{ask}{body}<p>{escape(tr('Type a number, such as 0.5 or 1/2.'))}</p>")
        if given is None:
            return card("warn", tr("Question"), ask + body)
        role, verdict = ("good", tr("✓ Right.")) if is_right else ("bad", tr("✗ Not quite."))
        explained = f'<p><b style="color: {theme.colours[role]}">{escape(verdict)}</b> {unwrapped(why)}</p>'
        return card(role, tr("Question"), ask + body + explained)

    def _choices(self, texts: list[str], given: float | None) -> str:
        rows = ""
        for number, words in enumerate(texts):
            button = self._text.widget((self.key, number), partial(self._new_choice, number))
            button.setChecked(number == given)
            link = self._text.action(
                partial(self.give, number), f"color: {theme.colours['text']}; text-decoration: none"
            )
            rows += (
                f'<tr><td width="24" style="padding: 5px 0 0">{self._text.slot(button, QSize(20, 20))}</td>'
                f"<td>{link}{unwrapped(words)}</a></td></tr>"
            )
        return f'<table style="margin: 0 0 6px">{rows}</table>'

    def _new_choice(self, number: int) -> QRadioButton:
        button = QRadioButton()
        button.setAutoExclusive(False)
        button.setAccessibleName(self._spec.choices[number].text.text)
        button.clicked.connect(lambda: self.give(number))
        return button

    def _field(self, given: float | None) -> str:
        def new_field() -> QLineEdit:
            made = QLineEdit("" if given is None else f"{given:.10g}", placeholderText=tr("Your answer"))
            made.setAccessibleName(tr("Your answer"))
            made.returnPressed.connect(check)
            return made

        def new_button() -> QPushButton:
            made = QPushButton(tr("Check"))
            made.clicked.connect(check)
            return made

        def check() -> None:
            number = number_in(field.text())
            self._is_unreadable = number is None
            if number is None:
                self._text.refill()
            else:
                self.give(number)

        field, button = (
            self._text.widget((self.key, "field"), new_field),
            self._text.widget((self.key, "check"), new_button),
        )
        size = QSize(140, button.sizeHint().height())
        return f"<p>{self._text.slot(field, size)}&nbsp; {self._text.slot(button)}</p>"
