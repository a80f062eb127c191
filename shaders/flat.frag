// Paints every pixel of a shape in one colour.
precision mediump float;  // A fragment shader must say how exact its floats are.
uniform vec4 u_color;     // A uniform is the same for the whole shape.

void main() {
  gl_FragColor = u_color;
}
