// Draws a shaded object, or its id colour while a click is being looked up.
// It works with the default vertex shader.
precision mediump float;
uniform bool u_picking;
uniform vec3 u_id;
varying vec3 v_normal;
varying vec4 v_color;

void main() {
  float light = 0.65 + 0.35 * dot(normalize(v_normal), vec3(0.3, 0.8, 0.5));
  // The id must reach the buffer untouched: any light or blending would change the number.
  gl_FragColor = vec4(u_picking ? u_id : v_color.rgb * light, 1.0);
}
