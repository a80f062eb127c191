// A point is a square whose width, in pixels, the vertex shader chooses.
attribute vec4 a_position;
attribute float a_size;
uniform float u_scale;

void main() {
  gl_Position = a_position;
  gl_PointSize = a_size * u_scale;
}
