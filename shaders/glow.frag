// One half of a Gaussian blur, along u_step. What is below u_threshold is left out.
precision highp float;
uniform sampler2D u_image;
uniform vec2 u_step;
uniform float u_threshold;
varying vec2 v_uv;

void main() {
  vec4 sum = vec4(0.0);
  for (float k = -12.0; k <= 12.0; k++) {
    sum += exp(-k * k / 50.0) * vec4(max(texture2D(u_image, v_uv + k * u_step).rgb - u_threshold, 0.0), 1.0);
  }
  gl_FragColor = sum / sum.a;
}
