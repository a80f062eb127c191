// Gives each vertex its own colour.
attribute vec4 a_position;
attribute vec4 a_color;
uniform mat4 u_mvp;
varying vec4 v_color;  // A varying is blended across the triangle on its way to the fragment shader.

void main() {
  gl_Position = u_mvp * a_position;
  v_color = a_color;
}
