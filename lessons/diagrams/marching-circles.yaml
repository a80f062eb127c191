title: A ray in a distance field
canvas: {size: [360, 240]}
geometry: quad
state: {angle: 9, steps: 0, melt: 0.01, gap: 1.6}
uniforms: {u_ray: [cos(radians(angle)), sin(radians(angle))], u_steps: steps, u_melt: melt, u_gap: gap}
shaders:
  fragment: |
    precision highp float;
    uniform vec2 u_ray;
    uniform float u_steps, u_melt, u_gap;
    varying vec3 v_position;
    float field(vec2 p) {
      float a = distance(p, vec2(-0.1, -0.75)) - 0.6, b = distance(p, vec2(-0.1, -0.75) + u_gap * vec2(1.2, 0.8)) - 0.8;
      float s = clamp(0.5 + 0.5 * (b - a) / u_melt, 0.0, 1.0);
      return mix(b, a, s) - u_melt * s * (1.0 - s);
    }
    float ink(float d, float width) { return 1.0 - smoothstep(width, width + 0.017, abs(d)); }
    void main() {
      vec2 p = v_position.xy * vec2(3.0, 2.0), at = vec2(-2.4, -0.3);
      float d = field(p);
      vec3 color = (d < 0.0 ? vec3(0.9, 0.5, 0.3) : vec3(0.16, 0.2, 0.36)) * (1.0 + 0.18 * cos(31.416 * d));
      color = mix(color, vec3(1.0), ink(d, 0.005));
      for (float k = 0.0; k < 20.0; k++) {
        if (k >= u_steps || at.x > 3.0) break;
        float safe = field(at), along = clamp(dot(p - at, u_ray), 0.0, safe);
        color = mix(color, vec3(0.3, 0.9, 0.8), 0.8 * ink(distance(p, at) - safe, 0.003));
        color = mix(color, vec3(1.0, 0.85, 0.3), max(ink(distance(p, at + along * u_ray), 0.008), ink(distance(p, at), 0.045)));
        at += safe * u_ray;
      }
      gl_FragColor = vec4(color, 1.0);
    }
controls:
  - {type: slider, label: Direction, bind: angle, min: -20, max: 35}
  - {type: slider, label: Steps, bind: steps, min: 0, max: 20, step: 1}
  - {type: slider, label: Melt, bind: melt, min: 0.01, max: 1.5}
  - {type: slider, label: Gap, bind: gap, min: 0.5, max: 1.6}
translations:
  zh: {title: 距离场中的一条光线, words: {Direction: 方向, Steps: 步数, Melt: 融合, Gap: 间距}}
