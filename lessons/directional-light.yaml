title: Directional light
article: texts/directional-light.md
canvas: {size: [400, 400]}
camera: {fov: 30, near: 1, eye: [3, 3, 7]}
geometry: cube
shaders: {vertex: directional.vert, fragment: colored.frag}
uniforms: {u_mvp: mvp, u_normal_matrix: normal_matrix, u_to_light: [light_x, 3, 4], u_color: red, u_ambient: red * ambient}
state: {light_x: 0.5, ambient: 0.2}
controls:
  - {type: slider, label: Light x, bind: light_x, min: -10, max: 10}
  - {type: slider, label: Ambient, bind: ambient, min: 0, max: 1}
checks:
  - name: the right face is lit only from the right
    steps:
      - expect: {pixel: [290, 220], color: [0.3, 0, 0]}
      - set: {light_x: -5}
      - expect: {pixel: [290, 220], color: [0.2, 0, 0]}
translations:
  zh:
    title: 平行光
    article: texts/directional-light.zh.md
    words:
      Light x: 光源的 x
      Ambient: 环境光
