// Measures how far each vertex is from the eye.
attribute vec4 a_position, a_color;
uniform mat4 u_mvp, u_model;
uniform vec3 u_eye;
varying vec4 v_color;
varying float v_distance;

void main() {
  gl_Position = u_mvp * a_position;
  v_color = a_color;
  v_distance = distance((u_model * a_position).xyz, u_eye);
}
