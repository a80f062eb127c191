"""Shaders on a page: as exported, and as edited there."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import runner
from tests.compile.glsl.shader_cases import INITIALISED
from tests.helpers import BLUE, GREEN, RED, fragment, pixel
from tests.web.editors import Editor
from tests.web.test_page import retype

P = "precision mediump float;\n"
PAINTED = f'{P}#include "lib/paint.glsl"\nvoid main() {{ gl_FragColor = paint() * GAIN; }}'
RECORDING = """{ const given = WebGL2RenderingContext.prototype.shaderSource; globalThis.sources = [];
WebGL2RenderingContext.prototype.shaderSource = function (shader, text) { sources.push(text); given.call(this, shader, text); }; }"""  # noqa: E501


@pytest.fixture
def painted(write):
    write('#include "../lib/ink.glsl"\nvec4 paint() { return INK; }', "lib/paint.glsl")
    write("#pragma once\nconst vec4 INK = vec4(1, 0, 0, 1);", "lib/ink.glsl")
    return fragment(PAINTED) + '  common: "#define GAIN 1.0"\n'


def test_what_a_shader_shares_can_be_edited_too(visit, shows, painted):
    page = visit(painted)
    assert shows(page, RED)
    retype(page, PAINTED.replace("paint() *", "paint().grba *"))
    assert shows(page, GREEN)
    page.select_option("#file", "lib/ink.glsl")
    retype(page, '#include "lighting.glsl"\n#define INK vec4(0, 0, lambert(vec3(1), vec3(2)), 1)')
    assert shows(page, BLUE)
    retype(page, "\n\nconst vec4 INK = vec4(gren);")
    expect(page.locator("#shader-faults")).to_contain_text("lib/ink.glsl, line 3")
    assert shows(page, BLUE)


def test_a_download_has_the_included_files_as_edited(visit, shows, painted, write, tmp_path):
    write(fragment(f"{P}void main() {{ gl_FragColor = vec4(0, 1, 0, 1); }}"), "answer.yaml")
    page = visit(painted + "exercise: {task: Make it green., solution: answer.yaml}")
    page.click("#source-tab")
    page.select_option("#file", "lib/ink.glsl")
    retype(page, "const vec4 INK = vec4(0, 1, 0, 1);")
    assert shows(page, GREEN)
    with page.expect_download() as download:
        page.locator("#download").dispatch_event("click")
    ZipFile(download.value.path()).extractall(tmp_path / "elsewhere")
    assert pixel(runner.play(tmp_path / "elsewhere/lesson.yaml")) == GREEN


def test_hints(visit):
    page = visit(fragment(f"{P}void main() {{ gl_FragColor = vec4(1); }}"))
    doubling = "#define M0 x\n" + "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(30))
    for body, line, hint in [
        ("gl_fragColor = vec4(1);", 3, 'did you mean "gl_FragColor"?'),
        ("gl_FragColor[0] = gl_FragCoord.x / 2;", 3, "write 2.0 for 2"),
        ("float x = 1.0 // one\n\ngl_FragColor = vec4(x);", 3, 'add a ";"'),
        ("gl_FragColor = vec4(1)；", 3, 'type the ASCII ";"'),
        ("#line 100\nfloat x = unknown;", 4, "unknown"),
        (f"{doubling}M30", 34, "500,000"),
    ]:
        retype(page, f"{P}void main() {{\n{body}\n}}")
        expect(page.locator("#shader-faults")).to_contain_text(hint)
        expect(page.locator("#shader-faults")).to_contain_text(f"line {line}:")


def test_a_phone_is_given_nothing_with_16_bits(visit, shows):
    source = f"{P}void main() {{ lowp float x = gl_FragCoord.w; gl_FragColor = vec4(x, 0, 0, 1); }}"
    page = visit(fragment(source), before=RECORDING)
    assert shows(page, RED)
    retype(page, source.replace("x, 0, 0", "0, x, 0"))
    assert shows(page, GREEN)
    own = [text for text in page.evaluate("sources") if "gl_FragCoord" in text]
    assert len(own) >= 2
    for text in own:  # A fragment shader's ints, samplers and gl_FragCoord start as less than highp.
        assert ("mediump" in text, "lowp" in text, text.count("= gl_FragCoord;")) == (False, False, 1)
        assert "precision highp int; precision highp sampler2D;" in text


def test_stages_that_disagree_on_precision_are_still_refused(visit):
    source = f"{P}void main() {{ gl_FragColor = vec4(1); }}"
    vertex = '  vertex: "attribute vec4 position; uniform float k; void main() { gl_Position = position * k; }"'
    page = visit(fragment(source, "{k: 1}", vertex))
    retype(page, source.replace("void", "uniform float k; void").replace("(1)", "(k)"))
    expect(page.locator("#shader-faults")).to_contain_text("one precision")


def test_desktop_glsl_runs_if_it_keeps_to_the_rules_of_300_es(visit, shows, cli, write):
    page = visit(INITIALISED.replace(", uniforms: {tint: red}", ""))
    assert shows(page, GREEN)
    page.click("#source-tab")
    retype(page, Editor(page).text.replace("(tint *", "(tint.rbg *"))
    assert shows(page, BLUE)
    status, _, errors = cli(write(INITIALISED.replace("float(is_on)", "int(is_on)")), "--export", "other.html")
    assert (status, "300 es" in errors) == (1, True)
