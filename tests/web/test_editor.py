from playwright.sync_api import expect

from tests.helpers import fragment
from tests.web.editors import Editor

SHADER = "precision highp float; void main() { gl_FragColor = vec4(0.5, 0.0, 0.0, 1.0); }"


def test_offers_help_fixes_colours_and_an_input_method(visit, tmp_path):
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
