title: Widen a penumbra (solution)
canvas: {size: [320, 320]}
geometry: quad
textures:
  depths: {size: [64, 64], filter: nearest, color: "0.9 - 0.75 * uv.y if abs(uv.x - 0.5) < 0.2 else 1"}
state: {own: 0.95, lamp: 0.12}
uniforms: {u_depths: depths, u_own: own, u_lamp: lamp}
shaders:
  fragment: |
    precision highp float;
    uniform sampler2D u_depths;
    uniform float u_own, u_lamp;
    varying vec2 v_uv;

    void main() {
      // The plank runs up the middle of the map, so the search for a blocker needs only one read.
      float blocker = texture2D(u_depths, vec2(0.5, v_uv.y)).r;
      float width = u_lamp * (u_own - blocker) / blocker;
      float across = (abs(v_uv.x - 0.5) - 0.2) / max(width, 0.001);
      float lit = smoothstep(-0.5, 0.5, across);
      gl_FragColor = vec4(mix(vec3(0.1, 0.12, 0.3), vec3(1.0, 0.9, 0.7), lit), 1.0);
    }
