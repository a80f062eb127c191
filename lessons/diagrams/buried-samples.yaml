# The camera looks straight down on a floor, a step, and a bar that floats high above.
title: Samples behind what the camera sees
canvas: {size: [360, 220], background: "#212745"}
camera: {type: orthographic, bounds: [-1.5, 3.9, -0.3, 3]}
state: {x: 0.25, limited: true}
functions:
  top: {of: [at], is: 0.9 if at < 0 else 2.5 if at > 2.2 and at < 3 else 0}
draw: {depth_test: false}
objects:
  - color: "#59639a"
    objects:
      - geometry: {shape: quad, size: [6, 0.3], center: [1.2, -0.15, 0]}
      - geometry: {shape: quad, size: [1.5, 0.9], center: [-0.75, 0.45, 0]}
      - geometry: {shape: quad, size: [0.8, 0.2], center: [2.6, 2.4, 0]}
  - geometry:
      primitive: lines
      attributes: {position: [[-1.5, 0.9], [0, 0.9], [0, 0], [2.2, 0], [2.2, 2.5], [3, 2.5], [3, 0], [3.9, 0]]}
    draw: {line_width: 3}
    color: gold
  - {geometry: {shape: circle, size: 0.14}, position: [x, 0]}
  - name: samples
    repeat: 16
    derived:
      share: 0.95 * (index + 0.5) / 16
      at: vec2(x, 0) + 0.9 * (0.1 + 0.9 * fract(0.618 * index + 0.5)) * vec2(sqrt(share) * sin(2.39996 * index), sqrt(1 - share))
      gap: top(at.x) - at.y
      hidden: gap > 0 and (gap < 1.7 or not limited)
    geometry: {shape: circle, size: 0.1, segments: 12}
    position: at
    color: tomato if hidden else skyblue
controls:
  - {type: slider, label: Place, bind: x, min: 0.02, max: 3.4}
  - {type: toggle, label: Range check, bind: limited}
translations:
  zh: {title: 藏在可见表面后面的采样点, words: {Place: 位置, Range check: 范围检查}}
