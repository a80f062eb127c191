import json

import pytest

SHADER = "geometry: quad\nshaders:\n  fragment: |\n    precision highp float;\n    void main() { %s }\n"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("geometry: cub", "geometry: cube"),
        ("geometri: cube", "geometry: cube"),
        ("{title: 😀 tim, geometry: quad, color: vec3(tim)}", "{title: 😀 tim, geometry: quad, color: vec3(time)}"),
        ("title: 你好，世界\ngeometry：cube\ncolor: red", "title: 你好，世界\ngeometry: cube\ncolor: red"),
        ("geometry: quad\ncolor: [1，0，0] # 红，色", "geometry: quad\ncolor: [1, 0, 0] # 红，色"),
        ("geometry: quad\ncolor: vec3（1，0，0）", "geometry: quad\ncolor: vec3(1, 0, 0)"),
        (SHADER % "gl_FragColor = vec4（1.0）；", SHADER % "gl_FragColor = vec4(1.0);"),
        (SHADER % "gl_Fragcolor = vec4(1.0);", SHADER % "gl_FragColor = vec4(1.0);"),
        ("geometry: zzzzzz", None),
    ],
)
def test_one_fix_gives_what_was_meant(cli, write, typed, meant):
    (lesson,) = json.loads(cli("--validate", write(typed), "--format", "json")[1])["lessons"]
    fault, lines = lesson["diagnostics"][0], typed.split("\n")
    if fix := fault["fix"]:
        line, start = lines[fault["line"] - 1], fix["column"] - 1
        assert line.startswith(fix["old"], start)
        lines[fault["line"] - 1] = line[:start] + fix["new"] + line[start + len(fix["old"]) :]
    assert ("\n".join(lines) if fix else None) == meant
