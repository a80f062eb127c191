// A picture under a directional light. It works with the default vertex shader.
precision mediump float;
#include "lighting.glsl"
uniform sampler2D u_image;
uniform vec3 u_to_light;
varying vec3 v_normal;
varying vec2 v_uv;

void main() {
  float facing = lambert(v_normal, u_to_light);
  gl_FragColor = vec4(texture2D(u_image, v_uv).rgb * facing, 1.0);
}
