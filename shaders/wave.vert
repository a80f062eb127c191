// Bends a flat grid: the vertices in the buffer never change.
#include "lighting.glsl"
attribute vec2 a_position;
uniform mat4 u_mvp;
uniform float u_time, u_height, u_frequency;
varying vec4 v_color;

float surface(vec2 at) {
  float radius = length(at);
  return u_height * cos(radius * u_frequency - 3.0 * u_time) * exp(-0.7 * radius);
}

void main() {
  float z = surface(a_position);
  gl_Position = u_mvp * vec4(a_position, z, 1.0);
  // The grid's own normals are those of a flat sheet, so find the slope from two close neighbours.
  vec2 slope = (vec2(surface(a_position + vec2(0.01, 0.0)), surface(a_position + vec2(0.0, 0.01))) - z) / 0.01;
  float light = 0.35 + 0.65 * lambert(vec3(-slope, 1.0), vec3(0.48, -0.36, 0.8));
  v_color = vec4(mix(vec3(0.05, 0.35, 0.8), vec3(0.6, 0.95, 1.0), smoothstep(-0.15, 0.25, z)) * light, 1.0);
}
