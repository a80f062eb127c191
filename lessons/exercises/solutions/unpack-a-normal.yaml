title: Unpack a normal (solution)
canvas: {size: [320, 320]}
geometry: quad
textures:
  bumps: {size: [64, 64], color: "0.5 + 0.5 * normalize(vec3(sin(uv * 6 * pi), 1))"}
uniforms:
  u_bumps: bumps
  u_to_light: normalize(vec3(cos(time), sin(time), 1))
shaders:
  fragment: |
    precision mediump float;
    uniform sampler2D u_bumps;
    uniform vec3 u_to_light;
    varying vec2 v_uv;

    void main() {
      vec3 texel = texture2D(u_bumps, v_uv).rgb;
      vec3 n = normalize(2.0 * texel - 1.0);
      gl_FragColor = vec4(vec3(0.9, 0.6, 0.4) * max(dot(n, u_to_light), 0.0), 1.0);
    }
