import json
import shutil
from pathlib import Path

import pytest

import runner
from runner import bundled
from tests.validation.test_validate import ENDLESS

# For each exercise: the solution's answer, a plausible wrong one, and the right one written another way.
ANSWERS = {
    "colour-a-triangle": ("= v_color;", "= v_color.bgra;", "= vec4(v_color.rgb, 1.0);"),
    "close-the-outline": ("line-loop", "line-strip", "lines\n  indices: [0, 1, 1, 2, 2, 3, 3, 0]"),
    "cut-a-hole": ("discard;", "{ gl_FragColor = vec4(0.0); return; }", "{ discard; }"),
    "keep-turning": ("-90 * time", "90 * time", "360 - time / 4 * 360"),
    "transform-order": (
        "translate(0.6, 0, 0) * scale(0.2)",
        "scale(0.2) * translate(0.6, 0, 0)",
        "scale(0.2) * translate(3, 0, 0)",
    ),
    "texture-coordinates": (
        "[[0, 0], [2, 0], [2, 2], [0, 2]]",
        "[[0, 2], [2, 2], [2, 0], [0, 0]]",
        "[[-1, -1], [1, -1], [1, 1], [-1, 1]]",
    ),
    "matrix-order": (
        "u_projection * u_view * u_model",
        "u_model * u_view * u_projection",
        "u_projection * (u_view * u_model)",
    ),
    "diffuse-light": ("normalize(u_to_light)), 0.0)", "u_to_light), 0.0)", "u_to_light), 0.0) / length(u_to_light)"),
    "add-fog": ("/ 12.0", "/ 16.0", "* (1.0 / 12.0)"),
    "repair-picking": ("a_face / 255.0", "a_face / 6.0", "a_face / 256.0"),
    "add-a-highlight": ("reflect(-l, n)", "reflect(l, n)", "2.0 * dot(n, l) * n - l"),
    "attach-the-forearm": (
        "translate(0.5, 0, 0) * rotate(70, 0, 0, 1)",
        "rotate(70, 0, 0, 1) * translate(0.5, 0, 0)",
        "translate(0.5, 0, 0) * rotate(-70, 0, 0, -1)",
    ),
    "bounce-off-the-floor": ("-200 if y > 280 else vy", "-vy if y > 280 else vy", "vy if y <= 280 else -200"),
    "distance-to-a-ring": (
        "abs(length(p) - 0.6) - 0.15",
        "length(p) - 0.75",
        "max(length(p) - 0.75, 0.45 - length(p))",
    ),
    "grey-the-picture": ("dot(c, vec3(0.3, 0.6, 0.1))", "(c.r + c.g + c.b) / 3.0", "0.3 * c.r + 0.6 * c.g + 0.1 * c.b"),
    "keep-the-grip": ("mouse - grip", "mouse + grip", "-grip + mouse"),
    "pixels-to-clip": (
        "(2.0 * across - 1.0) * vec2(1.0, -1.0)",
        "2.0 * across - 1.0",
        "vec2(2.0 * across.x - 1.0, 1.0 - 2.0 * across.y)",
    ),
    "ring-of-copies": ("radians(a_degrees)", "a_degrees", "a_degrees * 3.14159265 / 180.0"),
    "shrink-a-triangle": ("a_position * 0.5, 0.0, 1.0", "a_position * 0.5, 0.0, 0.5", "a_position, 0.0, 2.0"),
    "switch-the-lamps": ("not shining", "true", "false if shining else true"),
    "tame-the-light": ("light / (1.0 + light)", "light / 1.0 + light", "1.0 - 1.0 / (1.0 + light)"),
    "through-the-window": ("{equal: 1}", "{not_equal: 1}", "{not_equal: 0}"),
    "turn-by-hand": ("x * cos(a) - y * sin(a)", "x * cos(a) + y * sin(a)", "dot(vec2(x, y), vec2(cos(a), -sin(a)))"),
    "unpack-a-normal": ("2.0 * texel - 1.0", "texel - 1.0", "texel - 0.5"),
    "which-side": ("dot(p, u_arrow)", "p.x * u_arrow.x", "p.x * u_arrow.x + p.y * u_arrow.y"),
}
HAND = """canvas: {{size: [200, 200]}}
geometry: {{primitive: lines, attributes: {{position: [[0, 0], [0.3, 0]]}}}}
transform: {}
"""
RIGHT = "rotate(40 * time, 0, 0, 1) * translate(0.5, 0.005, 0)"
TASK = "exercise: {task: Turn it., solution: solution.yaml}\n"


@pytest.fixture
def check(cli):
    def check(*arguments):
        status, out, _ = cli("--check", "--format", "json", *arguments)
        result = json.loads(out)
        assert status == (not result["ok"])
        return {grade["file"].removesuffix(".yaml"): grade for grade in result["exercises"]}

    return check


def statuses(grades):
    return {name: grade["status"] for name, grade in grades.items()}


def test_starters_fail_solutions_pass_and_so_do_wrong_and_rewritten_answers(cli, check):
    assert cli("--new", "starter", "--from", "exercises")[0] == 0
    every = {name.removeprefix("exercises/") for name in bundled.lessons() if "/" in name}
    assert set(ANSWERS) == every
    for column, learner in enumerate(["solved", "wrong", "rewritten"]):
        for name, answers in ANSWERS.items():
            path = Path(shutil.copytree("starter", learner) if not Path(learner).exists() else learner, f"{name}.yaml")
            solution = Path(learner, "solutions", path.name).read_text().replace("../images", "images")
            assert answers[0] in solution
            assert runner.load(path)._plan.spec.exercise.hints
            path.write_text(
                solution.replace(answers[0], answers[column]) + "".join(path.read_text().partition("\nexercise:")[1:])
            )
    expected = {"starter": "unsolved", "solved": "solved", "wrong": "unsolved", "rewritten": "solved"}
    assert statuses(check(".")) == {f"{learner}/{name}": expected[learner] for learner in expected for name in every}


def test_grading_a_one_pixel_line_is_strict_and_repeats(write, check):
    write(HAND.format(RIGHT), "solution.yaml")
    answers = {
        "blank": "scale(0)",
        "reversed": "translate(0.5, 0.005, 0) * rotate(40 * time, 0, 0, 1)",
        "frozen": "translate(0.5, 0.005, 0)",
        "right": "rotate(-40 * time, 0, 0, -1) * translate(0.25, 0.005, 0) * translate(0.25, 0, 0)",
    }
    for name, answer in answers.items():
        write(HAND.format(answer) + TASK, f"{name}.yaml")
    grades = check(".")
    assert {name: grade["step"] for name, grade in grades.items()} == {
        "blank": 0,
        "reversed": 1,
        "frozen": 1,
        "right": None,
    }
    assert check(".") == grades
    assert [Path(each).is_file() for each in check("frozen.yaml", "--out", "o")["frozen"]["pictures"]] == [True] * 3


def test_a_class_is_graded_against_the_teachers_copy(write, cli, check):
    for name in ("one", "two"):
        write(HAND.format("scale(1)") + TASK, f"teacher/{name}.yaml")
    write(HAND.format(RIGHT), "teacher/solution.yaml")
    write(HAND.format(RIGHT), "class/a/one.yaml")
    write("geometry: [", "class/a/two.yaml")
    write(HAND.format("scale(1)") + TASK, "class/b/one.yaml")
    write(HAND.format("scale(1)"), "class/b/solution.yaml")
    assert check("class/b")["class/b/one"]["status"] == "solved"
    expected = {"class/a/one": "solved", "class/a/two": "broken", "class/b/one": "unsolved", "class/b/two": "missing"}
    assert statuses(check("class", "--against", "teacher")) == expected
    assert "1 of 4 exercises solved" in cli("--check", "class", "--against", "teacher")[1]


def test_an_endless_submission_does_not_stop_the_rest(write, check):
    write("canvas: {size: [800, 800], antialias: false}", "solution.yaml")
    write(ENDLESS + "\n" + TASK, "a.yaml")
    write("exercise: {task: Nothing., solution: solution.yaml, steps: []}", "b.yaml")
    assert statuses(check(".", "--timeout", 6)) == {"a": "broken", "b": "solved"}


@pytest.mark.parametrize(
    ("starter", "solution", "words"),
    [
        ("shaders: {fragment: a.frag}", "shaders: {fragment: ./a.frag}", 'shares "a.frag"'),
        ("color: red", "colr: blue", "unknown key"),
        ("color: red", "checks: [{name: a, steps: [{expect: time > 0}]}]", "failed"),
        ("color: red", "shaders: {fragment: 'void main() { oops; }'}", "oops"),
        ("color: white", "", "already draws"),
    ],
)
def test_validate_looks_at_the_solution(write, starter, solution, words):
    write("void main() { gl_FragColor = vec4(1); }", "a.frag")
    write(f"geometry: quad\n{solution}", "solution.yaml")
    (found,) = runner.validate(write(f"geometry: quad\n{starter}\n{TASK}"))
    assert words in found.message
