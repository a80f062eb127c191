title: An area from darts
canvas: {size: [360, 240], background: "#212745"}
camera: {type: orthographic, bounds: [-1.65, 1.65, -1.1, 1.1]}
state: {darts: 100, throw: 0}
derived: {share: sum(dart.counts) / darts}
draw: {depth_test: false}
objects:
  - {geometry: quad, color: "#323a63"}
  - {geometry: {shape: circle, segments: 64}, color: "#24495c"}
  - name: dart
    repeat: 1600
    derived:
      at: 2 * vec2(random(3200 * throw + 2 * index), random(3200 * throw + 2 * index + 1)) - 1
      counts: float(index < darts and length(at) < 1)
    geometry: {shape: circle, size: 0.04, segments: 8}
    position: at
    visible: index < darts
    color: gold if counts else tomato
controls:
  - {type: slider, label: Darts, bind: darts, min: 1, max: 1600, step: 1}
  - {type: button, label: Throw again, set: {throw: throw + 1}}
translations:
  zh: {title: 用飞镖求面积, words: {Darts: 飞镖数, Throw again: 重新投掷}}
