"""A page counts runs, and starts afresh, as the window does."""

from tests.player.test_accumulation import COUNTING

CHECKS = """
canvas: {size: [4, 4]}
silence: [blank]
checks:
  - name: the count stops, and a change starts it again
    steps:
      - {wait: 0.1}
      - {expect: {pixel: [1, 1], color: "vec3(5, 5, 4) / 255", tolerance: 0.001}}
      - {set: {knob: 1}}
      - {wait: 0.05}
      - {expect: {pixel: [1, 1], color: "vec3(4, 4, 3) / 255", tolerance: 0.001}}
      - {resize: [8, 8]}
      - {expect: adder.runs == 1}
"""


def test_the_browser_passes_the_same_checks(cli, write):
    lesson = write(COUNTING % "restart: [knob, view]\n    when: runs < 5" + CHECKS)
    status, *said = cli(lesson, "--validate", "--browser")
    assert status == 0, said
