"""Fragment shaders that draw green in a browser."""

from PIL import Image

from tests.helpers import fragment

P = "precision mediump float; uniform float one;\n"
ES3 = f"#version 300 es\n{P}"
LIME = "vec4(0, one, 0, 1)"
GREENS = {
    "a sum": f"""{P}void main() {{ vec4 a, sum; for (float i = 0.; i < 2.; i++) sum += {LIME} / 2.0;
gl_FragColor = a + sum; }}""",
    "an output": f"{P}void main() {{ gl_FragColor.g += one; }}",
    "an out parameter": f"""{P}void add(out vec4 c) {{ c.g += one; }} void main() {{ vec4 c = vec4(1); add(c);
gl_FragColor = c; }}""",
    "arrays and structs": f"""{P}#define N 12
struct S {{ vec2 v; float w[2]; }}; S all[N]; float big[N];
void main() {{ S s; float a[N]; s.w[1] += one; all[3].v.y += s.w[1];
gl_FragColor = vec4(a[2], all[3].v.y, big[0], 1); }}""",
    "a type by a macro": f"{P}#define V vec4\nvoid main() {{ V c; c += {LIME}; gl_FragColor = c; }}",
    "a qualifier by a macro": f"{P}#define U uniform\nU float unused;\nvoid main() {{ gl_FragColor = {LIME}; }}",
    "branches": f"""{P}#ifdef GL_ES
float a[2]; float g = one;
#else
int a; float g = 0.0;
#endif
void main() {{ gl_FragColor = vec4(a[1], g, 0, 1); }}""",
    "globals": f"""{P}float HALF = 0.5, WHOLE = 2.0 * HALF;\nfloat g = WHOLE * one; void main() {{
gl_FragColor = vec4(0, g, 0, 1); }}""",
    "newer words": f"""{P}uniform sampler2D image; float round(float sample) {{ return sample;
}} vec2 noise2(vec2 p) {{ return p; }}
void main() {{ float smooth = noise2(vec2(one)).x; vec4 texture = texture2D(image, vec2(0.5));
#if __VERSION__ == 100
gl_FragColor = texture * round(smooth);
#endif
}}""",
    "derivatives": f"""#ifdef GL_OES_standard_derivatives
#extension GL_OES_standard_derivatives : enable
#endif
{P}void main() {{ gl_FragColor = {LIME} * fwidth(gl_FragCoord.x); }}""",
    "levels": f"""#extension GL_EXT_shader_texture_lod : require
{P}uniform sampler2D image; float g = one;
void main() {{ gl_FragColor = g * texture2DLodEXT(image, vec2(0), 0.0) *
texture2DGradEXT(image, vec2(0), vec2(0), vec2(0)); }}""",
    "depth": f"""#extension GL_EXT_frag_depth : require\n{P}void main() {{ gl_FragDepthEXT = 0.5;
gl_FragColor = {LIME}; }}""",
    "draw buffers": f"""#extension GL_EXT_draw_buffers : require\n{P}void main() {{ gl_FragData[0] = {LIME};
gl_FragData[3] = vec4(1); }}""",
    "own overloads": f"""{P}const float K = abs(-1.0); int abs(int n) {{ return n < 0 ? -n : n; }}
int max(int a, int b) {{ return a < b ? b : a; }}
void main() {{ gl_FragColor = max({LIME}, 0.0) * abs(-K) * float(max(abs(-1), 0)); }}""",
    "own overloads and an extension": f"""#extension GL_EXT_frag_depth : enable
{P}int mod(int a, int b) {{ return a - a / b * b; }}
void main() {{ gl_FragColor = mod({LIME}, 2.0) * float(mod(7, 3)); }}""",
    "a declaration that a macro writes": f"""{P}#define SUM(name) vec4 name##_sum
void main() {{ SUM(all); all_sum += {LIME}; gl_FragColor = all_sum; }}""",
    "the bundled library": f"""{P}#include <lighting.glsl>
void main() {{ gl_FragColor = {LIME} * lambert(vec3(0, 0, 2), vec3(0, 0, 0.5)); }}""",
    "300 es for shadertoy and another host": """#ifdef OTHER\nuniform vec3 iResolution;\nvoid main() {}\n#endif
#define iTime (iTime + one)\nuniform float one;
void mainImage(out vec4 O, vec2 U) { O = vec4(0, iTime * iResolution.z * float(HW_PERFORMANCE), 0, 1); }""",
    "300 es": f"""{ES3}layout(location = 0) out vec4 c; float fma(float a) {{ return a; }}\nvoid main() {{ ivec2 n;
n.y++; c.rg += vec2(n) * fma(one); }}""",
    "300 es for shadertoy": """uniform float one;\nvoid mainImage(out vec4 O, vec2 U) { for (float i; i++ < 4.;
) O.g += one * iResolution.z / 4.; }""",
}
_NO_ATTRIBUTES = """
geometry: triangle
shaders: {vertex: "#version 300 es\\nvoid main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 *
  4 - 1, 0, 1); }"}
color: lime
"""


def write_green_lessons(folder, has_300_es=True):
    Image.new("RGB", (2, 2), "lime").save(folder / "lime.png")
    rest = "canvas: {size: [40, 40]}\ntextures: {lime_image: lime.png}\nsilence: [browser]\n"
    rest += "checks: [{name: green, steps: [{expect: {pixel: [20, 20], color: lime}}]}]\n"
    lessons = {
        name: fragment(source, "{one: 1, image: lime_image}" if "image;" in source else "{one: 1}", rest)
        for name, source in GREENS.items()
    }
    lessons["300 es with no attributes"] = _NO_ATTRIBUTES + rest
    lessons["300 es with every"] = (
        f"{COUNTED_RUNS}canvas: {{size: [4, 4]}}\nsilence: [blank]\n"
        "checks: [{name: runs, steps: [{wait: 0.1}, {expect: {pixel: [2, 2], color: '#18ff00'}}]}]"
    )
    for name, text in lessons.items():
        if has_300_es or "300 es" not in name:
            (folder / f"{name}.yaml").write_text(text)


# Four runs fall in each tick. Red counts those that were told their own number, and green is set by the first.
COUNTED_RUNS = """
geometry: quad
textures: {kept: {size: canvas}}
uniforms: {iChannel0: kept}
passes:
  - target: kept
    every: 1/240
    shaders:
      fragment: |
        void mainImage(out vec4 c, vec2 at) {
          c = iFrame == 0 ? vec4(0, 1, 0, 1) : texelFetch(iChannel0, ivec2(at), 0);
          if (int(round(c.r * 255.0)) == iFrame) c.r += 1.0 / 255.0;
        }
  - shaders: {fragment: "void mainImage(out vec4 c, vec2 at) { c = texelFetch(iChannel0, ivec2(at), 0); }"}
"""
INITIALISED = """
shaders:
  fragment: |
    #version 330 core
    uniform vec3 tint = vec3(0, 0.5, 0);
    uniform mat2 turn = mat2(0, 2, 0, 0);
    uniform int steps[2] = int[2](0, 1);
    uniform bool is_on = true;
    out vec4 color;
    void main() { color = vec4(tint * turn[0].y * float(steps[1]), 1) * float(is_on); }
objects:
  - {geometry: {shape: quad, size: 0.5}, position: [-0.5, 0]}
  - {geometry: {shape: quad, size: 0.5}, uniforms: {tint: red}}
  - {geometry: {shape: quad, size: 0.5}, position: [0.5, 0]}
"""
