title: A walker, from above
canvas: {size: [400, 320], background: "#212745"}
camera: {type: orthographic, bounds: [-2, 2, 1.4, -1.8]}
state: {degrees_turned: 30, both: false}
derived:
  ahead: vec2(sin(radians(degrees_turned)), -cos(radians(degrees_turned)))
  side: vec2(-ahead.y, ahead.x)
draw: {line_width: 4, depth_test: false}
text_size: 18
objects:
  - {geometry: circle, color: "#3a4370"}
  - {geometry: {primitive: lines, attributes: {position: [[-1.7, 0], [1.7, 0], [0, -1.5], [0, 1.3]]}}, color: "#6f7aa8", draw: {line_width: 1}}
  - {text: x, position: [1.85, 0]}
  - {text: −z, position: [0, -1.65]}
  - {geometry: {primitive: lines, attributes: {position: [vec2(0), ahead]}}, color: gold}
  - {geometry: {primitive: lines, attributes: {position: [vec2(0), side]}}, color: turquoise}
  - {text: ahead, position: 1.25 * ahead, color: gold}
  - {text: side, position: 1.3 * side, color: turquoise}
  - visible: both
    color: tomato
    objects:
      - {geometry: {primitive: lines, attributes: {position: [vec2(0), ahead + side]}}}
      - {text: "{length(ahead + side):.2f}", position: 1.18 * (ahead + side)}
controls:
  - {type: slider, label: Turn, bind: degrees_turned, min: -180, max: 180, step: 5}
checks:
  - name: after a quarter turn to the right, ahead is along x and the right hand is along z
    steps: [{set: {degrees_turned: 90}}, {expect: {pixel: [260, 180], color: gold}}, {expect: {pixel: [200, 240], color: turquoise}}]
translations:
  zh: {title: 俯视行走的人, words: {Turn: 转角}}
