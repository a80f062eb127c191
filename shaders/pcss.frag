#version 300 es
// Percentage-closer soft shadows from a sun. Lengths are in the scene's units, in the view space of the sun's camera.
precision highp float;
#include "sampling.glsl"
uniform highp sampler2D u_depths;
uniform mat4 u_sun_view;
uniform float u_tan_alpha;
uniform int u_way;
in vec3 v_position, v_normal;
in vec4 v_color;
out vec4 color;

const float SAMPLES = 32.0, LONGEST_GAP = 4.0, BIAS = 0.03;
// These describe the box that the sun's camera sees.
const float WIDTH = 9.0, NEAR = 2.0, FAR = 18.0;

// How far the map's surface is in front of ours, at an offset from the point p, whose normal is n.
float gap_at(vec3 p, vec3 n, vec2 offset) {
  float stored = mix(NEAR, FAR, textureLod(u_depths, 0.5 + (p.xy + offset) / WIDTH, 0.0).r);
  float own = -p.z + dot(offset, n.xy) / max(n.z, 0.1);
  return own - stored;
}

// Looks over a disc of the map. Gives the share of it that is blocked, and the mean gap to what blocks it.
vec2 blockers(vec3 p, vec3 n, float radius) {
  float count = 0.0, total = 0.0;
  for (float k = 0.5; k < SAMPLES; k++) {
    vec2 offset = radius * sqrt(k / SAMPLES) * vec2(cos(GOLDEN_ANGLE * k), sin(GOLDEN_ANGLE * k));
    float gap = gap_at(p, n, offset);
    if (gap > BIAS) { count += 1.0; total += gap; }
  }
  return vec2(count / SAMPLES, total / max(count, 1.0));
}

void main() {
  vec3 n = mat3(u_sun_view) * normalize(v_normal);
  vec3 p = (u_sun_view * vec4(v_position, 1.0)).xyz + 0.02 * n;
  float mean_gap = blockers(p, n, LONGEST_GAP * u_tan_alpha).y;
  float radius = mean_gap * u_tan_alpha;
  if (u_way == 0) radius = 0.12;
  float lit = 1.0 - blockers(p, n, radius).x;
  color = vec4(v_color.rgb * (vec3(0.4, 0.43, 0.58) + vec3(0.65, 0.6, 0.4) * lit * max(n.z, 0.0)), 1.0);
  if (u_way == 2) color = vec4(vec3(mean_gap / LONGEST_GAP), 1.0);
}
