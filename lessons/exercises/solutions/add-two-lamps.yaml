title: Add two lamps properly (solution)
canvas: {size: [320, 320]}
geometry: {shape: sphere, size: 3, segments: 32}
uniforms:
  u_left: normalize(vec3(-1, cos(time), 0.8))
  u_right: normalize(vec3(1, sin(time), 0.8))
shaders:
  fragment: |
    precision highp float;
    const vec3 PAINT = vec3(0.9, 0.6, 0.3);
    uniform vec3 u_left, u_right;
    varying vec3 v_normal;

    void main() {
      vec3 n = normalize(v_normal);
      float light = 0.05 + 0.6 * max(dot(n, u_left), 0.0) + 0.4 * max(dot(n, u_right), 0.0);
      vec3 color = pow(pow(PAINT, vec3(2.2)) * light, vec3(1.0 / 2.2));
      gl_FragColor = vec4(color, 1.0);
    }
