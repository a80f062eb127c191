"""The Qt window: it turns the mouse, the keys, the widgets and the clock into the player's events."""

from runner.compile.plan import Plan
from runner.course import Course
from runner.settings import Settings
from runner.system import qt


def show(subject: Plan | Course, settings: Settings) -> None:
    """Returns when the window is closed. Raises LessonError if a single lesson cannot be opened."""
    application = qt.application()  # First, as it explains why Qt may not load.
    from runner.hosts.window.main_window import MainWindow

    window = MainWindow(subject, settings)
    try:
        window.start()
        application.exec()
    finally:
        window.close()
