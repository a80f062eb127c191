title: A chord and an arc
canvas: {size: [400, 260], background: "#212745"}
camera: {type: orthographic, bounds: [-1.3, 1.3, -0.3, 1.39]}
state: {omega: 140, u: 0.25}
functions:
  on_arc: {of: [s], is: "vec2(sin(radians(omega * (s - 0.5))), cos(radians(omega * (s - 0.5))))"}
  on_chord: {of: [s], is: "mix(on_arc(0), on_arc(1), s)"}
draw: {depth_test: false, line_width: 2}
text_size: 18
objects:
  - {geometry: {primitive: line-strip, count: 41, attributes: {position: on_arc(t)}}, color: gold}
  - {geometry: {primitive: line-strip, attributes: {position: [on_arc(0), vec2(0), on_arc(1)]}}, color: "#7080b8"}
  - {geometry: {primitive: lines, attributes: {position: [on_arc(0), on_arc(1), vec2(0), normalize(on_chord(u))]}}, color: turquoise}
  - {repeat: 9, geometry: {shape: circle, size: 0.04}, position: on_chord(index / 8), color: turquoise}
  - {repeat: 9, geometry: {shape: circle, size: 0.04}, position: on_arc(index / 8), color: gold}
  - {geometry: {shape: circle, size: 0.11}, position: on_chord(u), color: turquoise}
  - {geometry: {shape: circle, size: 0.11}, position: on_arc(u), color: gold}
  - {text: a, position: 1.14 * on_arc(0)}
  - {text: b, position: 1.14 * on_arc(1)}
controls:
  - {type: slider, label: Share of the way, bind: u, min: 0, max: 1, step: 0.025}
  - {type: slider, label: Angle between them, bind: omega, min: 10, max: 170, step: 5}
translations:
  zh: {title: 弦与弧, words: {Share of the way: 走过的比例, Angle between them: 两者的夹角}}
