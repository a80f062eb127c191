from PySide6.QtCore import QUrl

from tests.helpers import fragment
from tests.player.trace_cases import LOOPING


def test_a_learner_traces_a_pixel_and_the_trace_follows_an_edit(open_window, write):
    user = open_window(write(LOOPING))
    panel = user.window.trace

    def shown():
        return panel.lines.code.toPlainText().replace("\xa0", " ")

    user.window.tabs.show_panel(panel)
    user.click(user.canvas, user.canvas.width() // 2 - 5, 50)
    user.until(lambda: "the first NaN is made in lesson.yaml, line 11" in panel.note.text())
    user.do("key", "shift+Right")
    user.until(lambda: "sum = 0.5 [4/4]" in shown())

    site = next(at for at, each in enumerate(panel.lines.shaders.sites) if "sum:2" in each.views)
    panel.lines.code.anchorClicked.emit(QUrl(f"site:{site}"))
    panel.lines.plot.turned.emit(3)
    assert "sum = 0.375 [3/4]" in shown() and "gl_FragColor = (" not in shown()
    assert "from 0.0 to 0.5" in panel.legend.text()
    panel.enlarge.click()
    user.until(lambda: user.pixel(user.canvas.width() - 9) in ((127,) * 3, (128,) * 3))

    write(LOOPING.replace("sum += gain", "sum -= gain"))
    user.until(lambda: "sum = -0.375 [3/4]" in shown())
    assert "from -0.5 to 0.0" in panel.legend.text()


def test_a_long_shader_opens_at_its_first_step(open_window, write):
    user = open_window(write(fragment("// Filler.\n" * 200 + "void main() { gl_FragColor = vec4(1.0); }")))
    user.window.tabs.show_panel(user.window.trace)
    code = user.window.trace.lines.code
    user.until(lambda: "main" in code.toPlainText())
    user.until(lambda: code.viewport().rect().contains(code.cursorRect(code.document().find("main"))))


def test_the_next_lesson_is_neither_paused_nor_traced(open_window, write, tmp_path):
    for name in "ab":
        write("geometry: cube\ninteraction: spin", f"{name}.yaml")
    user = open_window(tmp_path)
    user.window.tabs.show_panel(user.window.trace)
    user.click(user.canvas)
    user.until(lambda: user.opened.is_paused)
    user.window.course.go(1)
    assert (user.opened.path.stem, user.opened.is_paused, user.window.lesson.isVisible()) == ("b", False, True)


def test_an_unsolved_exercise_offers_a_pixel_that_differs(open_window):
    user = open_window("exercises/diffuse-light")
    verdict = user.window.verdict
    user.until(lambda: "Not yet solved" in verdict.text.text() and verdict.differing.isVisible())
    verdict.differing.click()
    user.until(lambda: user.window.trace.isVisible() and user.window.trace.fragments.count())
    assert "part in the final colour" in user.window.trace.fragments.currentItem().text()
