title: Accounting for light
article: texts/brdf.md
canvas: {size: [360, 240], background: [0.1, 0.11, 0.18]}
camera: {type: orthographic, bounds: [-1.8, 1.8, -1.2, 1.2]}
geometry: {shape: sphere, segments: 64}
state: {sun: -40, gloss: 0.1, shininess: 20, balanced: true}
derived: {to_sun: "vec3(sin(radians(sun)), 0, cos(radians(sun)))"}
uniforms: {u_to_sun: to_sun, u_albedo: [0.1, 0.35, 0.5], u_gloss: gloss, u_shininess: shininess, u_balanced: balanced}
shaders:
  fragment: |
    precision highp float;
    uniform vec3 u_to_sun, u_albedo;
    uniform float u_gloss, u_shininess;
    uniform bool u_balanced;
    varying vec3 v_normal;
    const float PI = 3.14159265, SUN = PI;

    vec3 brdf(vec3 n, vec3 l, vec3 v) {
      vec3 matte = u_albedo / PI;
      float k = u_balanced ? (u_shininess + 2.0) / (2.0 * PI) : 1.0 / PI;
      float lobe = k * pow(max(dot(reflect(-l, n), v), 0.0), u_shininess);
      return mix(matte, vec3(lobe), u_gloss);
    }

    void main() {
      vec3 n = normalize(v_normal), v = vec3(0.0, 0.0, 1.0);
      float irradiance = SUN * max(dot(n, u_to_sun), 0.0);
      vec3 radiance = brdf(n, u_to_sun, v) * irradiance;
      gl_FragColor = vec4(pow(radiance, vec3(1.0 / 2.2)), 1.0);
    }
controls:
  - {type: slider, label: Sun (degrees), bind: sun, min: -120, max: 120}
  - {type: slider, label: Gloss, bind: gloss, min: 0, max: 1}
  - {type: slider, label: Shininess, bind: shininess, min: 2, max: 200, step: 1}
  - {type: toggle, label: Keep the energy, bind: balanced}
checks:
  - name: facing a sun of pi, matte paint shows its albedo, and the lobe's peak adds gloss times (s + 2) / 2
    steps:
      - set: {sun: 0, gloss: 0}
      - expect: {pixel: [180, 120], color: "vec3(0.1, 0.35, 0.5) ** (1 / 2.2)"}
      - set: {gloss: 0.1, shininess: 6}
      - expect: {pixel: [180, 120], color: "(0.9 * vec3(0.1, 0.35, 0.5) + 0.4) ** (1 / 2.2)"}
translations:
  zh:
    title: 给光记账：BRDF
    article: texts/brdf.zh.md
    words: {Sun (degrees): 太阳（度）, Gloss: 高光占比, Shininess: 光泽度, Keep the energy: 保持能量}
