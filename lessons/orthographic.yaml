title: Near and far planes
article: texts/orthographic.md
canvas: {size: [400, 400]}
camera: {type: orthographic, bounds: [-1, 1, -1, 1], eye: [0, 0, 0], target: [0, 0, -1],
         near: near, far: far if far != near else far + 0.001}
geometry:
  attributes:
    position: [[0, 0.6, -0.4], [-0.5, -0.4, -0.4], [0.5, -0.4, -0.4],
               [0.5, 0.4, -0.2], [-0.5, 0.4, -0.2], [0, -0.6, -0.2],
               [0, 0.5, 0], [-0.5, -0.5, 0], [0.5, -0.5, 0]]
    color: [[0.4, 1, 0.4], [0.4, 1, 0.4], [1, 0.4, 0.4],
            [1, 0.4, 0.4], [1, 1, 0.4], [1, 1, 0.4],
            [0.4, 0.4, 1], [0.4, 0.4, 1], [1, 0.4, 0.4]]
draw: {depth_test: false}
state: {near: 0, far: 0.5}
controls:
  - {type: slider, label: Near, bind: near, min: -0.5, max: 1, step: 0.01, keys: [Left, Right]}
  - {type: slider, label: Far, bind: far, min: -0.5, max: 1, step: 0.01, keys: [Down, Up]}
checks:
  - name: the near plane clips the front triangle
    steps:
      - expect: {pixel: [110, 295], color: [0.42, 0.4, 0.98]}
      - key: Right
      - expect: {pixel: [110, 295], color: black}
translations:
  zh:
    title: 近平面与远平面
    article: texts/orthographic.zh.md
    words:
      Near: 近平面
      Far: 远平面
