"""What is typed in the window is never lost, and a save changes nothing else."""

import json
import os
import resource
import subprocess
import sys
from contextlib import contextmanager

import pytest
from PySide6.QtCore import QSettings, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from runner.app.window.storage.drafts import Drafts
from runner.app.window.storage.own_copies import make_copy, own_or_bundled
from runner.app.window.storage.preferences import recall, remember
from runner.app.window.storage.saving import save_text
from runner.source import bundled
from tests.app.window.test_editing import PLAIN, replace
from tests.helpers import BLUE, GREEN, RED, fragment

TASK = "exercise:\n  task: Make it blue.\n  hints: [Look up.]\n  solution: solutions/lesson.yaml\n"


def focus(user):
    user.do("windowraise", int(user.window.winId()), "windowfocus", int(user.window.winId()))
    user.until(user.window.isActiveWindow)


def leave_draft(path, text):
    drafts = Drafts(path)
    drafts.put(path, text, path.read_text())
    drafts.store()


@contextmanager
def full_disk():
    """No file of this process may grow, which holds for the superuser too."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def answering(user, button, action):
    """Does the action, which must bring up a question, and answers that."""
    asked, timer = [], QTimer(interval=50)

    def answer():
        if box := QApplication.activeModalWidget():
            asked.append(box.text())
            box.button(button).click()

    timer.timeout.connect(answer)
    timer.start()
    action()
    user.until(lambda: asked)
    timer.stop()
    user.qtbot.wait(100)
    focus(user)
    return asked


def test_a_save_in_one_window_keeps_what_another_has_not_saved(open_window, write):
    first, second = open_window(path := write(PLAIN)), open_window(path)
    focus(first)
    replace(first, "red", "lime")
    first.until(lambda: first.pixel() == GREEN)
    first.window.close()
    focus(second)
    replace(second, "red", "blue")
    second.do("key", "ctrl+s")
    second.until(lambda: "blue" in path.read_text())
    second.window.close()
    third = open_window(path)
    third.do("key", "ctrl+2")
    assert (third.pixel(), third.window.source.clashes.with_disk.isVisible()) == (GREEN, True)


def test_each_choice_between_the_disk_and_a_draft_shows_the_file_that_it_is_about(open_window, write):
    green = "void main() { gl_FragColor = vec4(0, 1, 0, 1); }"
    files = write(f"{PLAIN}\nshaders: {{fragment: own.frag}}"), write(f"precision mediump float; {green}", "own.frag")
    drafts = Drafts(files[0])
    for file in files:
        drafts.put(file, f"{file.read_text()}\n", "What the file held before.")
    drafts.store()
    user = open_window(files[0])
    user.do("key", "ctrl+2")
    source = user.window.source
    for _ in files:
        shown = source.editor.path
        assert (shown in user.opened.drafts.texts, shown.name in source.clashes.with_disk.question.text()) == (
            True,
            True,
        )
        user.click(source.clashes.take_theirs)
        user.until(lambda shown=shown: shown not in user.opened.drafts.texts)


def test_a_bundled_shader_that_is_opened_as_a_lesson_is_edited_in_a_copy(own_folder):
    shader = bundled.SHADERS / "ray-marching.frag"
    assert own_or_bundled(shader) == shader
    copy = make_copy(shader)
    assert (own_or_bundled(shader), copy.is_relative_to(own_folder)) == (copy, True)


def test_the_unsaved_texts_of_two_windows_can_both_be_had(open_window, write):
    users = open_window(path := write(PLAIN)), open_window(path)
    for user, colour in zip(users, ("lime", "blue"), strict=True):
        focus(user)
        replace(user, "red", colour)
        user.window.close()
    user = open_window(path)
    user.do("key", "ctrl+2")
    source = user.window.source
    for colour in (GREEN, BLUE, GREEN):
        user.click(source.clashes.show_other)
        user.until(lambda colour=colour: user.pixel() == colour)
    user.click(source.clashes.discard_other)
    user.until(source.clashes.with_window.isHidden)
    assert Drafts(path).texts == {path: PLAIN.replace("red", "lime")}


def test_a_window_that_only_showed_a_draft_does_not_bring_it_back(write):
    leave_draft(path := write(PLAIN), "first")
    writer, onlooker = Drafts(path), Drafts(path)
    writer.put(path, "second", PLAIN)
    writer.save()
    onlooker.store()
    assert (path.read_text(), onlooker.texts, Drafts(path).texts) == ("second", {}, {})


def test_drafts_that_release_1_1_stored_still_open(open_window, write, own_folder):
    """It kept them in one value, under the lesson's path in hexadecimal."""
    path, lime = write(PLAIN), PLAIN.replace("red", "lime")
    store = QSettings(str(own_folder / "window.ini"), QSettings.Format.IniFormat)
    store.setValue(f"drafts/{os.fsencode(path.resolve()).hex()}", json.dumps({path.name: [lime, PLAIN]}))
    store.sync()
    user = open_window(path)
    assert user.pixel() == GREEN
    user.do("key", "ctrl+s")
    user.until(lambda: path.read_text() == lime)
    write(PLAIN)
    assert not Drafts(path).texts


def test_a_typed_exercise_stays_in_sight_and_in_order(open_window, write):
    user = open_window(path := write(f"{PLAIN}\n"))
    user.do("key", "ctrl+2", "key", "ctrl+End")
    user.do("type", "exercise:")
    user.until(lambda: user.opened.errors)
    user.do("key", "Return")
    user.do("type", "task: Do it.\rsolution: a.yaml")
    user.do("key", "ctrl+s")
    typed = f"{PLAIN}\nexercise:\n  task: Do it.\n  solution: a.yaml"
    user.until(lambda: path.read_text() == typed)
    assert user.window.source.editor.text == typed


def test_a_save_changes_only_what_was_typed(open_window, write):
    write("geometry: quad\ncolor: blue", "solutions/lesson.yaml")
    before = f"\ufeffgeometry: quad\n{TASK}\n# The paint.\ncolor: red\n".replace("\n", "\r\n").encode()
    user = open_window(path := write(before))
    replace(user, "red", "rde")
    editor = user.window.source.editor
    user.until(lambda: editor.marked == {8: "bad"})
    assert editor.extraSelections()[0].cursor.block().text() == "color: rde"
    replace(user, "rde", "blue")
    user.do("key", "ctrl+s")
    user.until(lambda: path.read_bytes() == before.replace(b"red", b"blue"))


@pytest.mark.parametrize(
    ("before", "text", "after"),
    [
        (b"a\r\nb\nc\r\nd", "a\nB\nc\nnew\nd", b"a\r\nB\nc\r\nnew\r\nd"),
        (b"a\rb\r", "a\nb\nc\n", b"a\rb\rc\r"),
        (b"a\r\nb", "a\nb\nc", b"a\r\nb\r\nc"),
    ],
)
def test_each_line_keeps_its_end(write, before, text, after):
    save_text(path := write(before), text)
    assert path.read_bytes() == after


def test_a_read_only_file_is_not_replaced(open_window, write):
    (path := write(PLAIN)).chmod(0o444)
    user = open_window(path)
    replace(user, "red", "lime")
    user.do("key", "ctrl+s")
    user.until(lambda: user.pixel() == GREEN)
    user.until(lambda: "read-only" in user.window.banner.toPlainText())
    user.qtbot.wait(500)  # The message must outlast the reload that follows the edit.
    assert "read-only" in user.window.banner.toPlainText()
    assert (path.read_text(), "lime" in Drafts(path).texts[path]) == (PLAIN, True)


@pytest.mark.parametrize("is_bundled", [False, True], ids=["own", "bundled"])
def test_on_a_full_disk_next_asks_first(open_window, write, tmp_path, is_bundled):
    write(PLAIN, "course/a.yaml")
    write(PLAIN, "course/b.yaml")
    user = open_window(bundled.LESSONS if is_bundled else tmp_path / "course")
    first, row, buttons = user.opened.path, user.window.course.tree.currentItem(), QMessageBox.StandardButton
    original = first.read_bytes()
    user.do("key", "ctrl+2")
    with full_disk():
        user.do("type", "# mine\r")
        user.do("key", "ctrl+s")
        user.until(lambda: "cannot write" in user.window.banner.toPlainText())
        answering(user, buttons.No, lambda: user.do("key", "ctrl+Next"))
    assert (user.opened.path, user.window.course.tree.currentItem(), first.read_bytes()) == (first, row, original)
    user.do("key", "ctrl+s")
    user.until(lambda: user.opened.path.read_bytes() == b"# mine\n" + original)
    assert (user.opened.path != first) == is_bundled
    user.click(user.window.source.editor, 100, 100)
    with full_disk():
        user.do("type", " ")
        answering(user, buttons.Yes, lambda: user.do("key", "ctrl+Next"))
    assert user.opened.path.name != first.name


def test_a_draft_that_crashes_the_driver_opens_in_the_editor_and_is_not_run(open_window, write):
    """Mesa's compiler runs out of stack on a sum of this length."""
    path = write(fragment("void main() { gl_FragColor = vec4(1, 0, 0, 1); }"))
    crashing = path.read_text().replace("vec4(1,", f"vec4({'gl_FragCoord.x+' * 60_000}1.,")
    screenshot = [
        sys.executable,
        "-m",
        "runner",
        write(crashing, "crash.yaml"),
        "--screenshot",
        path.with_name("a.png"),
    ]
    if subprocess.run(screenshot, check=False, capture_output=True).returncode >= 0:
        pytest.skip("this driver survives it")
    leave_draft(path, crashing)
    user = open_window(path)
    assert "crashed" in user.window.banner.toPlainText()
    user.do("key", "ctrl+2", "key", "ctrl+a")
    assert user.window.source.editor.text == crashing
    user.do("type", "{geometry: quad, color: blue}")
    user.until(lambda: user.pixel() == BLUE)


def test_a_draft_that_crashed_only_the_window_is_not_run_until_it_is_changed(open_window, write):
    leave_draft(path := write(PLAIN), PLAIN.replace("red", "lime"))
    remember("crashes", 1, path)
    user = open_window(path)
    assert (user.opened.live, "crashed" in user.window.banner.toPlainText()) == (None, True)
    replace(user, "lime", "red ")
    user.until(lambda: user.pixel() == RED and not recall("crashes", path))


@pytest.mark.parametrize("kind", ["draft", "saved", "handout"])
@pytest.mark.parametrize("broken", ["state: {k: [0\n", fragment("void main() { oops; }")], ids=["yaml", "shader"])
def test_an_exercise_left_with_an_error_keeps_its_task_hints_and_target(open_window, write, tmp_path, kind, broken):
    start = "geometry: quad\nstate: {k: 0}\n"
    write(f"{start}color: blue", "set/solutions/lesson.yaml")
    path = write(f"{start}title: Sky\n{TASK}  steps: [set: {{k: 1}}]\n", "set/lesson.yaml")
    if kind == "handout":
        hand_out = [sys.executable, "-m", "runner", path, "--handout", tmp_path / "out"]
        subprocess.run(hand_out, check=True, capture_output=True)
        path = tmp_path / "out/lesson.yaml"
    text = path.read_text().replace(start, broken)
    leave_draft(path, text) if kind == "draft" else path.write_text(text)
    user = open_window(path)
    window = user.window
    assert ("Sky" in window.windowTitle(), window.source.task.hint_button.isVisible()) == (True, True)
    assert window.area.target.pixmap().toImage().pixelColor(20, 20).getRgb()[:3] == BLUE
    assert (window.banner.isVisible(), "Mend the error" in window.verdict.text.text()) == (True, True)
    user.do("key", "ctrl+2", "key", "ctrl+a")
    user.do("type", "geometry: quad\rcolor: blue\rstate: {k: 0}")
    user.until(lambda: window.verdict.text.text().startswith("✓"))
