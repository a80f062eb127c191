// Looks up each pixel's colour in a picture.
precision mediump float;
uniform sampler2D u_image;
varying vec2 v_uv;

void main() {
  gl_FragColor = texture2D(u_image, v_uv);
}
