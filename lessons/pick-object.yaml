title: Picking an object
article: texts/pick-object.md
canvas: {size: [400, 400]}
camera: {fov: 30, near: 1, eye: [0, 0, 7]}
geometry:
  shape: cube
  attributes:
    color: {per: face, values: [[0.2, 0.58, 0.82], [0.5, 0.41, 0.69], [0, 0.32, 0.61],
                                [0.78, 0.69, 0.84], [0.32, 0.18, 0.56], [0.73, 0.82, 0.93]]}
shaders: {fragment: pick-object.frag}
uniforms: {u_picking: false}
interaction:
  - {mode: spin, speed: 20, axis: [1, 1, 1]}
  - {mode: pick-object, uniforms: {u_picking: true}, read: pixel.r == 1, message: The cube was selected!}
checks:
  - name: a click hits the cube and misses the background, and leaves no trace
    steps:
      - click: [200, 200]
      - expect: {message: The cube was selected!}
      - expect: {pixel: [200, 200], color: [0.2, 0.58, 0.82]}
      - click: [20, 20]
      - expect: not picked
      - wait: 1.5
      - expect: abs(angle - 30) < 0.001
translations:
  zh:
    title: 拾取物体
    article: texts/pick-object.zh.md
    words:
      The cube was selected!: 选中了立方体！
