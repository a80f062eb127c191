// The vertex shader of an object that names none. The runner sets every lesson_ uniform.
attribute vec4 a_position;
attribute vec3 a_normal;
attribute vec2 a_uv;
attribute vec4 a_color;

uniform mat4 lesson_mvp;
uniform mat4 lesson_model;
uniform mat3 lesson_normal_matrix;
uniform vec4 lesson_color;
uniform float lesson_point_size;

// Your own fragment shader can declare any of these.
varying vec3 v_position;  // in world space
varying vec3 v_normal;    // in world space, one unit long
varying vec2 v_uv;
varying vec4 v_color;

void main() {
  gl_Position = lesson_mvp * a_position;
  gl_PointSize = lesson_point_size;
  v_position = (lesson_model * a_position).xyz;
  v_normal = normalize(lesson_normal_matrix * a_normal);
  v_uv = a_uv;
  v_color = a_color * lesson_color;
}
