import io

import numpy as np
from PIL import Image
from playwright.sync_api import expect

FILLER = "Filler.\n\n" * 80
NOTE_ORDER = """
const get = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (...all) {
  requestAnimationFrame(() => { window.early ??= [!!window.lessonRunEditor, !!document.getElementById("glyphs")]; });
  return get.apply(this, all);
};
"""


def test_a_formula_is_drawn_from_outlines_that_come_after_the_first_frame(visit, write):
    write(r"$$\color{lime}\blacksquare$$", "a.md")
    page = visit("geometry: cube\narticle: a.md", before=NOTE_ORDER)
    page.wait_for_function("!!window.lessonRunEditor")
    picture = Image.open(io.BytesIO(page.get_by_role("math").screenshot())).convert("RGB")
    assert picture.getpixel((picture.width // 2, picture.height // 2)) == (0, 255, 0)
    assert page.evaluate("early") == [False, False]


def test_no_line_starts_with_the_comma_that_follows_a_formula(visit, write):
    write("".join(f"{'字' * count}$x^2$，好。\n\n" for count in range(40)), "a.md")
    page = visit("geometry: cube\narticle: a.md", viewport={"width": 360, "height": 640})
    drops = page.get_by_role("math").evaluate_all("""(formulas) => formulas.map((each) => {
      const comma = new Range(), text = each.nextSibling ?? each.parentNode.nextSibling;
      comma.setStart(text, 0), comma.setEnd(text, 1);
      return comma.getBoundingClientRect().left < each.getBoundingClientRect().left;
    })""")
    assert drops == [False] * 40


def test_links_in_a_site_lead_to_lessons_and_headings(browser, cli, write, tmp_path):
    write(f"[onward](more/b.yaml#末尾) [down](#source)\n\n{FILLER}## Source", "course/a.md")
    write(f"{FILLER}## 末尾\n\n{FILLER}", "course/more/b.md")
    for name in ("a", "more/b"):
        write(f"geometry: cube\narticle: {name[-1]}.md", f"course/{name}.yaml")
    assert cli("course", "--export", "site/")[0] == 0
    assert not any(str(tmp_path) in each.read_text(encoding="utf-8") for each in tmp_path.glob("site/**/*.html"))
    with browser.new_page(offline=True) as page:
        page.goto((tmp_path / "site/a.html").as_uri())
        page.get_by_text("down", exact=True).click()
        expect(page.get_by_role("heading", name="Source")).to_be_in_viewport()
        page.get_by_text("onward").click()
        expect(page.get_by_role("heading", name="末尾")).to_be_in_viewport()


def test_a_site_holds_what_its_pages_share_once(browser, cli, write, shows, tmp_path):
    noise = np.random.default_rng(1).integers(0, 256, (256, 256, 3), np.uint8)
    noise[100:156, 100:156] = 0, 255, 0
    write("![noise](noise.png) $x$", "course/a.md")
    Image.fromarray(noise).save(tmp_path / "course/noise.png")
    for name in "ab":
        write("camera: none\nlit: false\ngeometry: quad\ntexture: noise.png\narticle: a.md", f"course/{name}.yaml")
    assert (cli("course", "--export", "site/")[0], cli("course/a.yaml", "--export", "alone.html")[0]) == (0, 0)
    assert all((tmp_path / f"site/{name}.html").stat().st_size < noise.size / 10 for name in "ab")
    for name in ("site/b.html", "alone.html"):
        with browser.new_page(offline=True) as page:
            page.goto((tmp_path / name).as_uri())
            assert shows(page, (0, 255, 0))
            expect(page.get_by_alt_text("noise")).to_have_js_property("naturalWidth", 256)
            expect(page.locator("#glyphs path")).to_have_count(1)


def test_a_browser_that_cannot_unpack_is_told_which_can(visit):
    page = visit("geometry: cube", before="delete window.DecompressionStream")
    expect(page.locator("#fault")).to_contain_text("Safari 16.4")


def test_a_file_that_an_article_offers_is_saved_and_never_run(browser, cli, write, tmp_path):
    script = write("<script>\nconst ran = window.ran = '运行';\n</script>\n", "course/code/my page.html")
    write("{download}`Save it <code/my page.html>`\n\n{{code/my page.html: const ran}}", "course/a.md")
    for name in "ab":  # A site keeps what two pages share in a file of its own.
        write("geometry: cube\narticle: a.md", f"course/{name}.yaml")
    assert (cli("course", "--export", "site/")[0], cli("course/a.yaml", "--export", "alone.html")[0]) == (0, 0)
    for name in ("site/b.html", "alone.html"):
        with browser.new_page(offline=True) as page:
            page.goto((tmp_path / name).as_uri())
            with page.expect_download() as saved:
                page.get_by_role("link", name="Save it").click()
            assert saved.value.suggested_filename == "my page.html"
            assert saved.value.path().read_bytes() == script.read_bytes()
            expect(page.locator(".prose .language-javascript .accent").first).to_have_text("const")
            assert page.evaluate("window.ran") is None


def test_a_file_from_outside_the_lessons_folder_is_not_offered(cli, write, tmp_path):
    write("private", "private.txt")
    write("Take\n{download}`../private.txt` or {download}`gone.txt`.", "course/a.md")
    write("geometry: cube\narticle: a.md", "course/a.yaml")
    said = "".join(cli("course/a.yaml", "--validate")[1:])
    assert all(f'the link to "{name}" leads nowhere' in said for name in ("../private.txt", "gone.txt"))
    assert cli("course/a.yaml", "--export", "a.html")[0] == 0
    assert "<a>../private.txt</a> or <a>gone.txt</a>" in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_a_page_that_is_one_file_holds_its_editor_deflated(visit, tmp_path):
    page = visit("geometry: cube")
    page.click("#source-tab")
    expect(page.locator(".cm-content")).to_contain_text("geometry: cube")
    html = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "lessonRunVocabulary" not in html
    assert "Includes @codemirror/" in html  # Its licences stay legible.
