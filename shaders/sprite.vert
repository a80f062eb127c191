// Places a flat picture by its position in pixels, with no matrix at all.
attribute vec2 a_position, a_uv;
uniform vec2 u_offset, u_resolution;
varying vec2 v_uv;

void main() {
  vec2 across = (a_position + u_offset) / u_resolution;  // 0..1 over the canvas
  // Clip space runs from -1 to 1, and its y points up.
  gl_Position = vec4((across * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
  v_uv = a_uv;
}
