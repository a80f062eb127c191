title: A ray bends at glass
canvas: {size: [360, 240], background: "#212745"}
camera: {type: orthographic, bounds: [-1.8, 1.8, -1.2, 1.2]}
state: {angle: 35, leaving: false}
derived:
  side: -1 if leaving else 1
  before: sin(radians(angle))
  after: before * (1.5 if leaving else 1 / 1.5)
  start: vec2(-before, side * cos(radians(angle)))
  end: vec2(after, -side * sqrt(max(1 - after * after, 0)))
draw: {depth_test: false, line_width: 3}
objects:
  - {geometry: {shape: quad, size: [4, 1.2], center: [0, -0.6]}, color: "#24495c"}
  - {geometry: {primitive: line-strip, count: 65, attributes: {position: [cos(2 * pi * t), sin(2 * pi * t)]}}, color: gray, draw: {line_width: 1}}
  - {geometry: {primitive: lines, attributes: {position: [[0, -1.2], [0, 1.2]]}}, color: gray, draw: {line_width: 1}}
  - {geometry: {primitive: lines, attributes: {position: [start, [0, 0]]}}, color: gold}
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], [before, start.y]]}}, color: gold, draw: {line_width: 3 if after > 1 else 1}}
  - {geometry: {primitive: lines, attributes: {position: [start, [0, start.y]]}}, color: tomato}
  - visible: after <= 1
    objects:
      - {geometry: {primitive: lines, attributes: {position: [[0, 0], end]}}, color: gold}
      - {geometry: {primitive: lines, attributes: {position: [end, [0, end.y]]}}, color: turquoise}
  - {text: Air, position: [-1.45, 0.2]}
  - {text: Glass, position: [-1.45, -0.2]}
controls:
  - {type: slider, label: Angle, bind: angle, min: 0, max: 88}
  - {type: toggle, label: From the glass, bind: leaving}
translations:
  zh: {title: 光线在玻璃表面折射, words: {Angle: 角度, From the glass: 从玻璃射出, Air: 空气, Glass: 玻璃}}
