"""The example notebook, in a real JupyterLab."""

import io
import json
import os
import secrets
import subprocess
import sys
import time

import pytest
from PIL import Image

from tests.helpers import ROOT


@pytest.fixture
def lab(tmp_path):
    """Gives the address of the example, with one more cell, which has a mistake."""
    notebook = json.loads((ROOT / "docs/lessons.ipynb").read_text(encoding="utf-8"))
    notebook["cells"].append({**notebook["cells"][-1], "id": "wrong", "source": "%%lesson\ncolor: red\ngeometry: cub"})
    (tmp_path / "lessons.ipynb").write_text(json.dumps(notebook))
    token, own = secrets.token_hex(), tmp_path / "jupyter"
    homes = {f"JUPYTER_{name}_DIR": str(own) for name in ("CONFIG", "DATA", "RUNTIME")} | {"IPYTHONDIR": str(own)}
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--IdentityProvider.token={token}"]
    options += ["--expose-app-in-browser", "--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
    options += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    with subprocess.Popen([sys.executable, "-m", "jupyterlab", *options], cwd=tmp_path, env=os.environ | homes) as it:
        try:
            while not (written := list(own.glob("jpserver-*-open.html"))):
                assert it.poll() is None
                time.sleep(0.2)
            address = json.loads(written[0].with_name(written[0].name.replace("-open.html", ".json")).read_text())[
                "url"
            ]
            yield f"{address}lab/tree/lessons.ipynb?token={token}"
        finally:
            it.terminate()


def test_lessons_are_live_in_their_cells_and_an_error_names_its_line(browser, lab):
    page = browser.new_page(viewport={"width": 1100, "height": 3000})
    page.set_default_timeout(180_000)
    page.goto(lab)
    page.wait_for_function("globalThis.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus == 'idle'")
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    error = page.locator("[data-mime-type='application/vnd.jupyter.stderr']").last.inner_text()
    assert (':3:11: error: unknown shape "cub"' in error, "Traceback" in error) == (True, False), error
    assert page.locator(".jp-OutputArea-output").all_inner_texts()[-2].strip() == "45.0"

    frames = page.locator(".jp-OutputArea iframe")
    assert frames.count() == 3
    canvas = frames.nth(1).content_frame.locator("canvas").first

    def picture():
        return Image.open(io.BytesIO(canvas.screenshot())).convert("RGB")

    before, box = picture(), canvas.bounding_box()
    red, green, blue = before.getpixel((before.width // 2, before.height // 2))
    assert red > green > blue == 0  # It is orange.
    page.mouse.move(box["x"] + 100, box["y"] + 100)
    page.mouse.down()
    page.mouse.move(box["x"] + 200, box["y"] + 150)
    page.mouse.up()
    assert picture() != before
    page.close()
