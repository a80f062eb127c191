title: A point in a triangle's plane
canvas: {size: [360, 240], background: "#212745"}
camera: {type: orthographic, bounds: [-0.9, 3.9, -0.7, 2.5]}
state: {u: 0.3, v: 0.4}
derived:
  b: vec2(3, 0)
  c: vec2(0.8, 2)
  p: u * b + v * c
draw: {depth_test: false, line_width: 3}
objects:
  - {geometry: {attributes: {position: [[0, 0], b, c]}}, color: "#3b4575"}
  - {geometry: {attributes: {position: [[0, 0], p, c]}}, color: "#7a3f47"}
  - {geometry: {attributes: {position: [[0, 0], b, p]}}, color: "#24666c"}
  - {geometry: {primitive: line-loop, attributes: {position: [[0, 0], b, c]}}, draw: {line_width: 1}}
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], u * b]}}, color: tomato}
  - {geometry: {primitive: lines, attributes: {position: [u * b, p]}}, color: turquoise}
  - {geometry: {shape: circle, size: 0.16}, position: p, color: gold if u >= 0 and v >= 0 and u + v <= 1 else gray}
  - {text: a, position: [-0.2, -0.15]}
  - {text: b, position: [3.2, -0.1]}
  - {text: c, position: [0.8, 2.22]}
  - {text: p, position: "p + vec2(0.2, 0.15)"}
controls:
  - {type: slider, label: u, bind: u, min: -0.2, max: 1}
  - {type: slider, label: v, bind: v, min: -0.2, max: 1}
translations:
  zh: {title: 三角形所在平面上的一点}
