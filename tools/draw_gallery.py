"""Draws the gallery's pictures, and the README's animation. An exercise is shown by its solution."""

from math import sin
from pathlib import Path

from PIL import ImageOps

import runner
from runner.app.cli import main
from runner.jobs.courses.course import load_course
from runner.source import bundled

DOCS = Path(__file__).parent.parent / "docs"
CLICKS = [{"click": point} for point in ([200, 200], [100, 80], [310, 120], [120, 310], [290, 290])]
STEPS = {"place-points": CLICKS, "pick-face": [*CLICKS[:1], {"wait": 2}], "pick-many": CLICKS[-1:]}
STEPS["hover"] = [{"move": [380, 235]}, {"wait": 0.4}, {"move": [320, 235]}, {"wait": 0.15}]
STEPS["multi-select"] = [{"click": [341 + 42 * at, 219 + 42 * (at % 3)]} for at in range(-4, 4)]
STEPS["paint"] = [{"set": {"width": 24}}] + [
    step
    for ink, y in [("tomato", 150), ("gold", 230), ("teal", 310)]
    for step in [
        {"set": {"ink": ink}},
        *({"move" if x > 80 else "press": [x, y + 50 * sin(x / 70)]} for x in range(80, 560, 10)),
        {"release": [550, y + 50]},
    ]
]

if __name__ == "__main__":
    (DOCS / "gallery" / "exercises").mkdir(parents=True, exist_ok=True)
    for entry in load_course(bundled.LESSONS).entries:
        picture = runner.play(entry.solution or entry.path, STEPS.get(entry.path.stem, [{"wait": 1.5}])).picture()
        ImageOps.pad(picture, (280, 210), color=picture.getpixel((0, 0))).save(
            DOCS / "gallery" / entry.path.relative_to(bundled.LESSONS).with_suffix(".webp"), quality=90
        )
    script, animation = DOCS / "images" / "phong-steps.yaml", DOCS / "images" / "phong.gif"
    raise SystemExit(
        main(["phong", "--size", "400x300", "--script", str(script), "--record", str(animation), "--fps", "20"])
    )
