"""The files that a plan knows of, which handouts copy and outputs may not replace."""

import os

import runner
from runner.compile.load import load

TOO_LONG = "a" * 300


def test_the_pictures_of_every_translated_text_count(write):
    path = write(
        "translations: {zh: {description: '![](a.png)', task: '![](b.svg#part)', hints: ['![](c%20d.png)']}}\n"
        "exercise: {task: Draw., targets: targets, hints: [Look.]}"
    )
    assert {"a.png", "b.svg", "c d.png"} <= {file.name for file in load(path).files}


def test_a_name_that_is_too_long_for_the_disk_is_only_missing(write):
    files = [
        write("mtllib m.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3", "m.obj"),
        write(f"newmtl a\nmap_Kd {TOO_LONG}.png", "m.mtl"),
        write(f"geometry: {{file: m.obj}}\nexercise: {{task: Draw., targets: {TOO_LONG}}}"),
    ]
    for file in files:
        os.utime(file, (0, 0))
    plan = load(files[-1])
    assert plan.is_up_to_date
    assert set(files) <= set(plan.files)

    write(f"```{{figure}}\nlesson: {TOO_LONG}.yaml\n```\n", "a.md")
    write("geometry: quad\narticle: a.md", "figure.yaml")
    write(f"geometry: quad\nchecks: [{{name: a, steps: [expect: {{image: {TOO_LONG}.png}}]}}]")
    assert [each.code for each in runner.validate(plan.path.parent)] == ["missing-file"] * 2


def test_a_matrix_for_a_position_is_refused(refused):
    rows = [[1, 0, 0, 0, 1, 0, 0, 0, 1]] * 3
    refused(f"interaction: bounce\ngeometry: {{edges: true, attributes: {{position: {rows}}}}}", 2, "has 9 numbers")
