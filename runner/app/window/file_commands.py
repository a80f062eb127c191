"""The commands that ask for a file or a folder, and Help."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QObject, QProcess, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QScrollArea, QVBoxLayout, QWidget

from runner.app.window.reading.prose import Markdown
from runner.app.window.running.live_lesson import LiveLesson
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.stage.canvas import Canvas
from runner.app.window.storage import own_copies
from runner.app.window.storage.preferences import learners_folder
from runner.app.window.storage.saving import save_text
from runner.assets.images.writing import check_picture_file, save_image
from runner.jobs.machine.process import command_for
from runner.source import bundled, language
from runner.source.language import tr, translated
from runner.source.messages import Message
from runner.source.output import write_file


class FileCommands(QObject):
    def __init__(self, window: QWidget, opened: OpenLesson, canvas: Canvas, show: Callable[[Path], None]) -> None:
        super().__init__(window)
        self._window, self._opened, self._canvas, self._show = window, opened, canvas, show

    def _ask_where(self, title: str, name: str) -> Path | None:
        """The dialog asks before a file is replaced."""
        folder = learners_folder() if own_copies.is_bundled(self._opened.path) else self._opened.path.absolute().parent
        start = next(each for each in (folder, *folder.parents) if each.is_dir())
        dialog = QFileDialog(self._window, translated(title), str(start / name), f"*{Path(name).suffix}")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(name).suffix[1:])
        return Path(dialog.selectedFiles()[0]) if dialog.exec() else None

    def _tell(self, text: str, buttons: QMessageBox.StandardButton = QMessageBox.StandardButton.Ok) -> bool:
        box = QMessageBox(QMessageBox.Icon.NoIcon, "lesson-run", "", buttons, self._window)
        box.setTextFormat(box.textFormat().PlainText)
        box.setText(text)
        return box.exec() == QMessageBox.StandardButton.Ok

    def new(self) -> None:
        path = self._ask_where(Message("New lesson"), "my-lesson.yaml")
        if path and self._opened.attempt(
            lambda: save_text(path, bundled.starter(language.chosen()).read_text(encoding="utf-8"))
        ):
            self._show(path)

    def open(self) -> None:
        kinds = "*.yaml *.yml *.frag *.glsl *.obj *.ply *.stl *.gltf *.glb"
        if name := QFileDialog.getOpenFileName(self._window, tr("Open"), str(learners_folder()), kinds)[0]:
            self._show(Path(name))

    def export(self) -> None:
        """The export runs as a command of its own, which checks the lesson first and cannot freeze the window."""
        page = self._ask_where(Message("Export as a web page"), f"{self._opened.path.stem}.html")
        if page is None or not self._opened.attempt(self._opened.drafts.save):
            return
        process = QProcess(self)
        program, *arguments = command_for("runner.app.cli", "run")
        process.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
        process.finished.connect(lambda: self._tell(process.readAllStandardOutput().toStdString()[-2000:]))
        process.start(
            program, [*arguments, str(self._opened.path.absolute()), "--export", str(page), "--lang", language.chosen()]
        )

    def save_screenshot(self) -> None:
        def save(live: LiveLesson) -> None:
            picture = Image.fromarray(self._canvas.picture(live))
            if path := self._ask_where(Message("Save screenshot"), f"{live.plan.path.stem}.png"):
                check_picture_file(path, live.plan.files)
                save_image(picture, path)

        self._opened.look(save)

    def save_copy(self, file: Path) -> None:
        """Saves a file that an article offers. It is not opened, as it may be a program."""
        if path := self._ask_where(Message("Save a copy"), file.name):
            self._opened.attempt(lambda: write_file(path, file.read_bytes()))

    def restore_original(self) -> None:
        own = self._opened.path
        buttons = QMessageBox.StandardButton.Ok | QMessageBox.StandardButton.Cancel
        original = own_copies.original_of(own)
        question = Message('Start again from the original? Your copy is kept, in a folder with "(old)" in its name.')
        if not (
            original and self._tell(translated(question), buttons) and self._opened.attempt(self._opened.drafts.save)
        ):
            return
        if self._opened.drafts.texts:
            self._tell(tr("A file has changed on disk. First choose in Source which text to keep."))
        elif self._opened.attempt(lambda: own_copies.put_aside(own)):
            self._show(original)

    def show_folder(self) -> None:
        folder = learners_folder() if own_copies.is_bundled(self._opened.path) else self._opened.path.parent
        if self._opened.attempt(lambda: folder.mkdir(parents=True, exist_ok=True)):
            QDesktopServices.openUrl(QUrl.fromLocalFile(folder.resolve()))

    def help(self) -> None:
        dialog = QDialog(self._window)
        area = QScrollArea(widgetResizable=True)
        page = language.CATALOGUES / f"help.{language.chosen()}.md"
        dialog.setWindowTitle(tr("Help"))
        area.setWidget(Markdown(page.read_text(encoding="utf-8"), page.parent))
        QVBoxLayout(dialog).addWidget(area)
        dialog.resize(560, 620)
        dialog.show()
