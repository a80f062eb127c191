"""Figures, tries, questions and live values, as `--validate`, a course and a copy treat them."""

import pytest
from PIL import Image

from runner.assets.texts.markdown import Document
from runner.compile.load import load
from runner.compile.variants import Variants
from runner.jobs.courses.copying import copy_of
from runner.jobs.courses.course import load_course
from runner.jobs.validation.results import Options
from runner.jobs.validation.validate import validate
from runner.source.settings import Settings

LESSON = """\
article: texts/a.md
canvas: {size: [16, 16]}
geometry: quad
state: {red: 1, blue: 1 - red, pace: 0}
shaders:
  fragment: |
    precision mediump float;
    uniform vec3 u_paint;
    void main() { gl_FragColor = vec4(u_paint, 1.0); }  // no light
uniforms: {u_paint: "vec3(red, pace * time, blue)"}
controls: [{type: slider, label: Red, bind: red, min: 0, max: 1}]
"""
DIAGRAM = "canvas: {size: [8, 8]}\ngeometry: quad\nshaders: {fragment: green.frag}\n"
GREEN = "precision mediump float;\nvoid main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }\n"


def block(name, *lines):
    return "\n".join([f"```{{{name}}}", *lines, "```", ""])


@pytest.fixture
def lesson(write):
    def with_article(article):
        write(f"{{{{lesson: state ... uniforms}}}}\n\n{article}", "texts/a.md")
        write(DIAGRAM, "diagrams/d.yaml")
        write(GREEN, "diagrams/green.frag")
        return write(LESSON, "a.yaml")

    return with_article


def test_each_variant_is_drawn_as_it_says(lesson, tmp_path):
    article = [
        block("figure"),
        block("figure", "set: {red: 0}", "controls: [Red]"),  # Blue follows, as it would with --set.
        block("figure", "steps: [{set: {red: 0}}]"),  # Here it does not.
        block("try", "change: [[(u_paint, (u_paint.grr], [.grr, .rrg]]", "text: Swap them."),
        block("figure", "lesson: ../diagrams/d.yaml"),
        block("try", "set: {pace: 1}", "text: It shows only with time."),
        block("figure", "set: {red: 0}", "caption: It is the second again."),
    ]
    path = lesson("".join(article).replace("[(u_paint, (u_paint.grr]", '["(u_paint", "(u_paint.grr"]'))
    assert validate(path, Options(out=tmp_path / "out"), lambda: None).diagnostics == ()
    files = sorted((tmp_path / "out").iterdir(), key=lambda file: int(file.stem.rpartition("-")[2]))
    colours = [Image.open(file).getpixel((4, 4)) for file in files]
    assert colours == [(255, 0, 0), (0, 0, 255), (0, 0, 0), (255, 255, 0), (0, 255, 0), (255, 0, 0)]


@pytest.mark.parametrize(
    ("article", "code", "marked"),
    [
        (block("figure", "caption: A.", "sett: {red: 0}"), "unknown-key", "sett"),
        (block("figure", "set: {rde: 0}"), "unknown-name", "rde"),
        (block("figure", "controls: [Red, Blue]"), "unknown-name", "Blue"),
        (block("figure", "view: dept"), "wrong-value", "dept"),
        (block("figure", "lesson: diagrams/d.yaml"), "missing-file", "diagrams/d.yaml"),
        (block("figure", "steps: [{expect: red == 0}]"), "check-failed", "red == 0"),
        (block("figure", "lesson: ../diagrams/d.yaml", "caption: It is {value}`pace`."), "unknown-name", "pace"),
        (block("try", "text: A.", "change: [gone, here]"), "article", "gone"),
        (block("try", "text: A.", "change: [u_paint, u_ink]"), "article", "u_paint"),
        (block("try", "text: A.", "change: [1.0, oops]"), "shader", "oops"),
        (block("try", "text: A.", "change: [no light, dark]"), "no-effect", "text"),
        (block("try", "text: A.", "set: {red: 1}"), "no-effect", "text"),
        (block("question", "ask: A?", "choices: [{text: B, why: C}]"), "article", "choices"),
        (block("question", "ask: A?", "number: 2"), "missing-key", "ask"),
        (block("figur", "set: {red: 0}"), "stale-text", "```{figur}"),
        ("- A list.\n\n  ```{figure}\n  set: {rde: 0}\n  ```\n", "unknown-name", "rde"),
        ("It is\nnow {value}`red + rde:.1f`.", "unknown-name", "rde"),
        ("Move {control}`Blue`.", "unknown-name", "Blue"),
        ("Now {set}`dim it <red: 0, rde: 1>`.", "unknown-name", "rde"),
        ("Now {set}`dim it`.", "article", "dim it"),
    ],
)
def test_a_fault_is_marked_in_the_article(lesson, article, code, marked):
    path = lesson(article)
    found, *_ = validate(path, Options(), lambda: None).diagnostics
    line = (path.parent / "texts/a.md").read_text().split("\n")[found.line - 1]
    assert (found.code, found.file, found.excerpt) == (code, str(path.parent / "texts/a.md"), line)
    assert line[found.column - 1 :].startswith(marked)


def test_a_choice_between_braces_keeps_its_commas(tmp_path):
    text = block("question", "ask: A?", "choices: [{text: It is (1, 0, 0)., right: true, why: Near it, 1,000 do.}]")
    document = Document(text, tmp_path, tmp_path / "a.md")
    (choice,) = document.directives[0].choices
    assert (choice.text.text, choice.right, choice.why.text) == ("It is (1, 0, 0).", True, "Near it, 1,000 do.")


def test_only_a_change_is_compiled_and_only_once(lesson):
    path = lesson("")
    variants, change = Variants(load(path), Settings()), "change: [1.0, '0.5']"
    text = (
        block("try", "text: A", "set: {red: 0}")
        + block("try", "text: B", change)
        + block("figure", change, "view: depth")
    )
    plain, first, second = map(variants.of, Document(text, path.parent, path.parent / "a.md").directives)
    assert (plain.plan is variants.plan, first.plan is variants.plan, first.plan is second.plan) == (True, False, True)
    assert [(sign, line[:50]) for sign, line in first.edits[0].diff] == [
        ("-", "void main() { gl_FragColor = vec4(u_paint, 1.0); }"),
        ("+", "void main() { gl_FragColor = vec4(u_paint, 0.5); }"),
    ]


def test_a_diagram_is_no_lesson_of_the_course_and_goes_with_a_copy(lesson, write, tmp_path):
    path = lesson(block("figure", "lesson: ../diagrams/d.yaml"))
    write("geometry: cube", "diagrams/shown-by-none.yaml")
    assert [each.path.name for each in load_course(path.parent).entries] == ["a.yaml", "shown-by-none.yaml"]
    copied = {file.relative_to(tmp_path / "copy").as_posix() for file in copy_of(path, tmp_path / "copy/b.yaml")}
    assert copied == {"b.yaml", "texts/a.md", "diagrams/d.yaml", "diagrams/green.frag"}


def test_a_changed_diagram_has_the_lessons_that_show_it_checked(lesson, cli):
    lesson(block("figure", "lesson: ../diagrams/d.yaml", "controls: [Gone]"))
    status, out, _ = cli("--validate", "--changed", "diagrams/d.yaml")
    assert (status, 'there is no control "Gone"' in out) == (1, True)
