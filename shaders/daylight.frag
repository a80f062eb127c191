// A sun, a blue sky above and a dull ground below.
precision mediump float;
#include "lighting.glsl"
varying vec3 v_normal;
varying vec4 v_color;

void main() {
  vec3 n = normalize(v_normal);
  vec3 sky = mix(vec3(0.36, 0.33, 0.40), vec3(0.52, 0.56, 0.64), 0.5 + 0.5 * n.y);
  vec3 sun = vec3(0.62, 0.56, 0.46) * lambert(n, vec3(0.5, 0.8, 0.4));
  gl_FragColor = vec4(v_color.rgb * (sky + sun), v_color.a);
}
