import pytest

from tests.helpers import MAC, OPENGL_2_1, needs_mesa, run

LESSON = """
geometry: {primitive: points, attributes: {position: [[0, 0], [0.5, 0], [7, 0]], size: [1, 2, 50]}}
shaders: {vertex: points.vert, fragment: flat.frag}
uniforms: {u_color: red, u_scale: width * pixel_ratio}
state: {width: 5}
controls: [{type: slider, bind: width, min: 1, max: %d}]
"""


@needs_mesa
@pytest.mark.parametrize("driver", [{}, MAC, OPENGL_2_1], ids=["usual", "Mac", "2.1"])
def test_points_in_sight_that_a_mac_would_cut_down_are_noted(write, driver):
    done = run("--validate", "--strict", write(LESSON % 17), env=driver)
    assert (done.returncode, "reach 68 pixels" in done.stdout) == (0, True), done.stdout


def test_points_within_the_cap_are_not(cli, write):
    status, out, _ = cli("--validate", write(LESSON % 16), "round-points", "point-sizes", "particles")
    assert (status, "large-points" in out) == (0, False), out
