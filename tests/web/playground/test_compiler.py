"""The compiler under Pyodide, started once, beside the same compiler here."""

import base64
import io
import json
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms

from runner.assets.images.reading import read_image
from runner.compile.load import load
from runner.jobs.export.packing import pack
from runner.jobs.export.page import BUILT
from runner.jobs.machine.offscreen import offscreen_driver
from runner.jobs.playground.archives import compiler_files
from runner.jobs.playground.project import sources_of
from runner.jobs.playground.runtime import packages
from runner.jobs.staging import stage_for_the_web
from runner.program.wire import to_wire
from runner.source import bundled
from runner.source.place import start_of
from runner.source.settings import Settings

WORKER = """
const worker = new Worker("worker.js", { type: "module" });
window.compile = (job) => new Promise((resolve, reject) => {
  worker.onmessage = ({ data }) => data.answer ? resolve(data.answer) : data.trouble && reject(data.reason);
  for (const name in job.files) job.files[name] = Uint8Array.from(atob(job.files[name]), (it) => it.charCodeAt(0));
  worker.postMessage(job);
});
window.draw = async (packed) => {
  const wait = { kind: "wait", numbers: [0.05] };
  for (const job of [["open", packed], ["start"], ["happen", wait]]) await lessonRun(job);
  return lessonRun(["picture", "picture"]);
};
"""
SMALL = Settings(size=(96, 72))


@pytest.fixture(scope="module")
def page(browser, served):
    for name, data in (compiler_files(packages()) | {"index.html": b"<!doctype html>"}).items():
        (served.folder / name).write_bytes(data)
    with browser.new_page() as page:
        page.goto(served.address)
        page.add_script_tag(content=(BUILT / "player.js").read_text("utf-8"))
        page.add_script_tag(content=WORKER)
        yield page


def compiled(page, text, files=None, **job):
    job = {"kind": "compile", "language": "en", "lesson": "lesson.yaml", **job}
    files = {job["lesson"]: text.encode(), **(files or {})}
    return page.evaluate(
        "job => compile(job)", job | {"files": {it: base64.b64encode(files[it]).decode() for it in files}}
    )


def drawn(page, packed):
    answer = page.evaluate("packed => draw(packed)", packed)["result"]
    return np.frombuffer(base64.b64decode(answer["bytes"]), np.uint8).reshape(*answer["size"][::-1], 4)[::-1, :, :3]


def assert_draws_as_exported(page, path):
    plan = load(path, SMALL)
    sources = sources_of(plan, SMALL, is_graded=True)
    files = {name: sources.stored[file["stored"]] for name, file in sources.project["files"].items()}
    job = {name: sources.project[name] for name in ("lesson", "settings", "exercise")}
    answer = compiled(page, sources.text, files, **job)
    assert not [each["display"] for each in answer["faults"] if each["severity"] == "error"], path
    exported = pack(None, [to_wire(stage_for_the_web(offscreen_driver(), plan).program)])
    assert np.array_equal(drawn(page, answer["packed"]), drawn(page, exported)), path


def test_each_bundled_lesson_draws_what_the_exported_one_draws(page, subtests):
    """They are one test, so that no other process of the suite starts Pyodide for a share of them."""
    for name, path in bundled.lessons().items():
        with subtests.test(name):
            assert_draws_as_exported(page, path)


def texels_of(packed):
    text, _, planes = zlib.decompress(base64.b64decode(packed)).partition(b"\0")
    document = json.loads(text)
    (wire,) = document["wires"]
    number = wire["program"]["textures"][0]["images"]
    *before, (length, stride) = document["buffers"][: wire["positions"][number] + 1]
    differences = np.frombuffer(planes, np.uint8, length, sum(each[0] for each in before))
    return differences.cumsum(dtype=np.uint8).reshape(stride, -1).T.reshape(wire["arrays"][number]["shape"])[0]


def image_file(mode, format, size=(24, 16), **options):
    x, y = np.meshgrid(np.linspace(0, 255, size[0]), np.linspace(0, 255, size[1]))
    Image.fromarray(np.dstack([x, y, 255 - x, y]).astype(np.uint8)).convert(mode).save(
        file := io.BytesIO(), format, **options
    )
    return file.getvalue()


def with_gamma(png):
    chunk = b"gAMA" + struct.pack(">I", 100_000)
    return png[:33] + struct.pack(">I", 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) + png[33:]


TEXTURED = "geometry: quad\ntextures: {image: picture}\nuniforms: {u_image: image}\nshaders: {fragment: show.frag}"
SHOW = (
    b"precision mediump float; uniform sampler2D u_image; void main() { gl_FragColor = texture2D(u_image, vec2(.5)); }"
)


def test_images_have_the_pixels_that_pillow_reads(page, write):
    turned = Image.Exif()
    turned[0x0112] = 6
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    exact = [image_file(mode, "PNG") for mode in ("RGBA", "LA", "P", "1")]
    exact += [with_gamma(exact[0]), image_file("RGBA", "PNG", (2100, 3)), image_file("RGB", "PNG", icc_profile=profile)]
    exact += [image_file("RGB", "BMP"), image_file("RGB", "GIF"), image_file("RGB", "WEBP", lossless=True)]
    lossy = [image_file("RGB", "JPEG"), image_file("RGB", "JPEG", exif=turned), image_file("RGB", "WEBP")]
    for number, data in enumerate(exact + lossy):
        found = texels_of(compiled(page, TEXTURED, {"picture": data, "show.frag": SHOW})["packed"])
        wanted = read_image(data, start_of(write("")))[::-1]
        assert found.shape == wanted.shape, number
        # JPEG's and WebP's standards leave a decoder some rounding of its own.
        assert np.abs(found.astype(int) - wanted).max() <= (data in lossy) * 2, number


def test_a_site_carries_the_pixels_that_a_browser_cannot_decode(page, write):
    write(SHOW, "show.frag")
    write(data := image_file("RGB", "TGA"), "picture")
    assert_draws_as_exported(page, write(TEXTURED))
    (fault,) = compiled(page, TEXTURED, {"picture": data, "show.frag": SHOW})["faults"]
    assert fault["text"].startswith('a browser cannot read "picture"')


def test_an_image_that_is_too_large_or_damaged_is_refused(page):
    png = image_file("RGB", "PNG")
    for data, words in [(png[:16] + struct.pack(">II", 50_000, 50_000) + png[24:], "too large"), (png[:40], "damaged")]:
        (fault,) = compiled(page, TEXTURED, {"picture": data, "show.frag": SHOW})["faults"]
        assert (fault["line"], words in fault["text"]) == (2, True)


def test_a_concave_face_is_cut_without_the_native_library(page, write):
    corners = [(-1, -1), (1, -1), (1, 1), (0, -0.5), (-1, 1)]
    write("".join(f"v {x} {y} 0\n" for x, y in corners) + "f 1 2 3 4 5\n", "notch.obj")
    assert_draws_as_exported(page, write("geometry: {file: notch.obj}"))


def test_errors_are_those_of_the_command_line(page, cli, write):
    for lesson in [
        "title: 立方体\ngeometry: cub\n",
        "geometry: cube\nstate：{a: 1}\n",
        "geometry: cube\nrotation: [tim, 0, 0]\n",
    ]:
        write(lesson)
        for language in ("en", "zh"):
            answer = compiled(page, lesson, language=language)
            assert "packed" not in answer
            assert answer["faults"][0]["display"] in cli("lesson.yaml", "--screenshot", "a.png", "--lang", language)[2]


def test_only_a_uniform_that_reaches_the_picture_must_be_set(page):
    shader = "precision mediump float; uniform float u_k; void main() { float a = u_k; gl_FragColor = vec4(%s); }"
    lesson = f"geometry: quad\nshaders:\n  fragment: |\n    {shader}"
    assert compiled(page, lesson % "1.0")["faults"] == []
    assert 'uniform "u_k", and nothing sets it' in compiled(page, lesson % "a")["faults"][0]["text"]


def test_a_lessons_files_are_never_python(page):
    for name in ("../library/runner/jobs/playground/inside/saving.py", "a/../../tmp/b.py"):
        (fault,) = compiled(page, "geometry: cube", {name: b"raise SystemExit"})["faults"]
        assert fault["text"].startswith("a file cannot be called")
    lesson = "geometry: cube\ndescription: A **cube**"
    answer = compiled(page, lesson, {"markdown_it.py": b"raise SystemExit"}, kind="page")
    assert "<strong>cube</strong>" in answer.get("page", ""), answer["faults"]
    (fault,) = compiled(page, "geometry: quad\nshaders: {fragment: /library/runner/version.py}")["faults"]
    assert "outside" in fault["text"]
