title: Normals on a stretched roof
canvas: {size: [420, 240], background: "#212745"}
camera: {type: orthographic, bounds: [-3.15, 3.15, -1.1, 2.5]}
state: {stretch: 2}
derived:
  middle: vec2(stretch / 2, 0.5)
  by_model: normalize(vec2(stretch, 1))
  by_normal_matrix: normalize(vec2(1 / stretch, 1))
  slope: normalize(vec2(stretch, -1))
draw: {line_width: 4, depth_test: false}
text_size: 18
objects:
  - transform: scale(stretch, 1, 1)
    geometry: {primitive: triangle-fan, attributes: {position: [[0, 1], [-1, 0], [-0.8, 0], [-0.8, -0.9], [0.8, -0.9], [0.8, 0], [1, 0]]}}
    color: "#6f7aa8"
  - repeat: 2
    transform: scale(1 - 2 * index, 1, 1)
    objects:
      - {geometry: {primitive: lines, attributes: {position: [middle, middle + 1.2 * by_model]}}, color: tomato}
      - {geometry: {primitive: lines, attributes: {position: [middle, middle + 1.2 * by_normal_matrix]}}, color: turquoise}
  - {text: "M n: {degrees(acos(dot(by_model, slope))):.0f}°", position: [1.2, 2.15], color: tomato}
  - {text: "N n: {degrees(acos(dot(by_normal_matrix, slope))):.0f}°", position: [-1.2, 2.15], color: turquoise}
controls:
  - {type: slider, label: Stretch, bind: stretch, min: 0.5, max: 3, step: 0.1}
checks:
  - name: only the normal matrix keeps the right angle; (2, 1) and (2, -1) give 3 / 5
    steps: [{expect: "abs(dot(by_normal_matrix, slope)) < 0.001 and abs(dot(by_model, slope) - 0.6) < 0.001"}]
translations:
  zh: {title: 拉宽的屋顶与法线, words: {Stretch: 拉伸倍数}}
