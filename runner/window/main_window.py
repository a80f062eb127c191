"""Puts the parts together: the course on the left, the canvas in the middle, the tabs on the right."""

from functools import partial
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QCloseEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFileDialog, QMainWindow, QSplitter, QTabWidget, QVBoxLayout, QWidget

from runner.course import Course
from runner.headless.output import check_picture_file, save_image
from runner.plan.plan import Plan
from runner.settings import Settings
from runner.source.diagnostic import LessonError
from runner.system import qt
from runner.window import theme
from runner.window.banner import Banner
from runner.window.commands import Bar, Command, add_menus
from runner.window.course_list import CourseList
from runner.window.desk import Desk
from runner.window.inspector import Inspector
from runner.window.lesson_tab import LessonTab
from runner.window.running import Running
from runner.window.source_tab import SourceTab
from runner.window.verdicts import Verdicts
from runner.window.well import Well, room_for

_LIST_WIDTH, _PANEL_WIDTH = 240, 380
_COURSE_SIZE, _SMALLEST_WELL = QSize(1280, 720), QSize(340, 600)


class MainWindow(QMainWindow):
    def __init__(self, subject: Plan | Course, settings: Settings) -> None:
        super().__init__()
        theme.apply(theme.is_dark_by_default())
        self._subject, self._shortcuts, self._opening_size = subject, list[QShortcut](), QSize()
        self.desk, self.verdicts = Desk(settings), Verdicts()
        self.course = CourseList(subject, self.verdicts) if isinstance(subject, Course) else None
        self.well, self.banner = Well(self.desk), Banner(self.desk)
        self.lesson, self.source = LessonTab(self.desk, self.verdicts), SourceTab(self.desk)
        self.inspector, self.tabs = Inspector(self.desk, self.well.canvas), QTabWidget()
        for title, tab in {"Lesson": self.lesson, "Source": self.source, "Inspector": self.inspector}.items():
            self.tabs.addTab(tab, title)
        self.commands = self._add_commands()
        self._lay_out()
        self.well.keeps_lesson_size = isinstance(subject, Plan) or bool(settings.size)
        self.desk.loaded.connect(self._loaded)

    def _add_commands(self) -> dict[str, QAction]:
        desk, course = self.desk, self.course
        lesson = [
            Command("Open in editor", "Ctrl+E", self.source.open_in_editor),
            Command("Save screenshot…", "Ctrl+S", self._save_screenshot),
            Command("Quit", "Ctrl+Q", self.close),
        ]
        time = [
            Command("Pause", "Ctrl+P", lambda: desk.pause(not desk.is_paused), is_checked=False),
            Command("Step", "Ctrl+.", self._step),
            Command("Reset", "Ctrl+R", desk.reset),
        ]
        view = [
            Command(self.tabs.tabText(at), f"Ctrl+{at + 1}", partial(self.tabs.setCurrentIndex, at)) for at in range(3)
        ]
        view += [Command("Dark", "Ctrl+D", self._switch_theme, theme.is_dark_by_default())]
        if course:
            lesson[:0] = [
                Command("‹ Previous", "Ctrl+Left", partial(course.go, -1)),
                Command("Next ›", "Ctrl+Right", partial(course.go, 1)),
            ]
            view += [Command("Course list", "Ctrl+L", lambda: course.setVisible(course.isHidden()), is_checked=True)]
        return add_menus(self, {"Lesson": lesson, "Time": time, "View": view})

    def _lay_out(self) -> None:
        left, right = (
            [self.commands[text] for text in texts if text in self.commands]
            for texts in (["Pause", "Step", "Reset"], ["‹ Previous", "Next ›"])
        )
        middle, bar = QWidget(), Bar(self.desk, left, right)
        splitter = QSplitter(handleWidth=1, childrenCollapsible=False)
        column = QVBoxLayout(middle)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for widget in (self.well, self.banner, bar):
            column.addWidget(widget, widget is self.well)
        for part in filter(None, [self.course, middle, self.tabs]):
            splitter.addWidget(part)
            splitter.setStretchFactor(splitter.indexOf(part), part is middle)
        self.setCentralWidget(splitter)
        size = _COURSE_SIZE
        if isinstance(plan := self._subject, Plan):
            well = room_for(plan.size, bool(plan.spec.exercise)).expandedTo(_SMALLEST_WELL)
            size = well + QSize(_PANEL_WIDTH + 1, bar.sizeHint().height() + self.menuBar().sizeHint().height())
        self._opening_size = size.boundedTo(self.screen().availableSize())
        self.resize(self._opening_size)
        sides = [_LIST_WIDTH + 1] if self.course else []
        splitter.setSizes([*sides, self.width() - sum(sides) - _PANEL_WIDTH - 1, _PANEL_WIDTH])

    def start(self) -> None:
        self.show()
        self.well.canvas.widget.grabFramebuffer()  # Makes the context now, if showing has not.
        if self.desk.driver is None or not self.well.canvas.widget.isValid():
            raise qt.no_opengl()
        if isinstance(self._subject, Plan):
            self._open(self._subject.path)
            if self.desk.running is None:
                raise LessonError(self.desk.diagnostics)
        elif self.course:
            self.course.chosen.connect(self._open)
            self.course.go(1)
            self.verdicts.ask([entry.path for entry in self._subject.entries if entry.solution])
        self.activateWindow()
        self.well.canvas.widget.setFocus()

    def _open(self, path: Path) -> None:
        self.inspector.view.setCurrentIndex(0)
        self.desk.open(path)
        self.lesson.exercise.grade()
        if self.course:
            self.commands["‹ Previous"].setEnabled(self.course.neighbour(-1) is not None)
            self.commands["Next ›"].setEnabled(self.course.neighbour(1) is not None)

    def _loaded(self) -> None:
        plan = self.desk.running and self.desk.running.plan
        self.setWindowTitle(f"{plan.title if plan else self.desk.path.name} - lesson-run")
        while self._shortcuts:
            self._shortcuts[-1].setEnabled(False)
            self._shortcuts.pop().deleteLater()
        for key in plan.keys if plan else ():  # As shortcuts, they work whichever widget has the focus.
            self._shortcuts.append(shortcut := QShortcut(self))
            shortcut.setKeys([QKeySequence(key), *([QKeySequence(f"Shift+{key}")] if key.isalpha() else [])])
            shortcut.activated.connect(partial(self._press_key, key))

    def _press_key(self, key: str) -> None:
        self.desk.send(lambda player: player.key(key))

    def _step(self) -> None:
        self.commands["Pause"].setChecked(True)
        self.desk.pause(True)
        self.desk.step()

    def _switch_theme(self) -> None:
        theme.apply(self.commands["Dark"].isChecked())
        self.source.highlighter.rehighlight()

    def _save_screenshot(self) -> None:
        def save(running: Running) -> None:
            picture = Image.fromarray(self.well.canvas.picture(running))
            dialog = QFileDialog(self, "Save screenshot", f"{running.plan.path.stem}.png", "PNG image (*.png)")
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix("png")
            for path in map(Path, dialog.selectedFiles() if dialog.exec() else ()):
                check_picture_file(path, running.plan.files)
                save_image(picture, path)

        self.desk.look(save)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.oldSize().isValid() and event.size() != self._opening_size:
            self.well.keeps_lesson_size = False
            self.well.arrange()

    def closeEvent(self, _event: QCloseEvent) -> None:
        self.verdicts.close()
        self.desk.close()
