title: Inside the matrix
article: texts/transform-order.md
canvas: {background: "#212745"}
camera: {type: orthographic, bounds: [-4, 4, -3, 3]}
state: {deg: 45, tx: 2, stretch: 1, order: 0}
derived:
  T: translate(tx, 0, 0)
  R: rotate(deg, 0, 0, 1)
  S: scale(stretch, 1, 1)
  M: choose(order, T * R, R * T) * S
objects:
  - geometry: {primitive: lines, attributes: {position: [[-4, 0], [3.5, 0], [0, -3], [0, 2.5]]}}
    draw: {line_width: 2}
    color: "#6f7aa8"
  - {text: x, position: [3.7, 0]}
  - {text: y, position: [0, 2.7]}
  - {text: "M = {M:.2f}", position: [-2, 2], text_size: 15}
  - geometry: {shape: triangle, size: 1}
    transform: M
    color: orange
    draw: {line_width: 3}
    objects:
      - {geometry: {primitive: lines, attributes: {position: [[0, 0], [1, 0]]}}, color: tomato}
      - {geometry: {primitive: lines, attributes: {position: [[0, 0], [0, 1]]}}, color: turquoise}
controls:
  - {type: slider, label: Angle, bind: deg, min: -180, max: 180}
  - {type: slider, label: Move along x, bind: tx, min: -3, max: 3}
  - {type: slider, label: Stretch, bind: stretch, min: -2, max: 2}
  - {type: choice, label: M, bind: order, options: [T * R * S, R * T * S]}
checks:
  - name: after a quarter turn, the triangle is at (2, 0) or at (0, 2)
    steps:
      - set: {deg: 90}
      - expect: {pixel: [485, 245], color: orange}
      - set: {order: 1}
      - expect: {pixel: [325, 85], color: orange}
      - expect: {pixel: [485, 245], color: "#212745"}
translations:
  zh:
    title: 读懂模型矩阵
    article: texts/transform-order.zh.md
    words:
      Angle: 角度
      Move along x: 沿 x 平移
      Stretch: 拉伸
