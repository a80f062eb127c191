title: The cross product in space
canvas: {size: [400, 300], background: "#212745"}
camera: {eye: [2.2, -3, 1.7], up: [0, 0, 1], fov: 38}
interaction: drag-orbit
state: {deg: 70}
derived: {a: "vec3(1, 0, 0)", b: "vec3(cos(radians(deg)), sin(radians(deg)), 0)", c: "cross(a, b)"}
draw: {line_width: 4, depth_test: false}
text_size: 18
objects:
  - {geometry: {shape: circle, size: 2, segments: 48}, color: "#2e365e"}
  - {geometry: {primitive: triangle-fan, attributes: {position: [vec3(0), a, a + b, b]}}, color: "#405c9e"}
  - {geometry: {primitive: lines, attributes: {position: [vec3(0), a]}}, color: tomato}
  - {geometry: {primitive: lines, attributes: {position: [vec3(0), b]}}, color: turquoise}
  - {geometry: {primitive: lines, attributes: {position: [vec3(0), c]}}, color: gold}
  - {text: a, position: 1.15 * a, color: tomato}
  - {text: b, position: 1.15 * b, color: turquoise}
  - {text: a × b, position: 1.12 * c, color: gold}
controls:
  - {type: slider, label: Angle from a to b, bind: deg, min: -180, max: 180, step: 5}
translations:
  zh: {title: 空间中的叉积, words: {Angle from a to b: 从 a 到 b 的角度}}
