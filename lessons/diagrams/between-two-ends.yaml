title: Between two ends
canvas: {size: [400, 150], background: "#14161c"}
state: {along: 0.25}
derived: {x: "mix(-0.8, 0.8, along)"}
draw: {depth_test: false, line_width: 8}
text_size: 18
objects:
  - geometry:
      primitive: triangle-strip
      attributes:
        position: [[-0.8, 0.1], [-0.8, 0.5], [0.8, 0.1], [0.8, 0.5]]
        color: [[1, 0, 0], [1, 0, 0], [0, 1, 0], [0, 1, 0]]
  - {geometry: {primitive: lines, attributes: {position: [[-0.8, -0.2], [x, -0.2]]}}, color: lime}
  - {geometry: {primitive: lines, attributes: {position: [[x, -0.2], [0.8, -0.2]]}}, color: tomato}
  - {geometry: {primitive: lines, attributes: {position: [[x, -0.35], [x, 0.65]]}}, draw: {line_width: 3}}
  - {text: A, position: [-0.9, 0.3], color: tomato}
  - {text: B, position: [0.9, 0.3], color: lime}
  - {text: "{along:.2f}", position: [(x - 0.8) / 2, -0.55], color: lime}
  - {text: "{1 - along:.2f}", position: [(x + 0.8) / 2, -0.55], color: tomato}
controls:
  - {type: slider, label: t, bind: along, min: 0, max: 1}
translations:
  zh: {title: 两端之间}
