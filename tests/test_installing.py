import os
import shutil
import subprocess
import sys
import sysconfig

import pytest
from PIL import Image

from runner.source import bundled
from tests.helpers import ROOT


def call(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy_works_outside_the_checkout(tmp_path, way):
    source, environment = tmp_path / "source", tmp_path / "environment"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "docs", "tests", "node_modules"))
    if way == "wheel":
        call(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source)
        (package,) = tmp_path.glob("*.whl")
    else:
        for command in (
            ["init", "-q"],
            ["add", "."],
            ["-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "."],
        ):
            call("git", *command, cwd=source)
        package = f"git+{source.as_uri()}"
    call(
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-index",
        "--no-deps",
        "--no-build-isolation",
        "--target",
        environment,
        package,
    )
    shutil.rmtree(source)
    (tmp_path / "mine.yaml").write_text("geometry: cube\ninteraction: drag-rotate\n")
    # Without `site`, the dependencies are still found, but the checkout's editable install is not.
    variables = os.environ | {"PYTHONPATH": os.pathsep.join([str(environment), sysconfig.get_path("purelib")])}

    def lesson_run(*arguments):
        call(sys.executable, "-S", environment / "bin" / "lesson-run", *arguments, cwd=tmp_path, env=variables)

    for lesson in ("rotate", "mine.yaml"):
        lesson_run(lesson, "--screenshot", "a.png")
        assert Image.open(tmp_path / "a.png").getbbox()
    lesson_run("--new", "new.yaml")
    lesson_run("spin", "--export", "spin.html")
    assert "旋转" in (tmp_path / "spin.html").read_text(encoding="utf-8")
    shutil.copy(bundled.EXERCISES / "solutions/add-fog.yaml", tmp_path)
    lesson_run("--check", "add-fog.yaml", "--against", next(environment.rglob("exercises/add-fog.yaml")))
