"""The words that change from one GLSL to another."""

import re

from runner.compile.glsl.dialects import LEGACY, is_es
from runner.source.limits import OUTPUTS

_IN_120 = "centroid|transpose|outerProduct|mat[234]x[234]|noise[1234]"
_IN_300_ES = (
    r"layout|smooth|case|uint|uvec[234]|[iu]sampler\w+|sampler(2DArray|CubeShadow|Buffer|2DMS|1DArray|CubeArray)\w*"
    r"|[iu]?image(1D|2D|3D|Cube|Buffer)\w*|coherent|restrict|readonly|writeonly|resource|atomic_uint|noperspective"
    r"|patch|sample|subroutine|common|partition|active|filter|row_major|a?(sinh|cosh|tanh)|trunc|round(Even)?|modf"
    r"|isnan|isinf|floatBitsTo(Int|Uint)|u?intBitsToFloat|(un)?pack\w+[24]x\d+|determinant|inverse"
    r"|texture(Size|Proj|Lod|Grad|Offset)*|texelFetch(Offset)?"
)
_ON_DESKTOP = (
    r"noise[1234]|precise|dmat[234](x[234])?|fma|frexp|ldexp|bitfield\w+|bitCount|find[LM]SB|[ui]mulExtended|uaddCarry"
    r"|usubBorrow|texture(QueryLod|Gather\w*)|interpolateAt\w+|(un)?pack\w+(4x8|2x32)|barrier"
)


def taken_words(written: str, version: str) -> re.Pattern[str]:
    """Matches the words that are free in a shader's own version, and reserved in the one that it runs as."""
    is_upgraded = written in LEGACY and version not in LEGACY
    taken = [
        _IN_120 * (written == "100" and version != "100"),
        _IN_300_ES * is_upgraded,
        _ON_DESKTOP * (written != version and version not in LEGACY and not is_es(version)),
    ]
    return re.compile("|".join(filter(None, taken)) or "$^")


def replacements(stage: str, version: str) -> dict[str, str]:
    """What to write in this version for the words of GLSL ES 1.00 and its extensions."""
    lookups = {
        f"texture{kind}": name for kind, name in [("2D", "texture"), ("2DProj", "textureProj"), ("Cube", "texture")]
    }
    if version == "100":
        return {}
    if version in LEGACY:
        levels = {f"{old}{way}EXT": old + new for old in lookups for way, new in [("Lod", "Lod"), ("Grad", "GradARB")]}
        return {**levels, "gl_FragDepthEXT": "gl_FragDepth"}
    return {
        **{
            old + way: new + way.removesuffix("EXT")
            for old, new in lookups.items()
            for way in ("", "Lod", "LodEXT", "GradEXT")
        },
        "attribute": "in",
        "varying": "out" if stage == "vertex" else "in",
        "gl_FragColor": "lesson_out[0]",
        "gl_FragData": "lesson_out",
        "gl_FragDepthEXT": "gl_FragDepth",
        "gl_MaxDrawBuffers": str(OUTPUTS),
    }


def _lookup(name: str, sampler: str, place: str, *more: str) -> str:
    parameters = ", ".join(f"highp {type} p{at}" for at, type in enumerate([sampler, place, *more]))
    return f"highp vec4 @{name}({parameters}) {{ return vec4(0); }}"


_KINDS = [("2D", "sampler2D", "vec2", "vec2"), ("Cube", "samplerCube", "vec3", "vec3")]
_KINDS += [("2DProj", "sampler2D", place, "vec2") for place in ("vec3", "vec4")]
# Enough of each extension for a driver that lacks it to check the rest of a shader by the rules of GLSL ES 1.00.
# An "@" marks each name that it brings.
STAND_INS = {
    "GL_OES_standard_derivatives": " ".join(
        f"highp {type} @{name}(highp {type} p) {{ return p; }}"
        for name in ("dFdx", "dFdy", "fwidth")
        for type in ("float", "vec2", "vec3", "vec4")
    ),
    "GL_EXT_shader_texture_lod": " ".join(
        _lookup(f"texture{kind}LodEXT", sampler, place, "float")
        + _lookup(f"texture{kind}GradEXT", sampler, place, slope, slope)
        for kind, sampler, place, slope in _KINDS
    ),
    "GL_EXT_frag_depth": "highp float @gl_FragDepthEXT;",
    "GL_EXT_draw_buffers": f"highp vec4 @gl_FragData[{OUTPUTS}];",
}
