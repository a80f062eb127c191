title: A screen that shows itself
canvas: {size: [260, 260], background: "#3a4270"}
textures: {film: {size: [256, 256]}}
state: {turn: 12}
objects:
  - {geometry: {shape: quad, size: 1.6}, transform: "rotate(turn, 0, 0, 1)", color: white}
  - {geometry: {shape: quad, size: 1.55}, transform: "rotate(turn, 0, 0, 1)", texture: film}
  - {geometry: {shape: circle, size: 0.16}, position: [0.5 * sin(2 * time), -0.9], color: gold}
passes: [{target: film}, {}]
controls:
  - {type: slider, label: Turn, bind: turn, min: -45, max: 45, step: 1}
translations:
  zh: {title: 显示自己的屏幕, words: {Turn: 转角}}
