"""Types in a page's editor, and reads it."""


class Editor:
    """The one that is in view. It has only the lines near the screen as elements, so its text is asked of it."""

    def __init__(self, page):
        self.page, self.box = page, page.locator(".cm-content:visible")
        self.press = self.box.press

    def fill(self, text):
        self.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    @property
    def text(self):
        return self.box.evaluate("box => box.cmTile.root.view.state.doc.toString()")

    def comes_to(self, text):
        for _ in range(50):
            if self.text == text:
                return True
            self.page.wait_for_timeout(100)
        return False
