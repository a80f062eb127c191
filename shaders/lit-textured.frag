// A picture under a directional light. It works with the default vertex shader.
precision mediump float;
uniform sampler2D u_image;
uniform vec3 u_to_light;
varying vec3 v_normal;
varying vec2 v_uv;

void main() {
  float facing = max(dot(normalize(v_normal), normalize(u_to_light)), 0.0);
  gl_FragColor = vec4(texture2D(u_image, v_uv).rgb * facing, 1.0);
}
