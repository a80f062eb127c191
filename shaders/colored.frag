// Shows the colour that the vertex shader worked out, blended between the triangle's corners.
precision mediump float;
varying vec4 v_color;

void main() {
  gl_FragColor = v_color;
}
