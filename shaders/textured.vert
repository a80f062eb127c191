// Passes on where in the picture each vertex lies.
attribute vec4 a_position;
attribute vec2 a_uv;  // (0, 0) is one corner of the picture, and (1, 1) the opposite one.
uniform mat4 u_mvp;
varying vec2 v_uv;

void main() {
  gl_Position = u_mvp * a_position;
  v_uv = a_uv;
}
