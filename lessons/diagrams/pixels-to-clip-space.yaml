# The ring is the pointer. The red point is where the first steps of the conversion would draw it.
title: From pixels to clip space, a step at a time
canvas: {size: [320, 320], background: "#212745"}
camera: pixels
state: {upto: 0}
derived:
  share: pointer.offset.xy / resolution
  clip: choose(upto, share, 2 * share - 1, (2 * share - 1) * vec2(1, -1))
draw: {depth_test: false, line_width: 2}
objects:
  - {geometry: {primitive: lines, attributes: {position: [[0, 160], [320, 160], [160, 0], [160, 320]]}}, color: "#3a4370"}
  - name: pointer
    geometry: {shape: circle, size: 36}
    interaction: {mode: drag-move, start: [80, 80]}
    objects:
      - {geometry: {shape: circle, size: 30}, color: "#212745"}
      - {text: "{offset.xy:.0f}", position: [0, -32]}
  - geometry: {shape: quad, size: 12}
    position: [160 + 160 * clip.x, 160 - 160 * clip.y]
    color: tomato
    objects: [{text: "{clip:.2f}", position: [0, 32]}]
controls:
  - {type: choice, label: Steps, bind: upto, options: [Divide, Then stretch, Then flip]}
translations:
  zh: {title: 一步步从像素换算到裁剪空间, words: {Steps: 步骤, Divide: 相除, Then stretch: 再拉伸, Then flip: 再翻转}}
