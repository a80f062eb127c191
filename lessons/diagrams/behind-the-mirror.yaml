title: The point behind the mirror
canvas: {size: [360, 240], background: "#212745"}
camera: {type: orthographic, bounds: [-3.6, 3.6, -2.1, 2.7]}
state: {height: 1.2}
derived:
  watcher: vec2(-3, height)
  bounce: vec2(-3 + 4.5 * height / (height + 1.4), 0)
draw: {line_width: 3, depth_test: false}
objects:
  - {geometry: {primitive: lines, attributes: {position: [[-1.8, 0], [2.6, 0]]}}, color: steelblue, draw: {line_width: 6}}
  - {geometry: {primitive: lines, attributes: {position: [watcher, [1.5, -1.4], [1.5, -1.4], [1.5, 1.4]]}}, color: "#8f9ac8", draw: {line_width: 1}}
  - {geometry: {primitive: line-strip, attributes: {position: [watcher, bounce, [1.5, 1.4]]}}, color: gold, visible: bounce.x > -1.8}
  - {geometry: {shape: circle, size: 0.25}, position: watcher, objects: [{text: eye, position: [0, 0.35]}]}
  - {geometry: {shape: circle, size: 0.3}, position: [1.5, 1.4], color: tomato}
  - {geometry: {shape: circle, size: 0.3}, position: [1.5, -1.4], color: rosybrown}
  - {text: "(x, y)", position: [2.3, 1.4]}
  - {text: "(x, −y)", position: [2.3, -1.4]}
controls:
  - {type: slider, label: The eye's height, bind: height, min: 0.2, max: 2.1}
translations:
  zh: {title: 镜子后面的点, words: {eye: 眼睛, The eye's height: 眼睛的高度}}
