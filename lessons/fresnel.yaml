title: Why a lake is a mirror
article: texts/fresnel.md
canvas: {size: [360, 260]}
camera: {fov: 60, far: 900, eye: [0, 2, 0], target: [0, 2 - sin(radians(down)), -cos(radians(down))]}
state: {down: 18, ior: 1.33}
derived: {f0: ((ior - 1) / (ior + 1)) ** 2}
uniforms: {u_eye: eye, u_f0: f0}
geometry: {shape: cube, size: 400}
shaders:
  fragment: |
    precision highp float;
    uniform vec3 u_eye;
    uniform float u_f0;
    varying vec3 v_position;

    vec3 sky(vec3 d) {
      float hills = 0.09 + 0.04 * sin(9.0 * d.x) + 0.015 * sin(23.0 * d.x);
      return d.y < hills ? vec3(0.05, 0.07, 0.14) : mix(vec3(1.0, 0.7, 0.45), vec3(0.3, 0.55, 1.0), min(2.0 * d.y, 1.0));
    }

    vec3 bed(vec2 at) {
      return vec3(0.02, 0.1, 0.09) * (1.0 + 0.6 * sin(5.0 * at.x) * sin(5.0 * at.y) / (1.0 + 0.02 * dot(at, at)));
    }

    vec3 water(vec3 p, vec3 v) {
      vec3 n = vec3(0.0, 1.0, 0.0);
      float F = u_f0 + (1.0 - u_f0) * pow(max(1.0 - dot(n, v), 0.0), 5.0);
      return F * sky(reflect(-v, n)) + (1.0 - F) * bed(p.xz);
    }

    void main() {
      vec3 v = normalize(u_eye - v_position);
      // A line of sight that goes down meets the water at y = 0.
      vec3 light = v.y > 0.0 ? water(u_eye - v * u_eye.y / v.y, v) : sky(-v);
      gl_FragColor = vec4(pow(light, vec3(1.0 / 2.2)), 1.0);
    }
controls:
  - {type: slider, label: Look down (degrees), bind: down, min: 0, max: 85}
  - {type: slider, label: Refractive index, bind: ior, min: 1.1, max: 2.4, step: 0.01}
checks:
  - name: 60 degrees from the normal, water reflects 0.02 + 0.98 / 32 of the sky
    steps:
      - set: {down: 30}
      - expect: {pixel: [180, 130], color: "(0.0506 * vec3(0.3, 0.55, 1) + 0.9494 * vec3(0.02, 0.1, 0.09)) ** (1 / 2.2)"}
translations:
  zh:
    title: 菲涅耳效应：湖面为何如镜
    article: texts/fresnel.zh.md
    words: {Look down (degrees): 俯角（度）, Refractive index: 折射率}
