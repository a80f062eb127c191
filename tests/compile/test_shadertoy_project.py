import json

import pytest
from PIL import Image

import runner
from runner.compile.load import load
from tests.compile.toys import WHOLE, given, project, tab
from tests.helpers import BLACK, BLUE, RED, pixel

SHOWN = "o = texture(iChannel0, at / iResolution.xy);"


@pytest.fixture
def toy(write):
    def toy(text, *steps):
        return runner.play(runner.load(write(text, "toy.json"), size=(40, 40)), steps)

    return toy


@pytest.fixture
def flag(tmp_path):
    """Red above blue."""
    Image.frombytes("RGB", (1, 2), bytes(RED + BLUE)).save(tmp_path / "flag.png")


def test_the_tabs_run_in_order_with_common_code_keys_and_a_cube(toy):
    assert pixel(toy(WHOLE, {"hold": "A"}, {"wait": 2 / 60})) == pytest.approx((51, 255, 153), abs=1)


def test_a_cube_that_reads_no_tab_comes_first_and_is_not_timed(write):
    passes = load(write(WHOLE, "toy.json")).passes
    assert [(each.empty.target.face, each.empty.every) for each in passes[:6]] == [(face, 0) for face in range(6)]


def test_a_timed_pass_has_its_own_period_as_its_time_delta(play):
    lesson = """
        textures: {a: {size: canvas}}
        passes:
          - {target: a, every: 0.2, shaders: {fragment: "void mainImage(out vec4 o, vec2 p) { o = vec4(iTimeDelta); }"}}
          - uniforms: {iChannel0: a}
            shaders: {fragment: "void mainImage(out vec4 o, vec2 p) { o = texture(iChannel0, p); }"}
    """
    assert pixel(play(lesson, {"wait": 0.3})) == (51, 51, 51)


def test_a_key_is_down_then_pressed_for_one_frame_then_toggled(toy):
    rows = ", ".join(f"texelFetch(iChannel0, ivec2(37, {row}), 0).r" for row in range(3))
    text, tick = project(tab("Image", f"o = vec4({rows}, 1);", given("keyboard"))), {"wait": 1 / 60}
    steps, seen = [], []
    for more in [{"hold": "Left"}], [], [{"let_go": "Left"}], [{"hold": "Left"}]:
        steps += [*more, tick]
        seen.append(pixel(toy(text, *steps)))
    assert seen == [(255, 255, 255), (255, 0, 255), (0, 0, 255), (255, 255, 0)]


def test_each_input_of_a_buffer_has_its_own_sampler(toy):
    both = "o = vec4(texture(iChannel0, vec2(1.25)).r, texture(iChannel1, vec2(1.25)).r, 0, 1);"
    image = tab("Image", both, given("buffer", "Buffer A"), given("buffer", "Buffer A", wrap="repeat"))
    assert pixel(toy(project(image, tab("Buffer A", "o = vec4(at.x > 20.0);")))) == RED


@pytest.mark.parametrize(("vflip", "top"), [("true", RED), ("false", BLUE)])
def test_an_image_beside_the_export_is_used(toy, flag, vflip, top):
    picture = given("texture", filepath="/media/a/flag.png", filter="nearest", vflip=vflip)
    assert pixel(toy(project(tab("Image", SHOWN, picture))), y=5) == top


def test_an_input_that_is_never_sampled_still_has_its_size(toy, flag):
    image = tab("Image", "o = vec4(iChannelResolution[0] / 5.0, 1);", given("texture", filepath="/flag.png"))
    assert pixel(toy(project(image))) == (51, 102, 51)


def test_a_cube_map_has_its_faces_in_the_order_of_their_names(toy, tmp_path):
    for face, name in enumerate(["sky", *(f"sky_{number}" for number in range(1, 6))]):
        Image.new("RGB", (1, 1), (face, 0, 0)).save(tmp_path / f"{name}.png")
    sky = given("cubemap", filepath="/media/a/sky.png", filter="nearest")
    assert pixel(toy(project(tab("Image", "o = texture(iChannel0, vec3(0, -1, 0));", sky)))) == (3, 0, 0)


def test_what_the_export_does_not_hold_is_named_and_black(toy, tmp_path):
    body = (
        "o = texture(iChannel0, at) + texture(iChannel1, at.xyx) + texture(iChannel2, at.xyx) + texture(iChannel3, at);"
    )
    inputs = (
        given("texture", filepath="/media/a/b.jpg"),
        given("cubemap", filepath="/c.png"),
        given("volume"),
        given("mic"),
    )
    assert pixel(toy(project(tab("Image", body, *inputs), tab("Sound", "")))) == BLACK
    notes = load(tmp_path / "toy.json").warnings
    for word in "b.jpg", "c.png", "volume", "mic", "sound":
        (note,) = [each for each in notes if word in each.message]
        assert word in (tmp_path / "toy.json").read_text().splitlines()[note.line - 1]


def test_the_form_of_the_api_opens_too(toy):
    text = project(tab("Image", SHOWN, given("buffer", "Buffer A")), tab("Buffer A", "o = vec4(1, 0, 0, 1);"))
    data = json.loads(text.replace('"id": "Buffer A"', '"id": 257').replace("filepath", "src"))
    data["renderpass"][0]["inputs"][0]["ctype"] = data["renderpass"][0]["inputs"][0].pop("type")
    assert pixel(toy(json.dumps({"Shader": data}))) == RED


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (WHOLE[:300], "cut short"),
        (f"[{WHOLE}, {WHOLE}]", "2 projects"),
        (project(tab("Buffer A", "")), "one Image tab"),
        (project(tab("Image", "", given("buffer", wrap="round"))), "inputs.0.sampler.wrap"),
        (project(tab("Image", "o = vec4(oops);")), "oops"),
    ],
)
def test_a_faulty_export_is_explained(toy, text, words):
    with pytest.raises(runner.LessonError, match=words):
        toy(text).picture()


def test_a_lesson_in_json_is_still_a_lesson(toy):
    assert pixel(toy('{"canvas": {"background": "red"}}')) == RED


def test_new_writes_a_lesson_that_stands_by_itself(cli, write, flag, tmp_path):
    picture = given("texture", filepath="/media/a/flag.png", filter="nearest")
    write(project(tab("Image", SHOWN, picture, given("webcam"))), "toy.json")
    status, output, errors = cli("--new", "mine/a.yaml", "--from", "toy.json")
    assert (status, "webcam" in output + errors) == (0, True)
    (tmp_path / "flag.png").unlink()
    assert pixel(runner.play(runner.load(tmp_path / "mine/a.yaml", size=(40, 40))), y=5) == RED
    assert f"\n          {SHOWN}\n" in (tmp_path / "mine/a.yaml").read_text()
    assert cli("--new", "mine/a.yaml", "--from", "toy.json")[0] == 2
