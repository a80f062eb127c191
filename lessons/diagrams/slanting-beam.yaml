title: A slanting beam
canvas: {size: [420, 240], background: "#212745"}
camera: {type: orthographic, bounds: [-2.1, 2.8, -0.5, 2.3]}
state: {theta: 50}
derived:
  cosine: cos(radians(theta))
  l: vec2(sin(radians(theta)), cosine)
  end: vec2(0.5 / cosine, 0)
draw: {line_width: 3, depth_test: false}
text_size: 18
objects:
  - {geometry: {primitive: triangle-fan, attributes: {position: [-end, end, end + 7 * l, 7 * l - end]}}, color: "#5c583f"}
  - {geometry: {shape: quad, size: [6, 0.5]}, position: [0, -0.25], color: "#14172b"}
  - geometry: {primitive: triangle-fan, attributes: {position: [-end, end, "end - vec2(0, 0.2)", "-end - vec2(0, 0.2)"]}}
    color: vec3(pow(cosine, 1 / 2.2))
  - geometry: {primitive: lines, attributes: {position: [end, "end + vec2(-l.y, l.x)"]}}
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], [0, 1.7]]}}, color: turquoise}
  - {geometry: {primitive: lines, attributes: {position: [vec2(0), 1.7 * l]}}, color: gold}
  - geometry: {primitive: line-strip, count: 16, attributes: {position: "1.2 * vec2(sin(t * radians(theta)), cos(t * radians(theta)))"}}
    draw: {line_width: 1}
  - {text: θ, position: "1.42 * normalize(l + vec2(0, 1))", visible: theta > 10}
  - {text: n, position: [-0.15, 1.85], color: turquoise}
  - {text: l, position: "1.85 * l + vec2(0.1, 0)", color: gold}
controls:
  - {type: slider, label: Angle, bind: theta, min: 0, max: 75, step: 1}
checks:
  - name: at 60° the patch is twice the beam's width
    steps: [{set: {theta: 60}}, {expect: abs(2 * end.x - 2) < 0.001}]
translations:
  zh: {title: 斜射的光束, words: {Angle: 夹角}}
