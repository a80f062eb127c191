title: Find the bug in the spotlight (solution)
canvas: {size: [320, 320]}
geometry: quad
uniforms:
  u_centre: 0.5 * vec2(cos(time), sin(time))
shaders:
  fragment: |
    precision highp float;
    uniform vec2 u_centre;
    varying vec2 v_uv;

    void main() {
      vec2 p = v_uv * 2.0 - 1.0;
      float away = distance(p, u_centre);
      float light = 1.0 - smoothstep(0.3, 0.45, away);
      gl_FragColor = vec4(mix(vec3(0.1, 0.1, 0.25), vec3(1.0, 0.9, 0.6), light), 1.0);
    }
