title: Metal or plastic
article: texts/metalness.md
canvas: {size: [360, 240], background: [0.1, 0.11, 0.18]}
camera: {type: orthographic, bounds: [-1.8, 1.8, -1.2, 1.2]}
geometry: {shape: sphere, segments: 64}
state: {base: "#f29a6b", metalness: 0, roughness: 0.4, sun: -40}
derived: {to_sun: "vec3(sin(radians(sun)), 0, cos(radians(sun)))"}
uniforms: {u_base: base, u_metalness: metalness, u_roughness: roughness, u_to_sun: to_sun}
shaders:
  fragment: |
    precision highp float;
    #include "microfacets.glsl"
    uniform vec3 u_base, u_to_sun;
    uniform float u_metalness, u_roughness;
    varying vec3 v_normal;
    varying vec2 v_uv;
    const float SUN = 2.0;

    vec3 brdf(vec3 n, vec3 l, vec3 v, vec3 base, float metalness, float alpha) {
      vec3 h = normalize(l + v);
      float nl = max(dot(n, l), 0.0001), nv = max(dot(n, v), 0.0001);
      vec3 f0 = mix(vec3(0.04), base, metalness);
      vec3 F = f0 + (1.0 - f0) * pow(max(1.0 - dot(v, h), 0.0), 5.0);
      float D = facing_mirrors(dot(n, h), alpha), G = unhidden(nl, alpha) * unhidden(nv, alpha);
      vec3 specular = D * F * G / (4.0 * nl * nv);
      vec3 diffuse = (1.0 - F) * (1.0 - metalness) * base / PI;
      return diffuse + specular;
    }

    void main() {
      vec3 n = normalize(v_normal);
      vec3 f = brdf(n, u_to_sun, vec3(0.0, 0.0, 1.0), pow(u_base, vec3(2.2)), u_metalness, u_roughness * u_roughness);
      gl_FragColor = vec4(pow(f * SUN * max(dot(n, u_to_sun), 0.0), vec3(1.0 / 2.2)), 1.0);
    }
controls:
  - {type: color, label: Base colour, bind: base}
  - {type: slider, label: Metalness, bind: metalness, min: 0, max: 1}
  - {type: slider, label: Roughness, bind: roughness, min: 0.1, max: 1}
  - {type: slider, label: Sun (degrees), bind: sun, min: -150, max: 150}
checks:
  - name: straight on, red plastic reflects 4% of every channel, and red metal reflects only red
    steps:
      - set: {sun: 0, base: red, roughness: 1}
      - expect: {pixel: [180, 120], color: "(2 * (vec3(0.96, 0, 0) + 0.04 / 4) / pi) ** (1 / 2.2)"}
      - set: {metalness: 1}
      - expect: {pixel: [180, 120], color: "vec3(2 / (4 * pi), 0, 0) ** (1 / 2.2)"}
translations:
  zh:
    title: 金属与非金属
    article: texts/metalness.zh.md
    words: {Base colour: 基础色, Metalness: 金属度, Roughness: 粗糙度, Sun (degrees): 太阳（度）}
