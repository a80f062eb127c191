title: An arm with two joints
canvas: {size: [400, 300], background: "#212745"}
camera: {type: orthographic, bounds: [-2, 4, -1, 3.5]}
state: {shoulder: 30, elbow: 45, attached: true}
derived:
  upper: rotate(shoulder, 0, 0, 1)
  own: translate(2, 0, 0) * rotate(elbow, 0, 0, 1)
  lower: upper * own if attached else own
  tip: (lower * vec4(1.5, 0, 0, 1)).xy
draw: {line_width: 3, depth_test: false}
text_size: 18
objects:
  - {geometry: {primitive: lines, attributes: {position: [[-2, 0], [4, 0], [0, -1], [0, 4]]}}, color: "#3a4370"}
  - repeat: 2
    transform: choose(index, upper, lower)
    objects:
      - {geometry: {shape: quad, size: [1, 0.3], center: [0.5, 0]}, transform: "scale(2 - 0.5 * index, 1, 1)", color: "choose(index, slategray, wheat)"}
      - {geometry: {primitive: lines, attributes: {position: [[0, 0], [0.7, 0]]}}, color: tomato}
      - {geometry: {primitive: lines, attributes: {position: [[0, 0], [0, 0.7]]}}, color: turquoise}
  - {geometry: {shape: circle, size: 0.2}, position: tip, color: gold}
  - {text: "{tip:.2f}", position: "tip + vec2(-0.3, 0.4)", color: gold}
controls:
  - {type: slider, label: Shoulder, bind: shoulder, min: 0, max: 90, step: 1}
  - {type: slider, label: Elbow, bind: elbow, min: 0, max: 135, step: 1}
  - {type: toggle, label: Multiply by the parent's matrix, bind: attached}
checks:
  - name: two right angles put the tip 2 up and 1.5 to the left
    steps: [{set: {shoulder: 90, elbow: 90}}, {expect: "distance(tip, vec2(-1.5, 2)) < 0.001"}]
translations:
  zh: {title: 两个关节的手臂, words: {Shoulder: 肩, Elbow: 肘, Multiply by the parent's matrix: 乘上父物体的矩阵}}
