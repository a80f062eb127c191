#version 300 es
// How open to the sky each pixel is: the share of 16 points above it that the camera can see.
precision highp float;
#include "sampling.glsl"
uniform sampler2D u_normals, u_positions;
uniform mat4 u_camera;
uniform float u_radius;
in vec2 v_uv;
out vec4 color;

void main() {
  vec3 p = texture(u_positions, v_uv).xyz, n = texture(u_normals, v_uv).xyz;
  // Each pixel of a 4x4 square turns its points another way. Their mean is as good as 256 points.
  vec2 cell = mod(floor(gl_FragCoord.xy), 4.0);
  float own = (cell.x + 4.0 * cell.y) / 16.0, hidden = 0.0;
  for (float k = 0.0; k < 16.0; k++) {
    float share = (k + own) / 16.0;
    float turn = GOLDEN_ANGLE * k + 6.28319 * 7.0 * own;
    vec3 way = leaning(n, vec3(0.48, 0.6, 0.64), 0.95 * share, turn);
    float reach = u_radius * (0.1 + 0.9 * fract(0.618 * k + own));
    vec4 point = u_camera * vec4(p + reach * way, 1.0);
    vec4 there = texture(u_positions, 0.5 + 0.5 * point.xy / point.w);
    float in_front = point.w - (u_camera * there).w;
    hidden += there.a * float(in_front > 0.03 && in_front < 2.0 * u_radius);
  }
  color = vec4(1.0 - hidden / 16.0);
}
