import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QSlider

from runner.app.window.editing.editor import Editor
from runner.app.window.look import theme
from runner.app.window.main_window import MainWindow
from runner.app.window.reading.diagrams import picture_in
from runner.app.window.reading.prose import Markdown
from runner.jobs.courses.course import load_course
from runner.source import language
from runner.source.settings import Settings
from tests.app.window.test_editing import replace
from tests.helpers import RED

SLIDING = """geometry: quad
state: {k: 0}
color: [k, 1, 0]
controls: [{type: slider, label: K, bind: k, min: 0, max: 1}]
on: {press: {message: pressed}}
"""
SHADER = "void main() {{ gl_FragColor = vec4({}, 0, 0, 1); }}"


def test_picture_and_controls_stay_put_through_tabs_messages_and_errors(open_window, write, tmp_path):
    user = open_window(write(SLIDING))
    window = user.window

    def places():
        return [(each.mapTo(window, QPoint()), each.size()) for each in (user.canvas, *user.controls(QSlider))]

    before = places()
    assert len(before) == 2
    user.click(user.canvas)
    user.until(window.stage.message.isVisible)
    for tab in range(window.tabs.count()):
        window.tabs.setCurrentIndex(tab)
        assert places() == before
    write(SLIDING.replace("[k,", "[kk,"))
    user.until(window.banner.isVisible)
    assert places() == before
    assert window.banner.toPlainText().startswith("lesson.yaml:3:")
    assert str(tmp_path) not in window.banner.toPlainText()
    user.click(window.banner.viewport())
    user.until(lambda: window.source.isVisible() and window.source.editor.textCursor().blockNumber() == 2)


def test_an_exercise_opens_on_the_file_to_change_with_all_in_sight(open_window, write):
    lesson = "geometry: quad\nshaders: {fragment: a.frag}\n"
    write(SHADER.format(1), "solutions/a.frag")
    write(lesson, "solutions/a.yaml")
    write(SHADER.format(0), "a.frag")
    user = open_window(write(f"{lesson}exercise: {{task: Red., solution: solutions/a.yaml, hints: [One.]}}", "a.yaml"))
    window = user.window
    assert window.source.editor.path.name == "a.frag"
    task = window.source.task
    assert all(
        each.isVisible() for each in (task, task.hint_button, window.source.editor, window.area.target, window.verdict)
    )
    replace(user, "vec4", "oops")
    user.until(lambda: "oops" in window.banner.toPlainText())
    assert "oops" not in window.verdict.text.text()


def test_a_lesson_in_pixels_is_magnified_with_its_pointer_and_never_cut_off(open_window, write, tmp_path):
    corner = "geometry: {shape: circle, size: 200}\nposition: [1100, 1100]\ncolor: red\ninteraction: hover"
    write(f"canvas: {{size: [1200, 1200]}}\ncamera: pixels\n{corner}")
    user = open_window(tmp_path)
    assert user.canvas.width() == user.canvas.height() < 1000
    at = user.canvas.width() * 11 // 12
    assert user.pixel(at, at) == RED
    user.point(user.canvas, at, at)
    user.until(lambda: user.value("hovered"))


def test_the_rest_of_a_wrapped_line_lies_further_in_than_its_start(qtbot, tmp_path):
    theme.apply(False)
    line = "      - key: " + "word " * 30
    editor, text = Editor("yaml"), Markdown(f"```yaml\n{line}\n```", tmp_path)
    editor.setPlainText(line)
    for view in (editor, text):
        qtbot.addWidget(view)
        view.resize(320, 300)
        view.show()
        layout = view.document().find("key").block().layout()
        qtbot.waitUntil(lambda layout=layout: layout.lineCount() > 2 and layout.lineAt(1).x() > 0, timeout=30_000)
        lines = [layout.lineAt(at) for at in range(layout.lineCount())]
        assert len(lines) > 2
        assert all(each.x() > lines[0].cursorToX(line.index("key"))[0] for each in lines[1:])
        assert all(each.x() + each.naturalTextWidth() <= 320 for each in lines)
    assert editor.text == line


def test_the_place_outlasts_an_edit_a_tab_a_language_and_a_restart(open_window, write, tmp_path):
    for name, filler in {"en": "Filler.\n\n" * 40, "zh": "文字。\n\n" * 70}.items():
        write("".join(f"## Part {number}\n\n{filler}" for number in range(3)), f"{name}.md")
    text = f"{SLIDING}article: en.md\ntranslations: {{zh: {{article: zh.md}}}}\n"
    write(text)
    user = open_window(tmp_path)

    def height_of_heading(window):
        [article] = window.lesson.findChildren(Markdown)
        return article.mapTo(window.lesson.reading.viewport(), article.place_of("part-1")).y()

    first = user.window
    first.lesson.reading.go_to("part-1")
    user.until(lambda: 0 <= height_of_heading(first) < 20)
    first.tabs.setCurrentIndex(1)
    write(f"title: Another\n{text}")
    user.until(lambda: "Another" in first.windowTitle())
    first.tabs.setCurrentIndex(0)
    user.until(lambda: 0 <= height_of_heading(first) < 20)
    user.controls(QSlider)[0].setValue(1000)

    language.choose("zh")
    try:
        (second := MainWindow(load_course(tmp_path), Settings())).start(first)
        user.until(lambda: 0 <= height_of_heading(second) < 30)
        assert second.stage.controls.findChild(QSlider).value() == 1000
        second.close()
    finally:
        language.choose("en")
    third = open_window(tmp_path).window
    user.until(lambda: 0 <= height_of_heading(third) < 30)


def test_theme_pane_widths_tab_and_cursor_are_remembered(open_window, write, tmp_path):
    write(SLIDING)
    user = open_window(tmp_path)
    user.drag(user.window.desk.panes.handle(1), (0, 200), (-90, 200))
    width = user.window.tabs.width()
    user.do("key", "ctrl+d", "key", "ctrl+2", "key", "Down", "key", "Down")
    user.until(lambda: user.window.source.editor.textCursor().blockNumber() == 2)
    user.window.close()
    again = open_window(tmp_path).window
    assert (again.tabs.width(), width < 500) == (width, True)
    assert again.palette().window().color().lightness() < 60
    assert (again.source.isVisible(), again.source.editor.textCursor().blockNumber()) == (True, 2)


def test_a_selection_neither_freezes_the_listing_nor_keeps_the_last_lesson(open_window, write, tmp_path):
    write("geometry: cube\ninteraction: spin", "a.yaml")
    write("geometry: {attributes: {position: [[0, 1], [1, 0], [0, 0]]}}", "b.yaml")
    user = open_window(tmp_path)
    listing = user.window.listing
    user.window.resize(1366, 500)
    user.do("key", "ctrl+4")
    user.until(lambda: listing.text)
    listing.setTextCursor(listing.document().find("function draw"))
    before = listing.text
    user.until(lambda: listing.text != before)
    assert listing.textCursor().selectedText() == "function draw"
    user.window.course.go(1)
    user.until(lambda: "gl.drawArrays(gl.TRIANGLES, 0, 3)" in listing.text)
    user.window.course.go(-1)
    user.until(lambda: "drawElements" in listing.text)
    assert listing.viewport().rect().contains(listing.cursorRect(listing.document().find("uniformMatrix4fv")))


def test_the_keyboard_turns_and_clicks_at_once(open_window, write):
    user = open_window(
        write("canvas: {size: [400, 400]}\ngeometry: cube\ninteraction: drag-rotate\nstate: {n: 0}\n"
              "on: {press: {set: {n: n + 1}}}")
    )  # fmt: skip
    user.do("key", "Left", "keydown", "shift", "key", "Right", "key", "Right", "keyup", "shift")
    user.until(lambda: not user.opened.live.player.is_down and user.value("yaw"))
    assert user.value("yaw") == pytest.approx(16 * 100 / 400)  # A drag of the canvas's height turns by 100 degrees.
    user.do("key", "Return")
    user.until(lambda: user.value("n") == 2)


def test_a_diagram_suits_the_dark_theme(qtbot, write):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="4" height="9" fill="{}"/></svg>'
    theme.apply(True)
    ours, theirs = (picture_in(write(svg.format(fill), "a.svg"), 100, 1) for fill in ("#1d2330", "black"))
    assert ours.pixelColor(1, 1).name() == theme.colours["text"]
    boxed = svg.format("#1d2330").replace("<rect", '<rect width="9" height="9" fill="#fff"/><rect')
    assert picture_in(write(boxed, "a.svg"), 100, 1).pixelColor(7, 1).lightness() < 60
    assert [theirs.pixelColor(x, 1).name() for x in (1, 7)] == ["#000000", "#ffffff"]
