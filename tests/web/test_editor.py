import json
import subprocess

from playwright.sync_api import expect

from runner.jobs.assistance.vocabulary import vocabulary_script
from tests.assistance_cases import MEANINGS, OFFERS, split
from tests.helpers import ROOT, fragment, needs_node
from tests.web.editors import Editor

SHADER = "precision highp float; void main() { gl_FragColor = vec4(0.5, 0.0, 0.0, 1.0); }"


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
