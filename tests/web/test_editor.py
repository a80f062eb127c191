import json
import subprocess

from playwright.sync_api import expect

from runner.jobs.assistance.vocabulary import vocabulary_script
from tests.assistance_cases import MEANINGS, OFFERS, split
from tests.helpers import ROOT, fragment, needs_node
from tests.web.editors import Editor

SHADER = "precision highp float; void main() { gl_FragColor = vec4(0.5, 0.0, 0.0, 1.0); }"
STARTS_OF_ROWS = """line => {
    const [range, text] = [new Range(), document.createTreeWalker(line, NodeFilter.SHOW_TEXT)];
    text.nextNode();
    range.selectNodeContents(line);
    range.setStart(text.currentNode, 4);
    const boxes = [...range.getClientRects()];
    return boxes.filter((box, at) => !at || box.top > boxes[at - 1].top + 5).map((box) => box.left);
}"""


def test_offers_help_fixes_colours_and_an_input_method(visit):
    page = visit(fragment(SHADER))
    page.click("#source-tab")
    page.select_option("#file", index=page.locator("#file option").count() - 1)
    editor = Editor(page)
    editor.fill("gl_FragCol")
    expect(page.get_by_role("option", name="gl_FragColor")).to_contain_text("red, green")
    page.wait_for_timeout(100)
    editor.press("Tab")
    editor.press("F2")
    expect(page.locator(".meaning b")).to_have_text("gl_FragColor")
    editor.fill(SHADER[:-3])
    session = page.context.new_cdp_session(page)
    session.send("Input.imeSetComposition", {"text": "fen", "selectionStart": 3, "selectionEnd": 3})
    expect(page.locator("#editors .wrong")).to_be_visible()  # The marks must not end the composition.
    session.send("Input.insertText", {"text": "；"})
    page.keyboard.insert_text(" }")
    page.locator("button.fix").click()
    assert editor.comes_to(SHADER)
    page.locator("input.swatch").fill("#ff3300")
    assert editor.comes_to(SHADER.replace("0.5, 0.0, 0.0", "1.0, 0.2, 0.0"))


def test_comments_brackets_dragging_and_wrapping_on_a_phone(visit):
    page = visit(fragment(SHADER), viewport={"width": 360, "height": 740})
    assert page.get_by_role("tablist").evaluate("tabs => tabs.scrollWidth <= tabs.clientWidth")
    page.click("#source-tab")
    page.select_option("#file", index=page.locator("#file option").count() - 1)
    editor = Editor(page)
    editor.fill("x = sin")
    page.keyboard.type("(25")
    assert editor.comes_to("x = sin(25)")
    for text in ("// x = sin(25)", "x = sin(25)"):
        editor.press("ControlOrMeta+/")
        assert editor.comes_to(text)

    editor.box.get_by_text("25", exact=True).click()
    grip = page.locator(".grip").bounding_box()
    x, y = grip["x"] + 5, grip["y"] + 5
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 15, y)  # Five pixels make a step.
    page.mouse.up()
    assert editor.comes_to("x = sin(28)")

    editor.fill("    " + "word " * 12)
    first, second = page.locator(".cm-line:visible").evaluate(STARTS_OF_ROWS)[:2]
    assert second > first


@needs_node
def test_the_page_offers_and_explains_what_the_window_does():
    entry = 'export * from "./src/editor/words";'
    bundler = ["node_modules/.bin/esbuild", "--bundle", "--global-name=words"]
    bundle = subprocess.run(bundler, input=entry, cwd=ROOT / "web", capture_output=True, encoding="utf-8", check=True)
    asked = [json.dumps([split(marked) for marked, _ in cases]) for cases in (OFFERS, MEANINGS)]
    script = f"""{vocabulary_script()}{bundle.stdout} console.log(JSON.stringify([
        {asked[0]}.map((at) => words.offers(...at, "yaml", [], false).map((each) => each.word.name).sort()),
        {asked[1]}.map((at) => words.meaningAt(...at, "yaml")?.word.help.en)]));"""
    done = subprocess.run(["node"], input=script, capture_output=True, encoding="utf-8", check=True)
    offered, meanings = json.loads(done.stdout)
    assert offered == [wanted for _, wanted in OFFERS]
    assert all(wanted in found if wanted else not found for found, (_, wanted) in zip(meanings, MEANINGS, strict=True))
