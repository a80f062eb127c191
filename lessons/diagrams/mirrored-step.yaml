title: A step that goes through the wall
canvas: {size: [400, 240], background: "#212745"}
camera: pixels
state: {step: 9}
functions:
  shown: {of: [x], is: "vec2(260 + 24 * (x - 490), 140 + 14 * (x - 490))"}
derived:
  wanted: 484 + step
  allowed: min(wanted, 490)
  mirrored: vec2(shown(2 * allowed - wanted).x, shown(wanted).y)
draw: {line_width: 3, depth_test: false}
text_size: 18
objects:
  - {geometry: {shape: quad, size: [140, 240], center: [330, 120]}, color: "#3a4370"}
  - {text: wall at 490, position: [325, 20]}
  - {geometry: {primitive: lines, attributes: {position: [shown(allowed), shown(wanted)]}}, color: tomato}
  - {geometry: {shape: circle, size: 12}, position: shown(wanted), color: tomato}
  - {text: "{wanted:.0f}", position: "shown(wanted) + vec2(14, -22)", color: tomato, visible: wanted > 490}
  - {geometry: {primitive: line-strip, attributes: {position: [shown(484), shown(allowed), mirrored]}}, color: gold}
  - {geometry: {shape: circle, size: 12}, position: shown(484)}
  - {text: "484", position: "shown(484) + vec2(0, -22)"}
  - {geometry: {shape: circle, size: 12}, position: mirrored, color: gold}
  - {text: "{2 * allowed - wanted:.0f}", position: "mirrored + vec2(-30, 12)", color: gold}
controls:
  - {type: slider, label: Step, bind: step, min: 1, max: 11, step: 1}
checks:
  - name: a step to 493 ends at 487
    steps: [{expect: {pixel: [188, 182], color: gold}}]
translations:
  zh: {title: 穿墙而过的一步, words: {Step: 步长, wall at 490: 墙在 490}}
