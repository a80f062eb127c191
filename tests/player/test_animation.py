import base64

import numpy as np
import pytest

import runner
from runner.assets.images.writing import as_png
from runner.compile.load import load
from runner.source import limits
from tests.helpers import BLACK, MAC, OPENGL_2_1, ROOT, WHITE, needs_mesa, pixel, run
from tests.player.rigs import FLAT, SQUARE, slider

MODEL = FLAT + "geometry: {file: model.glb}\n"
SKINNING = """
uniforms: {bones: joint_matrices}
shaders:
  vertex: "attribute vec4 position, joints, weights; uniform mat4 bones[1];
    void main() { gl_Position = weights.x * bones[int(joints.x)] * position; }"
"""


@pytest.fixture(autouse=True)
def model(write):
    def model(*materials, **more):
        return write(slider(*materials, **more).to_bytes(), "model.glb")

    model()
    return model


def box(playback):
    """The middle and the width of what is drawn, in clip space."""
    left, top, right, bottom = playback.picture().getbbox()
    return (left + right) / 40 - 1, 1 - (top + bottom) / 40, (right - left) / 20


@pytest.mark.parametrize(
    ("animation", "wanted"),
    [
        ("[]", (-0.5, 0, 0.4)),
        ("Right", (-0.25, 0, 0.4)),
        ("{clip: 0, time: 3}", (0, 0, 0.4)),
        ("{clip: 0, time: -0.5}", (0.25, 0, 0.4)),
        ("{clip: 0, time: 3, loop: false}", (0.5, 0, 0.4)),
        ("{clip: 0, time: -1, loop: false}", (-0.5, 0, 0.4)),
        ("Up", (-0.5, 0.5, 0.4)),
        ("{clip: Up, weight: time}", (-0.5, 0.25, 0.4)),
        ("{clip: Up, weight: -1}", (-0.5, 0, 0.4)),
        ("[{clip: Up, weight: 3}, {clip: Right, time: 1, weight: 3}]", (-0.25, 0.25, 0.4)),
        ("Grow", (-0.5, 0, 0.6)),
        ("[{clip: Grow, time: 1, loop: false}, Up]", (-0.5, 0.25, 0.6)),
    ],
)
@pytest.mark.parametrize("shaders", ["", SKINNING], ids=["default", "own"])
def test_clips_pose_a_model(play, animation, wanted, shaders):
    assert box(play(f"{MODEL}animation: {animation}{shaders}", {"wait": 0.5})) == pytest.approx(wanted)


def test_a_shader_that_skins_shows_a_model_at_rest(play):
    assert box(play(MODEL + SKINNING)) == pytest.approx((-0.5, 0, 0.4))


def test_it_is_the_rest_pose_that_is_fitted(play):
    text = FLAT + "geometry: {file: model.glb, size: 0.2, center: [0, 0.5]}\nanimation: [Grow, {clip: 0, time: 1.6}]"
    assert box(play(text, {"wait": 0.5}, size=(40, 40))) == pytest.approx((0.2, 0.5, 0.25), abs=0.051)


@pytest.mark.parametrize("copies", [2, 9, 600])
def test_each_copy_has_its_own_time_and_is_picked_where_it_is(play, copies):
    text = f"""{FLAT}state: {{chosen: -1}}
objects:
  - {{repeat: {copies}, geometry: {{file: model.glb}}, on: {{press: {{set: {{chosen: index}}}}}},
     animation: {{clip: Right, time: 2 if index == {copies - 1} else 0, loop: false}}}}"""
    playback = play(text, {"click": [30, 20]})
    assert [pixel(playback, x) for x in (10, 20, 30)] == [WHITE, BLACK, WHITE]
    assert playback.value("chosen") == copies - 1


def test_a_pass_into_a_target_follows_the_pose(play):
    text = f"""{FLAT}textures: {{seen: {{size: canvas}}}}
objects: [{{name: a, geometry: {{file: model.glb}}, animation: Right}}, {{name: b, geometry: quad, texture: seen}}]
passes: [{{target: seen, objects: [a]}}, {{objects: [b]}}]"""
    assert box(playback := play(text))[0] == -0.5
    assert box(playback.run({"wait": 1}))[0] == 0


def test_wide_edges_follow_the_pose(play):
    text = FLAT + "geometry: {file: model.glb, edges: true}\ndraw: {line_width: 2}\nanimation: {clip: Right, time: 1}"
    assert (box(playback := play(text)), pixel(playback)) == ((0, 0, 0.5), BLACK)


@pytest.mark.parametrize(("shown", "wanted"), [("v_normal", (1, 0, 0)), ("v_tangent", (-0.6, 0, 0.8))])
def test_normals_and_tangents_follow_morphs_and_joints(play, write, shown, wanted):
    """The morph tilts the normal from +z toward +x by as much as the node then lacks of a quarter turn about y."""
    glb = slider()
    (primitive,) = glb.json["meshes"][0]["primitives"]
    primitive["attributes"] |= {"NORMAL": glb.accessor([[0, 0, 1]] * 6), "TEXCOORD_0": glb.accessor(-SQUARE[:, :2])}
    primitive["targets"][0]["NORMAL"] = glb.accessor([[0.6, 0, -0.2]] * 6)
    glb.clip("Both", [(0, "weights", [0], [1], "STEP"), (0, "rotation", [0], [[0, 0.2**0.5, 0, 0.8**0.5]], "STEP")])
    write(glb.to_bytes(), "model.glb")
    own = f"varying highp vec3 {shown}; void main() {{ gl_FragColor = vec4(0.5 + 0.5 * {shown}, 1); }}"
    playback = play(f'{MODEL}animation: Both\nshaders: {{fragment: "{own}"}}')
    assert np.divide(pixel(playback, 10), 127.5) - 1 == pytest.approx(wanted, abs=0.01)


def test_a_part_can_grow_from_nothing(play, write):
    glb = slider()
    glb.json["nodes"][0]["scale"] = [0, 0, 0]
    glb.clip("Appear", [(0, "scale", [0], [[1, 1, 1]], "STEP")])
    write(glb.to_bytes(), "model.glb")
    assert box(play(MODEL + "animation: Appear")) == pytest.approx((-0.5, 0, 0.4))


def test_a_vertex_keeps_its_four_heaviest_joints(play, write):
    glb = slider()
    attributes = glb.json["meshes"][0]["primitives"][0]["attributes"]
    for at, weights in enumerate([[0.125] * 4, [0.5, 0, 0, 0]]):
        attributes[f"JOINTS_{at}"] = glb.accessor([[at] * 4] * 6, "<u2")
        attributes[f"WEIGHTS_{at}"] = glb.accessor([weights] * 6)
    glb.json["nodes"][0]["skin"] = glb.add(
        "skins", joints=[glb.add("nodes"), glb.add("nodes", translation=[0.875, 0, 0])]
    )
    write(glb.to_bytes(), "model.glb")
    assert box(play(text := MODEL + "animation: []")) == pytest.approx((0.5, 0, 0.4))
    assert "four heaviest" in load(write(text)).warnings[0].message


def test_the_inspector_and_the_trace_see_the_pose(play, write):
    own = 'shaders: {fragment: "varying highp vec3 v_position; void main() { gl_FragColor = v_position.xyzz; }"}'
    text = f"{MODEL}animation: {{clip: Right, time: 3}}\n{own}"
    assert load(write(text)).program.objects[0].values["Right: time"].value.item() == 1
    assert "v_position" in str(play(text).trace(20, 21))


@needs_mesa
@pytest.mark.parametrize("driver", [OPENGL_2_1, MAC], ids=["2.1", "mac"])
def test_other_drivers_skin(write, driver):
    checks = "checks: [{name: moved, steps: [{wait: 1}, {expect: {pixel: [20, 20], color: white}}]}]"
    done = run(write(f"{MODEL}canvas: {{size: [40, 40]}}\nanimation: Right\n{checks}"), "--validate", env=driver)
    assert done.returncode == 0, done.stdout + done.stderr


def test_faults_are_located(refused, monkeypatch):
    refused(MODEL + "animation: Rihgt", 4, "Rihgt", '"Right", "Up", "Grow"')
    refused(MODEL + "animation: 3", 4, "no clip")
    refused(MODEL + "animation: {clip: Up, weight: [1, 2]}", 4, "weight")
    refused(MODEL + "animation: {clip: Right, time: 1 / time}", 4, "finite")
    refused("geometry: cube\nanimation: Up", 2, "glTF")
    refused("animation: Up\nobjects: [{geometry: {file: model.glb}}]", 1, "glTF")
    monkeypatch.setattr(limits, "JOINTS", 10)
    refused("objects:\n- repeat: 11\n  geometry: {file: model.glb}\n  animation: {clip: Up, time: index}", 4, "joints")


def test_a_damaged_clip_matters_only_when_it_is_played(play, refused, write):
    glb = slider()
    glb.clip("Backward", [(0, "translation", [1, 0], np.zeros((2, 3)), "LINEAR")])
    write(glb.to_bytes(), "model.glb")
    assert box(play(MODEL))[0] == -0.5
    refused(MODEL + "animation: Backward", 3, "order of their times")


def test_what_is_not_shown_is_named(write, model):
    model(extensionsUsed=["KHR_materials_sheen", "KHR_texture_transform"], cameras=[{}])
    own = 'shaders: {vertex: "attribute vec4 position; void main() { gl_Position = position; }"}'
    note, warning = load(write(f"{MODEL}animation: Right\n{own}")).warnings
    assert (note.code, note.line, warning.code, warning.line) == ("passed-over", 3, "no-effect", 4)
    assert note.message.endswith("without KHR_materials_sheen, its cameras")


def test_a_model_by_itself_plays_its_first_clip_and_offers_the_others(model):
    playback = runner.play(runner.load(path := model(), size=(60, 60)))
    at_rest = playback.picture().getbbox()
    assert playback.run({"wait": 0.2}).picture().getbbox()[0] > at_rest[0]
    assert playback.run({"set": {"clip": 2}}).picture().getbbox()[1] < at_rest[1]
    assert list(load(path).spec.controls[0].options) == ["Right", "Up", "Grow"]


BLACK_PAINT = {"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}}
STRONG = {"extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 2}}}


def test_a_part_glows(play, model):
    model(BLACK_PAINT | STRONG | {"emissiveFactor": [0.5, 0.1, 0]}, BLACK_PAINT)
    playback = play("camera: none\ngeometry: {file: model.glb}")
    assert [pixel(playback, x) for x in (10, 20)] == [(255, 51, 0), BLACK]


def test_factors_multiply_their_maps(play, write):
    paint = {"baseColorFactor": [0, 0, 0, 1], "metallicRoughnessTexture": {"index": 0}, "metallicFactor": 0}
    glb = slider({"pbrMetallicRoughness": paint, "emissiveTexture": {"index": 0}, "emissiveFactor": [1, 0, 0]})
    png = base64.b64encode(as_png(np.array([[[100, 51, 255, 255]]], np.uint8))).decode()
    glb.add("textures", source=glb.add("images", uri=f"data:image/png;base64,{png}"))
    glb.json["meshes"][0]["primitives"][0]["attributes"]["TEXCOORD_0"] = glb.accessor(SQUARE[:, :2])
    write(glb.to_bytes(), "model.glb")
    text = "geometry: {file: model.glb, size: 3, attributes: {normal: {constant: [0.35, 0.55, 1.76]}}}"
    assert np.max(play(text).picture(), axis=(0, 1)) == pytest.approx((100 + 102, 102, 102), abs=8)


def test_only_a_smooth_part_has_a_highlight(play, model):
    def brightest(roughness):
        paint = {"baseColorFactor": [0, 0, 0, 1], "metallicFactor": 0, "roughnessFactor": roughness}
        model({"pbrMetallicRoughness": paint})
        text = "geometry: {file: model.glb, size: 3, attributes: {normal: {constant: [0.35, 0.55, 1.76]}}}"
        return np.max(play(text).picture())

    assert brightest(1) == 0
    assert brightest(0.2) == pytest.approx(255 * 0.5 * 0.8, abs=8)


def test_a_shader_gets_each_parts_factors(play, model):
    glass = {"metallicFactor": 0.4, "roughnessFactor": 0.8, "baseColorFactor": [1, 1, 1, 0.5]}
    model({"pbrMetallicRoughness": glass, "alphaMode": "BLEND"}, {"emissiveFactor": [0, 0, 0.2]})
    playback = play(f"""{MODEL}uniforms: {{u: [metallic_factor, roughness_factor, emissive_factor.b, alpha_blend]}}
shaders: {{fragment: "uniform highp vec4 u; void main() {{ gl_FragColor = vec4(u.rgb, 1.0 - 0.5 * u.a); }}"}}""")
    assert [pixel(playback, x) for x in (10, 20)] == [(51, 102, 0), (255, 255, 51)]


@pytest.mark.parametrize("name", ["walker", "arm"])
def test_the_courses_models_are_what_their_script_makes(name, write):
    from tools import make_rigs

    paths = ROOT / f"lessons/models/{name}.glb", write(getattr(make_rigs, name)().to_bytes(), "made.glb")
    kept, made = (runner.play(runner.load(path, size=(60, 60)), [{"wait": 0.3}]).picture() for path in paths)
    assert np.abs(np.subtract(kept, made, dtype=int)).mean() < 0.1
