"""What both preprocessors must make of GLSL ES 1.00. The results follow from the rules of C's, which GLSL adopts."""

LIBRARY = {
    "/once.glsl": "#pragma once\nonce",
    "/guarded.glsl": '#ifndef GUARD\n#define GUARD\n#include "all.glsl"\nguarded\n#endif',
    "/all.glsl": '#include "guarded.glsl"\n#include <once.glsl>',
    "/plain.glsl": "plain",
}
EXPANSIONS = [
    ("#define A B\n#define B A + 1\nA; B", "A + 1 ; B + 1"),
    ("#define F(x) (x * x)\nF(F(a)) F F\n(\nb)", "( ( a * a ) * ( a * a ) ) F ( b * b )"),
    ("#define F (x) x\nF(1)", "( x ) x ( 1 )"),
    ("#define f(a) a*g\n#define g(a) f(a)\nf(2)(9)", "2 * 9 * g"),
    ("#define SECOND(a, b) b\n#define NONE() 0\nSECOND(f(1, 2), (3, 4)) SECOND(,) NONE()", "( 3 , 4 ) 0"),
    ("#define J(a, b) a ## b\n#define N 3\n#define K(a, b) J(a, b)\nJ(vec, N) K(vec, N) J(,x) J(y,)", "vecN vec3 x y"),
    ("#define A 1\nA\n#undef A\nA\n#define A 2\n#define A 2\nA", "1 A 2"),
    ("#define LONG a \\\n b /* one\ntwo */ c\nLO\\\nNG // \\\nd", "a b c d"),
    ("#if 0\n#if (\n#else\n#nonsense ；\n#endif\n#elif 1\na\n#elif 1\nb\n#else\nc\n#endif", "a"),
    ("#if defined A || defined(GL_ES) && !defined(B) && __VERSION__ == 100\na\n#endif", "a"),
    ("#if defined(N) && N > 1 / 0\na\n#else\nb\n#endif", "b"),
    ("#if 2 + 3 * 4 == 14 && 8 - 4 - 2 == 2 && -7 / 2 == -3 && -7 % 2 == -1 && (1 << 4 | 010) == 0x18\na\n#endif", "a"),
    ("#define F(a, b) b\nF(1,\n#ifdef GL_ES\n2\n#else\n3\n#endif\n)", "2"),
    ("\n__LINE__\n#line 40\n__LINE__\n#define HERE __LINE__\nHERE", "2 40 42"),
    ('#include "all.glsl"\n#include "./guarded.glsl"\n#include "once.glsl"', "once guarded"),
    ('#include "plain.glsl"\n#include "plain.glsl" // twice\n#if 0\n#include "absent.glsl"\n#endif', "plain plain"),
    ("#version 100\n#\n#extension GL_EXT_frag_depth : enable\nconstructor <<= 1.e-3", "constructor <<= 1.e-3"),
]  # fmt: skip
_DOUBLING = "#define M0 x\n" + "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(30))
# Each with its line, and a word of its message.
MISTAKES = [
    (_DOUBLING + "M30", 32, "500,000"),
    (_DOUBLING.replace("M0 x", "M0") + "#if M30 1\n#endif", 32, "500,000"),
    ("#define J(a) a##a\n#define D(a) J(a)\n" + "D(" * 40 + "x" + ")" * 40, 3, "500,000"),
    ("#define F(a) a\n" + "F(" * 200 + ")" * 200, 2, "128"),
    ("#if " + "(" * 2000 + "1" + ")" * 2000 + "\n#endif", 1, "128"),
    ("a\n#ifdef A\nb", 2, "never ends"),
    ("#if 1\n#else\n#else\n#endif", 3, "#if"),
    ("\n#endif", 2, "#if"),
    ("#if 1.5\n#endif", 1, "worked out"),
    ("#if 1 / 0\n#endif", 1, "zero"),
    ("#if QUALITY > 1\n#endif", 1, "QUALITY"),
    ("#define A 1\n#define A 2", 2, "already"),
    ("#define F(1) 2", 1, "parameters"),
    ("#define F(a) a\n\nF(1, 2)", 3, "given 2"),
    ("#define F(a) a\nF(1", 2, "never end"),
    ("#define J(a, b) a ## b\nJ(x, +)", 2, "##"),
    ("#line 70\n#error too old", 2, "too old"),
    ("#defin A", 1, "#defin"),
    ("#ifdef\n#endif", 1, "name"),
    ("a\n#version 300 es", 2, "first"),
    ("#include plain.glsl", 1, "quotes"),
    ('\n#include "absent.glsl"', 2, "absent.glsl"),
    ("// 好\na；", 2, "full-width"),
]
