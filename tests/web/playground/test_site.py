"""A site that is exported with --playground, as a reader uses it. Each page starts Pyodide, so there are few."""

import base64
import io
import json
import zipfile
import zlib
from textwrap import dedent

import pytest
from PIL import Image

from runner.app.cli import main
from tests.web.editors import Editor

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
PLAIN = dedent("""\
    title: Plain
    canvas: {size: [64, 64]}
    geometry: quad
    uniforms: {u_colour: [1, 0, 0]}
    shaders:
      fragment: |
        precision mediump float;
        uniform vec3 u_colour;
        void main() { gl_FragColor = vec4(u_colour, 1.0); }
    """)
ANSWER = PLAIN.replace("[1, 0, 0]", "[0, 1.00000, 0]")
EXERCISE = """\
exercise:
  task: Make it green.
  solution: solutions/green.yaml
  parts: [{name: colour}, {name: top secret, hidden: true}]
"""
PICTURED = dedent("""\
    title: Pictured
    geometry: quad
    textures: {picture: images/blue.png}
    uniforms: {u_image: picture}
    shaders: {fragment: show.frag}
    """)
SHOW = "uniform sampler2D u_image; void main() { gl_FragColor = texture2D(u_image, vec2(0.5)); }"


def png(colour):
    Image.new("RGB", (2, 2), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture(scope="module")
def course(served, tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    files = {"plain.yaml": PLAIN, "work/green.yaml": PLAIN + EXERCISE, "work/solutions/green.yaml": ANSWER}
    files |= {"pictured.yaml": PICTURED, "show.frag": SHOW, "images/blue.png": png(BLUE)}
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    assert main([str(folder), "--export", str(served.folder), "--playground", "--handout"]) == 0
    return folder


@pytest.fixture
def reader(browser, served, course):
    """Opens pages of the site in one browser profile. They may throw nothing, and ask no other host."""
    surprises = []
    with browser.new_context() as context:
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: surprises.append(error.error))
        context.on("request", lambda it: served.address[:-1] in it.url or surprises.append(it.url))

        def visit(address):
            page = context.new_page()
            page.on("dialog", lambda dialog: dialog.accept(dialog.default_value))
            page.goto(address if address.startswith("http") else served.address + address)
            return page

        yield visit
    assert not surprises


def waits_for(page, colour):
    page.wait_for_function(
        """colour => {
          const pen = new OffscreenCanvas(3, 3).getContext("2d"), canvas = document.querySelector("canvas");
          pen.drawImage(canvas, 0, 0, 3, 3);
          if (!canvas.checkVisibility({ visibilityProperty: true })) return false;
          return `${pen.getImageData(1, 1, 1, 1).data}` == `${colour},255`;
        }""",
        arg=colour,
        polling=100,
    )


def downloaded(page, button, folder):
    with page.expect_download() as download:
        page.click(button)
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def link_to(files, lesson="lesson.yaml"):
    deflated = zlib.compress(json.dumps({"lesson": lesson, "files": files}).encode(), wbits=-15)
    return "playground.html#lesson=" + base64.urlsafe_b64encode(deflated).decode().rstrip("=")


def test_a_handouts_site_holds_no_solution(served, course):
    texts = [file.read_bytes() for file in served.folder.rglob("*") if file.is_file()]
    page = (served.folder / "work/green.html").read_text("utf-8")
    texts.append(data := zlib.decompress(base64.b64decode(page.split('id="lesson-data">')[1].split("<")[0])))
    assert b"u_colour: [1, 0, 0]" in data
    assert not any(secret in text for text in texts for secret in (b"1.00000, 0]", b"top secret", b"solutions/green"))
    licences = (served.folder / "lesson-run/compiler/LICENCES.txt").read_text("utf-8").lower()
    assert all(
        name in licences for name in ("mozilla public", "python software", "numpy-", "pydantic_core-", "pyyaml-")
    )


def test_a_handouts_lesson_is_edited_solved_and_marked(reader, served, course, cli, tmp_path):
    served.asked.clear()
    page = reader("work/green.html?lang=zh")
    page.wait_for_selector("#verdict canvas")
    assert not any("compiler" in path for path in served.asked)

    Editor(page).fill(PLAIN.replace("quad", "quod"))
    page.wait_for_selector("#compiling progress")
    page.wait_for_selector("#shader-faults:has-text('green.yaml:3:11: 错误')")
    waits_for(page, RED)
    Editor(page).fill(PLAIN.replace("[1, 0, 0]", "lime"))
    page.wait_for_selector("#verdict.solved")
    file = downloaded(page, "#download", tmp_path / "class/a")
    assert cli("--check", file)[0] == 0
    assert cli("--check", tmp_path / "class", "--against", course / "work/green.yaml")[0] == 0

    # The shader's own editor is a window onto the lesson's lines, and an error is on the lesson's line.
    page.select_option("#file", index=1)
    Editor(page).fill("uniform lowp vec3 u_colour; void main() {\n  gl_FragColor = blue;\n}\n")
    page.wait_for_selector("#shader-faults:has-text('green.yaml:8:')")
    Editor(page).fill("precision mediump float; uniform vec3 u_colour; void main() { gl_FragColor = u_colour.rrgg; }")
    waits_for(page, BLUE)
    page.select_option("#file", index=0)
    assert "lime" in Editor(page).text and "u_colour.rrgg" in Editor(page).text

    served.asked.clear()
    page.reload()
    waits_for(page, BLUE)
    assert not any(path.endswith(".bin") for path in served.asked)
    page.click("#trace-tab")
    page.wait_for_selector("#trace-code:has-text('rrgg')")
    page.click("#source-tab")
    page.click("#restore")
    waits_for(page, RED)


def test_a_shader_that_runs_at_once_is_not_covered_by_the_compilers_progress(reader):
    page = reader("plain.html")
    page.click("#source-tab")
    Editor(page).fill("precision mediump float; void main() { gl_FragColor = vec4(0.0, 0.0, 1.0, 1.0); }")
    page.wait_for_selector("#compiling", state="attached")
    assert page.is_hidden("#compiling")
    waits_for(page, BLUE)


def test_text_that_cannot_be_edited_says_so(visit, browser, served, course):
    page = visit(PLAIN)
    page.click("#source-tab")
    assert page.is_hidden("#read-only")
    page.select_option("#file", index=0)
    assert "cannot be edited" in page.inner_text("#read-only")
    page.goto((served.folder / "work/green.html").as_uri())
    page.wait_for_selector("#read-only:has-text('served')")


def test_work_in_the_playground_is_kept_shared_and_saved(reader, browser, cli, tmp_path):
    page = reader("playground.html")
    Editor(page).box.wait_for()
    assert "title: My lesson" in page.get_by_role("textbox").first.inner_text()
    page.select_option("#works", label="Pictured")
    waits_for(page, BLUE)
    page.set_input_files("#file-picker", {"name": "green.png", "mimeType": "image/png", "buffer": png(GREEN)})
    page.wait_for_selector("#notice:has-text('picture: green.png')")
    page.click("#new-shader")
    Editor(page).fill(SHOW.replace("0.5", "0.25"))
    page.select_option("#file", "pictured.yaml")
    Editor(page).fill(lesson := PICTURED.replace("images/blue", "green").replace("show.", "shader."))
    waits_for(page, GREEN)

    zipfile.ZipFile(downloaded(page, "#download-work", tmp_path)).extractall(tmp_path)
    assert cli("pictured.yaml", "--screenshot", "shot.png")[0] == 0
    assert Image.open(tmp_path / "shot.png").convert("RGB").getpixel((200, 200)) == GREEN
    with browser.new_page(offline=True) as saved:
        saved.goto(downloaded(page, "#save-page", tmp_path).as_uri())
        waits_for(saved, GREEN)

    page.click("#share")
    page.wait_for_selector("#sharing[open]")
    link = page.input_value("#link")
    page.keyboard.press("Escape")
    second = reader("playground.html")
    waits_for(second, GREEN)
    Editor(second).fill(own := lesson.replace("green", "images/blue"))
    waits_for(page, BLUE)
    page.close()

    # A link's lesson, and an edit to it, leave the reader's own work as it was.
    second.goto(link)
    waits_for(second, GREEN)
    Editor(second).fill(lesson.replace("Pictured", "<img src=x onerror=alert(1)>"))
    second.wait_for_selector("#lesson h1:has-text('<img src=x')", state="attached")
    assert "#" not in second.url
    second.select_option("#works", label=second.locator("#works optgroup option").nth(1).text_content())
    assert Editor(second).text.split() == own.split()


def test_a_link_is_refused_if_it_is_damaged_too_large_or_names_what_it_must_not(reader):
    links = [link_to({"lesson.yaml": PLAIN})[:-20], link_to({"lesson.yaml": PLAIN, "a": {"base64": "A" * 9_000_000}})]
    links += [link_to({"lesson.yaml": PLAIN, "../a.py": ""}), link_to({"lesson.yaml": PLAIN, "a": {"stored": "1-2-3"}})]
    for link in links:
        with reader(link) as page:
            page.wait_for_selector("#notice:has-text('cannot be opened')")


def test_a_lesson_that_locked_the_page_waits_to_be_run(reader):
    page = reader(link := link_to({"lesson.yaml": PLAIN}))
    waits_for(page, RED)
    # A card that is stuck in an endless shader is reset in the end, which a page sees as a lost context.
    page.evaluate(
        "document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()"
    )
    page.wait_for_selector("#held-back")
    page.close()
    page = reader(link)
    page.wait_for_selector("#held-back:has-text('never ends')")
    assert "title: Plain" in Editor(page).text and page.is_hidden("#compiling")
    page.click("#run-anyway")
    waits_for(page, RED)
    page.reload()
    page.wait_for_selector("#compiling")
