title: A Bézier curve
article: texts/bezier.md
canvas: {background: "#212745"}
camera: pixels
objects:
  - geometry: {primitive: line-strip, attributes: {position: p.offset}}
    color: "#6f7aa8"
  - geometry:
      primitive: line-strip
      count: 65
      attributes:
        position: (1-t)**3 * p[0].offset + 3*(1-t)**2*t * p[1].offset + 3*(1-t)*t**2 * p[2].offset + t**3 * p[3].offset
        color: mix(vec3(0.2, 0.8, 0.75), vec3(1, 0.8, 0.3), t)
    draw: {line_width: 6}
  - name: p
    repeat: 4
    geometry: {shape: circle, size: 20}
    color: "#f26b59"
    interaction: {mode: drag-move, start: [80 + 160 * index, 400 if index % 3 == 0 else 80]}
    objects: [{text: "P{index}", position: [0, -24], color: white}]
controls:
  - {type: button, label: Make a loop, set: {"p[1].offset": [620, 80, 0], "p[2].offset": [20, 80, 0]}}
checks:
  - name: the middle of the curve is (P0 + 3 P1 + 3 P2 + P3) / 8
    steps:
      - expect: {pixel: [320, 160], color: [0.6, 0.8, 0.525]}
      - drag: {from: [240, 80], to: [240, 240]}
      - expect: {pixel: [320, 220], color: [0.6, 0.8, 0.525]}
      - expect: {pixel: [320, 175], color: "#212745"}
translations:
  zh:
    title: 贝塞尔曲线
    article: texts/bezier.zh.md
    words:
      Make a loop: 绕一个圈
