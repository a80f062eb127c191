import pytest
from PySide6.QtWidgets import QFileDialog

from runner.app.window.storage.preferences import remember
from tests.app.window.test_editing import replace


@pytest.fixture
def course(write, tmp_path):
    write("title: Alpha\ngeometry: quad\ncolor: red", "course/one/a.yaml")
    write("title: Beta\narticle: b.md", "course/one/b.yaml")
    write("Filler.\n\n" * 90 + "A frustum.", "course/one/b.md")
    write("title: Gamma", "course/two/c.yaml")
    return tmp_path / "course"


def test_a_lesson_is_read_at_its_end_and_continue_passes_over_it(open_window, course):
    user = open_window(course)
    rows = user.window.course.rows
    user.until(lambda: rows[0].is_done)
    user.click(user.window.course.onward)
    user.until(lambda: user.opened.path.stem == "b")
    user.qtbot.wait(1800)
    assert not rows[1].is_done
    user.do(*["key", "Next"] * 8)
    user.until(lambda: rows[1].is_done)
    user.do("key", "ctrl+Prior")
    user.window.close()
    user = open_window(course)
    assert (user.opened.path.stem, user.window.course.summary.text()) == ("a", "2 of 3 done")
    user.do("key", "ctrl+g")
    user.until(lambda: user.opened.path.stem == "c")


def test_chapters_fold_and_search_finds_titles_and_texts(open_window, course):
    user = open_window(course)
    listed = user.window.course
    assert [row.chapter.isExpanded() for row in listed.rows] == [True, True, False]
    user.click(listed.tree.viewport(), 60, listed.tree.visualItemRect(listed.rows[2].chapter).center().y())
    user.until(listed.rows[2].chapter.isExpanded)
    user.do("key", "ctrl+k", "type", "FRUSTUM")
    user.until(lambda: [row.isHidden() for row in listed.rows] == [True, False, True])
    user.do("key", "ctrl+a", "type", "gam\r")
    user.until(lambda: user.opened.path.stem == "c" and user.canvas.hasFocus())
    assert not any(row.isHidden() for row in listed.rows)


def test_after_new_the_last_lesson_can_be_chosen_again(open_window, course, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: dialog.selectFile(str(tmp_path / "mine.yaml")) or 1)
    user = open_window(course)
    tree = user.window.course.tree
    user.do("key", "ctrl+n")
    user.until(lambda: user.opened.path.stem == "mine")
    assert tree.selectedItems() == []
    user.click(tree.viewport(), 60, tree.visualItemRect(user.window.course.rows[0]).center().y())
    user.until(lambda: user.opened.path.stem == "a")


def test_an_edited_lesson_is_marked_until_it_is_saved(open_window, course):
    user = open_window(course)
    row, badge = user.window.course.rows[0], user.window.stage.bar.edited
    assert (row.text(1), badge.isVisible()) == ("", False)
    replace(user, "red", "lime")
    user.until(lambda: (row.text(1), badge.isVisible()) == ("✎", True))
    user.do("key", "ctrl+s")
    user.until(lambda: (row.text(1), badge.isVisible()) == ("", False))


def test_it_opens_at_the_lesson_that_release_1_1_remembered(open_window, course):
    remember("last", str((course / "two/c.yaml").resolve()), course)
    assert open_window(course).opened.path.stem == "c"


def test_a_lesson_that_was_searched_for_stays_in_sight_in_the_list(open_window, write, tmp_path):
    for number in range(60):
        write(f"title: {'Last' if number == 59 else 'Other'}", f"{number}.yaml")
    user = open_window(tmp_path)
    listed = user.window.course
    user.do("key", "ctrl+k", "type", "last\r")
    user.until(lambda: user.opened.path.stem == "59")
    user.until(lambda: listed.tree.viewport().rect().contains(listed.tree.visualItemRect(listed.rows[59]).center()))
