"""Each bundled exercise is marked in this process, so that its targets are drawn once."""

import re
import shutil

import pytest

from runner.assets.images.writing import as_png
from runner.assets.texts.rewriting import for_handout
from runner.compile.load import load
from runner.jobs.grading.marking import Audience, mark
from runner.jobs.grading.targets import Targets
from runner.jobs.machine.offscreen import offscreen_driver
from runner.jobs.staging import stage
from runner.source import bundled
from runner.source.diagnostic import Report
from runner.source.settings import Settings
from tests.jobs.validation.answers import ANSWERS, answered

ONLY_HIDDEN = {
    "bounce-off-the-floor": ANSWERS["bounce-off-the-floor"].wrong[-1],
    "keep-turning": "-90 * min(time, 4)",
    "switch-the-lamps": "not shining or index != 1",
    "pixels-to-clip": "(a_position / 160.0 - 1.0) * vec2(1.0, -1.0)",
}
SCREENSHOT = """canvas: {size: [320, 320]}
geometry: quad
shaders: {vertex: textured.vert, fragment: textured.frag}
textures: {shot: {file: shot.png, wrap: clamp}}
uniforms: {u_mvp: mvp, u_image: shot}
"""


@pytest.fixture
def marked(write, tmp_path):
    shutil.copytree(bundled.EXERCISES / "images", tmp_path / "images")

    def marked(text, targets, with_pictures=False):
        attempt = load(write(text), Settings(trusts_exercise=False))
        graphics = stage(offscreen_driver(), attempt, Report())
        return mark(attempt, graphics, targets, Audience(sees_pictures=with_pictures), lambda: None)

    return marked


def targets_of(name):
    return Targets(offscreen_driver(), load(bundled.EXERCISES / f"{name}.yaml"), Settings())


def handout_for(targets, write):
    for file, png in targets.for_handout(lambda: None).items():
        write(png, f"targets/{file}")
    handout = load(write(for_handout(targets.exercise.source, "targets"), "handout.yaml"))
    return Targets(offscreen_driver(), handout, Settings())


def test_every_exercise_has_answers_here():
    assert {f"exercises/{name}" for name in ANSWERS} == {name for name in bundled.lessons() if "/" in name}


@pytest.mark.parametrize("name", ANSWERS)
def test_right_answers_pass_and_wrong_ones_do_not(name, marked, write):
    targets, (own, right, wrong) = targets_of(name), ANSWERS[name]
    expected = dict.fromkeys([own, *right], "solved") | dict.fromkeys(wrong, "unsolved")
    assert {text: marked(answered(name, text), targets).status for text in expected} == expected

    # A handout allows for other drivers, and that lets in nothing but what a hidden part is there to catch.
    handout = handout_for(targets, write)
    let_in = [text for text in wrong if marked(answered(name, text), handout).status == "solved"]
    assert let_in == ([ONLY_HIDDEN[name]] if name in ONLY_HIDDEN else [])

    starter = targets.exercise.source.text
    untouched = marked(starter, targets, with_pictures=True)
    assert (untouched.points, untouched.failure.advice) == (0, "")
    assert untouched.failure.explanation.startswith("Nothing has changed")

    # The screenshot keeps the starter's variables, so that it is the pictures that refuse it.
    write(as_png(targets.of(0, lambda: None)[0].picture), "shot.png")
    cheat = marked(SCREENSHOT + "".join(re.findall(r"(?m)^state:.*\n", starter)), targets)
    assert not cheat.diagnostics
    assert [part.is_solved for part in cheat.parts if part.is_hidden] == [False]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("keep-turning", "-180 * time", "Yours is too fast: it runs at 2.00 times the target's speed."),
        ("keep-turning", "-60 * time", "Yours is too slow: it runs at 0.67 times the target's speed."),
        ("keep-turning", "20 - 90 * time", "Yours is turned 20° counter-clockwise from the target."),
        ("shrink-a-triangle", "a_position, 0.0, 1.25", "Yours is too large: it is 1.60 times as wide and as high."),
        ("shrink-a-triangle", "a_position * 0.5 - vec2(0.0, 0.25), 0.0, 1.0", "Yours is 40 pixels too low."),
        ("pixels-to-clip", "2.0 * across - 1.0", "Yours is upside down."),
        ("colour-a-triangle", "= v_color.bgra;", "The outline is right, but the colours are not."),
        ("distance-to-a-ring", "length(p) - 0.75", "Where yours differs is marked in red."),
    ],
)
def test_a_verdict_says_what_is_so(name, text, words, marked):
    assert marked(answered(name, text), targets_of(name), with_pictures=True).failure.explanation == words


def test_a_mistake_that_draws_as_the_starter_does_is_named_only_once_it_is_typed(cli, tmp_path):
    assert cli("--new", "own", "--from", "exercises")[0] == 0
    own = tmp_path / "own/shrink-a-triangle.yaml"
    assert "fourth number" not in cli("--check", own)[1]
    own.write_text(own.read_text(encoding="utf-8").replace("1.0);", "1.0)*0.5;"), encoding="utf-8")
    assert "fourth number" in cli("--check", own)[1]
