"""The page's views are the window's, which another driver draws by other means."""

import base64
import io

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.helpers import fragment

SCENE = """
canvas: {size: [64, 48], antialias: false}
camera: {eye: [2, 3, 5]}
textures:
  tint: {size: [64, 48], format: rgba16f}
  near: {size: [64, 48], format: depth}
  round: {size: [16, 16], type: cube}
passes:
  - {target: [tint, near]}
  - {target: round, camera: {eye: [3, 0.5, 2]}}
  - {}
objects:
  - {geometry: cube, color: red}
  - {geometry: cube, color: blue, position: [-2.5, 0, -1]}
"""


def on_canvas(page, size):
    address = page.evaluate("document.querySelector('canvas').toDataURL()")
    picture = Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))).convert("RGB")
    assert picture.size == size
    return np.asarray(picture, int)


def test_each_view_is_the_one_that_the_command_line_draws(visit, cli, write, tmp_path):
    page = visit(SCENE)
    page.add_style_tag(content="canvas { width: 64px !important }")
    page.wait_for_function("document.querySelector('canvas').width == 64")
    page.click("#inspector-tab")
    titles = {"depth": "Depth", "pick": "Pick buffer", "wireframe": "Wireframe"}
    for view, title in (titles | {f"target:{each}": f"Target: {each}" for each in ("tint", "near", "round")}).items():
        assert cli(write(SCENE), "--screenshot", "view.png", "--view", view)[0] == 0
        wanted = np.asarray(Image.open(tmp_path / "view.png").convert("RGB"), int)
        page.get_by_label(title, exact=True).check()
        found = on_canvas(page, (64, 48))
        drawn = (wanted != wanted[0, 0]).any(axis=2).sum()
        # Two drivers agree on which pixels a triangle covers, but need not on those of a line.
        assert (abs(found - wanted).max(axis=2) > 8).sum() < drawn * (0.3 if view == "wireframe" else 0.05), view
    page.click("#lesson-tab")
    page.click("#view-badge")
    assert page.locator("canvas").first.get_attribute("data-view") == "picture"


def test_the_colour_under_the_pointer_and_a_listing_that_follows_under_a_selection(visit):
    shader = "precision mediump float; uniform float t; void main() { gl_FragColor = vec4(1, 0.2, 0, t); }"
    page = visit(fragment(shader, "{t: time}"), "?lang=zh")
    page.click("#inspector-tab")
    page.locator("canvas").first.hover()
    expect(page.locator("#under-pointer")).to_contain_text("#ff3300  vec3(1.00, 0.20, 0.00)")
    page.click("#listing-tab")
    expect(line := page.locator("#listing .code-line", has_text="uniform1f").last).to_be_in_viewport()
    expect(page.locator("#listing")).to_contain_text("每一帧")
    page.evaluate("getSelection().selectAllChildren(listing)")
    expect(line).not_to_have_text(line.text_content())
    assert "uniform1f" in page.evaluate("String(getSelection())")
