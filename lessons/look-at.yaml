title: A camera
article: texts/look-at.md
canvas: {size: [400, 400]}
camera: {type: orthographic, bounds: [-1, 1, -1, 1], near: 0, far: 2, eye: [eye_x, 0.25, 0.25]}
geometry:
  attributes:
    position: [[0, 0.5, -0.4], [-0.5, -0.5, -0.4], [0.5, -0.5, -0.4],
               [0.5, 0.4, -0.2], [-0.5, 0.4, -0.2], [0, -0.6, -0.2],
               [0, 0.5, 0], [-0.5, -0.5, 0], [0.5, -0.5, 0]]
    color: [[0.4, 1, 0.4], [0.4, 1, 0.4], [1, 0.4, 0.4],
            [1, 0.4, 0.4], [1, 1, 0.4], [1, 1, 0.4],
            [0.4, 0.4, 1], [0.4, 0.4, 1], [1, 0.4, 0.4]]
draw: {depth_test: false}
state: {eye_x: 0.2}
controls:
  - {type: slider, label: Eye x, bind: eye_x, min: -1, max: 1, step: 0.01, keys: [Left, Right]}
checks:
  - name: Right moves the eye to the right
    steps:
      - key: Right
      - expect: abs(eye_x - 0.21) < 1e-9
      - set: {eye_x: 0.9}
      - expect: {pixel: [265, 200], color: [0.45, 0.95, 0.4]}
translations:
  zh:
    title: 相机
    article: texts/look-at.zh.md
    words:
      Eye x: 视点的 x
