import pytest

from runner.compile.glsl.liveness import unused_among
from runner.compile.glsl.tokens import Token
from runner.compile.preprocessor.lexer import LEXEME

VERTEX = "uniform float v; varying float passed; void main() { passed = v; gl_Position = vec4(0.0); }"


def tokens(code):
    return [Token(found[0], found[0], "", 1) for found in LEXEME.finditer(code) if found[0].strip()]


@pytest.mark.parametrize(
    ("functions", "main", "used"),
    [
        ("", "gl_FragColor = vec4(k);", "k"),
        ("", "float a = k; gl_FragColor = vec4(1.0);", ""),
        ("", "float a = k; vec4 b; b.x += a; gl_FragColor = b;", "k"),
        ("", "gl_FragColor = vec4(passed);", "v"),
        ("", "if (k > 0.0) discard;", "k"),
        ("", "if (false) { gl_FragColor = vec4(k); } gl_FragColor = vec4(list[0]);", "list[0]"),
        ("const bool ON = false;", "if (ON) gl_FragColor = vec4(k); else gl_FragColor = vec4(passed);", "v"),
        ("float f() { return k; }", "gl_FragColor = vec4(1.0);", ""),
        ("float f() { return k; }", "gl_FragColor = vec4(f());", "k"),
        ("void f(out float a) { a = k; }", "float b; f(b); gl_FragColor = vec4(b);", "k"),
        ("", "float a, b; a = b = k; gl_FragColor = vec4(b);", "k"),
        ("", "float a = 1.0, b = k; gl_FragColor = vec4(b);", "k"),
        ("", "gl_FragColor = vec4(light.colour, 1.0);", "light.colour"),
        ("", "for (int i = 0; i < 2; i++) gl_FragColor += list[i];", "list[0] list[1]"),
        ("out vec4 colour;", "colour = vec4(k);", "k"),
    ],
)
def test_a_uniform_is_unused_only_if_it_cannot_reach_the_picture(functions, main, used):
    head = "struct L { vec3 colour; float size; }; uniform L light; uniform float k, list[2]; varying float passed;"
    paths = ["k", "v", "list[0]", "list[1]", "light.colour", "light.size"]
    unused = unused_among(paths, tokens(VERTEX), tokens(f"{head} {functions} void main() {{ {main} }}"))
    assert set(paths) - unused == set(used.split())
