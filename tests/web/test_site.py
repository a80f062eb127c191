"""A site knows where its reader is, and a lesson behaves in another page's frame."""

from playwright.sync_api import expect

from tests.web.test_page import COUNTERS

COURSE = "chapters: [{title: Start, lessons: [a, b]}, {title: Later, lessons: [c]}]"


def test_the_front_page_continues_folds_and_searches_and_next_stays_chinese(browser, cli, write, tmp_path):
    write(COURSE, "course/course.yaml")
    write("## Rasterising\n\n" + "Filler.\n\n" * 60, "course/a.md")
    write("title: Alpha\ngeometry: quad\narticle: a.md", "course/a.yaml")
    write("geometry: cube", "course/solutions/b.yaml")
    write("title: Beta\ngeometry: quad\nexercise: {task: Do it., solution: solutions/b.yaml}", "course/b.yaml")
    write("title: Gamma\ngeometry: quad\narticle: a.md\ndescription: On mipmaps.", "course/c.yaml")
    assert cli("course", "--export", "site/")[0] == 0
    with browser.new_page(offline=True) as page:
        page.goto(front := (tmp_path / "site/index.html").as_uri())
        expect(shown := page.locator("#chapters a:visible .title")).to_have_text(
            ["Alpha", "ExerciseBeta"], use_inner_text=True
        )
        for words, found in [("MIPMAP", ["Gamma"]), ("raster start", ["Alpha"]), ("nothing", [])]:
            page.fill("#search", words)
            expect(shown).to_have_text(found)
        expect(page.locator("#no-match")).to_be_visible()
        page.click("#continue:has-text('Start here'):has-text('Alpha')")
        page.wait_for_function("document.activeElement.id == 'lesson'")
        page.goto(front)
        page.click("#continue:has-text('Continue'):has-text('Alpha')")
        page.wait_for_function("document.activeElement.id == 'lesson'")
        page.keyboard.press("End")
        expect(page.locator("[rel=next]")).to_be_in_viewport()
        page.click("#open-drawer")
        expect(page.locator("[aria-current] .status")).to_have_text("✓ Read")
        page.goto(front + "?lang=zh")
        expect(page.locator("#tally")).to_have_text("已读 1 / 2 课 · 已完成 0 / 1 个练习")
        page.click("#continue:has-text('Beta')")
        page.click("[rel=next]")
        expect(page.locator("h1")).to_have_text("Gamma")
        expect(page.locator("#lesson-tab")).to_have_text("课文")


def test_an_embed_fits_its_frame_and_takes_first_values(visit):
    assert '?embed&amp;lang=zh"' in visit(COUNTERS, "?lang=zh").locator("#embed-line").input_value()
    page = visit(COUNTERS, "?embed&lang=zh&set=size=4&set=gone=1")
    expect(page.locator("#fault")).to_contain_text('"gone"')
    page.get_by_label("Size").press("ArrowLeft")
    page.click("#reset")
    expect(page.locator(".readout")).to_have_text("0 0 0 0 4")
    assert page.get_attribute("#full-page", "href") == "?lang=zh"
    for width, height in [(320, 240), (900, 260), (320, 800)]:
        page.set_viewport_size({"width": width, "height": height})
        for each in ("#stage canvas", "#pause", "#full-page", ".slider"):
            expect(page.locator(each)).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#panel")).to_be_hidden()


def test_an_embed_leaves_a_slide_deck_its_keys(visit, write):
    page = visit(COUNTERS)
    deck = (
        "<script>heard = []; onkeydown = ({key}) => heard.push(key)</script><iframe height=400 src='page.html?embed'>"
    )
    page.goto(write(deck + "</iframe>", "deck.html").resolve().as_uri())
    (frame := page.frame_locator("iframe")).locator("canvas").first.click()
    page.keyboard.press("w")
    expect(frame.locator(".readout")).to_have_text("1 0 0 1 1")
    for key in ("PageDown", "ArrowRight"):
        page.keyboard.press(key)
        page.wait_for_function("document.activeElement == document.body")
    assert page.evaluate("heard")[-1] == "ArrowRight"
