// Multiplies two pictures: white in the mask keeps the image, and black hides it.
precision mediump float;
uniform sampler2D u_image, u_mask;
uniform float u_strength;
varying vec2 v_uv;

void main() {
  gl_FragColor = texture2D(u_image, v_uv) * mix(vec4(1.0), texture2D(u_mask, v_uv), u_strength);
}
