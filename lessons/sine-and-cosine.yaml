title: From sine and cosine to a matrix
article: texts/sine-and-cosine.md
canvas: {size: [480, 400], background: "#212745"}
camera: {type: orthographic, bounds: [-1.8, 1.8, -1.5, 1.5]}
state: {deg: 30}
derived:
  c: cos(radians(deg))
  s: sin(radians(deg))
  x_axis: vec4(c, s, 0, 0)
  y_axis: vec4(-s, c, 0, 0)
  turn: mat4(x_axis, y_axis, vec4(0, 0, 1, 0), vec4(0, 0, 0, 1))
draw: {line_width: 3, depth_test: false}
objects:
  - {geometry: {primitive: lines, attributes: {position: [[-2, 0], [2, 0], [0, -2], [0, 2]]}}, color: "#3a4370"}
  - geometry: {primitive: line-strip, count: 97, attributes: {position: "vec2(cos(2 * pi * t), sin(2 * pi * t))"}}
    color: "#6f7aa8"
  - {geometry: {shape: quad, size: 0.5, center: [0.25, 0.25]}, transform: turn, color: gold}
  - {geometry: {primitive: line-strip, attributes: {position: [[0, 0], [c, 0], [c, s]]}}, color: white}
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], x_axis.xy]}}, color: tomato}
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], y_axis.xy]}}, color: limegreen}
  - {text: "cos {c:.2f}", position: [c / 2, -0.12 * sign(s + 0.001)]}
  - {text: "sin {s:.2f}", position: [c + 0.35 * sign(c), s / 2]}
  - {text: "{mat3(turn):.2f}", position: [-1.1, -1.2], text_size: 13}
controls:
  - {type: slider, label: Angle, bind: deg, min: 0, max: 360, step: 1, keys: [Left, Right]}
  - {type: readout, text: "{radians(deg):.2f} radians"}
checks:
  - name: a quarter turn takes the square from the top right to the top left
    steps:
      - set: {deg: 0}
      - expect: {pixel: [273, 167], color: gold}
      - set: {deg: 90}
      - expect: {pixel: [207, 167], color: gold}
      - expect: distance(turn * vec4(2, 0, 0, 1), vec4(0, 2, 0, 1)) < 0.001
translations:
  zh:
    title: 从正弦、余弦到矩阵
    article: texts/sine-and-cosine.zh.md
    words:
      Angle: 角度
      "{radians(deg):.2f} radians": "{radians(deg):.2f} 弧度"
