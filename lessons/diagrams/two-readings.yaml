title: Two readings of one product
canvas: {size: [420, 260], background: "#212745"}
camera: {type: orthographic, bounds: [-1, 7.4, -1.6, 3.6]}
state: {progress: 1}
derived: {first: "min(progress, 1)", second: "max(progress - 1, 0)"}
draw: {line_width: 3, depth_test: false}
text_size: 18
objects:
  - repeat: 2
    position: [4.2 * index, 0]
    objects:
      - {geometry: {primitive: lines, attributes: {position: [[-0.8, 0], [3, 0], [0, -0.8], [0, 3.2]]}}, color: "#3a4370"}
      - {geometry: {shape: triangle, size: 1, edges: true}, transform: "rotate(60, 0, 0, 1) * translate(2, 0, 0)", color: gray}
      - name: shape
        geometry: {shape: triangle, size: 1}
        transform: rotate(60 * choose(index, second, first), 0, 0, 1) * translate(2 * choose(index, first, second), 0, 0)
        color: orange
        objects:
          - {geometry: {primitive: lines, attributes: {position: [[0, 0], [1, 0]]}}, color: tomato}
          - {geometry: {primitive: lines, attributes: {position: [[0, 0], [0, 1]]}}, color: turquoise}
  - {text: "world's axes: T, R", position: [1.1, -1.15]}
  - {text: "own axes: R, T", position: [5.3, -1.15]}
controls:
  - {type: slider, label: Steps done, bind: progress, min: 0, max: 2, step: 0.05}
checks:
  - name: both readings end in the same place
    steps: [{set: {progress: 2}}, {expect: "distance(shape[1].model[3] - shape[0].model[3], vec4(4.2, 0, 0, 0)) < 0.001"}]
translations:
  zh:
    title: 一个乘积，两种读法
    words: {Steps done: 已完成的步数, "world's axes: T, R": 世界的轴：先 T 后 R, "own axes: R, T": 自己的轴：先 R 后 T}
