# From above: a lamp in its cube map, a pillar, and a point on a round wall.
title: Looking a direction up
canvas: {size: [360, 300], background: "#212745"}
camera: {type: orthographic, bounds: [-3.6, 3.6, -3, 3]}
state: {angle: 60}
derived:
  way: vec2(cos(radians(angle)), sin(radians(angle)))
  along: dot(way, vec2(1.7, 0.5))
  inside: 0.4 ** 2 - dot(vec2(1.7, 0.5), vec2(1.7, 0.5)) + along ** 2
  stored: along - sqrt(max(inside, 0)) if inside > 0 and along > 0 else 2.7
  on_face: way / max(abs(way.x), abs(way.y))
draw: {depth_test: false, line_width: 3}
objects:
  - {geometry: {primitive: line-strip, count: 65, attributes: {position: "2.7 * vec2(cos(2 * pi * t), sin(2 * pi * t))"}}, color: "#59639a"}
  - {geometry: {shape: circle, size: 0.8}, position: [1.7, 0.5], color: "#8f9ac8"}
  - repeat: 4
    geometry: {primitive: lines, attributes: {position: [[1, -1], [1, 1]]}}
    transform: rotate(90 * index, 0, 0, 1)
    color: turquoise if cos(radians(angle - 90 * index)) > 0.707 else slategray
  - {geometry: {primitive: lines, attributes: {position: [vec2(0), 2.7 * way]}}, color: gray, visible: stored < 2.7, draw: {line_width: 1}}
  - {geometry: {primitive: lines, attributes: {position: [vec2(0), stored * way]}}, color: gold}
  - {geometry: {shape: circle, size: 0.3}, color: gold}
  - {geometry: {shape: circle, size: 0.18}, position: on_face, color: turquoise}
  - {geometry: {shape: circle, size: 0.28}, position: 2.7 * way, color: white if stored > 2.6 else tomato}
controls:
  - {type: slider, label: Direction, bind: angle, min: -180, max: 180, step: 1}
translations:
  zh: {title: 按方向查表, words: {Direction: 方向}}
