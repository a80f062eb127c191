title: Which side? (solution)
canvas: {size: [320, 320]}
geometry: quad
uniforms:
  u_arrow: vec2(cos(time + 1), sin(time + 1))
shaders:
  fragment: |
    precision mediump float;
    uniform vec2 u_arrow;
    varying vec2 v_uv;

    void main() {
      vec2 p = v_uv - 0.5;
      float side = dot(p, u_arrow);
      gl_FragColor = side > 0.0 ? vec4(1.0, 0.8, 0.2, 1.0) : vec4(0.1, 0.15, 0.3, 1.0);
    }
