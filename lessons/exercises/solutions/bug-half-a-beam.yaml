title: Find the bug in the beam (solution)
canvas: {size: [320, 320]}
geometry: quad
uniforms:
  u_across: vec2(cos(0.5 * time + 0.4), sin(0.5 * time + 0.4))
shaders:
  fragment: |
    precision highp float;
    uniform vec2 u_across;
    varying vec2 v_uv;

    void main() {
      vec2 p = 2.0 * v_uv - 1.0;
      float away = abs(dot(p, u_across));
      float spread = sqrt(away);
      float glow = max(1.0 - spread, 0.0);
      gl_FragColor = vec4(glow * vec3(0.5, 1.0, 0.9), 1.0);
    }
