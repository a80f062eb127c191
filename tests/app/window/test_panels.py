import pytest
from PIL import Image
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QFontMetrics, QTextDocument
from PySide6.QtWidgets import QLabel

from runner.app.window.reading.prose import Markdown
from runner.app.window.stage.canvas_area import CanvasArea
from runner.app.window.stage.controls import Slider
from runner.source import bundled
from tests.helpers import BLUE, GREEN, RED

BAR = "canvas: {{size: [200, 200]}}\ngeometry: {{shape: quad, size: [1.5, 0.3]}}\ninteraction: drag-rotate\ncolor: {}\n"
TASK = "exercise: {task: Make it **green**., solution: solutions/a.yaml, hints: [One., Two.]}"


def test_a_course_goes_by_previous_and_next_past_a_broken_lesson(open_window, write, tmp_path):
    for name, text in {
        "1": "canvas: {background: red}",
        "2": "geometry: cub",
        "10": "canvas: {background: blue}",
    }.items():
        write(text, f"{name}.yaml")
    user = open_window(tmp_path)
    assert user.pixel() == RED
    user.do("key", "ctrl+Right")
    user.until(lambda: "cube" in user.window.banner.toPlainText())
    user.do("key", "ctrl+Right")
    user.until(lambda: user.pixel() == BLUE and not user.window.banner.isVisible())
    user.do("key", "ctrl+Left")
    write("canvas: {background: lime}", "2.yaml")
    user.until(lambda: user.pixel() == GREEN)


def test_every_bundled_lesson_opens_from_the_list(open_window):
    user = open_window(bundled.LESSONS)
    user.window.tabs.setCurrentIndex(2)
    course, opened = user.window.course, {user.opened.path}
    user.click(course.tree.viewport(), 40, course.tree.visualItemRect(course.rows[1]).center().y())
    user.until(lambda: user.opened.path.stem == "shrink-a-triangle")
    while user.opened.path not in opened:
        opened.add(user.opened.path)
        user.window.commands["Step"].trigger()  # One frame of each is enough, and some frames are dear.
        user.pixel()  # The canvas draws it.
        user.qtbot.wait(1)
        assert (bool(user.opened.live), user.opened.diagnostics) == (True, [])
        course.go(1)
        user.window.tabs.setCurrentIndex(2)  # An exercise has changed it, and articles are slow to typeset.
    assert opened == set(bundled.lessons().values())


def test_another_editor_gets_the_learners_own_copy(open_window, monkeypatch, own_folder):
    monkeypatch.setattr(QDesktopServices, "openUrl", (opened := []).append)
    user = open_window("rotate")
    source = user.window.source
    user.do("key", "ctrl+2")
    user.until(lambda: source.isVisible() and source.editor.text.startswith("title: Drag to rotate"))
    source.files.setFocus()
    user.do("key", "Right", "key", "ctrl+e")
    user.until(lambda: opened == [QUrl.fromLocalFile(own_folder / "rotate/textured.vert")])
    assert source.editor.document().findBlockByNumber(1).layout().formats()


def test_the_inspector(open_window):
    user = open_window("pick-object")
    inspector = user.window.inspector
    user.do("key", "ctrl+p", "key", "ctrl+r", "key", "ctrl+3")
    user.point(user.canvas, 200, 210)
    user.until(lambda: inspector.pointer.text() == "(200, 210)  #3394d1\nthe lesson, face 1")
    rows = [line.split() for line in inspector.values.toPlainText().splitlines()]
    assert ["angle", "0"] in rows
    assert ["u_picking", "false"] in rows
    assert ["│", "0.00", "0.00", "-1.00", "7.00", "│"] in rows
    for view, colour in [
        ("pick", RED),
        ("depth", (255, 255, 255)),
        ("wireframe", (0, 0, 0)),
        ("picture", (51, 148, 209)),
    ]:
        inspector.view.setCurrentIndex(inspector.view.findData(view))
        assert user.pixel(200, 230) == colour


def test_a_targets_view(open_window):
    user = open_window("render-to-texture")
    user.window.inspector.view.setCurrentIndex(user.window.inspector.view.findText("Target: film"))
    assert user.pixel(3, 3) == (51, 51, 102)


def test_text_stays_text_and_chinese_has_glyphs(open_window, write):
    user = open_window(write("title: <i>你好</i>\ndescription: <img src='a.png'> **粗**"))
    title = user.window.findChild(QLabel, "title")
    assert (title.text(), title.textFormat()) == ("<i>你好</i>", Qt.TextFormat.PlainText)
    assert QFontMetrics(title.font()).inFontUcs4(ord("你"))
    assert user.find(Markdown)[0].toPlainText() == "<img src='a.png'> 粗"


def test_markdown_loads_images_only_from_beside_the_lesson(qtbot, tmp_path):
    (tmp_path / "in").mkdir()
    for name in ("in/a.png", "out.png"):
        Image.new("RGB", (30, 30), "red").save(tmp_path / name)
    (tmp_path / "in" / "link.png").symlink_to(tmp_path / "out.png")
    names = ["a.png", "../out.png", "link.png", str(tmp_path / "out.png"), (tmp_path / "out.png").as_uri(), "data:,"]
    texts = [Markdown(f"![x]({name})", tmp_path / "in") for name in names]
    assert [len(text.images) for text in texts] == [1, 0, 0, 0, 0, 0]
    assert texts[0].document().resource(QTextDocument.ResourceType.ImageResource, QUrl("a.png")).width() == 1


def test_an_exercise_from_task_to_tick(open_window, write, tmp_path):
    write(BAR.format("lime"), "solutions/a.yaml")
    write(BAR.format("red") + TASK, "a.yaml")
    user = open_window(tmp_path)
    well, panel, course = user.window.area, user.window.source.task, user.window.course

    def target(x, y):
        return well.target.pixmap().toImage().pixelColor(x, y).getRgb()[:3]

    user.until(lambda: "Not yet" in user.window.verdict.text.text())
    middle = user.canvas.width() // 2
    assert (len(course.rows), user.pixel(middle, middle), target(middle, middle)) == (1, RED, GREEN)
    user.click(well.difference)
    user.until(lambda: target(middle, middle) == (255, 48, 48))
    user.click(panel.hint_button)
    user.until(lambda: [each.toPlainText() for each in user.find(Markdown)] == ["Make it green.", "One."])
    user.drag(user.canvas, (10, 10), (200, 90))
    write(BAR.format("lime") + TASK, "a.yaml")
    user.until(lambda: "Solved" in user.window.verdict.text.text() and course.rows[0].is_done)
    assert user.value("yaw") == pytest.approx(190 * 100 / user.canvas.height())
    assert all(target(x, middle) != (255, 48, 48) for x in range(user.canvas.width()))


def test_the_dark_theme(open_window):
    user = open_window("rotate")
    user.do("key", "ctrl+d")
    user.until(
        lambda: (
            user.window.grab().toImage().pixelColor(user.window.width() - 30, user.window.height() - 5).lightness() < 60
        )
    )


def test_a_control_comes_and_goes_and_the_picture_stays_put(open_window, write):
    lesson = """
        state: {more: false, size: 1}
        geometry: quad
        transform: scale(size)
        controls:
          - {type: slider, bind: size, min: 0, max: 1, visible: more}
          - {type: toggle, bind: more}
          - {type: key, key: M, set: {more: not more}}
    """
    user = open_window(write(lesson))
    (slider,), area = user.window.findChildren(Slider), user.window.findChild(CanvasArea)
    size = area.size()
    assert not slider.isVisible()
    user.do("key", "m")
    user.until(slider.isVisible)
    user.do("key", "m")
    user.until(lambda: not slider.isVisible())
    assert area.size() == size
