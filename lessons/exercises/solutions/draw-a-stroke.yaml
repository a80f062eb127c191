title: Draw a stroke (solution)
canvas: {size: [320, 320]}
geometry: quad
state: {end_x: 0.7}
uniforms: {u_a: [0.25, 0.3], u_b: [end_x, 0.65]}
controls: [{type: slider, label: End, bind: end_x, min: 0.15, max: 0.85}]
shaders:
  fragment: |
    precision mediump float;
    uniform vec2 u_a, u_b;
    varying vec2 v_uv;

    void main() {
      vec2 p = v_uv, a = u_a, b = u_b;
      float t = clamp(dot(p - a, b - a) / dot(b - a, b - a), 0.0, 1.0);
      float d = distance(p, a + t * (b - a));
      gl_FragColor = vec4(vec3(1.0, 0.4, 0.3) * (1.0 - smoothstep(0.14, 0.15, d)), 1.0);
    }
