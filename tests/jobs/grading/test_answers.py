"""No answer, and nothing of the teacher's computer, reaches a student."""

import base64
import re
import zlib

import pytest
from PIL import Image

from tests.helpers import fragment

SECRET = "0.731"


def painted(red):
    return "canvas: {size: [16, 16]}\n" + fragment(f"void main() {{ gl_FragColor = vec4({red}, 0.0, 0.0, 1.0); }}")


def exercise(solution, more=""):
    return painted("0.0") + f"exercise:\n  task: Red.\n  solution: {solution}\n  steps: []\n{more}"


def text_in(path):
    """All that a file or a folder tells, with what its pages have packed."""
    data = b"".join(file.read_bytes() for file in [path, *path.rglob("*")] if file.is_file())
    packed = re.findall(rb"[>\"]\s*(eJ[\w+/=]{100,})", data)
    assert len(packed) >= data.count(b'id="verdict"')
    return b"".join([data, *(zlib.decompress(base64.b64decode(each)) for each in packed)]).decode(errors="replace")


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*") if path.is_file()}


@pytest.mark.parametrize("folder", ["solutions/", "Solutions/week 1/", "answers/", "answers/a/", "key-"])
@pytest.mark.parametrize("flags", [["--handout", "out"], ["--export", "out", "--handout"]])
def test_spare_solutions_are_left_out_and_other_lessons_are_not(write, cli, tmp_path, folder, flags):
    write(exercise(f"{folder}a.yaml"), "set/a.yaml")
    for name in (f"{folder}a.yaml", f"{folder}a-v2.yaml", f"{folder.replace('/a/', '/b/')}b.yaml"):
        write(painted(SECRET), f"set/{name}")
    write(painted("0.25"), "set/reading/intro.yaml")
    status, _, errors = cli("set", *flags)
    assert (status, "left out" in errors) == (0, True)
    assert (SECRET in text_in(tmp_path / "out"), "0.25" in text_in(tmp_path / "out")) == (False, True)


def test_a_handout_lists_what_it_wrote_and_course_yaml_cannot_add_a_solution(write, cli, tmp_path):
    write(exercise("solutions/a.yaml", "  practice: true"), "set/a.yaml")
    write(painted(SECRET), "set/solutions/a.yaml")
    write("chapters: [{title: One, lessons: [a, solutions/a]}, {title: Gone, lessons: [b]}]", "set/course.yaml")
    targets = {"targets/a/1-0.png", "targets/a/starter-1-0.png"}
    for _ in range(2):  # The second run does not take the first one's files for lessons.
        status, out, errors = cli("set", "--handout", "set/out")
        assert (status, "b.yaml" in errors) == (0, True)
        assert files_in(tmp_path / "set/out") == {"a.yaml", "course.yaml"} | targets
    assert all(name in out.replace("\\", "/") for name in files_in(tmp_path / "set/out"))
    assert [word for word in ("solutions", "Gone", "practice") if word in text_in(tmp_path / "set/out")] == []


@pytest.mark.parametrize("flags", [["--handout", "out"], ["--export", "out"]])
@pytest.mark.parametrize("quoted", ["solutions/a.yaml", "solutions/spare.yaml"])
def test_an_article_may_not_quote_a_solution(write, cli, tmp_path, flags, quoted):
    write(exercise("solutions/a.yaml", "article: a.md"), "set/a.yaml")
    write(f"{{{{{quoted}: void main}}}}\n", "set/a.md")
    for name in ("a", "spare"):
        write(painted(SECRET), f"set/solutions/{name}.yaml")
    status, _, errors = cli("set", *flags)
    assert (status, "among solutions" in errors, (tmp_path / "out").exists()) == (1, True, False)


@pytest.mark.parametrize(
    ("key", "flags", "is_held"),
    [("", [], False), ("  practice: true", [], True), ("  practice: true", ["--handout"], False)],
)
def test_only_a_page_for_practice_holds_its_solution(write, cli, tmp_path, key, flags, is_held):
    write(painted(SECRET), "solution.yaml")
    assert cli(write(exercise("solution.yaml", key)), "--export", "page.html", *flags)[0] == 0
    page = text_in(tmp_path / "page.html")
    assert (SECRET in page, 'id="verdict"' in page) == (is_held, True)


def test_a_copy_of_a_bundled_exercise_is_not_for_practice(cli, tmp_path):
    assert (
        cli("--new", "all", "--from", "exercises")[0] == cli("--new", "a.yaml", "--from", "exercises/add-fog")[0] == 0
    )
    assert ("exercise:" in text_in(tmp_path), "practice:" in text_in(tmp_path)) == (True, False)


@pytest.mark.parametrize("others", [[], ["b.yaml"]])
def test_the_old_page_of_a_lesson_that_now_has_an_error_goes(write, cli, tmp_path, others):
    write(exercise("solutions/a.yaml", "  practice: true"), "set/a.yaml")
    write(painted(SECRET), "set/solutions/a.yaml")
    for name in others:
        write(painted("0.25"), f"set/{name}")
    assert (cli("set", "--export", "site")[0], SECRET in text_in(tmp_path / "site")) == (0, True)
    write(exercise("solutions/a.yaml", "colr: red"), "set/a.yaml")
    assert (cli("set", "--export", "site", "--handout")[0], SECRET in text_in(tmp_path / "site")) == (1, False)
    assert (tmp_path / "site/b.html").exists() == bool(others)


@pytest.mark.parametrize("flags", [["--handout", "out"], ["--export", "out", "--handout"]])
def test_absolute_paths_become_relative(write, cli, tmp_path, flags):
    home = tmp_path / "private-folder"
    shader = write("void main() { gl_FragColor = vec4(0.5); }", home / "glsl/own.frag")
    Image.new("RGB", (2, 2)).save(home / "card.png")
    lesson = f"geometry: quad\nshaders: {{fragment: '{shader}'}}\ntextures: {{card: '{home / 'card.png'}'}}\n"
    write(f"{lesson}exercise: {{task: Red., solution: '{home}/solutions/a.yaml', steps: []}}", home / "a.yaml")
    write(fragment("void main() { gl_FragColor = vec4(1.0); }"), home / "solutions/a.yaml")
    assert cli(home, *flags)[0] == 0
    assert not re.findall(rf".{{40}}{tmp_path.name}.{{40}}", text_in(tmp_path / "out"), re.DOTALL)
    if "--export" not in flags:
        home.rename(tmp_path / "away")
        assert "unsolved" in cli("--check", "out")[1]
