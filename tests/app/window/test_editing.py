import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from runner.source import bundled, language
from tests.helpers import BLUE, GREEN, RED, fragment

PLAIN = "geometry: quad\ncolor: red"


@pytest.fixture
def chinese():
    language.choose("zh")
    yield
    language.choose("en")


def replace(user, old, new):
    """By Find, as a person would."""
    user.do("key", "ctrl+f", "key", "ctrl+a")
    user.do("type", "--", old)
    user.do("key", "Escape")
    user.until(lambda: user.window.source.editor.textCursor().selectedText() == old)
    user.do("type", "--", new)


def test_a_beginner_solves_an_exercise_in_chinese(open_window, chinese, own_folder):
    original = (bundled.EXERCISES / "shrink-a-triangle.yaml").read_bytes()
    user = open_window(bundled.LESSONS)
    window = user.window
    user.do("key", "ctrl+Next")
    user.until(lambda: "还没有完成" in window.verdict.text.text() and "缩小三角形" in window.windowTitle())
    assert window.source.isVisible()
    assert "hints" not in window.source.editor.text

    replace(user, "1.0);", "1.0) * 0.5")
    user.until(lambda: window.source.editor.marked and "语法错误" in window.banner.toPlainText())
    user.do("type", ";")
    user.until(lambda: "第四个数 w" in window.verdict.text.text() and window.verdict.frames[2].isVisible())
    replace(user, "a_position, 0.0, 1.0) * 0.5", "0.5 * a_position, 0.0, 1.0)")
    user.until(lambda: window.verdict.text.text().startswith("✓") and window.course.rows[1].is_done)
    user.do("key", "ctrl+s")

    own = own_folder / "exercises/shrink-a-triangle/shrink-a-triangle.yaml"
    user.until(lambda: "0.5 * a_position" in own.read_text(encoding="utf-8"))
    assert (bundled.EXERCISES / "shrink-a-triangle.yaml").read_bytes() == original
    window.close()
    again = open_window(bundled.LESSONS)
    again.until(lambda: again.opened.path == own and again.window.course.rows[1].is_done)


def test_unsaved_text_survives_closing(open_window, write):
    user = open_window(path := write(PLAIN))
    replace(user, "red", "lime")
    user.window.close()
    assert (open_window(path).pixel(), path.read_text()) == (GREEN, PLAIN)


@pytest.mark.parametrize(("button", "word", "colour"), [("keep_mine", "lime", GREEN), ("take_theirs", "blue", BLUE)])
def test_neither_the_disk_nor_the_editor_wins_unasked(open_window, write, button, word, colour):
    user = open_window(path := write(PLAIN))
    replace(user, "red", "lime")
    user.until(lambda: user.pixel() == GREEN)
    write(PLAIN.replace("red", "blue"))
    user.until(user.window.source.clashes.with_disk.isVisible)
    user.do("key", "ctrl+s")
    assert ("blue" in path.read_text(), "lime" in user.window.source.editor.text) == (True, True)
    user.click(getattr(user.window.source.clashes, button))
    user.do("key", "ctrl+s")
    user.until(lambda: user.pixel() == colour and word in path.read_text())


def test_an_endless_loop_is_never_run_in_the_window(open_window, write):
    body = "precision highp float; void main() { float x = 1.0; LOOP gl_FragColor = vec4(x, 0, 0, 1); }"
    user = open_window(write(fragment(body.replace("LOOP", "/**/"))))
    replace(user, "/**/", "while (x > 0.0) { for (int k = 0; k < 9999; k++) x = 1.0 + sin(x * gl_FragCoord.x) / 2.0; }")
    user.until(lambda: "does not finish" in user.window.banner.toPlainText())
    assert user.pixel() == RED


def test_indenting_completing_and_undoing(open_window, write):
    user = open_window(write(f"{PLAIN}\n"))
    user.do("key", "ctrl+2", "key", "ctrl+End")
    editor = user.window.source.editor
    user.do("type", "canv")
    user.do("key", "Tab")
    user.until(lambda: "canvas" in editor.text)
    user.do("key", "Return")
    user.do("type", "backg")
    user.do("key", "Tab")
    user.until(lambda: editor.text.splitlines()[-1].startswith("  background"))
    user.do(*["key", "ctrl+z"] * 12)
    user.until(lambda: editor.text == f"{PLAIN}\n" and not user.opened.drafts.texts)


def test_the_listing_follows_the_lesson_and_pause_becomes_play(open_window):
    user = open_window("triangle")
    user.do("key", "ctrl+4", "key", "ctrl+p")
    user.until(lambda: "gl.drawArrays(gl.TRIANGLES, 0, 3)" in user.window.listing.text)
    assert user.window.commands["Pause"].text() == "Play"


def test_it_fits_half_of_a_small_screen(open_window):
    user = open_window(bundled.LESSONS)
    user.do("key", "ctrl+Next", "key", "ctrl+2")
    user.window.resize(683, 700)
    user.until(lambda: user.window.course.isHidden())
    assert (user.window.width(), user.window.height()) == (683, 700)
    assert min(user.canvas.height(), user.window.source.editor.height()) > 150


def test_every_tab_can_be_seen_on_a_small_laptop(open_window):
    user = open_window(bundled.LESSONS)
    user.window.resize(1366, 768)
    bar = user.window.tabs.tabBar()
    user.until(lambda: user.window.width() == 1366)
    assert bar.sizeHint().width() <= bar.width()


def test_fixing_commenting_closing_and_dragging(open_window, write):
    user = open_window(write("geometry: quad\ncolor: [0.5, 0, 0]\n"))
    user.do("key", "ctrl+2", "key", "ctrl+End")
    editor = user.window.source.editor
    user.do("type", "visibl: (1")
    user.until(lambda: editor.text.endswith("visibl: (1)"))
    user.until(lambda: len(list(editor.chips())) == 2)
    box = list(editor.chips())[1][0]
    user.click(editor.viewport(), box.center().x(), box.center().y())
    user.do("key", "ctrl+slash")
    user.until(lambda: editor.text.endswith("# visible: (1)"))
    editor.go_to(2, 10)
    at = editor.cursorRect().center()
    user.do("keydown", "ctrl")
    user.drag(editor.viewport(), (at.x(), at.y()), (at.x() + 25, at.y()))
    user.do("keyup", "ctrl")
    user.until(lambda: "[1.0, 0, 0]" in editor.text)


def test_an_input_method_closes_the_offers_and_its_punctuation_is_mended(open_window, write):
    user = open_window(write(f"{PLAIN}\n"))
    user.do("key", "ctrl+2", "key", "ctrl+End")
    editor = user.window.source.editor
    user.do("type", "tit")
    user.until(editor.completer.view.isVisible)
    QApplication.sendEvent(editor, QInputMethodEvent("ni'hao", []))
    assert (editor.completer.view.isVisible(), editor.text) == (False, f"{PLAIN}\ntit")
    (commit := QInputMethodEvent()).setCommitString("le：你好，世界")
    QApplication.sendEvent(editor, commit)
    user.until(lambda: editor.marked)
    user.do("key", "alt+Return")
    user.until(lambda: editor.text == f"{PLAIN}\ntitle: 你好，世界")
