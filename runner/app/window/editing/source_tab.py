"""The lesson and its shaders, to edit. The picture follows as one types."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from runner.app.window.editing.clashes import Clashes
from runner.app.window.editing.file_tabs import FileEditor, FileTabs
from runner.app.window.editing.find_bar import FindBar
from runner.app.window.editing.task import TaskPanel, file_to_change
from runner.app.window.look.widgets import plain_label
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.storage import own_copies
from runner.app.window.storage.progress import Progress
from runner.source.diagnostic import Diagnostic
from runner.source.language import tr
from runner.source.output import write_new_files

_SETTLE_MS = 250
_TEXT_ENDINGS = (".yaml", ".yml", ".vert", ".frag", ".glsl", ".vs", ".fs", ".txt")


class SourceTab(QWidget):
    edited = Signal()
    left = Signal()  # The reader has pressed Escape, to get out of the editor.

    def __init__(self, opened: OpenLesson, progress: Progress) -> None:
        super().__init__()
        self._progress, self._has_place = progress, False
        self.task = TaskPanel(opened, progress)
        self._opened, self._lesson = opened, Path()
        self.files = FileTabs()
        self.clashes = Clashes(opened, self.files)
        self.find_bar = FindBar(lambda: self.editor)
        self._save_button, self._where = QPushButton(tr("Save")), plain_label(style="faint")
        self._lay_out()
        self._settled = QTimer(self, interval=_SETTLE_MS, singleShot=True)
        self._settled.timeout.connect(opened.reload)
        self.files.stack.currentChanged.connect(self._pass_focus)
        self.files.typed.connect(self._typed)
        self._save_button.clicked.connect(self.save)
        opened.begun.connect(self._begin)
        for signal in (opened.loaded, opened.tried, self.clashes.settled):
            signal.connect(self._follow)
        opened.diagnosed.connect(self._mark)

    def _lay_out(self) -> None:
        whole, column = QVBoxLayout(self), QVBoxLayout()
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(self.task)
        whole.addLayout(column, 1)
        column.setSpacing(4)
        top = QHBoxLayout()
        column.setContentsMargins(8, 6, 8, 4)
        top.addWidget(self.files, 1)
        top.addWidget(self._save_button)
        column.addLayout(top)
        for widget in (self.clashes.with_disk, self.clashes.with_window, self.find_bar, self.files.stack, self._where):
            column.addWidget(widget, widget is self.files.stack)

    @property
    def editor(self) -> FileEditor:
        return self.files.current

    def restyle(self) -> None:
        self.files.restyle()
        self._mark()
        self.task.restyle()

    def showEvent(self, _event: QShowEvent) -> None:
        self._follow()
        self._opened.trials.background.warm_up()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.task.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def _pass_focus(self) -> None:
        if editor := self.files.stack.currentWidget():
            self.setFocusProxy(editor)

    def go_to(self, diagnostic: Diagnostic) -> None:
        if editor := self.files.bring_forward(Path(diagnostic.file)):
            editor.go_to(diagnostic.line, diagnostic.column)
            editor.setFocus()

    def keep_place(self) -> None:
        if self._has_place:
            self._progress.note(self._lesson, editing={"file": self.editor.path.name, "place": self.editor.place})

    def _begin(self) -> None:
        self._has_place = False

    def _find_place(self) -> None:
        """It opens where the learner left it, or else on the file that an exercise wants changed."""
        live, left = self._opened.lesson, self._progress.of(self._lesson).editing
        wanted = file_to_change(live, self._opened.sources).name if live and live.plan.spec.exercise else ""
        names = [editor.path.name for editor in self.files.editors]
        self.files.setCurrentIndex(names.index(name) if (name := left.get("file", wanted)) in names else 0)
        if left and name in names:  # The editor must have its size first.
            QTimer.singleShot(0, self.editor, partial(self.editor.return_to, *left["place"]))
        self._has_place = True

    def open_in_editor(self) -> None:
        """The desktop would run a "shader" that is named like a program, so then its folder is opened."""
        self._follow(always=True)
        if self._opened.attempt(lambda: self._make_own(self.editor)):
            self._opened.reload()
            path = self.editor.path
            QDesktopServices.openUrl(
                QUrl.fromLocalFile((path if path.suffix.lower() in _TEXT_ENDINGS else path.parent).resolve())
            )

    def save(self) -> None:
        def work() -> None:
            for editor in (editor for editor in self.files.editors if editor.path in self._opened.drafts.texts):
                self._make_own(editor)  # It could not be done as they typed, if the disk was full.
            self._opened.drafts.save()

        if self._settled.isActive():  # This comes first, as a reload would clear the news that the save had failed.
            self._settled.stop()
            self._opened.reload()
        if self._opened.attempt(work):
            self._opened.reload()
        self._follow()

    def flush(self) -> None:
        """Another window may have taken this one's drafts out of the store, so they are stored even if unchanged."""
        self._settled.stop()
        self._opened.drafts.store()

    def _make_own(self, editor: FileEditor) -> None:
        """A bundled file is never changed: the lesson moves to a copy, or a shader is copied beside the lesson."""
        lesson, places = self._opened.path, dict[Path, Path]()
        if own_copies.is_bundled(lesson):
            self._lesson = own_copies.make_copy(lesson)
            editable = (each.path for each in self.files.editors if not each.isReadOnly())
            places = {path: own_copies.place_of_file(path, lesson, self._lesson) for path in editable}
        elif own_copies.is_bundled(editor.path) and not editor.isReadOnly():
            places = {editor.path: own_copies.place_of_file(editor.path, lesson, lesson)}
            # Another window may have made the copy, and saved in it.
            write_new_files({own: path.read_bytes() for path, own in places.items() if not own.exists()})
        if places:
            for each in self.files.editors:
                each.path = places.get(each.path, each.path)
            self._opened.move(self._lesson, places)

    def _typed(self, editor: FileEditor) -> None:
        if (text := editor.whole_text) == (self._opened.drafts.text_of(editor.path) or ""):
            return
        self._opened.attempt(lambda: self._make_own(editor))
        self._opened.drafts.put(editor.path, text, editor.base)
        if not (editor.is_adjusting and self._settled.isActive()):  # The picture follows a drag that never pauses.
            self._settled.start()
        self._show_state()

    def _follow(self, always: bool = False) -> None:
        if self._lesson != self._opened.path:
            self._lesson = self._opened.path
            self.files.set_files([])
        if self.isVisible() or self.files.editors or always:
            self.files.set_files(self._opened.sources)
            self.files.fill(self._opened.drafts)
            self._mark()
            if not (self._has_place or self._opened.is_waiting):
                self._find_place()
        self._show_state()

    def _mark(self) -> None:
        objects = live.plan.program.objects if (live := self._opened.lesson) else ()
        for editor in self.files.editors:
            editor.variables = [name for each in objects for name in each.values]
            editor.mark([each for each in self._opened.diagnostics if Path(each.file) == editor.path])

    def _show_state(self) -> None:
        lesson = self._opened.path
        self.files.show_unsaved(self._opened.drafts)
        self.clashes.follow()
        self._save_button.setEnabled(bool(self._opened.drafts.texts))
        if own_copies.is_bundled(lesson):
            self._where.setText(tr("Type to change it. You get your own copy, and the original is kept."))
        else:
            self._where.setText(tr('Your files are in "{parent}".', parent=lesson.absolute().parent))
        self.edited.emit()
