// Draws an object normally, or in pure red while a click is being looked up.
precision mediump float;
uniform bool u_picking;
varying vec4 v_color;

void main() {
  gl_FragColor = u_picking ? vec4(1.0, 0.0, 0.0, 1.0) : v_color;
}
