title: Where a ray meets a sphere
canvas: {size: [360, 240], background: "#212745"}
camera: {type: orthographic, bounds: [-0.6, 5.4, -1.6, 2.4]}
state: {angle: 16}
derived:
  centre: vec2(3.4, 0)
  way: vec2(cos(radians(angle)), sin(radians(angle)))
  aside: vec2(-way.y, way.x)
  b: dot(centre, way)
  s2: 1.4 ** 2 - (dot(centre, centre) - b * b)
  s: sqrt(max(s2, 0))
draw: {depth_test: false, line_width: 3}
objects:
  - {geometry: {shape: circle, size: 2.8, segments: 64}, position: centre, color: "#3b4575"}
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], 7 * way, [0, 0], centre]}}, draw: {line_width: 1}}
  - {geometry: {primitive: lines, attributes: {position: [0.1 * aside, b * way + 0.1 * aside]}}, color: turquoise}
  - {geometry: {primitive: lines, attributes: {position: [centre, b * way]}}, color: tomato}
  - {geometry: {shape: circle, size: 0.16}, objects: [{text: e, position: [-0.25, 0]}]}
  - {geometry: {shape: circle, size: 0.12}, position: centre, objects: [{text: c, position: [0.2, -0.2]}]}
  - {text: m, position: [1.5, -0.25]}
  - {text: b, position: 0.5 * b * way + 0.35 * aside, color: turquoise}
  - {text: h, position: 0.5 * (centre + b * way) + 0.22 * way, color: tomato}
  - visible: s2 >= 0
    color: gold
    objects:
      - {geometry: {primitive: lines, attributes: {position: [(b - s) * way, b * way]}}}
      - {geometry: {primitive: lines, attributes: {position: [(b - s) * way, centre]}}, color: white, draw: {line_width: 1}}
      - {geometry: {shape: circle, size: 0.18}, position: (b - s) * way}
      - {geometry: {shape: circle, size: 0.18}, position: (b + s) * way}
      - {text: s, position: (b - 0.4 * s) * way - 0.17 * aside}
      - {text: r, position: 0.5 * ((b - s) * way + centre) - 0.15 * aside, color: white}
controls:
  - {type: slider, label: Direction, bind: angle, min: 8, max: 32}
translations:
  zh: {title: 光线与球的交点, words: {Direction: 方向}}
