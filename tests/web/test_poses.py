"""Poses beside those of three.js, and the page's beside Python's."""

import base64
import io
import json
import subprocess

import numpy as np
import pytest
from PIL import Image

from runner.assets.images.comparing import compare
from runner.compile.load import load
from tests.helpers import ROOT, needs_node, run
from tests.player.rigs import CROWD, tangle
from tests.web.test_listing import RUN, listing_and_picture

THREE = b"""
import { AnimationMixer, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

window.posed = async ([bytes, clips]) => {
  const { scene, animations } = await new GLTFLoader().parseAsync(Uint8Array.from(bytes).buffer, "");
  const mixer = new AnimationMixer(scene);
  for (const { clip, time, weight } of clips) {
    const own = animations.find((each) => each.name === clip);
    Object.assign(mixer.clipAction(own).play(), { time: time % own.duration, weight });
  }
  mixer.update(0);
  scene.updateMatrixWorld(true);
  const points = [];
  scene.traverse((mesh) => {
    for (let at = 0; at < mesh.geometry?.attributes.position.count; at++)
      points.push(mesh.localToWorld(mesh.getVertexPosition(at, new Vector3())).toArray());
  });
  return points;
};
"""
BLENDS = [
    *([(way, time, 1)] for way in ("STEP", "LINEAR", "CUBICSPLINE") for time in (0.05, 0.6, 1.3, 1.7, 4.9)),
    [("LINEAR", 0.8, 0.3)],
    [("LINEAR", 0.8, 0.3), ("CUBICSPLINE", 1.1, 0.7)],
    [("LINEAR", 0.8, 2), ("STEP", 1.1, 1), ("CUBICSPLINE", 0.5, 1.5)],
    [("LINEAR", 0.8, 0.2), ("STEP", 1.1, 0.3)],
]


@pytest.fixture(autouse=True)
def models(write):
    write((ROOT / "lessons/models/walker.glb").read_bytes(), "walker.glb")
    return write(tangle().to_bytes(), "tangle.glb")


def vertices_of(drawn):
    """With times that are constants, the compiler has worked the pose out."""
    attributes, live = drawn.mesh.attributes, drawn.mesh.live["position"]
    points = np.c_[live.value.value.reshape(-1, 3)[live.order], np.ones(len(live.order))]
    matrices = drawn.pose.joints.value.reshape(-1, 4, 4)[attributes["joints"].astype(int)]
    return np.einsum("vj,vjcr,vc->vr", attributes["weights"], matrices, points)[:, :3]


@needs_node
def test_vertices_are_where_three_js_puts_them(browser, write, models):
    page = browser.new_page(offline=True)
    script = subprocess.check_output(["npx", "esbuild", "--bundle"], input=THREE, cwd=ROOT / "web")
    page.add_script_tag(content=script.decode())
    for blend in BLENDS:
        clips = [dict(zip(("clip", "time", "weight"), each, strict=True)) for each in blend]
        ours = vertices_of(load(write(f"geometry: {{file: tangle.glb}}\nanimation: {json.dumps(clips)}")).scene.root)
        theirs = np.array(page.evaluate("posed", [list(models.read_bytes()), clips]))
        gaps = np.linalg.norm(ours[:, None] - theirs, axis=2)  # The parts come in another order.
        assert max(gaps.min(axis=0).max(), gaps.min(axis=1).max()) < 1e-4, blend
    page.close()


def test_the_page_and_the_listing_draw_what_python_draws(browser, write, tmp_path):
    code, data, wanted = listing_and_picture(write(CROWD))
    with browser.new_page(offline=True) as page:
        error, png = page.evaluate(RUN, [code, json.dumps(data, default=np.ndarray.tolist), 200, 120, 1])
    listed = np.asarray(Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB"))
    assert (error, compare(listed, wanted[..., :3]).complaint or None) == (0, None)
    Image.fromarray(wanted[..., :3]).save(tmp_path / "wanted.png")
    checks = "checks: [{name: alike, steps: [{wait: 0.5}, {expect: {image: wanted.png}}]}]"
    lesson = write(CROWD.replace("120]", "120], antialias: false") + checks)
    done = run(lesson, "--validate", "--browser", env={"PYTHONPATH": str(ROOT)})
    assert done.returncode == 0, done.stdout + done.stderr
