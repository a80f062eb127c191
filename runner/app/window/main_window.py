"""Puts the parts together: the course, the tabs to read and work in, and the stage that is always in sight."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEventLoop, QSize, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMessageBox, QVBoxLayout, QWidget

from runner.app.window.course.course_list import CourseList
from runner.app.window.desk import Desk, work_width
from runner.app.window.editing.banner import Banner
from runner.app.window.editing.source_tab import SourceTab
from runner.app.window.file_commands import FileCommands
from runner.app.window.inspecting.inspector import Inspector
from runner.app.window.inspecting.listing_tab import ListingTab
from runner.app.window.look.appearance import Appearance
from runner.app.window.look.widgets import button_text
from runner.app.window.menus import Command, add_menus
from runner.app.window.reading.lesson_tab import LessonTab
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.running.verdicts import Verdicts
from runner.app.window.stage.canvas_area import room_for
from runner.app.window.stage.keyboard import Keyboard
from runner.app.window.stage.stage import Stage
from runner.app.window.storage import own_copies
from runner.app.window.storage.drafts import Drafts, is_edited
from runner.app.window.storage.preferences import recall, remember
from runner.app.window.storage.progress import Progress
from runner.app.window.tabs import Tabs
from runner.app.window.tracing.panel import TracePanel
from runner.compile.plan import Plan
from runner.jobs.courses.course import Course
from runner.jobs.machine import qt
from runner.source import language
from runner.source.diagnostic import Diagnostic, LessonError
from runner.source.language import tr, translated
from runner.source.messages import Message
from runner.source.settings import Settings

_COURSE_SIZE, _SMALLEST_STAGE = QSize(1440, 860), QSize(400, 380)
_UNDER_THE_PICTURE = 300  # The menus, the controls and the bar get this many pixels.
_PREVIOUS, _NEXT, _LIST = Message("‹ Previous"), Message("Next ›"), Message("Course list")
_PAUSE, _STEP, _RESET = Message("Pause"), Message("Step"), Message("Reset")
_RESTORE = Message("Restore original…")


class MainWindow(QMainWindow):
    language_chosen = Signal(str)

    def __init__(self, subject: Plan | Course, settings: Settings) -> None:
        super().__init__()
        self._appearance = Appearance()
        self._subject, self._opening_size = subject, QSize()
        self.opened, self.progress = OpenLesson(settings), Progress()
        self.verdicts = Verdicts(self.progress)
        self.course = CourseList(subject, self.progress) if isinstance(subject, Course) else None
        self.stage, self.banner = Stage(self.opened, self.verdicts), Banner(self.opened)
        self.area, self.verdict = self.stage.area, self.stage.verdict
        self.lesson, self.source = LessonTab(self.opened, self.progress), SourceTab(self.opened, self.progress)
        self.inspector, self.listing = Inspector(self.opened, self.area.canvas), ListingTab(self.opened)
        self.trace = TracePanel(self.opened, self.area.canvas)
        panels: dict[str, QWidget] = {
            Message("Lesson"): self.lesson,
            Message("Source"): self.source,
            Message("Inspector"): self.inspector,
            "WebGL": self.listing,
            Message("Trace"): self.trace,
        }
        self.tabs = Tabs(self.opened, panels)
        self.commands = self._add_commands()
        self.desk = Desk(self.course, self._work_pane(), self.stage)
        self.setCentralWidget(self.desk)
        self.stage.bar.add([self.commands[text] for text in (_PAUSE, _STEP, _RESET)])
        self.area.keeps_lesson_size = isinstance(subject, Plan) or bool(settings.size)
        self._take_first_size()
        self._connect()

    def _connect(self) -> None:
        self.opened.changed.connect(self._show_pause)
        self._appearance.changed.connect(self._restyle)
        for signal in (self.opened.loaded, self.source.edited):
            signal.connect(self._show_state)
        self.lesson.lesson_asked_for.connect(self.show_lesson)
        self.lesson.task_asked_for.connect(partial(self.tabs.show_panel, self.source))
        self.source.task.link_followed.connect(self.lesson.follow_link)
        self.source.left.connect(self._focus_picture)
        self.verdict.differing.clicked.connect(self.trace.choose_differing)
        self.trace.wanted.connect(partial(self.tabs.show_panel, self.trace))
        self.banner.asked_for.connect(self._show_fault)
        self.stage.bar.edited.clicked.connect(partial(self.tabs.show_panel, self.source))
        self.desk.panes.splitterMoved.connect(self._free_canvas)
        if course := self.course:
            course.chosen.connect(self.show_lesson)
            course.entered.connect(self._focus_lesson)
            self.lesson.onward.clicked.connect(self.commands[_NEXT].trigger, Qt.ConnectionType.QueuedConnection)
            self.desk.rearranged.connect(lambda: self.commands[_LIST].setChecked(not course.isHidden()))

    def _add_commands(self) -> dict[str, QAction]:
        opened, course = self.opened, self.course
        files = FileCommands(self, opened, self.area.canvas, self.show_lesson)
        self.lesson.download_asked_for.connect(files.save_copy)
        lesson = [
            Command(_PAUSE, "Ctrl+P", lambda: opened.pause(not opened.is_paused)),
            Command(_STEP, "Ctrl+.", self._step),
            Command(_RESET, "Ctrl+R", opened.reset),
        ]
        view = [
            Command(Message("Picture"), "Ctrl+0", self._focus_picture),
            *self.tabs.commands(),
            Command(Message("Larger text"), "Ctrl+=, Ctrl++", partial(self._appearance.zoom, 1)),
            Command(Message("Smaller text"), "Ctrl+-", partial(self._appearance.zoom, -1)),
            Command(Message("Dark"), "Ctrl+D", self._appearance.switch_theme, self._appearance.is_dark),
        ]
        if course:
            lesson += [
                Command(_PREVIOUS, "Ctrl+Left, Ctrl+PgUp", partial(course.go, -1)),
                Command(_NEXT, "Ctrl+Right, Ctrl+PgDown", partial(course.go, 1)),
                Command(Message("Continue"), "Ctrl+G", course.carry_on),
                Command(Message("Search the course"), "Ctrl+K", self._search),
            ]
            view.append(Command(_LIST, "Ctrl+L", lambda: self.desk.show_course(course.isHidden()), True))
        menus: dict[str, list[Command]] = {
            Message("File"): [
                Command(Message("New…"), "Ctrl+N", files.new),
                Command(Message("Open…"), "Ctrl+O", files.open),
                Command(Message("Save"), "Ctrl+S", self.source.save),
                Command(Message("Find"), "Ctrl+F", self._find),
                Command(_RESTORE, "", files.restore_original),
                Command(Message("Show my files"), "", files.show_folder),
                Command(Message("Open in another editor"), "Ctrl+E", self.source.open_in_editor),
                Command(Message("Export as a web page…"), "Ctrl+Shift+E", files.export),
                Command(Message("Save screenshot…"), "Ctrl+Shift+S", files.save_screenshot),
                Command(Message("Quit"), "Ctrl+Q", self.close),
            ],
            Message("Lesson"): lesson,
            Message("View"): view,
            "Language / 语言": [  # It must be found by one who cannot read the language that is chosen.
                Command(name, "", partial(self.language_chosen.emit, code), code == language.chosen())
                for code, name in language.NAMES.items()
            ],
            Message("Help"): [Command(Message("How to use this window"), "F1", files.help)],
        }
        return add_menus(self, menus)

    def _work_pane(self) -> QWidget:
        column = QVBoxLayout(pane := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.tabs, 1)
        column.addWidget(self.banner)
        if self.course:
            actions = self.commands
            self.tabs.put_in_corner(Qt.Corner.TopLeftCorner, {actions[_LIST]: "☰"})
            self.tabs.put_in_corner(Qt.Corner.TopRightCorner, {actions[_PREVIOUS]: "‹", actions[_NEXT]: ""})
        return pane

    def _take_first_size(self) -> None:
        size = _COURSE_SIZE
        if isinstance(plan := self._subject, Plan):
            stage = room_for(plan.program.size, bool(plan.spec.exercise)).expandedTo(_SMALLEST_STAGE)
            size = stage + QSize(work_width() + 1, _UNDER_THE_PICTURE)
        self._opening_size = size.boundedTo(self.screen().availableSize())
        self.resize(self._opening_size)
        if self.course and (geometry := recall("geometry")):
            self.restoreGeometry(QByteArray(bytes.fromhex(geometry)))

    def start(self, earlier: "MainWindow | None" = None) -> None:
        """With `earlier`, which was in another language, it carries on where that window was."""
        before = earlier.opened.lesson if earlier else None
        self.show()
        Keyboard(self, self.opened, self.lesson.reading.turn).listen()
        self.area.canvas.widget.grabFramebuffer()  # This makes the context, if showing has not.
        if self.opened.driver is None or not self.area.canvas.widget.isValid():
            raise self.area.canvas.failure or qt.no_opengl()
        if earlier:
            self.restoreGeometry(earlier.saveGeometry())
            earlier.close()
            self._open(earlier.opened.path)
        elif isinstance(self._subject, Plan):
            self._open(self._subject.path, self._subject)
        elif self.course:
            self._open(self.course.last_opened())
        if earlier or not self.course:
            self._wait_for_trial()
        opened = self.opened
        if not (opened.lesson or earlier or self.course or opened.drafts.texts or opened.was_tried_elsewhere):
            raise LessonError(opened.diagnostics)
        if earlier and before:
            opened.act(lambda live: live.carry_on_from(before))
            opened.pause(earlier.opened.is_paused)
        self.tabs.recall_choice()
        self._grade_own_exercises()
        self.activateWindow()
        self._focus_lesson()

    def _grade_own_exercises(self) -> None:
        """They may have been changed in another editor since the window was last open."""
        for row in self.course.rows if self.course else ():
            path = own_copies.own_or_bundled(row.entry.path)
            if row.entry.is_exercise and not own_copies.is_bundled(path):
                self.verdicts.ask(path, Drafts(path).texts)

    def _wait_for_trial(self) -> None:
        if self.opened.is_waiting:
            self.opened.tried.connect((loop := QEventLoop()).quit)
            loop.exec()

    def show_lesson(self, path: Path) -> None:
        if self.may_leave():
            self._open(path)
        elif self.course:
            self.course.show_open(self.opened.path)

    def may_leave(self) -> bool:
        """Stores the place and the unsaved text. If that fails, as on a full disk, it asks before text is given up."""
        self.lesson.keep_place()
        self.source.keep_place()
        self.source.flush()
        if self.opened.drafts.texts and not self.opened.drafts.is_safe:
            question = tr("Your unsaved text cannot be kept for next time. The disk may be full. Leave it anyway?")
            yes, no = QMessageBox.StandardButton.Yes, QMessageBox.StandardButton.No
            if QMessageBox.question(self, "lesson-run", question, yes | no, no) != yes:
                return False
            self.opened.drafts.abandon()
        return True

    def _open(self, path: Path, plan: Plan | None = None) -> None:
        self.inspector.view.setCurrentIndex(0)
        self.opened.pause(False)  # A lesson that opened paused would look broken.
        if course := self.course:
            course.show_open(path)
            previous, following = course.neighbour(-1), course.neighbour(1)
            self.commands[_PREVIOUS].setEnabled(bool(previous))
            self.commands[_NEXT].setEnabled(bool(following))
            self.lesson.onward.setText(button_text(tr("Next: {title}", title=following.text(0))) if following else "")
        self.opened.open(own_copies.own_or_bundled(path), plan)

    def _show_state(self) -> None:
        live, path = self.opened.lesson, self.opened.path
        is_unsaved = bool(self.opened.drafts.texts)
        self.setWindowTitle(f"{'● ' * is_unsaved}{live.wording.title if live else path.name} - lesson-run")
        self.commands[_RESTORE].setEnabled(bool(own_copies.original_of(path)))
        self.stage.bar.edited.setVisible(is_unsaved or is_edited(path))
        if self.course:
            self.course.refresh(path)

    def _show_fault(self, diagnostic: Diagnostic) -> None:
        self.tabs.show_panel(self.source)
        self.source.go_to(diagnostic)

    def _focus_lesson(self) -> None:
        (self.source if self.source.isVisible() else self.area.canvas.widget).setFocus()

    def _focus_picture(self) -> None:
        self.area.canvas.widget.setFocus()
        self.stage.pointer.set_shown(True)

    def _find(self) -> None:
        self.tabs.show_panel(self.source)
        self.source.find_bar.open()

    def _search(self) -> None:
        assert self.course
        self.desk.show_course(True)
        self.course.begin_search()

    def _show_pause(self) -> None:
        self.commands[_PAUSE].setText(translated(Message("Play") if self.opened.is_paused else _PAUSE))

    def _step(self) -> None:
        self.opened.pause(True)
        self.opened.step()

    def _restyle(self) -> None:
        self.tabs.restyle()
        self.banner.restyle()
        if self.course:
            self.course.restyle()
        self.stage.arrange()

    def _free_canvas(self) -> None:
        """A single lesson opens at its own size, and fills its room once the reader has changed that."""
        self.area.keeps_lesson_size = False
        self.stage.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.oldSize().isValid() and event.size() != self._opening_size:
            self._free_canvas()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.may_leave():
            event.ignore()
            return
        self.tabs.remember_choice()
        if self.course:
            remember("geometry", bytes(self.saveGeometry().data()).hex())
        self.verdicts.close()
        self.lesson.variations.close()
        self.opened.close()
