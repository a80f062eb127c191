# The scene from above, so the picture's y is the world's -z.
title: Moving the world to the camera
canvas: {size: [400, 340], background: "#212745"}
camera: {type: orthographic, bounds: [-4, 4, -2.8, 4]}
state: {taken: 0, around: 50}
derived:
  at: 2 * vec3(sin(radians(around)), -cos(radians(around)), 0)
draw: {line_width: 2, depth_test: false}
text_size: 18
objects:
  - {geometry: {primitive: lines, attributes: {position: [[-4, 0], [4, 0], [0, -3], [0, 4]]}}, color: "#59639a"}
  - {text: x, position: [3.7, 0.3]}
  - {text: −z, position: [0.4, 3.7]}
  - transform: rotate(-around * clamp(taken - 1, 0, 1), 0, 0, 1) * translate(-at * min(taken, 1))
    objects:
      - repeat: 3
        geometry: {shape: quad, size: [1.6, 0.14]}
        position: [0, 0.5 * index]
        color: choose(index, cornflowerblue, gold, lightgreen)
      - position: at
        transform: rotate(around, 0, 0, 1)
        objects:
          - {geometry: {primitive: lines, attributes: {position: [[0, 0], [0, 2]]}}, color: tomato}
          - geometry: {shape: quad, size: [0.5, 0.6], center: [0, -0.2, 0]}
          - geometry: {attributes: {position: [[0, 0], [0.25, 0.4], [-0.25, 0.4]]}}
controls:
  - {type: slider, label: Steps taken, bind: taken, min: 0, max: 2, step: 0.05}
  - {type: slider, label: Walk round, bind: around, min: -80, max: 80, step: 1}
checks:
  - name: after both steps the target is 2 along -z
    steps: [{set: {taken: 2}}, {expect: {pixel: [200, 130], color: tomato}}]
translations:
  zh: {title: 把世界搬到相机面前, words: {Steps taken: 已完成的步骤, Walk round: 绕行角度}}
