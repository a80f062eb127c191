"""The Qt window: it turns the mouse, the keys, the widgets and the clock into the player's events."""

from runner.compile.plan import Plan
from runner.jobs.courses.course import Course
from runner.jobs.machine import qt
from runner.source import language
from runner.source.settings import Settings


def show(subject: Plan | Course, settings: Settings, asked_language: str | None = None) -> None:
    """Returns when the window is closed. Raises LessonError if a single lesson cannot be opened."""
    application = qt.application()  # This comes first, as it explains why Qt may not load.
    from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator

    from runner.app.window.main_window import MainWindow
    from runner.app.window.storage.preferences import recall, remember

    windows, qts_own = list[MainWindow](), QTranslator()

    def open_in(code: str) -> None:
        """Another language takes another window, in the place of the first."""
        language.choose(code)
        application.removeTranslator(qts_own)
        if code == "zh" and qts_own.load("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            application.installTranslator(qts_own)
        earlier = windows[-1] if windows else None
        windows.append(window := MainWindow(subject, settings))
        window.language_chosen.connect(switch_to, Qt.ConnectionType.QueuedConnection)
        window.start(earlier)

    def switch_to(code: str) -> None:
        if windows[-1].may_leave():
            remember("language", code)
            open_in(code)

    try:
        open_in(asked_language or recall("language") or language.of_locale("".join(QLocale.system().uiLanguages()[:1])))
        application.exec()
    finally:
        for window in windows[-1:]:
            window.close()
