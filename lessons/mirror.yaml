title: A mirror by the stencil
article: texts/mirror.md
canvas: {background: "#b8def5"}
camera: {eye: [4, 3, 6], target: [0, 0.2, 0]}
interaction: drag-orbit
state: {masked: true}
shaders: {fragment: daylight.frag}
objects:
  - {geometry: cube, position: [0, 1], color: "#f26b59"}
  - {geometry: {shape: quad, size: 4}, transform: "rotate(-90, 1, 0, 0)", color: "#29386b", draw: {stencil: {write: 1}, depth_write: false}}
  - {geometry: cube, position: [0, -1], transform: "scale(1, -1, 1)", color: "#8c4a5e", draw: {stencil: {equal: 1, read_mask: 255 * masked}}}
controls:
  - {type: toggle, label: Stencil test, bind: masked}
checks:
  - name: the reflection's lowest corner lies beyond the floor, and shows only without the test
    steps:
      - expect: {pixel: [335, 434], color: "#b8def5"}
      - set: {masked: false}
      - expect: {pixel: [335, 434], color: "vec3(140, 74, 94) / 255 * (vec3(0.44, 0.445, 0.52) + vec3(0.62, 0.56, 0.46) * 0.39)"}
translations:
  zh:
    title: 用模板缓冲区画倒影
    article: texts/mirror.zh.md
    words:
      Stencil test: 模板测试
