// Cuts a disc out of a square point.
precision mediump float;
uniform float u_radius;

void main() {
  // gl_PointCoord runs from 0 to 1 across the point. A discarded pixel is not drawn at all.
  if (distance(gl_PointCoord, vec2(0.5)) >= u_radius) discard;
  gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0);
}
