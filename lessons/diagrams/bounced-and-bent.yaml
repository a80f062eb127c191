title: A ray is reflected and refracted
canvas: {size: [360, 260], background: "#212745"}
camera: {type: orthographic, bounds: [-1.66, 1.66, -1.2, 1.2]}
state: {angle: 50, density: 1.5}
derived:
  d: vec2(sin(radians(angle)), -cos(radians(angle)))
  r: vec2(d.x, -d.y)
  bent: vec2(d.x / density, -sqrt(1 - (d.x / density) ** 2))
draw: {line_width: 3, depth_test: false}
text_size: 18
objects:
  - {geometry: {shape: quad, size: [4, 1.2]}, position: [0, -0.6], color: "#35507a"}
  - {geometry: {primitive: line-strip, attributes: {position: [vec2(0), d, r]}}, color: "#8f9ac8", draw: {line_width: 1}}
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], [0, 1]]}}, color: turquoise}
  - {geometry: {primitive: lines, attributes: {position: [-d, vec2(0)]}}, color: gold}
  - {geometry: {primitive: lines, attributes: {position: [vec2(0), r]}}, color: tomato}
  - {geometry: {primitive: lines, attributes: {position: [vec2(0), bent]}}}
  - {text: n, position: [0, 1.1], color: turquoise}
  - {text: d, position: -1.12 * d, color: gold}
  - {text: r, position: 1.12 * r, color: tomato}
controls:
  - {type: slider, label: Angle, bind: angle, min: 10, max: 85, step: 1}
  - {type: slider, label: Refractive index, bind: density, min: 1, max: 2.5, step: 0.01}
translations:
  zh: {title: 反射与折射, words: {Angle: 入射角, Refractive index: 折射率}}
