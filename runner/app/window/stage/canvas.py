"""The vispy canvas: it shows the open lesson, and sends it the mouse."""

import math

import numpy as np
from PIL import Image, ImageOps
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent, QWheelEvent
from vispy.gloo import gl

from runner.app.window.running.live_lesson import LiveLesson
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.stage.captions import Captions
from runner.jobs.machine import qt
from runner.player.render.driver import Driver
from runner.player.render.inspection import PICTURE
from runner.player.render.surface import Surface
from runner.player.runtime.player import Player
from runner.player.runtime.text import captions
from runner.program.graph import Array
from runner.source.diagnostic import GraphicsError

_NOTCH = 120


class Canvas(QObject):
    painted = Signal()

    def __init__(self, opened: OpenLesson) -> None:
        super().__init__()
        self._opened, self._view = opened, PICTURE
        self.scale = 1.0  # The widget has this many pixels for each of the lesson's.
        self._overlaid: str | None = None
        self.failure: GraphicsError | None = None
        self._canvas = qt.new_canvas()
        self._canvas.events.initialize.connect(self._initialize)
        self._canvas.events.draw.connect(self._draw)
        self.widget = self._canvas.native
        self.captions = Captions(self.widget)
        self.widget.setMouseTracking(True)
        self.widget.installEventFilter(self)  # vispy's own events round positions, and drop some.
        opened.outdated.connect(self.widget.update)

    def show_view(self, name: str) -> None:
        self._view = name
        self.widget.update()

    def overlay_view(self, name: str | None) -> None:
        """Shows this one in place of the chosen view, until it is given None."""
        if name != self._overlaid:
            self._overlaid = name
            self.widget.update()

    def picture(self, live: LiveLesson) -> Array:
        live.make_current()
        return live.graphics.view(live.player.state, self._view_of(live))

    def _view_of(self, live: LiveLesson) -> str:
        view = self._overlaid or self._view
        return view if view in live.graphics.views_like(view) else PICTURE

    def fit_lesson(self) -> None:
        """The lesson keeps its own pixels and is magnified, as on a page, so a small canvas cuts nothing off."""
        if live := self._opened.live:
            (width, height), shown = live.program.size, self.widget.size()
            if shown.width() - 2 > width * (shown.height() + 1) / height:  # A wider canvas shows more of the scene.
                width = round(shown.width() * height / shown.height())
            self.scale = max(shown.width() / width, shown.height() / height)
            ratio = self.scale * self.widget.devicePixelRatioF()
            if (width, height) != live.player.size or not math.isclose(ratio, live.player.pixel_ratio, rel_tol=1e-6):
                self._opened.send(lambda player: player.fit((width, height), ratio))

    def _initialize(self, _event: object) -> None:
        try:
            self._opened.use(Driver(self._canvas))
        except GraphicsError as error:  # vispy would only log it.
            self.failure = error

    def _draw(self, _event: object) -> None:
        if self._opened.driver is None:
            return
        Surface.clear((0, 0, 0, 1))  # The widget's framebuffer is still the bound one here.
        self.fit_lesson()
        self._opened.look(self._present)
        live = self._opened.live
        is_lettered = live and self._view_of(live) == PICTURE
        self.captions.follow(
            list(captions(live.program.labels, live.player.state.values.read, live.wording.words.template))
            if live and is_lettered
            else [],
            self.scale,
        )
        self.painted.emit()
        gl.glClearColor(0, 0, 0, 1)  # vispy now clears the alpha, to make the widget opaque.

    def _present(self, live: LiveLesson) -> None:
        renderer = live.graphics.renderer
        framebuffer = self.widget.defaultFramebufferObject()
        try:
            renderer.draw(live.player.state)
        finally:  # After a fault there is still the last picture, or as much as was drawn.
            renderer.screen.copy_to(framebuffer)
        if self._view_of(live) != PICTURE:
            view = Image.fromarray(live.graphics.view(live.player.state, self._view_of(live)))
            padded = ImageOps.pad(view, renderer.screen.size, Image.Resampling.NEAREST)
            Surface.showing(renderer.driver, np.asarray(padded)).copy_to(framebuffer)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent):
            notches = event.angleDelta().y() / _NOTCH
            self._opened.send(lambda player: player.wheel(notches), picks=True)
        elif isinstance(event, QMouseEvent):
            point = event.position().x() / self.scale, event.position().y() / self.scale
            if event.button() != Qt.MouseButton.LeftButton:
                self._opened.send(lambda player: player.move(point))
            elif event.type() == QEvent.Type.MouseButtonRelease:
                self._opened.send(lambda player: player.release(point))
            else:  # The second of two quick presses comes as a double click.
                self._opened.send(lambda player: player.press(point), picks=True)
                self.widget.repaint()  # What lasts only until the next tick gets its frame.
        else:
            if event.type() == QEvent.Type.Leave:
                self._opened.send(Player.leave)
            return False
        return True
