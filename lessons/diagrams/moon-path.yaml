title: The path of a moon
canvas: {size: [340, 340], background: "#212745"}
camera: {type: orthographic, bounds: [-4.5, 4.5, -4.5, 4.5]}
state: {month: 140, seconds: 16}
functions:
  earth: {of: [when], is: "rotate(20 * when, 0, 0, 1) * translate(3.4, 0, 0)"}
  moon: {of: [when], is: "(earth(when) * rotate(month * when, 0, 0, 1) * vec4(0.7, 0, 0, 1)).xy"}
draw: {line_width: 2, depth_test: false}
objects:
  - {geometry: {shape: circle, size: 1.6}, color: gold}
  - {geometry: {primitive: line-strip, count: 61, attributes: {position: "earth(18 * t)[3].xy"}}, color: "#3a4370"}
  - {geometry: {primitive: line-strip, count: 300, attributes: {position: moon(t * seconds)}}, color: silver}
  - geometry: {primitive: line-strip, attributes: {position: [vec2(0), "earth(seconds)[3].xy", moon(seconds)]}}
    color: tomato
  - {geometry: {shape: circle, size: 0.6}, transform: earth(seconds), color: dodgerblue}
  - {geometry: {shape: circle, size: 0.3}, position: moon(seconds)}
controls:
  - {type: slider, label: Seconds, bind: seconds, min: 0, max: 18, step: 0.1}
  - {type: slider, label: Speed of the Moon's arm, bind: month, min: -40, max: 200, step: 20}
checks:
  - name: after a quarter of a year, an arm that does not turn still points away from the sun
    steps: [{set: {month: 0}}, {expect: "distance(moon(4.5), vec2(0, 4.1)) < 0.001"}]
translations:
  zh: {title: 月球的轨迹, words: {Seconds: 秒数, Speed of the Moon's arm: 月球转臂的转速}}
