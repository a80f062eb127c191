from PySide6.QtWidgets import QFileDialog

from runner.app.window.reading.prose import Markdown, drawn_formula
from runner.assets.texts.formulas import typeset

FILLER = "Filler.\n\n" * 80


def test_a_stretched_piece_is_cut_to_length(qtbot):
    [formula] = typeset(((r"\color{red}\overline{\phantom{xxxx}}\phantom{xxxx}", True),))
    image = drawn_formula(formula, formula.box, 100, "#000000", "serif", 1)
    red = [x for x in range(image.width()) for y in range(20) if image.pixelColor(x, y).getRgb() == (255, 0, 0, 255)]
    assert abs(max(red) - image.width() / 2) < 4


def test_links_lead_to_headings_and_to_other_lessons(open_window, write, tmp_path):
    write(f"[down](#end)\n\n{FILLER}## End\n\n[onward](b.yaml#末尾)\n\n{FILLER}", "a.md")
    write(f"{FILLER}## 末尾\n\n{FILLER}", "b.md")
    for name in "ab":
        write(f"geometry: cube\narticle: {name}.md", f"{name}.yaml")
    user = open_window(tmp_path)
    view = user.window.lesson.reading.viewport()

    def place(words):
        [text] = user.find(Markdown)
        cursor = text.document().find(words)
        cursor.setPosition(cursor.selectionStart() + 1)
        return text.mapTo(view, text.cursorRect(cursor).center()).toTuple()

    user.click(view, *place("down"))
    user.until(lambda: 0 < place("End")[1] < 60)
    user.click(view, *place("onward"))
    user.until(lambda: user.opened.path.name == "b.yaml" and 0 < place("末尾")[1] < 60)
    assert user.window.course.neighbour(1) is None


def test_a_file_that_an_article_offers_is_saved_where_the_reader_says(open_window, write, tmp_path, monkeypatch, qtbot):
    page, copy = write(b"<script>\r\n</script>", "code/a.html"), tmp_path / "mine.html"
    write("{download}`code/a.html`", "a.md")
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: dialog.selectFile(str(copy)) or 1)
    user = open_window(write("geometry: cube\narticle: a.md"))
    [text], view = user.find(Markdown), user.window.lesson.reading.viewport()
    user.click(view, *text.mapTo(view, text.cursorRect(text.document().find("code")).center()).toTuple())
    qtbot.waitUntil(copy.exists)
    assert copy.read_bytes() == page.read_bytes()
