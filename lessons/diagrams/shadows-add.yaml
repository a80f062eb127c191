# The shadow of b on a line is the shadow of its step across, and then that of its step up.
title: Shadows add up
canvas: {size: [400, 300], background: "#212745"}
camera: {type: orthographic, bounds: [-0.8, 4.4, -0.8, 3.1]}
state: {deg: 15}
derived: {u: "vec2(cos(radians(deg)), sin(radians(deg)))", b: "vec2(3, 2)", first: b.x * u.x * u, whole: "dot(b, u) * u"}
draw: {line_width: 2, depth_test: false}
text_size: 18
objects:
  - {geometry: {primitive: lines, attributes: {position: [-2 * u, 6 * u, [3, 0], first, b, whole]}}, color: "#6f7aa8"}
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], b]}}, color: turquoise, draw: {line_width: 4}}
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], [3, 0]]}}, color: gold}
  - {geometry: {primitive: lines, attributes: {position: [[3, 0], b]}}, color: violet}
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], first]}}, color: gold, draw: {line_width: 8}}
  - {geometry: {primitive: lines, attributes: {position: [first, whole]}}, color: violet, draw: {line_width: 8}}
  - {geometry: {shape: circle, size: 0.2}, position: u, color: tomato}
  - {text: u, position: "u + 0.3 * vec2(-u.y, u.x)", color: tomato}
  - {text: "b = (3, 2)", position: [3.2, 2.3], color: turquoise}
  - {text: "3", position: [1.5, -0.25], color: gold}
  - {text: "2", position: [2.8, 1.35], color: violet}
controls:
  - {type: slider, label: Direction of u, bind: deg, min: 0, max: 90, step: 1}
translations:
  zh: {title: 投影可以相加, words: {Direction of u: u 的方向}}
