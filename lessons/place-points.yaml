title: Click to place points
article: texts/place-points.md
canvas: {size: [400, 400], background: [0.5, 0.5, 0.5]}
geometry: {primitive: points}
color: red
interaction: place-points
controls:
  - {type: readout, label: Pointer, text: "{mouse:.0f} is {(2 * mouse / resolution - 1) * vec2(1, -1):.2f}"}
  - {type: button, label: Clear, set: {count: 0}}
checks:
  - name: a point appears under the pointer
    steps:
      - click: [100, 60]
      - expect: {pixel: [100, 60], color: red}
      - push: Clear
      - expect: {pixel: [100, 60], color: [0.5, 0.5, 0.5]}
translations:
  zh:
    title: 点击放置点
    article: texts/place-points.zh.md
    words:
      Pointer: 指针
      "{mouse:.0f} is {(2 * mouse / resolution - 1) * vec2(1, -1):.2f}": "{mouse:.0f} 即 {(2 * mouse / resolution - 1) * vec2(1, -1):.2f}"
      Clear: 清除
