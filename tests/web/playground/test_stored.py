"""What a browser stored with release 2.0, and a link that was shared with it, open whole."""

import json

from playwright.sync_api import expect

from runner.app.cli import main
from tests.helpers import ROOT
from tests.web.editors import Editor

STORED = ROOT / "tests/stored2_0/page"


def test_edits_progress_work_and_links_of_release_2_0_open(browser, served):
    assert main([str(STORED / "course"), "--export", str(served.folder), "--playground"]) == 0
    square = (STORED / "course/square.yaml").read_text(encoding="utf-8")
    with browser.new_page() as page:
        page.goto(served.address + "index.html")
        stored = json.loads((STORED / "local-storage.json").read_text(encoding="utf-8"))
        page.evaluate("stored => Object.assign(localStorage, stored)", stored)
        page.reload()
        expect(page.locator("body")).to_contain_text("1 of 1 exercises solved")
        for address, wanted in [
            ("shader.html", "vec4(0.0, 1.0, 0.0, 1.0)"),
            ("square.html", square.replace("red", "blue")),
            ("playground.html", square.replace("red", "gold")),
            ("playground.html" + (STORED / "link.txt").read_text().strip(), square.replace("red", "teal")),
        ]:
            page.goto("about:blank")
            page.goto(served.address + address)
            page.click("#source-tab")
            expect(Editor(page).box).to_contain_text(wanted.replace("\n", ""), timeout=60_000)
