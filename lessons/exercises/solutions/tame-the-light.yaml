title: Tone mapping (solution)
canvas: {size: [320, 320]}
geometry: quad
state: {lamp: [40, 12, 3]}
uniforms: {u_lamp: lamp}
shaders:
  fragment: |
    precision mediump float;
    uniform vec3 u_lamp;
    varying vec2 v_uv;

    void main() {
      vec3 light = u_lamp * exp(-12.0 * distance(v_uv, vec2(0.5)));
      gl_FragColor = vec4(light / (1.0 + light), 1.0);
    }
