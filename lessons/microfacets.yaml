title: A surface of tiny mirrors
article: texts/microfacets.md
canvas: {size: [360, 240], background: [0.1, 0.11, 0.18]}
camera: {type: orthographic, bounds: [-1.8, 1.8, -1.2, 1.2]}
geometry: {shape: sphere, segments: 64}
state: {sun: -40, roughness: 0.5}
derived: {to_sun: "vec3(sin(radians(sun)), 0, cos(radians(sun)))"}
uniforms: {u_to_sun: to_sun, u_roughness: roughness}
shaders:
  fragment: |
    precision highp float;
    #include "microfacets.glsl"
    uniform vec3 u_to_sun;
    uniform float u_roughness;
    varying vec3 v_normal;
    const float SUN = 0.6;

    void main() {
      vec3 n = normalize(v_normal), l = u_to_sun, v = vec3(0.0, 0.0, 1.0);
      vec3 h = normalize(l + v);
      float nl = max(dot(n, l), 0.0001), nv = max(dot(n, v), 0.0001), alpha = u_roughness * u_roughness;
      float D = facing_mirrors(dot(n, h), alpha);
      float G = unhidden(nl, alpha) * unhidden(nv, alpha);
      float f = D * G / (4.0 * nl * nv);
      gl_FragColor = vec4(vec3(pow(f * SUN * nl, 1.0 / 2.2)), 1.0);
    }
controls:
  - {type: slider, label: Roughness, bind: roughness, min: 0.1, max: 1}
  - {type: slider, label: Sun (degrees), bind: sun, min: -150, max: 150}
checks:
  - name: seen and lit straight on, nothing is hidden, and f is 1 / (4 pi alpha squared)
    steps:
      - set: {sun: 0}
      - expect: {pixel: [180, 120], color: "vec3(0.6 / (4 * pi * 0.25 ** 2)) ** (1 / 2.2)"}
      - set: {roughness: 1}
      - expect: {pixel: [180, 120], color: "vec3(0.6 / (4 * pi)) ** (1 / 2.2)"}
translations:
  zh:
    title: 微表面：无数面小镜子
    article: texts/microfacets.zh.md
    words: {Sun (degrees): 太阳（度）, Roughness: 粗糙度}
