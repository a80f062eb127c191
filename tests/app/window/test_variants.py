import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel, QLineEdit, QRadioButton, QSlider

from runner.app.window.reading.article import Article
from runner.app.window.reading.figures import FigurePicture
from runner.app.window.reading.questions import number_in
from runner.app.window.reading.tries import TryButton
from tests.helpers import BLACK, BLUE, GREEN, RED, fragment

LESSON = """article: a.md
geometry: quad
state: {r: 1, g: 0}
color: [r, g, 0]
controls:
  - {type: slider, label: Red, bind: r, min: 0, max: 1}
  - {type: slider, label: Green, bind: g, min: 0, max: 1}
"""
QUESTIONS = """```{question}
ask: Which?
choices:
  - {text: This one., right: true, why: Because.}
  - {text: That one., why: Not so.}
```

```{question}
ask: How much?
number: 0.5
why: It is half.
```
"""


@pytest.fixture
def reading(open_window, write, tmp_path):
    def reading(article, lesson=LESSON):
        write(article, "course/a.md")
        write(lesson, "course/a.yaml")
        return open_window(tmp_path / "course")

    return reading


def in_article(user, kind):
    return [each for each in user.find(Article)[0].findChildren(kind) if each.isVisible()]


def click_words(user, words):
    [text] = user.find(Article)
    cursor = text.document().find(words)
    cursor.setPosition(cursor.selectionStart() + 2)
    user.click(text, *text.cursorRect(cursor).center().toTuple())


def test_a_figure_takes_the_canvas_with_its_controls_and_gives_it_back(reading):
    figure = "```{figure}\nset: {r: 0, g: 1}\ncontrols: [Green]\ncaption: Green is {value}`g:.1f`.\n```\n\n"
    user = reading(figure + "Filler.\n\n" * 80)
    [picture], [value] = in_article(user, FigurePicture), in_article(user, QLabel)
    user.until(lambda: not picture.image.isNull() and value.text() == "1.0")
    assert (picture.image.pixelColor(9, 9).getRgb()[:3], user.pixel()) == (GREEN, RED)
    user.click(picture, 200, 100)
    user.until(lambda: user.pixel() == GREEN)
    [slider] = user.controls(QSlider)
    slider.setValue(0)
    user.until(lambda: (user.pixel(), value.text()) == (BLACK, "0.0"))
    user.do("key", "ctrl+r")
    user.until(lambda: user.pixel() == GREEN)
    user.click(user.window.stage.bar.back)
    user.until(lambda: (user.pixel(), len(user.controls(QSlider))) == (RED, 2))
    user.click(picture, 200, 100)
    user.until(lambda: user.pixel() == GREEN)
    user.do("click", "--repeat", 20, "--delay", 10, 5)
    user.until(lambda: user.pixel() == RED)


def test_a_figure_may_show_another_lesson_or_another_view(reading, write):
    write("canvas: {background: blue}", "course/.diagram.yaml")
    user = reading("```{figure}\nlesson: .diagram.yaml\n```\n\n```{figure}\nview: wireframe\n```\n")
    diagram, wires = in_article(user, FigurePicture)
    diagram.click()
    assert user.pixel() == BLUE
    wires.click()
    assert user.pixel(20, 100) == BLACK
    wires.click()
    assert user.pixel(20, 100) == RED


def test_a_try_shows_its_diff_keeps_the_readers_settings_and_is_taken_back(reading, write):
    user = reading('```{try}\nchange: ["r, g, 0", "r, g, 1"]\ntext: Add blue.\n```\n')
    [button], [text] = in_article(user, TryButton), user.find(Article)
    assert "- color: [r, g, 0]\n+ color: [r, g, 1]" in text.toPlainText()
    user.controls(QSlider)[0].setValue(0)
    user.click(button)
    user.until(lambda: (user.pixel(), button.text()) == (BLUE, "Take it back"))
    user.click(button)
    user.until(lambda: (user.pixel(), user.opened.drafts.texts) == (BLACK, {}))
    write(LESSON.replace("[r, g, 0]", "lime"), "course/a.yaml")
    user.until(lambda: user.pixel() == GREEN)
    button.click()
    assert "no such text" in text.toPlainText()


def test_a_try_with_an_endless_loop_is_never_run_in_the_window(reading):
    body = "precision highp float; void main() { float x = 1.0; /**/ gl_FragColor = vec4(x, 0, 0, 1); }"
    loop = "while (x > 0.0) { for (int k = 0; k < 9999; k++) x = 1.0 + sin(x * gl_FragCoord.x) / 2.0; }"
    user = reading(f'```{{try}}\nchange: ["/**/", "{loop}"]\ntext: Loop.\n```\n', f"{fragment(body)}\narticle: a.md")
    in_article(user, TryButton)[0].click()
    user.qtbot.waitUntil(lambda: "does not finish" in user.find(Article)[0].toPlainText(), timeout=30_000)
    assert user.pixel() == RED


def test_answers_are_explained_remembered_and_counted(reading):
    user = reading(QUESTIONS)
    [text], [row] = user.find(Article), user.window.course.rows
    assert (row.text(1), "Not so." in text.toPlainText()) == ("0/2", False)
    click_words(user, "That one")
    user.until(lambda: "✗ Not quite. Not so." in text.toPlainText())
    user.click(in_article(user, QRadioButton)[0])
    user.until(lambda: "✓ Right. Because." in text.toPlainText())
    assert (row.text(1), row.is_done) == ("1/2", False)
    user.click(in_article(user, QLineEdit)[0])
    user.do("type", "1/2\r")
    user.until(lambda: "✓ Right. It is half." in text.toPlainText() and row.is_done)
    user.window.close()
    again = reading(QUESTIONS)
    assert again.find(Article)[0].toPlainText().count("✓ Right.") == 2


def test_a_number_is_read_as_people_type_it():
    typed = ["\uff10\u3002\uff15", " \u22121 / 4", "1e-3", "1,5", "1/0", "nan", ""]
    assert list(map(number_in, typed)) == [0.5, -0.25, 0.001, None, None, None, None]


def test_a_sentence_shows_values_and_has_controls_and_links(reading, write):
    user = reading("Twice is {value}`2 * g:.1f`. Drag {control}`Green` or {set}`go all green <r: 0, g: 1>` now.")
    [text], [slider] = user.find(Article), in_article(user, QSlider)
    value = text.findChild(QLabel, "value")
    assert value.text() == "0.0"
    before = text.cursorRect(text.document().find("Twice is "))
    assert before.contains(QPoint(before.x(), value.geometry().center().y()))
    assert abs(value.x() - before.x()) <= 1
    slider.setValue(500)
    user.until(lambda: (value.text(), user.value("g")) == ("1.0", 0.5))
    click_words(user, "go all green")
    user.until(lambda: (user.pixel(), value.text(), slider.value()) == (GREEN, "2.0", 1000))
    write(LESSON.replace("min: 0, max: 1", "min: 0, max: 2"), "course/a.yaml")
    user.until(lambda: [each.value() for each in in_article(user, QSlider)] == [500])
