title: The length of a vector
canvas: {size: [400, 300], background: "#212745"}
camera: {type: orthographic, bounds: [-2.4, 5.6, -1.4, 4.6]}
derived: {a: tip.offset.xy, unit: "a / max(length(a), 0.001)"}
draw: {line_width: 2, depth_test: false}
text_size: 18
objects:
  - geometry: {primitive: line-strip, count: 49, attributes: {position: "vec2(cos(2 * pi * t), sin(2 * pi * t))"}}
    color: "#6f7aa8"
  - {geometry: {primitive: line-strip, attributes: {position: [[0, 0], [a.x, 0], a]}}, color: white}
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], a]}}, color: tomato, draw: {line_width: 4}}
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], unit]}}, color: gold, draw: {line_width: 7}}
  - {text: "{a.x:.1f}", position: [a.x / 2, -0.35]}
  - {text: "{a.y:.1f}", position: [a.x + 0.45, a.y / 2]}
  - {text: "{length(a):.2f}", position: "a / 2 + 0.55 * vec2(-unit.y, unit.x)", color: tomato}
  - {name: tip, geometry: {shape: circle, size: 0.5}, color: tomato, interaction: {mode: drag-move, start: [4, 3]}}
translations:
  zh: {title: 向量的长度}
