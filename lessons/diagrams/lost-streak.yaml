# One small sun in a rough floor, seen twice: by the true lobe on the left, and by the round lobe on the right.
title: The streak that a round lobe loses
canvas: {size: [360, 200]}
geometry: quad
state: {elevation: 12}
uniforms: {u_elevation: radians(elevation)}
shaders:
  fragment: |
    precision highp float;
    #include "microfacets.glsl"
    uniform float u_elevation;
    varying vec2 v_uv;
    const float ALPHA = 0.09;
    void main() {
      vec2 at = vec2(0.9 * (fract(2.0 * v_uv.x) - 0.5), v_uv.y - 0.5);
      vec3 l = vec3(0.0, sin(u_elevation), -cos(u_elevation));
      vec3 ray = normalize(vec3(0.0, -l.y, l.z) + at.x * vec3(1.0, 0.0, 0.0) + at.y * vec3(0.0, -l.z, -l.y));
      vec3 v = -ray, r = vec3(ray.x, -ray.y, ray.z), light = vec3(0.1, 0.13, 0.25);
      if (v.y > 0.0) {
        float true_lobe = facing_mirrors(normalize(l + v).y, ALPHA) * unhidden(l.y, ALPHA) * unhidden(v.y, ALPHA) / (4.0 * v.y);
        float round_lobe = facing_mirrors(dot(r, normalize(l + r)), ALPHA) * dot(r, l) / 4.0;
        light = 0.01 + vec3(0.12, 0.07, 0.025) * (v_uv.x < 0.5 ? true_lobe : round_lobe);
      }
      gl_FragColor = vec4(pow(light / (1.0 + light), vec3(1.0 / 2.2)) * step(0.004, abs(v_uv.x - 0.5)), 1.0);
    }
controls:
  - {type: slider, label: Elevation of the sun (degrees), bind: elevation, min: 5, max: 90}
translations:
  zh: {title: 圆形波瓣丢掉的长条倒影, words: {Elevation of the sun (degrees): 太阳高度角（度）}}
