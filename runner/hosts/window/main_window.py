"""Puts the parts together: the course on the left, the canvas in the middle, the tabs on the right."""

from functools import partial
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QFileDialog, QMainWindow, QSplitter, QTabWidget, QVBoxLayout, QWidget

from runner.compile.plan import Plan
from runner.course import Course
from runner.hosts.window import theme
from runner.hosts.window.banner import Banner
from runner.hosts.window.canvas_area import CanvasArea, room_for
from runner.hosts.window.commands import Bar, Command, add_menus
from runner.hosts.window.course_list import CourseList
from runner.hosts.window.inspector import Inspector
from runner.hosts.window.keyboard import Keyboard
from runner.hosts.window.lesson_tab import LessonTab
from runner.hosts.window.live_lesson import LiveLesson
from runner.hosts.window.open_lesson import OpenLesson
from runner.hosts.window.source_tab import SourceTab
from runner.hosts.window.verdicts import Verdicts
from runner.images.writing import check_picture_file, save_image
from runner.settings import Settings
from runner.source.diagnostic import LessonError
from runner.system import qt

_LIST_WIDTH, _PANEL_WIDTH = 240, 380
_COURSE_SIZE, _SMALLEST_AREA = QSize(1280, 720), QSize(340, 600)


class MainWindow(QMainWindow):
    def __init__(self, subject: Plan | Course, settings: Settings) -> None:
        super().__init__()
        theme.apply(theme.is_dark_by_default())
        self._subject, self._opening_size = subject, QSize()
        self.opened, self.verdicts = OpenLesson(settings), Verdicts()
        self.course = CourseList(subject, self.verdicts) if isinstance(subject, Course) else None
        self.area, self.banner = CanvasArea(self.opened), Banner(self.opened)
        self.lesson, self.source = LessonTab(self.opened, self.verdicts), SourceTab(self.opened)
        self.inspector, self.tabs = Inspector(self.opened, self.area.canvas), QTabWidget()
        for title, tab in {"Lesson": self.lesson, "Source": self.source, "Inspector": self.inspector}.items():
            self.tabs.addTab(tab, title)
        self.commands = self._add_commands()
        self._lay_out()
        self.area.keeps_lesson_size = isinstance(subject, Plan) or bool(settings.size)
        self.opened.loaded.connect(self._loaded)

    def _add_commands(self) -> dict[str, QAction]:
        opened, course = self.opened, self.course
        lesson = [
            Command("Open in editor", "Ctrl+E", self.source.open_in_editor),
            Command("Save screenshot…", "Ctrl+S", self._save_screenshot),
            Command("Quit", "Ctrl+Q", self.close),
        ]
        time = [
            Command("Pause", "Ctrl+P", lambda: opened.pause(not opened.is_paused), is_checked=False),
            Command("Step", "Ctrl+.", self._step),
            Command("Reset", "Ctrl+R", opened.reset),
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
        middle, bar = QWidget(), Bar(self.opened, left, right)
        splitter = QSplitter(handleWidth=1, childrenCollapsible=False)
        column = QVBoxLayout(middle)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for widget in (self.area, self.banner, bar):
            column.addWidget(widget, widget is self.area)
        for part in filter(None, [self.course, middle, self.tabs]):
            splitter.addWidget(part)
            splitter.setStretchFactor(splitter.indexOf(part), part is middle)
        self.setCentralWidget(splitter)
        size = _COURSE_SIZE
        if isinstance(plan := self._subject, Plan):
            area = room_for(plan.program.size, bool(plan.spec.exercise)).expandedTo(_SMALLEST_AREA)
            size = area + QSize(_PANEL_WIDTH + 1, bar.sizeHint().height() + self.menuBar().sizeHint().height())
        self._opening_size = size.boundedTo(self.screen().availableSize())
        self.resize(self._opening_size)
        sides = [_LIST_WIDTH + 1] if self.course else []
        splitter.setSizes([*sides, self.width() - sum(sides) - _PANEL_WIDTH - 1, _PANEL_WIDTH])

    def start(self) -> None:
        self.show()
        Keyboard(self, self.opened).listen()
        self.area.canvas.widget.grabFramebuffer()  # Makes the context now, if showing has not.
        if self.opened.driver is None or not self.area.canvas.widget.isValid():
            raise self.area.canvas.failure or qt.no_opengl()
        if isinstance(self._subject, Plan):
            self._open(self._subject.path)
            if self.opened.live is None:
                raise LessonError(self.opened.diagnostics)
        elif self.course:
            self.course.chosen.connect(self._open)
            self.course.go(1)
            self.verdicts.ask([entry.path for entry in self._subject.entries if entry.solution])
        self.activateWindow()
        self.area.canvas.widget.setFocus()

    def _open(self, path: Path) -> None:
        self.inspector.view.setCurrentIndex(0)
        self.opened.open(path)
        self.lesson.exercise.grade()
        if self.course:
            self.commands["‹ Previous"].setEnabled(self.course.neighbour(-1) is not None)
            self.commands["Next ›"].setEnabled(self.course.neighbour(1) is not None)

    def _loaded(self) -> None:
        plan = self.opened.live and self.opened.live.plan
        self.setWindowTitle(f"{plan.title if plan else self.opened.path.name} - lesson-run")

    def _step(self) -> None:
        self.commands["Pause"].setChecked(True)
        self.opened.pause(True)
        self.opened.step()

    def _switch_theme(self) -> None:
        theme.apply(self.commands["Dark"].isChecked())
        self.source.highlighter.rehighlight()

    def _save_screenshot(self) -> None:
        def save(live: LiveLesson) -> None:
            picture = Image.fromarray(self.area.canvas.picture(live))
            dialog = QFileDialog(self, "Save screenshot", f"{live.plan.path.stem}.png", "PNG image (*.png)")
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix("png")
            for path in map(Path, dialog.selectedFiles() if dialog.exec() else ()):
                check_picture_file(path, live.plan.files)
                save_image(picture, path)

        self.opened.look(save)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.oldSize().isValid() and event.size() != self._opening_size:
            self.area.keeps_lesson_size = False
            self.area.arrange()

    def closeEvent(self, _event: QCloseEvent) -> None:
        self.verdicts.close()
        self.opened.close()
