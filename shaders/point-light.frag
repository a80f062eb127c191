// Light from a lamp, worked out for every pixel. It works with the default vertex shader.
precision mediump float;
uniform vec3 u_lamp, u_color;
varying vec3 v_position, v_normal;

void main() {
  vec3 to_light = normalize(u_lamp - v_position);  // Unlike the sun's, it differs from point to point.
  float facing = max(dot(normalize(v_normal), to_light), 0.0);
  gl_FragColor = vec4(u_color * (0.2 + facing), 1.0);
}
