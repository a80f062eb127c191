import pytest

import runner
from runner.compile.glsl.shaders import Shader
from runner.compile.glsl.tokens import text_and_lines, tokens_of
from runner.compile.load import load
from runner.compile.preprocessor.includes import Includes
from runner.source.files import Folder
from runner.source.place import Source
from runner.source.settings import Settings
from tests.conformance.preprocessing import EXPANSIONS, LIBRARY, MISTAKES
from tests.helpers import BLUE, GREEN, RED, fragment, pixel

P = "precision mediump float;\n"
PAINTED = f'{P}#include "lib/paint.glsl"\nvoid main() {{ gl_FragColor = paint(); }}'


@pytest.fixture
def expand(write, tmp_path):
    for path, text in LIBRARY.items():
        write(text, path[1:])
    return lambda text: Shader("vertex", Source(tmp_path / "a.vert", text), Includes(Folder(tmp_path))).expansion


@pytest.mark.parametrize(("text", "wanted"), EXPANSIONS, ids=range(len(EXPANSIONS)))
def test_expansions(expand, text, wanted):
    assert " ".join(each.text for each in expand(text).code) == wanted


@pytest.mark.parametrize(("text", "line", "word"), MISTAKES, ids=range(len(MISTAKES)))
def test_mistakes(expand, text, line, word):
    with pytest.raises(runner.LessonError) as raised:
        expand(text)
    (error,) = raised.value.diagnostics
    assert (error.line, word in error.message) == (line, True), error


def test_each_token_knows_its_file_and_line(expand):
    code, _, _, texts = expand('#define F(a) f a\n#include "once.glsl"\nF(\nx)')
    found = [(each.text, texts.locate(each.line)[0].path.name, texts.locate(each.line)[1]) for each in code]
    assert found == [("once", "once.glsl", 2), ("f", "a.vert", 3), ("x", "a.vert", 4)]


def test_a_macro_joins_no_tokens_by_accident(expand):
    code = expand("#define N -1\n#define ID(a) a\n-N ID(a)b").code
    assert text_and_lines(tokens_of(code))[0] == "- -1 a b\n"


def test_files_that_each_include_the_next_twice_are_refused(write):
    for number in range(40):
        write(f'#include "{number + 1}.glsl"\n' * 2, f"{number}.glsl")
    write("const float a_long_name_that_uses_up_the_limit_sooner = 1.0;" * 20, "40.glsl")
    with pytest.raises(runner.LessonError, match="500,000"):
        load(write(fragment('#include "0.glsl"')))


def write_library(write, folder="", colour="0, 1, 0, 1"):
    write('#include "ink.glsl"\nvec4 paint() { return INK; }', f"{folder}lib/paint.glsl")
    return write(f"const vec4 INK = vec4({colour});", f"{folder}lib/ink.glsl")


def test_a_file_is_sought_beside_its_includer_and_then_beside_the_lesson(write, play, tmp_path):
    nearest = write_library(write)
    further = write("const vec4 INK = vec4(0, 0, 1, 1);", "ink.glsl")
    assert pixel(play(fragment(PAINTED))) == GREEN
    files = load(tmp_path / "lesson.yaml").files
    assert (nearest in files, further in files) == (True, False)
    nearest.unlink()
    assert pixel(play(fragment(PAINTED))) == BLUE
    assert {nearest, further} <= set(load(tmp_path / "lesson.yaml").inputs)  # To make the first again is a change.


@pytest.mark.parametrize(
    ("text", "line", "word"),
    [("\n\nconst vec4 INK = vec4(gren);", 3, "gren"), ('\n#include "../lib/paint.glsl"', 2, "cycle")],
)
def test_an_error_is_on_the_included_files_own_line(write, refused, text, line, word):
    write_library(write).write_text(text)
    assert refused(fragment(PAINTED), line, word).file.endswith("ink.glsl")


def test_a_copy_of_a_bundled_lesson_has_what_it_includes(cli, tmp_path):
    assert cli("--new", "mine.yaml", "--from", "pbr")[0] == 0
    assert tmp_path / "sampling.glsl" in {file for it in load(tmp_path / "mine.yaml").shaders for file in it.files}


def test_a_handout_has_the_starters_includes_and_not_the_solutions(write, cli, tmp_path):
    write_library(write, "set/", "1, 0, 0, 1")
    write("#define paint() paint().grba", "set/solutions/secret.glsl")
    solved = PAINTED.replace("lib/", "../lib/").replace("void", '#include "secret.glsl"\nvoid')
    write(fragment(solved), "set/solutions/a.yaml")
    write(fragment(PAINTED, rest="exercise: {task: Make it green., solution: solutions/a.yaml}"), "set/a.yaml")
    assert cli("set", "--handout", "out")[0] == 0
    assert {each.name for each in (tmp_path / "out").rglob("*.glsl")} == {"paint.glsl", "ink.glsl"}


def test_a_submission_includes_its_own_files_and_the_exercises_and_no_others(write, tmp_path):
    write_library(write, "set/")
    write("const vec4 INK = vec4(1, 0, 0, 1);", "in/lib/ink.glsl")
    shared = tmp_path / "set", tuple((tmp_path / "set/lib").iterdir())
    settings = Settings(confined_to=(tmp_path / "in",), shared=shared)
    (shader,) = (it for it in load(write(fragment(PAINTED), "in/a.yaml"), settings).shaders if not it.is_default)
    assert shader.files == [tmp_path / "set/lib/paint.glsl", tmp_path / "in/lib/ink.glsl"]
    write("vec4 paint() { return vec4(1); }", "set/answer.glsl")
    for name in ("../set/answer.glsl", "answer.glsl"):
        with pytest.raises(runner.LessonError, match=r"outside the folder|no file"):
            load(write(fragment(PAINTED.replace("lib/paint.glsl", name)), "in/a.yaml"), settings)


def test_common_text_is_inherited_and_comes_after_the_version_and_extensions(play, write):
    write("vec4 tint(float amount) { return vec4(amount, 0, 0, 1); }", "common.glsl")
    lesson = play("""
        shaders:
          common: common.glsl
          fragment: |
            #version 100
            #extension GL_OES_standard_derivatives : enable
            void main() { gl_FragColor = tint(dFdx(gl_FragCoord.x)); }
        objects:
          - {geometry: {shape: quad, size: 0.5}, position: [-0.5, 0]}
          - {geometry: {shape: quad, size: 0.5}, shaders: {common: "#define tint(a) vec4(0, a, 0, 1)"}}
          - {geometry: {shape: quad, size: 0.5}, position: [0.5, 0], color: blue, shaders: {fragment: default.frag}}
    """)
    assert [pixel(lesson, x) for x in (10, 20, 30)] == [RED, GREEN, BLUE]


def test_a_uniform_of_a_branch_that_is_off_may_still_be_set(play):
    source = f"{P}#ifdef FANCY\nuniform float k;\n#endif\nvoid main() {{ gl_FragColor = vec4(0, 1, 0, 1); }}"
    assert pixel(play(fragment(source, "{k: 1}"))) == GREEN
