// Directional light on a model that brings its own colours.
#include "lighting.glsl"
attribute vec4 a_position, a_normal, a_color;
uniform mat4 u_mvp;
uniform mat3 u_normal_matrix;
uniform vec3 u_to_light;
varying vec4 v_color;

void main() {
  gl_Position = u_mvp * a_position;
  float facing = lambert(u_normal_matrix * a_normal.xyz, u_to_light);
  v_color = vec4(a_color.rgb * facing, a_color.a);
}
