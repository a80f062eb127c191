import subprocess

import pytest
from PySide6.QtCore import QPoint

from runner.jobs.courses.course import load_course
from runner.jobs.courses.discovery import locate
from runner.jobs.machine import qt
from runner.source.settings import Settings


@pytest.fixture(scope="session")
def qapp():
    return qt.application()


class User:
    """Works one window through the X server, as a person would."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.opened = qtbot, window, window.opened
        self.canvas = window.area.canvas.widget

    def do(self, *command):
        subprocess.run(["xdotool", *map(str, command)], check=True)
        self.qtbot.wait(60)

    def point(self, widget, x, y):
        at, ratio = widget.mapToGlobal(QPoint(x, y)), widget.devicePixelRatioF()
        self.do("mousemove", round(at.x() * ratio), round(at.y() * ratio))

    def click(self, widget, x=10, y=10):
        self.point(widget, x, y)
        self.do("click", 1)

    def drag(self, widget, start, end):
        self.point(widget, *start)
        self.do("mousedown", 1)
        self.point(widget, *end)
        self.do("mouseup", 1)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)

    def pixel(self, x=20, y=20):
        ratio = self.canvas.devicePixelRatioF()
        return self.canvas.grabFramebuffer().pixelColor(int(x * ratio), int(y * ratio)).getRgb()[:3]

    def value(self, name):
        live = self.opened.live
        return live.player.state.values.read(live.plan.scene.scope().value(name)).squeeze().tolist()

    def find(self, kind):
        return [widget for widget in self.window.findChildren(kind) if widget.isVisible()]

    def controls(self, kind):
        return [widget for widget in self.window.stage.controls.findChildren(kind) if widget.isVisible()]


@pytest.fixture
def open_window(qtbot):
    from runner.app.window.main_window import MainWindow
    from runner.app.window.running.stand_in import load_or_stand_in

    windows = []

    def open_window(name):
        path = locate(str(name))
        windows.append(
            window := MainWindow(load_course(path) if path.is_dir() else load_or_stand_in(path, Settings()), Settings())
        )
        window.start()
        qtbot.waitUntil(window.isActiveWindow, timeout=30_000)
        qtbot.wait(100)
        return User(qtbot, window)

    yield open_window
    for window in windows:
        window.close()
