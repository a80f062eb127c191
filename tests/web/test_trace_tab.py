from playwright.sync_api import expect

from tests.player.trace_cases import LOOPING
from tests.web.editors import Editor


def test_a_reader_traces_a_pixel(visit):
    page = visit(LOOPING)
    page.click("#trace-tab")
    canvas, code = page.locator("#stage canvas").first, page.locator("#trace-code")
    box = canvas.bounding_box()
    canvas.click(position={"x": box["width"] * 0.2, "y": box["height"] / 2})
    expect(page.locator("#trace-note")).to_contain_text("the first NaN is made in lesson.yaml, line 11")

    page.focus("#trace-magnifier")
    for _ in range(round(box["width"] / 20)):
        page.keyboard.press("Shift+ArrowRight")
    expect(code.locator(".dimmed")).to_contain_text("sqrt")
    code.get_by_text("sum = 0.5 4/4").click()
    page.click("#trace-earlier")
    expect(page.locator("#trace-turn")).to_have_text("sum, turn 3 of 4, from 0.125 to 0.5")
    expect(code).not_to_contain_text("gl_FragColor = (")
    expect(page.locator("#trace-value")).to_contain_text("value:sum:2 It runs from 0.0 to 0.5")

    page.get_by_role("button", name="More").click()
    expect(code).to_contain_text("sum = 0.75 3/4")
    page.get_by_text("Vertex 1, weight").click()
    expect(code).to_contain_text("a_position = (1.0, -1.0, 0.0, 1.0)")


def test_an_exercise_offers_a_pixel_that_differs_until_it_is_edited(visit):
    page = visit("exercises/diffuse-light")
    page.click("#trace-differing")
    expect(page.locator("#trace-code")).to_contain_text("v_normal = (")
    page.click("#source-tab")
    Editor(page).press("Space")
    page.click("#trace-tab")
    expect(page.locator("#trace-note")).to_contain_text("only the lesson as it was exported")
