"""What a reader typed in a page is never lost, and never turns up where it does not belong."""

import json
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

import runner
from runner.source import bundled
from tests.helpers import BLUE, GREEN, RED, fragment, pixel
from tests.web.editors import Editor


def painting(colour):
    return f"void main() {{ gl_FragColor = vec4({colour}, 1); }}\n"


DARK, GREY, MINE = painting("0, 0, 0"), painting(".5, .5, .5"), painting("0, 1, 0")


def objects(*pairs):
    listed = [
        {"geometry": "quad", "shaders": {"fragment": text}} | ({"name": name} if name else {}) for name, text in pairs
    ]
    return json.dumps({"objects": listed})


class Reader:
    """One browser profile, and one address that lessons are exported to."""

    def __init__(self, context, cli, write, folder):
        self.context, self.cli, self.write, self.folder = context, cli, write, folder

    def export(self, lesson, *flags):
        status, _, errors = self.cli(self.write(lesson) if ":" in lesson else lesson, "--export", "page.html", *flags)
        assert status == 0, errors
        return self

    def export_exercise(self, title="Homework", task="Make it blue.", starter=DARK, answer="0, 0, 1"):
        self.write(fragment(painting(answer)), "solutions/lesson.yaml")
        rest = f"title: {title}\nexercise:\n  task: {task}\n  solution: solutions/lesson.yaml\n"
        return self.export(fragment(starter, rest=rest))

    def tab(self, before=""):
        page = self.context.new_page()
        page.add_init_script(before)
        page.goto((self.folder / "page.html").as_uri())
        page.wait_for_function("file.options.length")
        page.click("#source-tab")
        return page

    def download(self, page):
        with page.expect_download() as download:
            page.click("#download")
        download.value.save_as(path := self.folder / "class/ann" / download.value.suggested_filename)
        return path


@pytest.fixture
def reader(browser, cli, write, tmp_path):
    context, errors = browser.new_context(offline=True), []
    context.on("weberror", lambda error: errors.append(error.error))
    yield Reader(context, cli, write, tmp_path)
    context.close()
    assert not errors


def editor(page, name=None):
    if name:
        page.select_option("#file", name)
    return Editor(page)


def texts(page):
    return [editor(page, name).text for name in page.locator("#file option").all_text_contents() if "shader" in name]


def test_a_second_tab_follows_the_first_and_cannot_erase_it(reader):
    first, second = reader.export(fragment(DARK)).tab(), reader.tab()
    editor(first).fill(MINE)
    assert editor(second).comes_to(MINE)
    editor(second).press("Space")
    editor(second).press("Backspace")
    assert texts(reader.tab()) == texts(first) == [MINE]


def test_a_tab_that_missed_an_edit_sets_it_aside(reader):
    first = reader.export(fragment(DARK)).tab()
    deaf = reader.tab("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    editor(first).fill(MINE)
    deaf.wait_for_function("JSON.stringify(localStorage).includes('0, 1, 0')")
    editor(deaf).fill(GREY)
    expect(reader.tab().locator("#earlier pre")).to_have_text(MINE)


def test_restore_is_undone_by_the_keyboard_or_after_a_reload(reader, shows):
    page = reader.export(fragment(DARK)).tab()
    editor(page).fill(MINE)
    page.click("#restore")
    assert editor(page).comes_to(DARK)
    page.keyboard.press("ControlOrMeta+z")
    assert editor(page).comes_to(MINE)
    expect(page.locator("#earlier")).to_be_hidden()
    page.click("#restore")
    page = reader.tab()
    assert texts(page) == [DARK]
    page.click("#undo-restore")
    assert shows(page, GREEN)
    assert texts(reader.tab()) == [MINE]


@pytest.mark.parametrize(
    ("before", "after", "wanted"),
    [
        ([("", DARK)], [("", GREY), ("", DARK)], [GREY, MINE]),
        ([("", DARK), ("", GREY)], [("", GREY), ("", DARK)], [GREY, MINE]),
        ([("a", DARK)], [("b", DARK)], [MINE]),
        ([("a", DARK)], [("a", GREY), ("b", DARK)], [GREY, DARK]),
        ([("", DARK), ("", GREY)], [("", GREY)], [GREY]),
    ],
    ids=["inserted", "swapped", "renamed", "its text went to another", "removed"],
)
def test_an_edit_stays_with_its_object(reader, before, after, wanted):
    editor(reader.export(objects(*before)).tab(), "fragment shader").fill(MINE)
    page = reader.export(objects(*after)).tab()
    assert texts(page) == wanted
    expect(page.locator("#earlier pre")).to_have_text([] if MINE in wanted else [MINE])


def test_an_edit_follows_its_exercise_through_corrections(reader):
    editor(reader.export_exercise().tab()).fill(MINE)
    changes = {}
    for change in [{"task": "Make it all blue."}, {"starter": f"// Begin here.\n{DARK}"}, {"title": "Week 1"}]:
        changes |= change
        page = reader.export_exercise(**changes).tab()
        assert (texts(page), page.is_visible("#earlier")) == ([MINE], False)


def test_another_exercise_at_the_same_address_starts_afresh_and_loses_nothing(reader):
    editor(reader.export_exercise().tab()).fill(MINE)
    page = reader.export_exercise(task="Make it red.", answer="1, 0, 0").tab()
    assert texts(page) == [DARK]
    editor(page).fill(GREY)
    page = reader.export_exercise().tab()
    assert texts(page) == [MINE]
    page.click("#earlier-count")
    page.get_by_text("Bring back").click()
    assert editor(page).comes_to(GREY)
    expect(page.locator("#earlier pre")).to_have_text([MINE])


def test_edits_that_release_1_1_saved_still_open(reader, shows):
    """It kept each bare text under the page's path and the name in the list of files."""
    page = reader.export(fragment(DARK)).tab()
    stored = {"fragment shader": MINE, "gone.frag": GREY}
    page.evaluate(
        "all => { for (const name in all) localStorage[`lesson-run ${location.pathname} ${name}`] = all[name] }", stored
    )
    page.close()
    for _ in range(2):
        page = reader.tab()
        assert shows(page, GREEN)
        expect(page.locator("#earlier pre")).to_have_text([GREY])
    page.click("#restore")
    assert texts(reader.tab()) == [DARK]


def test_an_edit_from_release_1_1_does_not_land_on_the_shader_that_took_its_name(reader):
    page = reader.export(objects(("", GREY), ("", f"// The floor.\n{DARK}"))).tab()
    page.evaluate(
        "text => { localStorage[`lesson-run ${location.pathname} fragment shader`] = text }", f"// The floor.\n{MINE}"
    )
    page = reader.tab()
    assert texts(page)[0] == GREY
    expect(page.locator("#earlier pre")).to_contain_text(MINE)


REFUSED = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"
FILL = "() => { for (let n = 1 << 23, at = 0; n; ) try { localStorage[at++] = 'x'.repeat(n) } catch { n >>= 1 } }"


@pytest.mark.parametrize("before", [REFUSED, ""], ids=["refused", "full"])
def test_it_says_when_edits_are_not_stored(reader, before):
    page = reader.export(fragment(DARK)).tab(before)
    assert (page.is_visible("#kept"), page.is_visible("#not-kept")) == (not before, bool(before))
    if not before:
        page.evaluate(FILL)
    editor(page).fill(MINE)
    expect(page.locator("#not-kept")).to_be_visible()
    expect(page.locator("#kept")).to_be_hidden()
    page.click("#restore")
    page.click("#undo-restore")
    assert editor(page).comes_to(MINE)
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def test_a_download_warns_of_a_broken_shader(reader):
    page = reader.export_exercise().tab()
    editor(page).fill(painting("oops"))
    assert "oops" in reader.download(page).read_text()
    expect(page.locator("#download-fault")).to_contain_text("line 1")
    page.click("#source-tab")
    editor(page).fill(MINE)
    assert pixel(runner.play(runner.load(reader.download(page)))) == GREEN
    expect(page.locator("#download-fault")).to_be_hidden()


def test_a_download_holds_the_files_that_it_needs_and_no_others(reader, write, tmp_path):
    sampling = "uniform sampler2D image;\nvoid main() { gl_FragColor = texture2D(image, vec2(0)).rgba; }\n"
    lesson = "geometry: quad\nshaders: {fragment: %s}\ntextures: {card: %s红.png}\nuniforms: {image: card}\n"
    Image.new("RGB", (2, 2), RED).save(write(b"", "set/红.png"))
    write(sampling, "set/week/glsl/own.frag")
    write(sampling.replace("rgba", "bgra"), "set/week/solutions/right.frag")
    write(lesson % ("right.frag", "../../"), "set/week/solutions/swap.yaml")
    task = "exercise:\n  task: Swap red and blue.\n  solution: solutions/swap.yaml\n"
    exercise = write(lesson % ("glsl/own.frag", "../") + task, "set/week/swap.yaml")
    page = reader.export(str(exercise.relative_to(tmp_path))).tab()
    editor(page).fill(sampling.replace("rgba", "bgra"))
    with zipfile.ZipFile(reader.download(page)) as archive:
        assert sorted(archive.namelist()) == ["week/glsl/own.frag", "week/swap.yaml", "红.png"]
        archive.extractall(tmp_path / "elsewhere")
    assert pixel(runner.play(runner.load(tmp_path / "elsewhere/week/swap.yaml"))) == BLUE
    assert reader.cli("--check", "class", "--against", exercise)[0] == 0


def test_the_download_of_a_bundled_exercise_has_its_image(reader):
    with zipfile.ZipFile(reader.download(reader.export("exercises/texture-coordinates").tab())) as archive:
        assert archive.read("images/card.png") == (bundled.EXERCISES / "images/card.png").read_bytes()


def test_an_edit_to_an_included_file_is_kept_and_downloaded(reader, write, tmp_path):
    paint = "lowp vec4 paint() { return vec4(0, 0, 0, 1); }\n"
    write(paint, "lib/paint.glsl")
    write(fragment(painting("0, 0, 1")), "solutions/lesson.yaml")
    task = "exercise:\n  task: Make it blue.\n  solution: solutions/lesson.yaml\n"
    reader.export(fragment('#include "lib/paint.glsl"\nvoid main() { gl_FragColor = paint(); }', rest=task))
    editor(reader.tab(), "lib/paint.glsl").fill(paint.replace("0, 1)", "1, 1)"))
    with zipfile.ZipFile(reader.download(reader.tab())) as archive:
        archive.extractall(tmp_path / "elsewhere")
    assert pixel(runner.play(runner.load(tmp_path / "elsewhere/lesson.yaml"))) == BLUE
