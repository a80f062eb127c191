"""From a teacher's pages to a student's own verdict in the app."""

import json
import zipfile

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from tests.helpers import fragment
from tests.web.editors import Editor

PAINT = "void main() { gl_FragColor = vec4(%s, 1.0); }"
TASK = """
exercise:
  task: Make it blue.
  solution: solutions/blue.yaml
  parts:
    - {name: still, steps: []}
    - {name: secret part, hidden: true}
    - {name: later, steps: [{wait: 1}, {wait: 1}]}
"""


def download_from(page, folder):
    with page.expect_download() as download:
        page.click("#download")
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


@pytest.mark.parametrize(("more", "flags"), [("", []), ("  practice: true", []), ("", ["--size", "50x30"])])
def test_a_student_checks_their_own_download(browser, cli, write, tmp_path, more, flags):
    write(fragment(PAINT % "0, 0, 1"), "set/solutions/blue.yaml")
    lesson = write(fragment(PAINT % "0, 0, 0.25", rest=TASK + more), "set/blue.yaml")
    assert cli(lesson, "--export", "page.html", *flags)[0] == 0
    (tmp_path / "set").rename(tmp_path / "away")
    page = browser.new_page(offline=True)
    page.goto((tmp_path / "page.html").as_uri())
    for colour, status in [("0, 0, 0.5", 1), ("0, 0, 2", 0)]:
        page.click("#source-tab")
        Editor(page).fill(PAINT % colour)
        work = download_from(page, tmp_path / "own")
        assert cli("--check", work)[:1] == (status,)
    assert [word for word in ("secret", "solution", "0, 0, 1") if word in work.read_text()] == []
    page.close()


def test_a_site_gives_the_file_that_an_exercise_for_the_app_names(browser, cli, write, tmp_path):
    lesson = "# Change the colour.\ngeometry: quad\ntextures: {card: %scard.png}\ncolor: %s\n"
    Image.new("RGB", (2, 2)).save(write(b"", "set/card.png"))
    write(lesson % ("../", "blue"), "set/solutions/blue.yaml")
    write(lesson % ("", "red") + TASK, "set/blue.yaml")
    assert cli("set", "--export", "site", "--handout")[0] == 0
    page = browser.new_page(offline=True)
    page.goto((tmp_path / "site/blue.html").as_uri())
    _, name = page.locator(".aside pre").inner_text().split()
    assert page.get_by_text("The button below downloads that file").is_visible()
    work = download_from(page, tmp_path / "own")
    page.close()
    assert cli("--check", work)[1].startswith("unsolved")
    zipfile.ZipFile(work).extractall(tmp_path)
    text = (tmp_path / name).read_text()
    assert "# Change the colour." in text
    assert cli("--check", write(text.replace("color: red", "color: blue"), name))[0] == 0


def test_a_page_shows_nothing_of_an_exercise_that_is_written_in_braces(cli, write, browser, tmp_path):
    write("geometry: quad", "solutions/a.yaml")
    write("geometry: cube\nexercise: {task: Flatten it., solution: solutions/a.yaml, hints: [a secret]}", "a.yaml")
    assert cli("a.yaml", "--handout", "out")[0] == 0
    handout = tmp_path / "out/a.yaml"
    handout.write_text(json.dumps(yaml.safe_load(handout.read_text(encoding="utf-8"))), encoding="utf-8")
    assert cli(handout, "--export", "a.html")[0] == 0
    with browser.new_page(offline=True) as page:
        page.goto((tmp_path / "a.html").as_uri())
        expect(page.locator(".cm-content")).to_contain_text("cube")
        expect(page.locator(".cm-content")).not_to_contain_text("a secret")
