#version 300 es
// The irradiance that a panorama gives to a surface, for the normal that this texel stands for.
precision highp float;
#include "panorama.glsl"
uniform highp sampler2D u_panorama;
in vec2 v_uv;
out vec4 color;

const float PI = 3.14159265, W = 64.0, H = 32.0;

void main() {
  vec3 n = direction_at(v_uv), sum = vec3(0.0);
  float level = log2(float(textureSize(u_panorama, 0).x) / W);
  for (float y = 0.5; y < H; y++) {
    float omega = (2.0 * PI / W) * (PI / H) * cos(PI * (y / H - 0.5));
    for (float x = 0.5; x < W; x++) {
      vec2 uv = vec2(x / W, y / H);
      sum += textureLod(u_panorama, uv, level).rgb * max(dot(n, direction_at(uv)), 0.0) * omega;
    }
  }
  color = vec4(sum, 1.0);
}
