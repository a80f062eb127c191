"""A Chromium, Chrome or Edge that is already installed, driven by Playwright."""

import os
import shutil
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any

from runner.source.diagnostic import GraphicsError
from runner.source.messages import Message

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page, Playwright

NO_WEBGL = Message("the browser has no WebGL 2")
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "microsoft-edge")
_FLAGS = ["--enable-unsafe-swiftshader", "--disable-quic"]  # The first allows WebGL where there is no GPU.


def launch(playwright: "Playwright") -> "Browser":
    """Starts the browser that LESSON_RUN_BROWSER names, or else the first that is installed and works."""
    from playwright.sync_api import Error

    named = os.environ.get("LESSON_RUN_BROWSER")
    ways: list[dict[str, Any]] = [
        {"executable_path": path} for path in map(shutil.which, [named] if named else _PROGRAMS) if path
    ]
    for way in ways + ([] if named else [{"channel": "chrome"}, {"channel": "msedge"}, {}]):
        with suppress(Error):
            return playwright.chromium.launch(args=_FLAGS, **way)
    raise GraphicsError(
        Message("--browser cannot start Chromium, Chrome or Edge\ninstall one, or give its path in LESSON_RUN_BROWSER")
    )


@cache
def browser_page() -> "Page":
    """Gives the one page that this process uses. The browser ends when the process does."""
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        raise GraphicsError(
            Message("--browser needs Playwright\ninstall lesson-run with its browser extra: pip install '.[browser]'")
        ) from None
    page = launch(sync_playwright().start()).new_page(offline=True)
    if not page.evaluate("!!document.createElement('canvas').getContext('webgl2')"):
        raise GraphicsError(NO_WEBGL)
    return page
