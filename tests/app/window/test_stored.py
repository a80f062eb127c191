"""What release 2.0's window stored. Its paths start with /HOME, which stands for the learner's folder."""

import os
import shutil

from runner.source import bundled
from tests.helpers import BLUE, GREEN, ROOT


def test_what_release_2_0_stored_opens_whole(open_window, own_folder):
    shutil.copytree(ROOT / "tests/stored2_0/window", home := own_folder.resolve(), dirs_exist_ok=True)
    stored = (home / "window.ini").read_text().replace(b"/HOME".hex(), os.fsencode(home).hex())
    (home / "window.ini").write_text(stored.replace("/HOME", home.as_posix()))
    user = open_window(home / "course")
    window = user.window
    user.until(lambda: user.opened.lesson and user.pixel() == GREEN)
    assert (user.opened.path.name, "red" in user.opened.path.read_text()) == ("b.yaml", True)
    assert (window.course.summary.text(), window.course.rows[1].text(1)) == ("2 of 2 done", "1/1 ✎")
    assert (window.source.isVisible(), window.source.editor.textCursor().position()) == (True, 40)
    assert (window.tabs.width(), window.palette().window().color().lightness() < 60) == (508, True)
    window.show_lesson(bundled.EXERCISES / "shrink-a-triangle.yaml")
    user.until(lambda: user.opened.lesson and user.pixel(user.canvas.width() // 2, user.canvas.height() // 2) == BLUE)
