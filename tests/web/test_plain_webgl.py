"""The plain WebGL pages that the articles quote do what their lessons do, for the same clock and the same input."""

import base64
import io

import numpy as np
import pytest
from PIL import Image

import runner
from runner.assets.images.comparing import Target
from runner.source import bundled

SCRIPTED = """
Math.random = () => 30 / 360;  // A script's first random direction is 30 degrees.
const getContext = HTMLCanvasElement.prototype.getContext;  // Each driver smooths edges in its own way.
HTMLCanvasElement.prototype.getContext = function (kind) { return getContext.call(this, kind, { antialias: false }); };
let now = 5000;
window.requestAnimationFrame = (callback) => { window.asked = callback; };
window.advance = (milliseconds) => {
  const callback = asked;
  asked = null;
  callback(now += milliseconds);
  return document.querySelector("canvas");
};
"""
TICK = 50  # milliseconds. It is not the lessons' tick, so a page that counted frames would fail.


def drag(start, end):
    return [{"press": start}, {"move": end}, {"release": end}]


TURNS = [
    *drag([100, 300], [220, 100]), {"move": [30, 30]},
    {"press": [20, 380]}, {"move": [60, 250]}, {"move": [700, 330]}, {"release": [700, 330]}, {"move": [200, 200]},
]  # fmt: skip
STEPS = {
    "spin": [{"wait": 0.5}, {"push": "Faster"}, {"wait": 0.5}, *[{"push": "Slower"}] * 4, {"wait": 0.5}],
    "orbit": [{"wait": 1.5}, {"set": {"order": 1}}, {"wait": 0.5}],
    "bounce": [
        {"wait": 1}, {"set": {"picture": 1}}, {"set": {"speed": 500}}, {"wait": 1.5},
        {"set": {"picture": 2}}, {"wait": 1.5},
    ],
    "drag-sprite": [
        {"wait": 0.75},
        *drag([290, 290], [400, 400]),  # A corner of the square was here before it turned.
        *drag([200, 325], [290, 400]),  # And now one is here.
        {"move": [50, 50]}, {"wait": 0.25},
        {"press": [290, 275]}, {"move": [520, 200]}, {"release": [520, 200]}, {"move": [100, 100]},
    ],
    "rotate": TURNS,
    "lit-rotate": [*TURNS, {"push": "Flip the light"}, {"set": {"turn_normals": False}}],
    "pick-object": [
        {"click": [200, 200]}, {"click": [20, 20]}, {"wait": 1.5},
        {"click": [85, 135]}, {"click": [85, 265]}, {"click": [315, 135]}, {"click": [315, 265]},
    ],
    "pick-face": [
        {"click": [200, 200]}, {"wait": 2}, {"click": [105, 225]}, {"click": [200, 90]}, {"click": [200, 310]},
        {"click": [15, 15]},
    ],
}  # fmt: skip
SAYS = {
    "pick-object": lambda lesson: "The cube was selected!" if lesson.value("picked") else "",
    "pick-face": lambda lesson: f"{lesson.value('face'):.0f}",
}


class PlainPage:
    """Takes a lesson's steps with the browser's own mouse, on a clock that moves only when told."""

    def __init__(self, page, path):
        self.page = page
        page.add_init_script(SCRIPTED)
        page.goto(path.as_uri())
        page.wait_for_function("Boolean(window.asked)", polling=20)
        page.evaluate("void advance(0)")

    def take(self, step):
        page, ((kind, value),) = self.page, step.items()
        if kind == "wait":
            page.evaluate(f"for (let i = 0; i < {round(value * 1000 / TICK)}; i++) advance({TICK})")
        elif kind == "push":
            page.get_by_role("button", name=value).click()
        elif kind == "set":
            self._set(*next(iter(value.items())))
        else:
            box = page.locator("canvas").bounding_box()
            scale = box["width"] / page.evaluate("document.querySelector('canvas').width")
            page.mouse.move(box["x"] + scale * value[0], box["y"] + scale * value[1])
            if kind in ("press", "click"):
                page.mouse.down()
            if kind in ("release", "click"):
                page.mouse.up()

    def _set(self, name, value):
        inputs = self.page.locator(f"input[name={name}]")
        if isinstance(value, bool):
            inputs.set_checked(value)
        elif inputs.count() > 1:
            inputs.nth(value).check()
        else:
            inputs.fill(str(value))

    def picture(self):
        address = self.page.evaluate("advance(0).toDataURL()")
        return np.asarray(Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB"))


@pytest.mark.parametrize(("name", "width"), [*((name, 1366) for name in STEPS), ("pick-face", 216)])
def test_a_page_draws_its_lessons_frames(browser, name, width):
    """In the narrow window the canvas is shown at half its size, as on a phone."""
    surprises = []
    with browser.new_context(offline=True, viewport={"width": width, "height": 900}) as context:
        page = context.new_page()
        page.on("pageerror", surprises.append)
        page.on("console", lambda said: "WebGL:" in said.text and surprises.append(said.text))
        plain = PlainPage(page, bundled.LESSONS / "webgl" / f"{name}.html")
        lesson = runner.play(runner.load(bundled.LESSONS / f"{name}.yaml", antialias=False))
        for step in [{"wait": 0}, *STEPS[name]]:
            plain.take(step)
            lesson.run(step)
            wanted = Target(np.asarray(lesson.picture()), is_stored=True)  # The browser has another driver.
            assert not wanted.compare(plain.picture()).complaint, step
            if name in SAYS:
                assert page.locator("output").inner_text() == SAYS[name](lesson), step
    assert not surprises


def test_every_page_is_tested():
    assert {path.stem for path in (bundled.LESSONS / "webgl").iterdir()} == set(STEPS)
