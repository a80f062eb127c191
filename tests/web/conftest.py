import io

import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

from runner.jobs.machine.browser import launch


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser, cli, write, tmp_path):
    """Exports a lesson, by its text or its name, and opens the page. It may throw nothing, and fetch nothing."""
    pages, surprises = [], []

    def visit(lesson, query="", before="", **device):
        status, _, errors = cli(write(lesson) if ":" in lesson else lesson, "--export", "page.html")
        assert status == 0, errors
        pages.append(page := browser.new_page(offline=True, **device))
        page.on("pageerror", surprises.append)
        page.on("request", lambda request: request.url.startswith("file:") or surprises.append(request.url))
        page.add_init_script(before)
        page.goto((tmp_path / "page.html").as_uri() + query)
        page.wait_for_function("document.querySelector('canvas').width != 300 || !fault.hidden")
        return page

    yield visit
    for page in pages:
        page.close()
    assert not surprises


@pytest.fixture
def shows():
    """Waits until the middle of the canvas has this colour on the screen."""

    def shows(page, colour):
        for _ in range(50):
            picture = Image.open(io.BytesIO(page.locator("canvas").first.screenshot())).convert("RGB")
            if picture.getpixel((picture.width // 2, picture.height // 2)) == colour:
                return True
            page.wait_for_timeout(100)
        return False

    return shows
