from playwright.sync_api import expect

from runner.source import bundled
from tests.compile.toys import given, project, tab
from tests.helpers import BLUE, GREEN, RED, fragment
from tests.web.editors import Editor

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
FLAT = "precision mediump float;\nuniform vec4 c;\nvoid main() { gl_FragColor = c; }"
COUNTERS = """
geometry: quad
state: {clicks: 0, drags: 0, turns: 0, keys: 0, size: 1}
on:
  press: {set: {clicks: clicks + 1}}
  drag: {set: {drags: 1}}
  wheel: {set: {turns: 1}}
controls:
  - {type: key, key: W, set: {keys: keys + 1}}
  - {type: slider, bind: size, label: Size, min: 0, max: 5, step: 1}
  - {type: readout, text: "{clicks} {drags} {turns} {keys} {size}"}
"""
COUNT_DRAWS = """{ window.draws = 0; const gl = WebGL2RenderingContext.prototype, clear = gl.clear;
gl.clear = function (bits) { draws++; clear.call(this, bits); }; }"""


def middle(page):
    box = page.locator("canvas").first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(page, *paths):
    """A path for each finger."""
    session = page.context.new_cdp_session(page)
    for at, points in enumerate([*zip(*paths, strict=True), ()]):
        kind = "touchEnd" if not points else "touchMove" if at else "touchStart"
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def retype(page, text):
    page.click("#source-tab")
    Editor(page).press("ControlOrMeta+a")
    page.keyboard.insert_text(text)


def is_drawing(page):
    page.wait_for_timeout(500)
    before = page.evaluate("draws")
    page.evaluate("async () => { for (let i = 0; i < 6; i++) await new Promise(requestAnimationFrame); }")
    return page.evaluate("draws") > before


def test_mouse_wheel_keys_and_controls(visit):
    page = visit(COUNTERS)
    x, y = middle(page)
    page.mouse.click(x, y)
    expect(page.locator(".readout")).to_have_text("1 0 0 0 1")
    page.mouse.down()
    page.mouse.move(x + 60, y, steps=3)
    page.mouse.up()
    page.mouse.wheel(0, 100)
    page.keyboard.press("w")
    page.get_by_label("Size").press("ArrowRight")
    expect(page.locator(".readout")).to_contain_text(" 1 1 1 2")
    page.click("#reset")
    expect(page.locator(".readout")).to_have_text("0 0 0 0 1")


def test_a_phone_taps_drags_and_pinches_on_a_sharp_canvas(visit):
    page = visit(COUNTERS, **PHONE)
    x, y = middle(page)
    page.touchscreen.tap(x, y)
    expect(page.locator(".readout")).to_have_text("1 0 0 0 1")
    swipe(page, [(x - 20 - 10 * at, y) for at in range(5)], [(x + 20 + 10 * at, y) for at in range(5)])
    expect(page.locator(".readout")).to_contain_text(" 0 1 0 1")
    swipe(page, [(x, y - 20 * at) for at in range(5)])
    expect(page.locator(".readout")).to_contain_text(" 1 1 0 1")
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 360]
    assert page.locator("canvas").first.evaluate("it => it.width == Math.round(2 * it.getBoundingClientRect().width)")


def test_editing_a_shader(visit, shows):
    page = visit(fragment(FLAT, "{c: red}"))
    assert shows(page, RED)
    retype(page, FLAT.replace("= c", "= c.grba"))
    assert shows(page, GREEN)
    page.reload()
    assert shows(page, GREEN)
    retype(page, FLAT.replace("= c", "= missing"))
    expect(page.locator("#shader-faults")).to_contain_text("line 3")
    expect(page.locator("#editors .wrong")).to_contain_text("missing")
    assert shows(page, GREEN)
    page.click("#restore")
    assert shows(page, RED)


def test_an_exercise_gives_hints_and_a_verdict(visit):
    page = visit("exercises/add-fog")
    expect(page.locator("#verdict")).to_contain_text("Not yet solved", timeout=20_000)
    page.click("#next-hint")
    expect(page.locator(".hint:visible")).to_have_count(1)
    text = Editor(page).text
    retype(page, text.replace("fog = 0.0", "fog = clamp(length(v_position - u_eye) / 12.0 - 1.0 / 3.0, 0.0, 1.0)"))
    expect(page.locator("#verdict")).to_have_text("✓ Solved", timeout=20_000)


def test_an_exercise_outside_the_shaders_says_how_to_open_it(visit):
    expect(visit("exercises/keep-turning").locator(".aside pre")).to_have_text("lesson-run exercises/keep-turning")


def test_nothing_is_drawn_while_paused_or_off_screen(visit):
    page = visit("geometry: cube\ninteraction: spin", before=COUNT_DRAWS, **PHONE)
    assert is_drawing(page)
    page.evaluate("stage.style.translate = '0 -1000px'")
    assert not is_drawing(page)
    page.evaluate("stage.style.translate = ''")
    page.wait_for_function("!document.querySelector('#stage canvas').getContext('webgl2').isContextLost()")
    assert is_drawing(page)
    page.click("#pause")
    assert not is_drawing(page)


def test_it_survives_a_lost_context(visit, shows):
    page = visit(fragment(FLAT, "{c: blue}"))
    page.locator("canvas").first.evaluate("""canvas => new Promise((restored) => {
        const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        canvas.addEventListener('webglcontextlost', () => setTimeout(() => loser.restoreContext()));
        canvas.addEventListener('webglcontextrestored', () => restored());
        loser.loseContext(); })""")
    assert shows(page, BLUE)


def test_it_says_when_there_is_no_webgl(visit):
    only_flat = """const canvas = HTMLCanvasElement.prototype, get = canvas.getContext;
        canvas.getContext = function (kind, options) { return kind == "2d" ? get.call(this, kind, options) : null }"""
    page = visit("geometry: cube", before=only_flat)
    expect(page.locator("#fault")).to_contain_text("WebGL 2")


def test_text_stays_text(visit):
    text = "</script></title><img src=x onerror=alert(1)> $data"
    page = visit(f"geometry: cube\ntitle: {text}\ndescription: {text}\ncontrols: [{{type: readout, text: {text}}}]")
    for selector in ("h1", ".prose >> nth=0", ".readout"):
        expect(page.locator(selector)).to_have_text(text)
    assert (page.title(), page.locator("img").count()) == (text, 0)


def test_a_site_leads_from_its_front_page_through_its_lessons(browser, cli, write, tmp_path, shows):
    for name, colour in (("a 1", "red"), ("深/b#", "blue")):
        write(fragment(FLAT, f"{{c: {colour}}}"), f"course/{name}.yaml")
    assert cli("course", "--export", "site/")[0] == 0
    page = browser.new_page(offline=True)
    page.goto((tmp_path / "site/index.html").as_uri())
    assert page.evaluate("document.styleSheets.length") == 1
    page.locator("summary").last.click()
    page.wait_for_function("[...chapters.querySelectorAll('img')].filter((image) => image.naturalWidth).length == 2")
    page.locator("#chapters img").first.click()
    assert shows(page, RED)
    page.click("a:has-text('Next')")
    assert shows(page, BLUE)


def test_text_lies_over_its_object_as_text_and_a_matrix_as_rows(visit):
    page = visit('camera: pixels\nobjects: [{text: "<b>甲</b> {mat3(2)}", position: [160, 120]}]')
    caption, canvas = page.locator(".captions span"), page.locator("canvas").first.bounding_box()
    assert caption.text_content().split("\n") == [
        " " * 10 + "[ 2  0  0 ]",
        "<b>甲</b> [ 0  2  0 ]",
        " " * 10 + "[ 0  0  2 ]",
    ]
    box = caption.bounding_box()
    for along, side in (("x", "width"), ("y", "height")):
        assert abs(box[along] + box[side] / 2 - canvas[along] - canvas[side] / 4) < 2


def test_a_chinese_page_names_a_step_in_chinese(browser, cli, tmp_path):
    assert cli("exercises/keep-turning", "--handout", "--export", "work.html")[0] == 0
    page = browser.new_page(offline=True, locale="zh-CN")
    page.goto((tmp_path / "work.html").as_uri())
    expect(page.locator("option", has_text="第 1 步")).to_have_text("第 1 步（等待 0.7 秒）之后")


def test_homework_on_a_page_is_judged_by_another_drivers_pictures_and_then_marked(browser, cli, tmp_path):
    assert cli("exercises/add-a-highlight", "--handout", "--export", "work.html")[0] == 0
    page = browser.new_page(offline=True, locale="zh-CN")
    page.goto((tmp_path / "work.html").as_uri())
    expect(verdict := page.locator("#verdict")).to_contain_text("还没有完成")
    page.click("#language")
    page.click("#source-tab")
    editor = Editor(page)
    starter = editor.text
    assert "reflect" not in starter
    for exponent, said in [(28, "✓ the highlight  ✗ the exact shininess"), (32, "✓ Solved")]:
        editor.fill(starter.replace("= 0.0;", f"= pow(max(dot(reflect(-l, n), v), 0.0), {exponent}.0);"))
        expect(verdict).to_contain_text(said, timeout=30_000)
    with page.expect_download() as download:
        page.get_by_text("Download my work").click()
    download.value.save_as(tmp_path / "class/a" / download.value.suggested_filename)
    assert cli("--check", "class", "--against", bundled.EXERCISES / "add-a-highlight.yaml")[0] == 0
    page.close()


def test_the_webgl_tab_and_an_articles_answer(visit, write):
    write("$$a = s t$$\n\n>! It works until the speed changes.", "a.md")
    page = visit("geometry: cube\ninteraction: spin\narticle: a.md")
    expect(page.locator(".prose .displayed svg").first).to_be_visible()
    expect(answer := page.get_by_text("It works until the speed changes")).to_be_hidden()
    page.get_by_text("Show the answer").first.click()
    expect(answer).to_be_visible()
    page.click("#listing-tab")
    expect(page.locator("#listing")).to_contain_text("gl.uniformMatrix4fv")


def test_a_hidden_slider_appears_and_cuts_a_shape_finer(visit, shows):
    page = visit("""
        state: {more: false, n: 3}
        geometry: {shape: circle, segments: n, center: [0.7, 0]}
        color: lime
        controls:
          - {type: toggle, bind: more}
          - {type: slider, bind: n, min: 3, max: 12, step: 1, visible: more}
    """)
    slider = page.locator("#controls input[type=range]")
    assert shows(page, (0, 0, 0)) and slider.is_hidden()
    page.get_by_label("more").check()
    slider.fill("12")
    assert shows(page, (0, 255, 0))


def test_a_shadertoy_project_plays_and_hears_keys(visit, shows, write):
    toggle = "o = vec4(1, texelFetch(iChannel0, ivec2(65, 2), 0).r, 0.6, 1);"
    page = visit(write(project(tab("Image", toggle, given("keyboard"))), "toy.json").name)
    assert shows(page, (255, 0, 153))
    page.locator("canvas").first.click()
    page.keyboard.down("a")
    assert shows(page, (255, 255, 153))


def test_a_held_key_says_what_it_does(visit, cli, write):
    lesson = "geometry: quad\ncolor: [1, held(W), 0]\ncontrols: [{type: key, key: W, label: Yellow, set: {}}]"
    assert visit(lesson).locator("#keys").inner_text().split() == ["W", "Yellow"]
    for key, warns in [("W", False), ("Q", True)]:
        _, *printed = cli(write(lesson.replace("key: W", f"key: {key}")), "--validate")
        assert ("no-effect" in "".join(printed)) == warns
