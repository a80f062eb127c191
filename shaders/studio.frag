// The light that comes from each direction. The sun and the lamps are far brighter than white.
precision highp float;
varying vec3 v_position;

float disc(vec3 d, vec3 centre, float size) { return smoothstep(1.0 - size, 1.0 - 0.8 * size, dot(d, normalize(centre))); }

void main() {
  vec3 d = normalize(v_position);
  vec3 sky = mix(vec3(1.5, 0.95, 0.6), vec3(0.12, 0.3, 0.9), smoothstep(0.0, 0.5, d.y));
  float skyline = 0.05 + 0.1 * fract(sin(floor(6.0 * atan(d.x, d.z)) * 2.4) * 1.7);
  vec3 light = d.y < skyline ? vec3(0.06, 0.07, 0.12) : sky;
  light += vec3(30.0, 24.0, 16.0) * disc(d, vec3(-0.7, 0.7, 0.6), 0.02);
  light += vec3(3.0, 5.0, 8.0) * disc(d, vec3(1.0, 0.35, 0.3), 0.04);
  gl_FragColor = vec4(light, 1.0);
}
