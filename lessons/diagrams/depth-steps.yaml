title: Where a depth buffer's steps fall
canvas: {size: [420, 260], background: "#212745"}
camera: {type: orthographic, bounds: [-1.6, 20.8, -0.2, 1.18]}
state: {near: 1, far: 20}
functions:
  distance_at: {of: [depth], is: near / (1 - depth * (far - near) / far)}
draw: {line_width: 3, depth_test: false}
text_size: 18
objects:
  - repeat: 16
    derived: {start: distance_at(index / 16), width: distance_at((index + 1) / 16) - start}
    geometry: {shape: quad, size: 1, center: [0.5, 0.5, 0]}
    position: [start, 0]
    transform: scale(width, 1, 1)
    color: steelblue * (0.55 + 0.45 * (index % 2))
  - {geometry: {primitive: line-strip, count: 129, attributes: {position: [distance_at(t), t]}}, color: gold}
  - {geometry: {primitive: line-strip, attributes: {position: [[0, 1], [0, 0], [20, 0]]}}, draw: {line_width: 1}}
  - {repeat: 3, text: "{10 * index}", position: [10 * index, -0.1]}
  - {text: "1", position: [-0.8, 1]}
  - {text: distance, position: [15, -0.1]}
  - {text: depth, position: [0.4, 1.1], color: gold}
controls:
  - {type: slider, label: Near, bind: near, min: 0.1, max: 5, step: 0.1}
  - {type: slider, label: Far, bind: far, min: 10, max: 20, step: 0.5}
checks:
  - name: half of the steps lie before 2 n f / (n + f)
    steps: [{expect: abs(distance_at(0.5) - 40 / 21) < 0.001}]
translations:
  zh: {title: 深度缓冲区各级的分布, words: {Near: 近平面, Far: 远平面, distance: 距离, depth: 深度}}
