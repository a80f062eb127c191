// Directional light on a model that brings its own colours.
attribute vec4 a_position, a_normal, a_color;
uniform mat4 u_mvp;
uniform mat3 u_normal_matrix;
uniform vec3 u_to_light;
varying vec4 v_color;

void main() {
  gl_Position = u_mvp * a_position;
  float facing = max(dot(normalize(u_normal_matrix * a_normal.xyz), normalize(u_to_light)), 0.0);
  v_color = vec4(a_color.rgb * facing, a_color.a);
}
