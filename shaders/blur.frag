// A Gaussian blur along one direction. Once across and once down make a round blur.
precision mediump float;
uniform sampler2D u_image;
uniform vec2 u_reach;  // how far the last sample is, in texture coordinates
varying vec2 v_uv;

void main() {
  vec4 sum = vec4(0.0);
  for (int i = -12; i <= 12; i++) {
    float along = float(i) / 12.0;
    sum += exp(-4.0 * along * along) * vec4(texture2D(u_image, v_uv + along * u_reach).rgb, 1.0);
  }
  gl_FragColor = sum / sum.a;  // Alpha has added up the weights.
}
