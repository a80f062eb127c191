title: A post seen through a window
canvas: {size: [420, 210], background: "#212745"}
camera: {type: orthographic, bounds: [-0.5, 5.5, -0.8, 2.2]}
state: {d: 3}
draw: {line_width: 2, depth_test: false}
text_size: 18
objects:
  - {geometry: {attributes: {position: [[0, 0], [d, 0], [d, 1.5]]}}, color: "#3a4370"}
  - {geometry: {primitive: line-strip, attributes: {position: [[5.5, 0], [0, 0], [d, 1.5]]}}, color: "#8f9ac8"}
  - {geometry: {primitive: lines, attributes: {position: [[1, -0.15], [1, 1.7]]}}, color: turquoise}
  - {geometry: {primitive: lines, attributes: {position: [[d, 0], [d, 1.5]]}}, color: tomato, draw: {line_width: 6}}
  - {geometry: {primitive: lines, attributes: {position: [[1, 0], [1, 1.5 / d]]}}, color: gold, draw: {line_width: 6}}
  - {geometry: {shape: circle, size: 0.16}, objects: [{text: eye, position: [0, -0.4]}]}
  - {text: window, position: [1, 1.95], color: turquoise}
  - {text: "1", position: [1, -0.4], color: turquoise}
  - {text: d, position: [d, -0.4], color: tomato}
  - {text: y, position: [d + 0.25, 0.8], color: tomato}
  - {text: y / d, position: [0.6, 1.5 / d + 0.15], color: gold}
controls:
  - {type: slider, label: Distance, bind: d, min: 1.3, max: 5, step: 0.1}
translations:
  zh: {title: 隔着玻璃看柱子, words: {Distance: 距离, eye: 视点, window: 玻璃}}
