title: A wave from the side
canvas: {size: [400, 200], background: "#212745"}
camera: {type: orthographic, bounds: [0, 2, -0.5, 0.5]}
state: {frequency: 9, x: 0.5, shows_normal: false}
functions:
  height: {of: [r], is: 0.3 * cos(frequency * r) * exp(-0.7 * r)}
derived:
  at: vec2(x, height(x))
  slope: (height(x + 0.01) - height(x)) / 0.01
  along: 0.25 * normalize(vec2(1, slope))
  across: vec2(-along.y, along.x)
draw: {line_width: 3, depth_test: false}
objects:
  - {geometry: {primitive: line-strip, count: 49, attributes: {position: [2 * t, height(2 * t)]}}, color: turquoise}
  - {geometry: {primitive: line-strip, count: 400, attributes: {position: [2 * t, height(2 * t)]}}, color: "#8f9ac8", draw: {line_width: 1}}
  - visible: shows_normal
    objects:
      - {geometry: {primitive: lines, attributes: {position: [at, at + along]}}, color: tomato}
      - {geometry: {primitive: lines, attributes: {position: [at, at + across]}}, color: gold}
controls:
  - {type: slider, label: Frequency, bind: frequency, min: 1, max: 150, step: 1}
  - {type: slider, label: Place, bind: x, min: 0.25, max: 1.75}
silence: [no-effect]  # The place shows only with the normal.
translations:
  zh: {title: 波的侧视图, words: {Frequency: 频率, Place: 位置}}
