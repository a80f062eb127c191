"""After an edit, a target that is drawn once is drawn again only if the edit reaches it."""

import pytest

from runner.compile.load import load
from runner.jobs.machine.offscreen import offscreen_driver
from runner.player.runtime.player import Player
from runner.source.diagnostic import Report

LESSON = """\
canvas: {size: [8, 8], antialias: false, background: black}
textures: {baked: {size: [4, 4]}}
objects:
  - name: paint
    geometry: quad
    uniforms: {u_red: 1}
    shaders:
      fragment: "precision mediump float; uniform float u_red; void main() { gl_FragColor = vec4(u_red, 0, 0, 1); }"
  - {name: show, geometry: quad, texture: baked, lit: false}
passes: [{target: baked, objects: [paint]}, {objects: [show]}]
"""


@pytest.mark.parametrize(
    ("old", "new", "colour", "passes_run"),
    [
        ("canvas:", "# Every line moves.\ncanvas:", [255, 0, 0], 1),
        ("u_red: 1", "u_red: 0.2", [51, 0, 0], 2),
        ("u_red, 0, 0", "0, u_red, 0", [0, 255, 0], 2),
        ("[4, 4]", "[2, 2]", [255, 0, 0], 2),
    ],
)
def test_an_edit_redraws_the_target_only_if_it_must(write, old, new, colour, passes_run):
    driver, baked = offscreen_driver(), None
    from runner.jobs.staging import stage
    from runner.player.render.baked import Baked

    for text in (LESSON, LESSON.replace(old, new)):
        renderer, run = stage(driver, load(write(text)), Report()).renderer, []
        renderer.draw_pass = lambda *given, run=run, draw=renderer.draw_pass: run.append(draw(*given))
        baked = Baked(renderer, baked)
        seen = renderer.colour_at(Player(renderer.program).state, (4, 4))
        baked.keep()
    assert (list(seen[:3]), len(run)) == (colour, passes_run)
