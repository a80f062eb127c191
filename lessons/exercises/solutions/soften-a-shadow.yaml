title: Soften a shadow (solution)
canvas: {size: [320, 320]}
geometry: quad
textures:
  depths: {size: [16, 16], filter: nearest, color: "0.2 if distance(uv, vec2(0.4)) < 0.25 else 0.5 if distance(uv, vec2(0.65)) < 0.2 else 1"}
state: {own: 0.9}
uniforms: {u_depths: depths, u_own: own}
shaders:
  fragment: |
    precision highp float;
    uniform sampler2D u_depths;
    uniform float u_own;
    varying vec2 v_uv;

    void main() {
      float lit = 0.0;
      for (float x = -1.0; x <= 1.0; x++) {
        for (float y = -1.0; y <= 1.0; y++) {
          float stored = texture2D(u_depths, v_uv + vec2(x, y) / 16.0).r;
          lit += step(u_own, stored) / 9.0;
        }
      }
      gl_FragColor = vec4(mix(vec3(0.2, 0.22, 0.4), vec3(1.0, 0.9, 0.7), lit), 1.0);
    }
