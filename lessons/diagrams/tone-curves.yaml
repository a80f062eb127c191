title: From light to the screen
canvas: {size: [360, 200], background: "#212745"}
camera: {type: orthographic, bounds: [-0.7, 8.3, -0.22, 1.25]}
state: {exposure: 1, mapped: true}
derived: {ring: "exposure * vec3(6, 2, 0.3)"}
functions:
  shown: {of: [x], is: "x / (1 + x) if mapped else min(x, 1)"}
draw: {depth_test: false, line_width: 3}
objects:
  - {geometry: {primitive: line-strip, attributes: {position: [[0, 1.15], [0, 0], [8, 0]]}}, color: "#59639a"}
  - {geometry: {primitive: line-strip, count: 81, attributes: {position: [8 * t, shown(8 * t)]}}}
  - repeat: 3
    derived: {x: "choose(index, ring.r, ring.g, ring.b)"}
    geometry: {primitive: line-strip, attributes: {position: [[x, 0], [x, shown(x)], [0, shown(x)]]}}
    color: choose(index, tomato, lightgreen, dodgerblue)
  - {geometry: {shape: quad, size: [1.4, 0.35], center: [7.3, 0.3, 0]}, color: "vec3(shown(ring.r), shown(ring.g), shown(ring.b)) ** (1 / 2.2)"}
  - {repeat: 5, text: "{2 * index}", position: [2 * index, -0.11]}
  - {text: "1", position: [-0.35, 1]}
controls:
  - {type: slider, label: Exposure, bind: exposure, min: 0.05, max: 1.3}
  - {type: toggle, label: Tone mapping, bind: mapped}
translations:
  zh: {title: 从光强到屏幕, words: {Exposure: 曝光, Tone mapping: 色调映射}}
