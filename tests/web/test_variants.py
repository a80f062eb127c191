"""An article's figures, tries, questions and live sentences on a page."""

import re

import pytest
from playwright.sync_api import expect

from runner.source import bundled

LESSON = """\
article: a.md
canvas: {size: [40, 30]}
geometry: quad
state: {red: 1, green: 0}
derived: {total: red + green}
shaders:
  fragment: |
    precision mediump float;
    uniform vec3 u_paint;
    void main() { gl_FragColor = vec4(u_paint.rgb, 1.0); }
uniforms: {u_paint: "vec3(red, green, 0)"}
on: {press: {set: {green: 1 - green}}}
controls:
  - {type: slider, label: Red, bind: red, min: 0, max: 1}
  - {type: slider, label: Green, bind: green, min: 0, max: 1}
translations: {zh: {words: {Red: 红}}}
"""
DIAGRAM = """\
canvas: {size: [40, 30], background: blue}
state: {on_show: true}
objects: [{geometry: quad, visible: not on_show, transform: "rotate(time, 0, 0, 1)"}]
controls: [{type: toggle, label: Show, bind: on_show}]
translations: {zh: {words: {Show: 显示}}}
"""
GAP = "Words.\n\n" * 40
ARTICLE = f"""\
It is {{value}}`total:.1f`, with {{control}}`Green`. {{set}}`Make it green <red: 0, green: 1>`.

```{{try}}
change: [[.rgb, .gbr], [red + green, 5 * red + green]]
text: Shift the channels.
```

```{{try}}
set: {{red: 0}}
text: Take the red away.
```

```{{figure}}
set: {{red: 0}}
steps: [{{click: [5, 5]}}]
controls: [Red]
caption: Here it is {{value}}`total`.
```

```{{question}}
ask: Which?
choices: [{{text: This, right: true, why: Yes, it is.}}, {{text: That, why: It is not.}}]
```

```{{question}}
ask: How much?
number: 0.3
tolerance: 0.1
why: It is about a third.
```

{GAP}
```{{figure}}
lesson: diagrams/d.yaml
controls: [Show]
```
"""
MIDDLE = """canvas => {
  const pen = Object.assign(document.createElement("canvas"), {width: 1, height: 1}).getContext("2d");
  pen.drawImage(canvas, -(canvas.width >> 1), -(canvas.height >> 1));
  return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3).join();
}"""
WATCH = """
const getContext = HTMLCanvasElement.prototype.getContext, drawImage = CanvasRenderingContext2D.prototype.drawImage;
window.contexts = new Set();
window.copies = 0;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  const context = getContext.call(this, kind, options);
  if (kind == "webgl2") contexts.add(context);
  return context;
};
CanvasRenderingContext2D.prototype.drawImage = function (...given) {
  copies += this.canvas.isConnected;
  drawImage.apply(this, given);
};
"""
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def wait_for_colour(frame, canvas, colour):
    frame.wait_for_function(f"canvas => ({MIDDLE})(canvas) == '{colour}'", arg=canvas.element_handle(), timeout=10_000)


@pytest.fixture
def article(visit, write):
    write(ARTICLE, "a.md")
    write(DIAGRAM, "diagrams/d.yaml")
    return lambda query="": visit(LESSON, query, WATCH)


def test_a_try_is_applied_and_taken_back_and_the_readers_values_stay(article):
    page = article()
    main, value = page.locator("#stage canvas"), page.locator(".role.value").first
    shift, dim = (page.locator(".try").nth(at).get_by_role("button") for at in range(2))
    page.locator(".role.control input").fill("1")
    wait_for_colour(page, main, "255,255,0")
    expect(value).to_have_text("2.0")
    expect(page.locator(".try ins").first).to_contain_text("derived: {total: 5 * red + green}")
    expect(page.locator(".try ins mark")).to_have_text(["5 *", "gbr"])
    expect(page.locator(".try").nth(1).locator(".diff > ins")).to_have_text("red: 0")

    shift.click()
    wait_for_colour(page, main, "255,0,255")
    expect(value).to_have_text("6.0")
    page.locator("#controls").get_by_label("Red").fill("0.2")
    wait_for_colour(page, main, "255,0,51")
    dim.click()  # It takes the other back.
    wait_for_colour(page, main, "0,255,0")
    expect(shift).to_have_text("Try it")
    dim.click()
    wait_for_colour(page, main, "51,255,0")
    expect(badge := page.locator("#try-badge")).to_be_hidden()
    shift.click()
    wait_for_colour(page, main, "255,0,51")
    badge.click()
    wait_for_colour(page, main, "51,255,0")

    page.locator("#reset").click()
    wait_for_colour(page, main, "255,0,0")
    page.get_by_text("Make it green").click()
    wait_for_colour(page, main, "0,255,0")


def test_figures_are_live_share_a_context_and_run_only_in_view(article):
    page = article("?lang=zh")
    first, second = (page.locator(".variant").nth(at) for at in range(2))
    first.scroll_into_view_if_needed()
    wait_for_colour(page, first.locator("canvas"), "0,255,0")
    first.get_by_label("红").fill("1")
    wait_for_colour(page, first.locator("canvas"), "255,255,0")
    expect(first.locator("figcaption")).to_have_text("Here it is 2.")
    first.locator("canvas").click()
    wait_for_colour(page, first.locator("canvas"), "255,0,0")

    second.scroll_into_view_if_needed()
    wait_for_colour(page, second.locator("canvas"), "0,0,255")
    expect(second.get_by_label("显示")).to_be_checked()
    page.wait_for_function(f"copies > {page.evaluate('copies') + 3}")
    first.scroll_into_view_if_needed()
    counts = [page.evaluate(f"{TWO_FRAMES}.then(() => {TWO_FRAMES}).then(() => copies)") for _ in range(3)]
    assert (counts[1], page.evaluate("contexts.size")) == (counts[2], 2)


def test_answers_are_explained_remembered_and_counted(article):
    page = article()
    choice, number = (page.locator(".question").nth(at) for at in range(2))
    choice.get_by_role("button", name="That").click()
    expect(choice.get_by_text("It is not.")).to_be_visible()
    choice.get_by_role("button", name="This").click()
    for typed, verdict in [("0.41", "Not quite: it is 0.3."), ("lots", "Type a number"), ("２／５", "Right.")]:
        number.locator("input").fill(typed)
        page.keyboard.press("Enter")
        expect(number.locator(".verdict")).to_contain_text(verdict)
    page.goto(f"{page.url}?lang=zh")
    expect(choice.get_by_text("Yes, it is.")).to_be_visible()
    expect(choice.get_by_text("It is not.")).to_be_hidden()
    expect(number).to_have_attribute("data-verdict", "right")
    progress = page.evaluate("JSON.parse(Object.entries(localStorage).find(([key]) => /progress/.test(key))[1])")
    assert (progress["questions"], [each["isRight"] for each in progress["answers"].values()]) == (2, [True, True])


def test_more_embeds_than_a_browser_has_contexts_all_draw(visit, tmp_path):
    page = visit(LESSON.replace("article: a.md\n", ""), before=WATCH)
    frame = '<iframe src="page.html?embed" style="display: block; margin-bottom: 100vh" height="250"></iframe>'
    (tmp_path / "blog.html").write_text(frame * 18)
    page.goto((tmp_path / "blog.html").as_uri())
    for at in [*range(18), 0]:
        page.locator("iframe").nth(at).scroll_into_view_if_needed()
        inside = page.locator("iframe").nth(at).element_handle().content_frame()
        wait_for_colour(inside, inside.locator("#stage canvas"), "255,0,0")
    page.frames[-1].wait_for_function("[...contexts].every(each => each.isContextLost())", polling=50)
    held = [each.evaluate("[...contexts].filter(each => !each.isContextLost()).length") for each in page.frames]
    assert sum(held) == 1


def test_a_mesh_is_in_a_site_once_however_many_variants_and_pages_have_it(browser, cli, write, tmp_path):
    ball = "geometry: {{shape: sphere, segments: {}}}\nlit: false\ncolor: red\ncanvas: {{size: [40, 30]}}\n"
    write(ball.format(50), "course/diagrams/ball.yaml")
    figures = ["lesson: diagrams/ball.yaml", "change: [red, blue]", "change: [red, lime]"]
    write("".join(f"```{{figure}}\n{each}\n```\n" for each in figures), "course/a.md")
    for name in "ab":
        write(f"{ball.format(60)}article: a.md", f"course/{name}.yaml")
    write(ball.format(60), "plain/a.yaml")
    write(ball.format(60), "plain/b.yaml")
    write(ball.format(50), "plain/c.yaml")
    write(ball.format(50), "plain/d.yaml")
    assert [cli(name, "--export", f"{name}-site")[0] for name in ("course", "plain")] == [0, 0]
    ours, meshes = ({file.name for file in tmp_path.glob(f"{name}-site/*/pieces/*")} for name in ("course", "plain"))
    assert meshes and meshes < ours and len(ours - meshes) == 1, "all that figures add is their programs"
    with browser.new_page() as page:
        page.goto((tmp_path / "course-site/a.html").as_uri())
        for canvas, colour in zip(
            page.locator(".variant canvas").all(), ["255,0,0", "0,0,255", "0,255,0"], strict=True
        ):
            canvas.scroll_into_view_if_needed()
            wait_for_colour(page, canvas, colour)


def has_tries(path):
    name = re.search(r"(?m)^article: *(\S+)", path.read_text(encoding="utf-8"))
    return name and "{try}" in (path.parent / name[1]).read_text(encoding="utf-8")


# At each size a finger must reach every button while the picture is in sight. Compiling and drawing are what cost,
# so each try is applied at one size, and the sizes take turns.
DO_EACH_TRY = """async (turn) => {
  const isInSight = (element) => {
    const box = element.getBoundingClientRect();
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    const isInside = box.left > -1 && box.right < innerWidth + 1 && box.top > -1 && box.bottom < innerHeight + 1;
    return isInside && box.height > 20 && element.contains(document.elementFromPoint(x, y));
  };
  const faults = [];
  for (const [at, each] of [...document.querySelectorAll(".try")].filter((each) => each.offsetParent).entries()) {
    const [button, note] = [each.querySelector(":scope > button"), (what) => faults.push([each.innerText, what])];
    button.scrollIntoView({block: "center"});
    for (const isApplied of [true, false]) {
      if (!isInSight(button)) note("its button is out of reach");
      if (!isInSight(document.querySelector("#stage canvas"))) note("the picture is out of sight");
      if (at % 3 != turn) break;
      button.click();
      if (isApplied) await new Promise(requestAnimationFrame);
      if (each.matches(".applied") != isApplied) note("its button did nothing");
      if (!fault.hidden) note(fault.innerText);
    }
  }
  return faults;
}"""


@pytest.mark.parametrize("name", [name for name, path in bundled.lessons().items() if has_tries(path)])
def test_every_try_of_the_course_can_be_done_at_every_size(visit, name):
    page = visit(name, device_scale_factor=0.25)
    page.locator(".try > button").first.wait_for()
    # Figures that scroll past are not what is tested here, and a still picture is drawn only once for each try.
    page.add_style_tag(content=".variant .picture { display: none }")
    page.evaluate("document.getElementById('pause').click()")
    for turn, (width, height) in enumerate([(1280, 800), (360, 740), (740, 360)]):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(TWO_FRAMES)
        assert page.evaluate(DO_EACH_TRY, turn) == [], (width, height)
