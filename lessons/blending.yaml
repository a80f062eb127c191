title: Blending
article: texts/blending.md
canvas: {size: [400, 400]}
camera: {fov: 30, near: 1, eye: [3, 3, 7]}
geometry:
  shape: cube
  attributes:
    color: {per: face, values: [[0.5, 0.5, 1], [0.5, 1, 0.5], [1, 0.5, 0.5], [1, 1, 0.5], [1, 1, 1], [0.5, 1, 1]]}
color: [1, 1, 1, opacity]
lit: false
draw: {blend: alpha, depth_test: testing}
state: {opacity: 0.4, testing: false}
controls:
  - {type: slider, label: Alpha, bind: opacity, min: 0, max: 1}
  - {type: toggle, label: Depth test, bind: testing}
checks:
  - name: the back face is blended over the front one
    steps:
      - expect: {pixel: [190, 200], color: "0.4 * vec3(0.5, 1, 1) + 0.6 * 0.4 * vec3(0.5, 0.5, 1)"}
      - set: {testing: true}
      - expect: {pixel: [190, 200], color: "0.4 * vec3(0.5, 0.5, 1)"}
translations:
  zh:
    title: 混合
    article: texts/blending.zh.md
    words:
      Alpha: 不透明度
      Depth test: 深度测试
