title: From a number to light
canvas: {size: [360, 280], background: "#212745"}
camera: {type: orthographic, bounds: [-0.35, 1.27, -0.16, 1.1]}
state: {c: 0.5}
derived: {at: "vec2(c, pow(c, 2.2))"}
draw: {line_width: 1, depth_test: false}
text_size: 18
objects:
  - {geometry: {primitive: line-strip, attributes: {position: [[0, 1], [0, 0], [1, 0]]}}}
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], [1, 1]]}}, color: "#8f9ac8"}
  - {geometry: {primitive: line-strip, count: 50, attributes: {position: [t, "pow(t, 2.2)"]}}, color: gold, draw: {line_width: 3}}
  - {geometry: {primitive: line-strip, attributes: {position: [[c, 0], at, [0, at.y]]}}, color: turquoise}
  - {geometry: {shape: circle, size: 0.04}, position: at, color: turquoise}
  - {text: "c = {c:.2f}", position: [c, -0.08], color: turquoise}
  - {text: "L = {at.y:.2f}", position: [-0.18, at.y], color: turquoise}
controls:
  - {type: slider, label: Number, bind: c, min: 0, max: 1, step: 0.01}
translations:
  zh: {title: 从数值到光强, words: {Number: 数值}}
