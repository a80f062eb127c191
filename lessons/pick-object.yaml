title: Picking an object
description: |
  Which object is under the pointer? Let the GPU answer. On a click the cube is drawn again, **off
  screen and in pure red**, and the one pixel under the pointer is read back. If it is red, the click
  hit. This works for any shape, with no geometry to solve.

  **Try:** click the cube, and beside it. The *Pick buffer* view in the Inspector shows the hidden picture.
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
