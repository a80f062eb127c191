"""Puts the parts together: the course on the left, the canvas in the middle, the tabs on the right."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, QSize, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMessageBox, QSplitter, QTabWidget, QVBoxLayout, QWidget

from runner.app.window.commands import Bar, Command, add_menus
from runner.app.window.course_list import CourseList
from runner.app.window.editing.source_tab import SourceTab
from runner.app.window.file_commands import FileCommands
from runner.app.window.inspecting.inspector import Inspector
from runner.app.window.inspecting.listing_tab import ListingTab
from runner.app.window.look import theme
from runner.app.window.reading.exercise import VerdictBar
from runner.app.window.reading.lesson_tab import LessonTab
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.running.verdicts import Verdicts
from runner.app.window.stage.banner import Banner
from runner.app.window.stage.canvas_area import CanvasArea, room_for
from runner.app.window.stage.keyboard import Keyboard
from runner.app.window.storage import own_copies
from runner.app.window.storage.drafts import Drafts
from runner.app.window.storage.preferences import recall, remember
from runner.compile.plan import Plan
from runner.jobs.courses.course import Course
from runner.jobs.machine import qt
from runner.source import language
from runner.source.diagnostic import LessonError
from runner.source.language import tr, translated
from runner.source.messages import Message
from runner.source.settings import Settings

_LIST_WIDTH, _PANEL_WIDTH = 230, 460
_COURSE_SIZE, _SMALLEST_AREA = QSize(1340, 720), QSize(340, 600)
_NARROW = 760  # In a narrower window, the tabs go under the canvas.
_PREVIOUS, _NEXT = Message("‹ Previous"), Message("Next ›")


class MainWindow(QMainWindow):
    language_chosen = Signal(str)

    def __init__(self, subject: Plan | Course, settings: Settings) -> None:
        super().__init__()
        theme.apply(theme.is_dark_by_default(), recall("zoom") or 0)
        self._subject, self._opening_size = subject, QSize()
        self.opened, self.verdicts = OpenLesson(settings), Verdicts()
        self.course = CourseList(subject, self.verdicts) if isinstance(subject, Course) else None
        self.area, self.banner = CanvasArea(self.opened), Banner(self.opened)
        self.verdict = VerdictBar(self.opened, self.verdicts)
        self.inspector = Inspector(self.opened, self.area.canvas)
        self.lesson = LessonTab(self.opened)
        self.source = SourceTab(self.opened)
        self.listing = ListingTab(self.opened)
        self.tabs = QTabWidget()
        self._panes = QSplitter(handleWidth=1, childrenCollapsible=False)
        tabs = {
            Message("Lesson"): self.lesson,
            Message("Source"): self.source,
            Message("Inspector"): self.inspector,
            "WebGL": self.listing,
        }
        for title, tab in tabs.items():
            self.tabs.addTab(tab, translated(title))
        self.commands = self._add_commands(list(tabs))
        self.opened.changed.connect(self._show_pause)
        self._lay_out()
        self.area.keeps_lesson_size = isinstance(subject, Plan) or bool(settings.size)
        self.lesson.exercise.edit_button.clicked.connect(partial(self.tabs.setCurrentWidget, self.source))
        self.lesson.lesson_asked_for.connect(self._open_linked)
        for signal in (self.opened.loaded, self.source.edited):
            signal.connect(self._show_title)

    def _add_commands(self, tabs: list[str]) -> dict[str, QAction]:
        opened, course = self.opened, self.course
        files = FileCommands(self, opened, self.area.canvas, self.show_lesson)
        menus: dict[str, list[Command]] = {
            Message("File"): [
                Command(Message("New…"), "Ctrl+N", files.new),
                Command(Message("Open…"), "Ctrl+O", files.open),
                Command(Message("Save"), "Ctrl+S", self.source.save),
                Command(Message("Find"), "Ctrl+F", self._find),
                Command(Message("Restore original…"), "", files.restore_original),
                Command(Message("Show my files"), "", files.show_folder),
                Command(Message("Open in another editor"), "Ctrl+E", self.source.open_in_editor),
                Command(Message("Export as a web page…"), "Ctrl+Shift+E", files.export),
                Command(Message("Save screenshot…"), "Ctrl+Shift+S", files.save_screenshot),
                Command(Message("Quit"), "Ctrl+Q", self.close),
            ],
            Message("Lesson"): [
                Command(Message("Pause"), "Ctrl+P", lambda: opened.pause(not opened.is_paused)),
                Command(Message("Step"), "Ctrl+.", self._step),
                Command(Message("Reset"), "Ctrl+R", opened.reset),
            ],
            Message("View"): [
                *(
                    Command(title, f"Ctrl+{at + 1}", partial(self.tabs.setCurrentIndex, at))
                    for at, title in enumerate(tabs)
                ),
                Command(Message("Larger text"), "Ctrl+=, Ctrl++", partial(self._restyle, 1)),
                Command(Message("Smaller text"), "Ctrl+-", partial(self._restyle, -1)),
                Command(Message("Dark"), "Ctrl+D", partial(self._restyle, 0), theme.is_dark_by_default()),
            ],
            "Language / 语言": [
                Command(name, "", partial(self.language_chosen.emit, code), code == language.chosen())
                for code, name in language.NAMES.items()
            ],
            Message("Help"): [Command(Message("How to use this window"), "F1", files.help)],
        }
        if course:
            menus[Message("Lesson")] += [
                Command(_PREVIOUS, "Ctrl+Left, Ctrl+PgUp", partial(course.go, -1)),
                Command(_NEXT, "Ctrl+Right, Ctrl+PgDown", partial(course.go, 1)),
            ]
            menus[Message("View")] += [
                Command(Message("Course list"), "Ctrl+L", lambda: self._show_course(course.isHidden()), True)
            ]
        return add_menus(self, menus)

    def _lay_out(self) -> None:
        left, right = (
            [self.commands[text] for text in texts if text in self.commands]
            for texts in ([Message("Pause"), Message("Step"), Message("Reset")], [_PREVIOUS, _NEXT])
        )
        middle = QWidget()
        bar = Bar(self.opened, left, right)
        whole = QSplitter(handleWidth=1, childrenCollapsible=False)
        column = QVBoxLayout(middle)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for widget in (self.area, self.verdict, self.banner, bar):
            column.addWidget(widget, widget is self.area)
        halves: dict[QSplitter, list[QWidget | None]] = {
            self._panes: [middle, self.tabs],
            whole: [self.course, self._panes],
        }
        for splitter, parts in halves.items():
            for part in filter(None, parts):
                splitter.addWidget(part)
                splitter.setStretchFactor(splitter.indexOf(part), part in (middle, self._panes))
        self.setCentralWidget(whole)

        size = _COURSE_SIZE
        if isinstance(plan := self._subject, Plan):
            area = room_for(plan.program.size, bool(plan.spec.exercise)).expandedTo(_SMALLEST_AREA)
            size = area + QSize(_PANEL_WIDTH + 1, bar.sizeHint().height() + self.menuBar().sizeHint().height())
        self._opening_size = size.boundedTo(self.screen().availableSize())
        self.resize(self._opening_size)
        beside = _LIST_WIDTH + 1 if self.course else 0
        whole.setSizes([beside - 1, self.width() - beside] if self.course else [self.width()])
        self._panes.setSizes([self.width() - beside - _PANEL_WIDTH - 1, _PANEL_WIDTH])

    def start(self, lesson: Path | None = None) -> None:
        """With `lesson`, it carries on where another window was."""
        self.show()
        Keyboard(self, self.opened).listen()
        self.area.canvas.widget.grabFramebuffer()  # Makes the context now, if showing has not.
        if self.opened.driver is None or not self.area.canvas.widget.isValid():
            raise self.area.canvas.failure or qt.no_opengl()
        if isinstance(self._subject, Plan):
            self._open(lesson or self._subject.path, None if lesson else self._subject)
            self._wait_for_trial()
            if self.opened.live is None and not (lesson or self.opened.drafts.texts or self.opened.was_tried_elsewhere):
                raise LessonError(self.opened.diagnostics)
        elif self.course:
            for path in (own_copies.own_or_bundled(each.path) for each in self._subject.entries if each.is_exercise):
                if not own_copies.is_bundled(path):
                    self.verdicts.ask(path, Drafts(path).texts)
            self.course.chosen.connect(self._open_from_course)
            self.course.go_to(recall("last", self._subject.folder))
        self.activateWindow()
        self.area.canvas.widget.setFocus()

    def _wait_for_trial(self) -> None:
        if self.opened.is_waiting:
            self.opened.tried.connect((loop := QEventLoop()).quit)
            loop.exec()

    def show_lesson(self, path: Path) -> None:
        if self.may_leave():
            self._open(path)
            self.verdicts.changed.emit()

    def may_leave(self) -> bool:
        """Stores the unsaved text. If that fails, as on a full disk, it asks before the text is given up."""
        self.source.flush()
        if self.opened.drafts.texts and not self.opened.drafts.is_safe:
            question = tr("Your unsaved text cannot be kept for next time. The disk may be full. Leave it anyway?")
            yes, no = QMessageBox.StandardButton.Yes, QMessageBox.StandardButton.No
            if QMessageBox.question(self, "lesson-run", question, yes | no, no) != yes:
                return False
            self.opened.drafts.abandon()
        return True

    def _open_linked(self, path: Path) -> None:
        if self.course:
            self.course.setCurrentRow(-1)  # So the lesson that is open can be chosen again.
        if self.course and self.course.row_of(path) is not None:
            self.course.go_to(str(path))
        else:
            self.show_lesson(path)

    def _open_from_course(self, path: Path) -> None:
        assert self.course
        assert isinstance(self._subject, Course)
        if not self.may_leave():
            self.course.go_back()
            return
        remember("last", str(path.resolve()), self._subject.folder)
        self._open(path)
        if self.tabs.currentWidget() is self.source:
            self.tabs.setCurrentIndex(0)
        self.commands[_PREVIOUS].setEnabled(self.course.neighbour(-1) is not None)
        self.commands[_NEXT].setEnabled(self.course.neighbour(1) is not None)

    def _open(self, path: Path, plan: Plan | None = None) -> None:
        self.inspector.view.setCurrentIndex(0)
        self.opened.open(own_copies.own_or_bundled(path), plan)

    def _show_title(self) -> None:
        live, path = self.opened.live, self.opened.path
        self.setWindowTitle(
            f"{'● ' * bool(self.opened.drafts.texts)}{live.wording.title if live else path.name} - lesson-run"
        )
        self.commands[Message("Restore original…")].setEnabled(bool(own_copies.original_of(path)))

    def _find(self) -> None:
        self.tabs.setCurrentWidget(self.source)
        self.source.find_bar.open()

    def _show_pause(self) -> None:
        self.commands[Message("Pause")].setText(
            translated(Message("Play") if self.opened.is_paused else Message("Pause"))
        )

    def _step(self) -> None:
        self.opened.pause(True)
        self.opened.step()

    def _show_course(self, is_shown: bool) -> None:
        if self.course:
            self.course.setVisible(is_shown)
            self.commands[Message("Course list")].setChecked(is_shown)

    def _restyle(self, larger: int) -> None:
        theme.apply(
            self.commands[Message("Dark")].isChecked(), zoom := min(max((recall("zoom") or 0) + larger, -2), 12)
        )
        remember("zoom", zoom)
        for part in (self.lesson, self.source, self.listing):
            part.restyle()
        for view in (self.banner, self.inspector.values):
            view.setFont(theme.code_font())

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_narrow = event.size().width() < _NARROW
        if is_narrow != (self._panes.orientation() == Qt.Orientation.Vertical):
            self._panes.setOrientation(Qt.Orientation.Vertical if is_narrow else Qt.Orientation.Horizontal)
            self._panes.setSizes([self.height() // 2] * 2 if is_narrow else [self.width() - _PANEL_WIDTH, _PANEL_WIDTH])
            self._show_course(not is_narrow)
        if event.oldSize().isValid() and event.size() != self._opening_size:
            self.area.keeps_lesson_size = False
            self.area.arrange()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.may_leave():
            event.ignore()
            return
        self.verdicts.close()
        self.opened.close()
