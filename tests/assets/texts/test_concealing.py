import pytest

from runner.assets.texts.concealing import Concealed
from runner.source import bundled

EXERCISE = "exercise:\n  task: Do it.\n# A note on the hints.\n  hints: [Try.]\n  solution: a.yaml\n\n"
ABOVE, BELOW = "title: A\ncanvas:\n  size: [9, 9]\n", "# About the shape.\ngeometry: quad\n"
LESSON = ABOVE + EXERCISE + BELOW


@pytest.mark.parametrize("path", sorted(bundled.EXERCISES.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_bundled_exercise_hides_its_hints_and_comes_back_whole(path):
    text = path.read_text(encoding="utf-8")
    concealed = Concealed(text, text)
    assert "hints:" not in concealed.shown
    assert concealed.whole(concealed.shown) == text


@pytest.mark.parametrize(
    ("above", "below"),
    [
        (ABOVE, BELOW),
        (f"# New.\n\n{ABOVE}", BELOW.replace("quad", "cube")),
        (f"{ABOVE}  antialias: false\n", BELOW),
        (f"{ABOVE}objects:\n- geometry: cube\n", f"{BELOW}color: red"),
        ("", BELOW),
        (ABOVE, "geometry: quad\n"),
        (ABOVE, f"{BELOW}exercise:\n  task: Mine.\n"),
    ],
)
def test_the_hidden_lines_keep_their_place(above, below):
    concealed = Concealed(LESSON, LESSON)
    assert concealed.shown == ABOVE + BELOW
    assert concealed.whole(above + below) == above + EXERCISE + below


def test_they_never_come_between_a_key_and_its_lines():
    edited = f"{ABOVE}# About the shape.\n  antialias: false\n"
    assert Concealed(LESSON, LESSON).whole(f"{edited}geometry: quad\n") == f"{edited}{EXERCISE}geometry: quad\n"


def test_a_last_line_with_no_end_does_not_run_into_them():
    lesson = ABOVE + EXERCISE.rstrip()
    assert Concealed(lesson, lesson).whole("color: red") == f"color: red\n{EXERCISE.rstrip()}"


@pytest.mark.parametrize(("lesson", "saved"), [(LESSON, ABOVE), (f"{ABOVE}exercise:\n  task: Half\n",) * 2])
def test_an_exercise_that_is_being_written_stays_in_sight(lesson, saved):
    assert Concealed(lesson, saved).shown == lesson


def test_lines_have_the_numbers_that_they_have_in_the_file():
    assert Concealed(LESSON, LESSON).line_numbers(ABOVE + BELOW) == [1, 2, 3, 10, 11, 12]
