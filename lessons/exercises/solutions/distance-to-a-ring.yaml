title: Distance to a ring (solution)
canvas: {size: [320, 320]}
geometry: quad
shaders:
  fragment: |
    precision mediump float;
    varying vec2 v_uv;

    void main() {
      vec2 p = 2.0 * v_uv - 1.0;
      float d = abs(length(p) - 0.6) - 0.15;
      vec3 side = d < 0.0 ? vec3(1.0, 0.6, 0.2) : vec3(0.2, 0.4, 0.7);
      gl_FragColor = vec4(side * (0.8 + 0.2 * cos(60.0 * d)), 1.0);
    }
