"""The vispy canvas: it shows the desk's lesson, and sends it the mouse."""

import numpy as np
from PIL import Image, ImageOps
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent, QWheelEvent
from vispy import app, gloo

from runner.expr.graph import Array
from runner.render.driver import Driver
from runner.render.surface import Surface
from runner.render.views import PICTURE, view_names
from runner.window.desk import Desk
from runner.window.running import Running

_NOTCH = 120


class Canvas(QObject):
    painted = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._view = desk, PICTURE
        self._canvas = app.Canvas(app="pyside6", dpi=96, autoswap=False)
        self._canvas.events.initialize.connect(self._initialize)
        self._canvas.events.draw.connect(self._draw)
        self.widget = self._canvas.native
        self.widget.setMouseTracking(True)
        self.widget.installEventFilter(self)  # vispy's own events round positions, and drop some.
        desk.outdated.connect(self.widget.update)

    def show_view(self, name: str) -> None:
        self._view = name
        self.widget.update()

    def picture(self, running: Running) -> Array:
        running.make_current()
        return running.stage.view(running.player.state, self._view_of(running))

    def _view_of(self, running: Running) -> str:
        return self._view if self._view in view_names(running.plan) else PICTURE

    def fit_lesson(self) -> None:
        size, ratio = (self.widget.width(), self.widget.height()), self.widget.devicePixelRatioF()
        if (running := self._desk.running) and (size, ratio) != (running.player.size, running.player.pixel_ratio):
            self._desk.act(lambda running: running.resize(size, ratio))

    def _initialize(self, _event: object) -> None:
        self._desk.use(Driver(self._canvas))

    def _draw(self, _event: object) -> None:
        self.fit_lesson()
        gloo.clear("black")
        gloo.flush()
        self._desk.look(self._present)
        self.painted.emit()

    def _present(self, running: Running) -> None:
        renderer, framebuffer = running.stage.renderer, self.widget.defaultFramebufferObject()
        try:
            renderer.draw(running.player.state)
        finally:  # After a fault there is still the last picture, or as much as was drawn.
            renderer.screen.copy_to(framebuffer)
        if self._view_of(running) != PICTURE:
            view = Image.fromarray(running.stage.view(running.player.state, self._view))
            surface = Surface(renderer.driver, renderer.screen.size)
            surface.write(np.asarray(ImageOps.pad(view, surface.size, Image.Resampling.NEAREST)))
            surface.copy_to(framebuffer)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent):
            notches = event.angleDelta().y() / _NOTCH
            self._desk.send(lambda player: player.wheel(notches))
        elif isinstance(event, QMouseEvent):
            point = event.position().x(), event.position().y()
            if event.button() != Qt.MouseButton.LeftButton:
                self._desk.send(lambda player: player.move(point))
            elif event.type() == QEvent.Type.MouseButtonRelease:
                self._desk.send(lambda player: player.release(point))
            else:  # The second of two quick presses comes as a double click.
                self._desk.act(lambda running: running.press(point))
        else:
            return False
        return True
