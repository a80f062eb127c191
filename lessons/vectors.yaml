title: Vectors and the dot product
article: texts/vectors.md
canvas: {size: [480, 400], background: "#212745"}
camera: {type: orthographic, bounds: [-3, 3, -2.5, 2.5]}
derived:
  product: dot(a.offset, b.offset)
  lengths: max(length(a.offset) * length(b.offset), 0.0001)
  shadow: a.offset * product / max(dot(a.offset, a.offset), 0.0001)
draw: {line_width: 4, depth_test: false}
objects:
  - {geometry: {primitive: lines, attributes: {position: [[-3, 0], [3, 0], [0, -3], [0, 3]]}}, color: "#3a4370"}
  - {geometry: {primitive: line-strip, attributes: {position: [b.offset, shadow, vec3(0)]}}, color: "#6f7aa8"}
  - {geometry: {primitive: lines, attributes: {position: [vec3(0), a.offset]}}, color: tomato}
  - {geometry: {primitive: lines, attributes: {position: [vec3(0), b.offset]}}, color: turquoise}
  - {geometry: {shape: circle, size: 0.15}, position: shadow, color: white}
  - name: a
    geometry: {shape: circle, size: 0.3}
    color: tomato
    interaction: {mode: drag-move, start: [2, 0]}
    objects: [{text: "a {offset.xy:.1f}", position: [0, -0.35]}]
  - name: b
    geometry: {shape: circle, size: 0.3}
    color: turquoise
    interaction: {mode: drag-move, start: [1, 1]}
    objects: [{text: "b {offset.xy:.1f}", position: [0, 0.35]}]
controls:
  - {type: readout, label: Dot product, text: "{product:.2f}"}
  - {type: readout, label: Angle, text: "{degrees(acos(clamp(product / lengths, -1, 1))):.0f}°"}
checks:
  - name: (2, 0) and (1, 1) give 2, and at a right angle they give 0
    steps:
      - expect: product == 2
      - expect: {pixel: [320, 200], color: white}
      - drag: {from: [320, 120], to: [240, 40]}
      - expect: abs(product) < 0.001
translations:
  zh:
    title: 向量与点积
    article: texts/vectors.zh.md
    words:
      Dot product: 点积
      Angle: 夹角
