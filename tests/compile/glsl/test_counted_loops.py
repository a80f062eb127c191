"""The window draws a shader with no trial only if its loops are sure to be short."""

import pytest

from runner.compile.glsl.counted_loops import has_only_short_loops
from runner.compile.glsl.shaders import Shader
from runner.source.nodes import Scalar


@pytest.mark.parametrize(
    ("is_short", "before", "loop"),
    [
        (True, "", "for (int i = 0; i < 9; i++) x += float(i);"),
        (True, "", "for (int i = -1; i <= 1; ++i) for (int j = 0; j < 9; j++) if (i == j) x++;"),
        (True, "#define N 8\n", "for (int i = 0; i < N; i++) x++;"),
        (True, "const float PI = 3.14, N = 96.0;", "for (float k = 0.5; k < N; k++) x += k / N;"),
        (False, "", "while (true) x++;"),
        (False, "", "do x++; while (x > 0.0);"),
        (False, "", "for (;;) x++;"),
        (False, "", "for (int i = 0; i < 9; i--) x++;"),
        (False, "", "for (int i = 0; i < 9; j++) x++;"),
        (False, "", "for (int i = 0; i < 9; i++) i = 0;"),
        (False, "", "for (int i = 0; i < 9; i++) --i;"),
        (False, "", "for (int i = 0; i < 9; i++) (i) *= 0;"),
        (False, "", "for (int i = 0; i < 9; i++) for (int j = 0; j < 9; i++) x++;"),
        (False, "void f(out int n) { n = 0; }", "for (int i = 0; i < 9; i++) f(i);"),
        (False, "", "for (int i = 0; i < 2000000000; i++) x++;"),
        (False, "", "for (int i = 0; i < 99; i++) for (int j = 0; j < 99; j++) x++;"),
        (False, "", "for (float k = 99999999.0; k <= 99999999.0; k++) x++;"),
        (False, "uniform int n;", "for (int i = 0; i < n; i++) x++;"),
        (False, "const int N = 3;", "int N = 2000000000; for (int i = 0; i < N; i++) x++;"),
    ],
)
def test_only_loops_that_count_a_short_way_are_known_to_end(is_short, before, loop):
    shader = Shader("fragment", Scalar(f"{before} void main() {{ float x = 0.0; {loop} }}"))
    assert has_only_short_loops(shader) == is_short
