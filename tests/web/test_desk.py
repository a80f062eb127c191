"""The picture, its controls and its messages stay in sight, and the reader keeps their place."""

from playwright.sync_api import expect

from tests.helpers import fragment
from tests.web.editors import Editor
from tests.web.test_page import COUNTERS, FLAT, PHONE, middle, retype, swipe

SIZES = [(1280, 800), (360, 740), (740, 360), (320, 568)]
SLIDER = "state: {n: 1}\ncontrols: [{type: slider, bind: n, label: Size, min: 0, max: 5}]\n"
LONG_LINE = "    key: [" + "1, " * 60 + "1]"


def article(word, times):
    return "".join(f"## {word} {number}\n\n{f'{word} ' * times}\n\n" for number in range(12))


def test_nothing_leaves_sight_or_shifts_at_any_size(visit, write):
    write(f"```yaml\na:\n{LONG_LINE}\n```\n\n{article('Part', 99)}", "a.md")
    page = visit(fragment(FLAT, "{c: red}", rest=SLIDER + "article: a.md\non: {press: {message: Ouch}}"))
    canvas = page.locator("canvas").first
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.click("#reset")
        page.click("#lesson-tab")
        starts = page.locator(".prose .code-line").last.evaluate("""line => {
            const [range, text] = [new Range(), document.createTreeWalker(line, NodeFilter.SHOW_TEXT)];
            while (text.nextNode() && !text.currentNode.data.includes('key'));
            range.setStart(text.currentNode, text.currentNode.data.indexOf('key'));
            range.setEndAfter(line.lastChild);
            const boxes = [...range.getClientRects()];
            const later = boxes.filter((box) => box.top > boxes[0].top + 5);
            return [boxes[0].left, later[0].left]; }""")
        assert starts[1] > starts[0], "what runs over hangs further in than its key"
        assert page.evaluate("lesson.scrollWidth <= lesson.clientWidth && lesson.clientHeight > innerHeight / 3")
        before = canvas.bounding_box()
        canvas.click()
        retype(page, FLAT.replace("= c", "= missing"))
        for tab in ("source", "inspector", "listing", "lesson"):
            page.click(f"#{tab}-tab")
            page.evaluate(f"{tab}.scrollTop = 1e5")
            for each in (canvas, page.get_by_label("Size"), page.locator("#shader-faults")):
                expect(each).to_be_in_viewport(ratio=0.9 if each is canvas else 0.3)
        expect(page.locator("#message")).to_have_text("Ouch")
        assert canvas.bounding_box() == before
        assert page.evaluate("document.documentElement.scrollWidth") == width
        retype(page, FLAT)
        expect(page.locator("#shader-faults")).to_be_hidden()


def test_the_place_the_theme_and_the_widths_are_kept(visit, write):
    write(article("Part", 200), "a.md")
    write(article("部分", 90), "b.md")
    page = visit("geometry: cube\narticle: a.md\ntranslations: {zh: {article: b.md}}")
    page.click("#theme")
    page.locator("#divider").press("ArrowLeft")
    width = page.evaluate("panel.offsetWidth")
    page.locator("#lesson").press("Shift")
    page.get_by_role("heading", name="Part 7").evaluate(
        "heading => { heading.scrollIntoView(); lesson.scrollTop -= 9 }"
    )
    page.click("#source-tab")
    page.click("#lesson-tab")
    expect(page.get_by_role("heading", name="Part 7")).to_be_in_viewport()
    page.click("#language")
    expect(page.get_by_role("heading", name="部分 7")).to_be_in_viewport()
    assert page.evaluate("[document.documentElement.dataset.theme, panel.offsetWidth]") == ["dark", width]
    page.click("#inspector-tab")
    page.reload()
    expect(page.locator("#inspector")).to_be_visible()


def test_an_exercise_opens_on_its_file_with_all_its_parts_in_sight(visit, write):
    vertex = "attribute vec4 a_position; void main() { gl_Position = vec4(a_position.xy * %s, 0, 1); }"
    shaders = "geometry: quad\nuniforms: {c: red}\nshaders:\n  vertex: '%s'\n  fragment: '%s'\n"
    write(shaders % (vertex % 0.5, FLAT.replace("\n", " ")), "solutions/a.yaml")
    task = "exercise: {task: Halve it., hints: [Multiply.], solution: solutions/a.yaml}"
    page = visit(shaders % (vertex % 0.9, FLAT.replace("\n", " ")) + task)
    editor = Editor(page)
    assert editor.comes_to(vertex % 0.9)
    page.click("#next-hint")
    page.reload()
    for each in ("text=Halve it.", "text=Multiply.", "#editors", "#stage figure >> nth=1", "#verdict"):
        expect(page.locator(each).first).to_be_in_viewport(ratio=0.9)
    editor.fill(vertex % 0.5)
    expect(page.locator("#verdict")).to_have_text("✓ Solved", timeout=20_000)
    expect(page.locator("#edited")).to_be_visible()


def test_the_keyboard_reaches_the_picture_and_does_what_a_pointer_can(visit):
    page = visit(COUNTERS)
    page.locator("#pause").press("Shift+Tab")
    expect(page.locator("#stage .key-pointer p")).to_be_visible()
    for keys, wanted in [("ArrowLeft", "0 0 0"), ("Enter", "1 0 0"), ("Shift+ArrowUp", "2 1 0"), ("-", "2 1 1")]:
        page.keyboard.press(keys)
        expect(page.locator(".readout")).to_have_text(f"{wanted} 0 1")


def test_a_swipe_moves_no_slider_and_places_no_point_and_a_held_key_repeats(visit):
    page = visit(COUNTERS.replace("  drag: {set: {drags: 1}}\n  wheel: {set: {turns: 1}}\n", ""), **PHONE)
    x, y = middle(page)
    swipe(page, [(x, y - 15 * at) for at in range(6)])
    box = page.get_by_label("Size").bounding_box()
    x, y = box["x"] + box["width"] * 0.8, box["y"] + box["height"] / 2
    swipe(page, [(x, y - 15 * at) for at in range(6)])
    expect(readout := page.locator(".readout")).to_have_text("0 0 0 0 1")
    page.evaluate("dock.scrollTop = 0")
    swipe(page, [(x - 30 * at, y) for at in range(7)])
    expect(readout).to_have_text("0 0 0 0 0")
    page.touchscreen.tap(box["x"] + box["width"] - 4, y)
    expect(readout).to_have_text("0 0 0 0 5")
    page.locator("button.key").hover()
    page.mouse.down()
    page.wait_for_function("+document.querySelector('.readout').textContent.split(' ')[3] > 3")


def test_a_lessons_own_words_and_faults_are_chinese_and_its_names_are_not(visit):
    lesson = """
        geometry: quad
        state: {texture: 1, b: 2}
        on: {press: {message: "{texture} of {b}"}}
        controls:
          - {type: readout, text: "{b:.1f}"}
          - {type: key, key: Space, label: Break, set: {texture: 1 / (b - 2)}}
        translations: {zh: {words: {"{texture} of {b}": "{b} 个中的 {texture} 个", "{b:.1f}": "{b:.1f} 度"}}}
    """
    page = visit(lesson, "?lang=zh")
    page.locator("canvas").first.click()
    expect(page.locator("#message")).to_have_text("2 个中的 1 个")
    expect(page.locator(".readout")).to_have_text("2.0 度")
    expect(page.locator("#embed-copy")).to_have_text("复制")
    page.get_by_text("空格").click()
    expect(page.locator("#fault")).to_contain_text("行：")
    expect(page.locator("#fault")).to_contain_text('"texture"')
