"""Handouts are written on this machine's driver, and judged on the browser's."""

import base64
import io
import re

import numpy as np
import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from runner.app.cli import main
from runner.assets.images.comparing import Target
from runner.source import bundled
from tests.helpers import ROOT, fragment
from tests.jobs.validation.answers import ANSWERS, answered
from tests.web.editors import Editor

PATIENCE = 30_000
TILES = """precision highp float;
varying vec2 v_uv;
void main() {{ vec2 p = floor(v_uv * 6.0); gl_FragColor = vec4(vec3({}), 1.0); }}"""
HASH, WAVE = "fract(sin(p.x * 91.7 + p.y * 37.3) * 30011.7)", "0.5 + 0.5 * sin(p.x + 2.0 * p.y)"


def shaders_in(node):
    """Those that are written in a lesson."""
    if isinstance(node, dict | list):
        return [text for each in (node.values() if isinstance(node, dict) else node) for text in shaders_in(each)]
    return [node] if "void main" in str(node) else []


def shader_of(name, answer=None):
    return next(iter(shaders_in(yaml.safe_load(answered(name, answer)))), None)


IN_SHADERS = [name for name in ANSWERS if shader_of(name)]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A page cannot edit YAML, so each exercise that needs that has its solution put into its handout."""
    folder = tmp_path_factory.mktemp("handouts")
    assert main([str(bundled.EXERCISES), "--handout", str(folder / "out")]) == 0
    for name in ANSWERS.keys() - IN_SHADERS:
        own = folder / "out" / f"{name}.yaml"
        task = "".join(own.read_text(encoding="utf-8").partition("\nexercise:")[1:])
        own.write_text(answered(name) + task, encoding="utf-8")
    assert main([str(folder / "out"), "--export", str(folder / "site")]) == 0
    return folder / "site"


@pytest.fixture
def opened(browser):
    page = browser.new_page(offline=True, viewport={"width": 1366, "height": 768})

    def opened(file):
        page.goto(file.as_uri())
        return page

    yield opened
    page.close()


def verdict_on(page, shader):
    verdict, given = page.locator("#verdict"), re.compile("Solved|Not yet|Cannot")
    expect(verdict).to_have_text(given, timeout=PATIENCE)
    page.click("#source-tab")
    own = [label for label in page.locator("#file option").all_inner_texts() if not label.endswith((".yaml", ".glsl"))]
    page.select_option("#file", label=own[0])
    page.evaluate("verdict.replaceChildren()")
    Editor(page).fill(shader)
    expect(verdict).to_have_text(given, timeout=PATIENCE)
    return verdict.inner_text()


def looks_like_its_target(page):
    addresses = page.evaluate("[stage.querySelector('canvas').toDataURL(), stage.querySelector('img').src]")
    own, wanted = (
        np.asarray(Image.open(io.BytesIO(base64.b64decode(each.partition(",")[2]))).convert("RGB"))
        for each in addresses
    )
    return not Target(wanted, is_stored=True).compare(own).complaint


def agrees_at_each_moment(page):
    for moment in range(page.locator("#moment option").count()):
        page.locator("#moment").select_option(index=moment, force=True)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        yield looks_like_its_target(page)


@pytest.mark.parametrize("name", ANSWERS)
def test_a_bundled_solution_passes_in_its_handout(name, site, opened):
    page = opened(site / f"{name}.html")
    page.wait_for_selector("#moment", state="attached")
    # A canvas has as many pixels as its place on the screen, and the target has the lesson's own size.
    page.add_style_tag(content="#stage :is(figure, canvas) { width: calc(var(--width) * 1px) !important; flex: none }")
    if name in IN_SHADERS:
        expect(page.locator("#verdict")).to_contain_text("Nothing has changed", timeout=PATIENCE)
        assert verdict_on(page, shader_of(name)) == "✓ Solved"
    assert set(agrees_at_each_moment(page)) == {True}


def test_a_handout_of_an_earlier_release_is_judged_on_a_page(cli, opened, tmp_path):
    assert cli(ROOT / "tests/release1_1/handout/add-a-highlight.yaml", "--export", "old.html")[0] == 0
    page, right = opened(tmp_path / "old.html"), shader_of("add-a-highlight")
    assert "✗ the exact shininess" in verdict_on(page, right.replace("32.0", "28.0"))
    assert verdict_on(page, right) == "✓ Solved"


def test_the_target_fades_while_the_lesson_is_at_another_moment(site, opened):
    page = opened(site / "keep-turning.html")
    expect(page.locator("#time")).to_have_text("0.700 s")
    expect(back := page.locator("#to-moment")).to_be_hidden()
    page.click("#pause")
    expect(page.locator("#stage img")).to_have_css("opacity", "0.15")
    back.click()
    expect(page.locator("#time")).to_have_text("0.700 s")
    expect(page.locator("#stage img")).to_have_css("opacity", "1")


@pytest.mark.parametrize(
    ("name", "shader", "words"),
    [
        ("turn-by-hand", ("radians(u_degrees)", "radians(2.0 * u_degrees - 30.0)"), "too fast: it runs at 2.00 times"),
        ("turn-by-hand", ("radians(u_degrees)", "radians(u_degrees + 40.0)"), "turned 40° counter-clockwise"),
        ("shrink-a-triangle", ("* 0.5", "* 0.5 + vec2(0.0, 0.25)"), "40 pixels too high"),
    ],
)
def test_the_page_says_what_is_so(name, shader, words, site, opened):
    assert words in verdict_on(opened(site / f"{name}.html"), shader_of(name).replace(*shader))


def test_a_target_that_cannot_carry_over_is_reported_and_fails_nobody(cli, write, opened, tmp_path):
    def lesson(grey):
        return "canvas: {size: [60, 60]}\n" + fragment(TILES.format(grey))

    write(lesson("0.5") + "exercise: {task: Tiles., solution: solutions/tiles.yaml}\n", "tiles.yaml")
    write(lesson(WAVE), "solutions/tiles.yaml")
    assert "target-varies" not in cli("tiles.yaml", "--handout", "wave")[2]
    write(lesson(HASH), "solutions/tiles.yaml")
    for how in (["--handout", "out"], ["--export", "tiles.html", "--handout"]):
        status, _, errors = cli("tiles.yaml", *how)
        assert (status, "target-varies" in errors) == (0, True)

    page = opened(tmp_path / "tiles.html")
    assert verdict_on(page, TILES.format(WAVE)).startswith("Not yet solved")
    assert verdict_on(page, TILES.format(HASH)).startswith(("Cannot be checked here", "✓ Solved"))

    # These are the same greys in other places, as another computer might have drawn them.
    for picture in (tmp_path / "out/targets/tiles").glob("1-*.png"):
        Image.open(picture).rotate(90).save(picture)
    own = tmp_path / "out/tiles.yaml"
    starter = own.read_text(encoding="utf-8")
    for grey, said in [("0.5", '"status": "unsolved"'), (HASH, '"status": "unchecked"')]:
        own.write_text(starter.replace("vec3(0.5)", f"vec3({grey})"), encoding="utf-8")
        assert said in cli("--check", own, "--format", "json")[1]


TRAIL = """canvas: {{size: [8, 8]}}
geometry: quad
textures: {{trail: {{size: canvas}}}}
uniforms: {{iChannel0: trail}}
passes:
  - {{target: trail, shaders: {{fragment: "{}"}}}}
  - shaders: {{fragment: "void mainImage(out vec4 c, vec2 at) {{ c = texelFetch(iChannel0, ivec2(at), 0); }}"}}
"""


def test_an_answer_may_build_on_the_last_frame_where_the_starter_did_not(cli, write, opened, shows, tmp_path):
    starter = "void mainImage(out vec4 c, vec2 at) { c = vec4(0.1, 0, 0, 1); }"
    right = starter.replace("c = ", "c = texelFetch(iChannel0, ivec2(at), 0) + ")
    task = "exercise: {task: Add it up., solution: solutions/trail.yaml, steps: [{wait: 0.1}]}\n"
    write(TRAIL.format(starter) + task, "trail.yaml")
    write(TRAIL.format(right), "solutions/trail.yaml")
    status, _, errors = cli("trail.yaml", "--export", "trail.html")
    assert status == 0, errors
    page = opened(tmp_path / "trail.html")
    assert verdict_on(page, right) == "✓ Solved"
    page.click("#pause")
    assert shows(page, (255, 0, 0))


def test_a_handout_opens_on_its_own_shader_and_not_on_a_bundled_one(site, opened):
    page = opened(site / "rules-of-life.html")
    expect(page.locator("#file option", has_text="textured.frag")).to_have_count(1)
    expect(page.locator("#file option:checked")).to_have_text("fragment shader")
