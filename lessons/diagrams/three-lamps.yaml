title: Red, green and blue light
canvas: {size: [360, 260]}
camera: pixels
state: {r: 1, g: 1, b: 1}
draw: {blend: add, depth_test: false}
objects:
  - {geometry: {shape: circle, size: 150, segments: 64}, position: [180, 92], color: [r, 0, 0]}
  - {geometry: {shape: circle, size: 150, segments: 64}, position: [138, 165], color: [0, g, 0]}
  - {geometry: {shape: circle, size: 150, segments: 64}, position: [222, 165], color: [0, 0, b]}
controls:
  - {type: slider, label: Red, bind: r, min: 0, max: 1}
  - {type: slider, label: Green, bind: g, min: 0, max: 1}
  - {type: slider, label: Blue, bind: b, min: 0, max: 1}
translations:
  zh: {title: 红光、绿光和蓝光, words: {Red: 红, Green: 绿, Blue: 蓝}}
