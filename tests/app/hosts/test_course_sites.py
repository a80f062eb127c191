"""Each builder makes a small site, in which an inline lesson and a file's lesson become embeds."""

import re
import subprocess
import sys

import pytest

MARKDOWN = "---\nauthor: nobody\n---\n# Week\n\n```{0}\ngeometry: {{shape}}\ncolor: red\n```\n\n```{0}\n{{name}}\n```\n"
RST = "Week\n====\n\n\n.. lesson::\n\n   geometry: {shape}\n   color: red\n\n\n\n.. lesson:: {name}\n"
SPHINX = ["sphinx", "-q", "docs", "site"]
BUILDERS = {
    "mkdocs": ("one.md", MARKDOWN.format("lesson"), ["mkdocs", "build", "--strict"], "week/one/index.html"),
    "myst": ("one.md", MARKDOWN.format("{{lesson}}"), SPHINX, "week/one.html"),
    "rst": ("one.rst", RST, SPHINX, "week/one.html"),
}


@pytest.fixture(params=BUILDERS)
def build(request, write, tmp_path):
    file, text, command, page = BUILDERS[request.param]
    write("site_name: Course\nplugins: [lesson-run]", "mkdocs.yml")
    write('extensions = ["myst_parser", "runner"]\nsuppress_warnings = ["toc"]', "docs/conf.py")
    write("# Course\n\n````text\n```lesson\nonly quoted\n```\n````\n", "docs/index.md")
    write("title: <Mine>\ngeometry: quad\ncolor: blue", "docs/week/mine.yaml")

    def build(shape="quad", name="mine.yaml"):
        write(text.format(shape=shape, name=name), f"docs/week/{file}")
        done = subprocess.run([sys.executable, "-m", *command], cwd=tmp_path, capture_output=True, text=True)
        assert "Traceback" not in done.stderr, done.stderr
        return done, tmp_path / "site" / page

    return build


def test_blocks_become_frames_of_pages_that_are_there(build):
    done, page = build()
    assert done.returncode == 0, done.stderr
    html = page.read_text(encoding="utf-8")
    addresses = re.findall(r'<iframe [^>]*src="([^"?]+)\?embed"', html)
    assert [b'id="lesson-data"' in (page.parent / each).read_bytes() for each in addresses] == [True, True]
    assert 'title="&lt;Mine&gt;"' in html


def test_a_faulty_lesson_fails_the_build_at_its_line(build):
    for fault, line, advice in [({"shape": "qad"}, 7, '"quad"'), ({"name": "mien.yaml"}, 12, '"mine.yaml"')]:
        done, _ = build(**fault)
        assert done.returncode == 1
        assert re.search(rf"one\.(md|rst):{line}:\d+: error(.|\n)*did you mean {advice}", done.stderr), done.stderr
