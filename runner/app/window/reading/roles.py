"""What is live in a sentence: a value, a control, or a link that sets variables."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from html import escape

from PySide6.QtCore import Qt

from runner.app.window.look import theme
from runner.app.window.look.widgets import plain_label
from runner.app.window.reading.embedding import Embedding
from runner.app.window.running.live_lesson import LiveLesson
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.stage.controls import WIDGETS, ControlWidget
from runner.assets.texts.myst import Role
from runner.compile.plan import Plan
from runner.compile.variants import control_for
from runner.player.runtime.text import laid_out
from runner.program.behaviour import Action, Control
from runner.source.diagnostic import LessonError

Owner = Callable[[], LiveLesson | None]


class LiveRole:
    """`owner` gives the picture that it belongs to, if that is made yet, and `summon` puts that on the canvas."""

    def __init__(self, role: Role, text: Embedding, opened: OpenLesson, owner: Owner, summon: Owner) -> None:
        self.role, self._text, self._opened, self._owner, self._summon = role, text, opened, owner, summon
        self._plan: Plan | None = None
        self._control: Control | None = None
        self._widget: ControlWidget | None = None
        self._label = (
            text.widget(self, lambda: plain_label("…", "value", wraps=False)) if role.kind == "value" else None
        )
        if self._label:
            self._label.setFont(theme.code_font())
            self._label.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def _control_in(self, live: LiveLesson) -> Control | None:
        """Finds the control that the role names, unless an edit has taken it away."""
        if live.plan is not self._plan:
            self._plan, self._control = live.plan, None
            with suppress(LessonError):
                self._control = control_for(self.role, live.plan)
        return self._control

    def html(self) -> str:
        words = escape(self.role.words.text)
        if self.role.kind == "set":
            return f"{self._text.action(self._apply_link, 'text-decoration: none; font-weight: 600')}{words} ▸</a>"
        self.follow()
        shown = self._label or self._widget
        return self._text.slot(shown) if shown else f"<b>{words}</b>"

    def follow(self) -> bool:
        """Returns whether it has another widget now, for which the text must be laid out again."""
        before, live = self._widget, self._owner()
        if self.role.kind == "set" or not live:
            return False
        control, values = self._control_in(live), live.player.state.values
        if self._label:
            self._label.setText(laid_out(control.text, values.read) if control and control.text else "?")
            self._text.grow(self._label)
            return False
        if before and before.control is not control:
            self._text.drop(self)
            self._widget = None
        if control and control.kind in WIDGETS and not self._widget:
            self._widget = self._text.widget(
                self, lambda: WIDGETS[control.kind](control, self._apply, live.wording.words)
            )
            self._widget.go_in_line(self._text.room)
        if self._widget:
            self._widget.follow(values)
        return self._widget is not before

    def _apply_link(self) -> None:
        if (live := self._summon()) and (control := self._control_in(live)):
            self._apply(control.action, ())

    def _apply(self, action: Action, entered: Sequence[float]) -> None:
        if self._summon():
            self._opened.act(lambda live: live.apply(action, entered))
