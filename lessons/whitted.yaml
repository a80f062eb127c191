title: Mirrors and glass
article: texts/whitted.md
canvas: {size: [480, 320], antialias: false}
camera: {eye: [0, 1.8, 5], target: [0, 1, 0]}
interaction: drag-orbit
geometry: quad
state: {bounces: 4, ior: 1.5}
shaders: {vertex: rays.vert, fragment: whitted.frag}
uniforms:
  u_to_world: inverse(view)
  u_size: viewport
  u_bounces: bounces
  u_index: ior
controls:
  - {type: slider, label: Bounces, bind: bounces, min: 0, max: 7, step: 1}
  - {type: slider, label: Refractive index, bind: ior, min: 1, max: 2.4}
checks:
  - name: one bounce shows only the 4% of the sky that the front of the glass mirrors
    steps:
      - set: {bounces: 1}
      - expect:
          pixel: [240, 160]
          color: "pow(0.04 * mix(vec3(0.75, 0.82, 0.9), vec3(0.2, 0.4, 0.85), sqrt(normalize(vec2(0.8, 5)).x)), vec3(1 / 2.2))"
translations:
  zh:
    title: 镜子与玻璃
    article: texts/whitted.zh.md
    words:
      Bounces: 弹射次数
      Refractive index: 折射率
