title: A ray and a sphere
article: texts/ray-and-sphere.md
canvas: {size: [480, 320], antialias: false}
camera: {eye: [0, 2.5, 5], target: [0, 1, 0]}
interaction: drag-orbit
geometry: quad
state: {radius: 1, shadows: true}
shaders: {vertex: rays.vert, fragment: ray-and-sphere.frag}
uniforms:
  u_to_world: inverse(view)
  u_size: viewport
  u_ball: [0, 1, 0, radius]
  u_shadows: shadows
controls:
  - {type: slider, label: Radius, bind: radius, min: 0.2, max: 2}
  - {type: toggle, label: Shadows, bind: shadows}
checks:
  - name: the middle ray meets the ball where its normal points at the eye
    steps:
      - expect:
          pixel: [240, 160]
          color: "pow(vec3(0.85, 0.2, 0.12) * (0.2 + dot(normalize(vec3(0, 1.5, 5)), vec3(-0.48, 0.8, 0.36))), vec3(1 / 2.2))"
translations:
  zh:
    title: 光线与球
    article: texts/ray-and-sphere.zh.md
    words:
      Radius: 半径
      Shadows: 阴影
