title: Tone mapping (solution)
canvas: {size: [320, 320]}
geometry: quad
shaders:
  fragment: |
    precision mediump float;
    varying vec2 v_uv;

    void main() {
      vec3 light = vec3(40.0, 12.0, 3.0) * exp(-12.0 * distance(v_uv, vec2(0.5)));
      gl_FragColor = vec4(light / (1.0 + light), 1.0);
    }
