title: Ridges that shade each other
canvas: {size: [360, 140]}
geometry: quad
state: {angle: 72, depth: 1}
uniforms: {u_slope: 1 / tan(radians(angle)), u_depth: depth}
shaders:
  fragment: |
    precision highp float;
    uniform float u_slope, u_depth;
    varying vec3 v_position;
    float height(float x) { return u_depth * (0.12 * sin(11.0 * x) + 0.05 * sin(19.0 * x + 1.0)) - 0.1; }
    void main() {
      vec2 p = v_position.xy * vec2(1.0, 0.39);
      float ground = height(p.x), y = max(p.y, ground), lit = 1.0;
      for (float x = 0.02; x < 1.0; x += 0.02) if (height(p.x - x) > y + u_slope * x) lit = 0.0;
      vec3 air = mix(vec3(0.1, 0.12, 0.22), vec3(0.5, 0.47, 0.36), lit), skin = mix(vec3(0.0), vec3(1.0, 0.85, 0.3), lit);
      gl_FragColor = vec4(p.y > ground ? air : p.y > ground - 0.035 ? skin : vec3(0.35, 0.39, 0.6), 1.0);
    }
controls:
  - {type: slider, label: Angle, bind: angle, min: 10, max: 82}
  - {type: slider, label: Depth, bind: depth, min: 0, max: 1}
translations:
  zh: {title: 互相遮挡的起伏, words: {Angle: 角度, Depth: 起伏}}
