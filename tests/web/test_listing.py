"""The listing is run as the script that it claims to be, with none of the player."""

import base64
import io
import json

import numpy as np
import pytest
from PIL import Image

from runner.assets.images.comparing import compare
from runner.compile.listing import listing_of
from runner.compile.listing.pen import LivePart, Table
from runner.compile.load import load
from runner.jobs.headless.session import Session, exactly
from runner.jobs.machine.offscreen import offscreen_driver
from runner.jobs.staging import stage, stage_for_the_web
from runner.player.runtime.geometry import geometry_of
from runner.player.runtime.listing import listed
from runner.source import bundled
from runner.source.diagnostic import Report
from runner.source.settings import Settings
from tests.player.instancing_cases import ALIKE, ROW, TURNED, UNLIKE
from tests.player.test_accumulation import COUNTING
from tests.player.test_pictures import CASES as RULES
from tests.player.test_pictures import lesson_of

RUN = """([code, data, width, height, frames]) => {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const gl = canvas.getContext("webgl2", { antialias: false, alpha: false, stencil: true });
  new Function("gl", "data", `${code}\\nfor (let frame = 0; frame < ${frames}; frame++) draw();`)(gl, JSON.parse(data));
  const result = [gl.getError(), canvas.toDataURL().split(",")[1]];
  gl.getExtension("WEBGL_lose_context").loseContext();
  return result;
}"""

# Each copy has a state of its own, and is large enough to cover part of the next.
STATES = {
    "depth test": "depth_test: index < 4",
    "live depth test": "depth_test: index < 8 * time",
    "depth function": "depth_func: 'less if index % 2 == 0 else always'",
    "depth mask": "depth_write: index > 4",
    "cull": "cull: 'front if index < 4 else none'",
    "live cull": "cull: 'front if time > 0.2 else none', depth_write: index > 4",
    "blend": "blend: 'add if index < 4 else none'",
    "stencil": "stencil: {func: not-equal, ref: 1 + index % 2, pass: replace}",
    "colour mask": "color_write: [index % 2, 1, index < 4, 1]",
}
CASES = ALIKE | {f"unlike: {name}": text for name, text in UNLIKE.items()}
CASES |= {
    f"own {name}": ROW.format(f"color: [1, index / 9, 0.4, 0.5], {TURNED}, draw: {{{state}}}").replace(
        "size: 0.7", "size: 1.3"
    )
    for name, state in STATES.items()
}
CASES |= {
    name: lesson_of(name).replace("every: '1'", "every: 1/60").replace("push: '0.25'", "push: 0.001")
    for name in RULES
    if "whole numbers" in name or "feedback" in name
}
CASES["a restart"] = (COUNTING % "restart: knob").replace("+ 1.0 / 255.0", "+ 0.4 * at.x / iResolution.x")


@pytest.fixture(scope="module")
def page(browser):
    return browser.new_page(offline=True)


def evaluated(datum, values):
    if isinstance(datum, Table):
        return values.rows(datum.value).repeat(datum.copies // datum.value.copies, axis=0)
    if isinstance(datum, LivePart):
        parts = [part_of(each, datum) for each in values[geometry_of(datum.draw)]]
        return parts * (datum.draw.copies // len(parts))
    return datum


def part_of(vertices, live):
    vertices = vertices.with_faces if live.has_faces else vertices
    if live.part == "attribute":
        return (vertices.attributes | vertices.per_instance)[live.which].ravel()
    return vertices.indices if live.part == "indices" else getattr(vertices.runs[live.which], live.part)


def listing_and_picture(path):
    driver, plan = offscreen_driver(), load(path, Settings(antialias=False))
    session = Session(stage(driver, plan, Report()))
    if not any(each.restart for each in session.player.program.passes):  # A listing has the count of only one run.
        session.wait(exactly(0.5))
    listing, values = listing_of(stage_for_the_web(driver, plan).program, plan), session.player.state.values
    data = {name: evaluated(each, values) for name, each in listing.data.items()}
    return listed(listing.lines, values), data, session.picture(is_plain=True)


@pytest.mark.parametrize("name", [name for name in bundled.lessons() if "/" not in name] + list(CASES))
def test_it_draws_the_lesson(page, write, name):
    code, data, wanted = listing_and_picture(write(CASES[name]) if name in CASES else bundled.lessons()[name])
    frames = 30 if "isDue" in data else 1  # A pass that runs every 1/60 s has run so often.
    frames += "restarts" in data  # The second must drop what the first has left.
    data = json.dumps(data | {"isDue": True, "restarts": True}, default=np.ndarray.tolist)
    error, png = page.evaluate(RUN, [code, data, *wanted.shape[1::-1], frames])
    pictures = [Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB"), Image.fromarray(wanted[..., :3])]
    # Drivers put a tiny point, or a far chequer's moiré, on different pixels, so only their density can agree.
    if name in ("particles", "transform-feedback", "mipmaps"):
        pictures = [each.reduce(8) for each in pictures]
    assert (error, compare(*map(np.asarray, pictures)).complaint or None) == (0, None)


def test_copies_are_a_loop_or_one_instanced_draw(write):
    loop, instanced = (listing_and_picture(write(it))[0] for it in (UNLIKE["own shader"], ALIKE["coloured"]))
    assert (loop.count("gl.drawElements("), "i < 9" in loop) == (1, True)
    assert (instanced.count("gl.drawElementsInstanced("), "i < 9" in instanced) == (1, False)


def test_only_the_state_that_differs_between_copies_is_in_the_loop(write):
    before, _, loop = listing_and_picture(write(CASES["own depth mask"]))[0].partition("i < 9")
    assert ("gl.depthFunc(gl.LEQUAL)" in before, "gl.depthMask(" in loop, "gl.depthFunc(" in loop) == (
        True,
        True,
        False,
    )
    assert "blend" not in (before + loop).lower()
